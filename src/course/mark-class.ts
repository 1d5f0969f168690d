import pLimit from 'p-limit';
import type { Test } from './assignment.js';
import { toHundredths } from './grader.js';
import type { Student } from './hand-in.js';
import type { Fault } from './program-faults.js';
import type { MarkingParts, PendingMarks } from './student-work.js';
import { StudentWork } from './student-work.js';
import { seedNameOf } from './task-book.js';
import type { TestResult } from './test-result.js';
import { markAttempt, markOfFault, resultOf } from './test-result.js';

const NOTHING_HANDED_IN: Fault = { status: 'missing', text: 'Nothing was handed in.' };

export interface StudentResult {
  readonly student: Student;
  readonly points: number;
  readonly tests: readonly TestResult[];
  /** Why a person should look at this student's marks. Most have no such reason. */
  readonly reviewReasons: readonly string[];
}

interface ClassOptions extends MarkingParts {
  /** How many students' programs run at once. */
  readonly jobs: number;
  onProgress(share: number): void;
}

async function runTestsOf(student: Student, parts: MarkingParts): Promise<PendingMarks[]> {
  const files = await student.handIn?.open();
  if (files?.ok) return new StudentWork(parts, files.value.files, seedNameOf(student)).runTests();
  const fault: Fault = files ? { status: 'error', text: files.reason, doubt: files.reason } : NOTHING_HANDED_IN;
  return parts.assignment.tests.map(() => [markOfFault(fault)]);
}

/** A test's result, once all its games can be marked. */
async function settle(test: Test, pending: PendingMarks): Promise<TestResult> {
  return resultOf(test, await Promise.all(pending.map((mark) => ('task' in mark ? markAttempt(mark, test) : mark))));
}

function totalOf(student: Student, tests: readonly TestResult[]): StudentResult {
  const doubts = [...new Set(tests.flatMap(({ doubt }) => doubt ?? []))];
  const namesOf = (doubt: string): string =>
    tests
      .filter((test) => test.doubt === doubt)
      .map(({ name }) => name)
      .join(', ');
  const points = toHundredths(tests.reduce((sum, test) => sum + test.points, 0));
  return {
    student,
    points,
    tests,
    reviewReasons: [...student.doubts, ...doubts.map((doubt) => `${namesOf(doubt)}: ${doubt}`)],
  };
}

/** Prepares every game that will be played, so that a faulty one is found before any student's code runs. */
export function prepareTasks(
  { assignment, book }: MarkingParts,
  seedNames: readonly string[],
  onProgress: (share: number) => void,
): void {
  for (const [index, seedName] of seedNames.entries()) {
    for (const test of assignment.tests) book.tasksOf(test, seedName);
    onProgress((index + 1) / seedNames.length);
  }
}

export async function markClass(students: readonly Student[], options: ClassOptions): Promise<StudentResult[]> {
  let done = 0;
  const limit = pLimit(options.jobs);
  const play = async (student: Student): Promise<{ student: Student; pending: PendingMarks[] }> => {
    const pending = await runTestsOf(student, options);
    options.onProgress(++done / students.length);
    return { student, pending };
  };
  const played = await Promise.all(students.map((student) => limit(play, student)));
  // A mark that rests on the best game of the class is given only when all have played.
  const results: StudentResult[] = [];
  for (const { student, pending } of played) {
    const tests = options.assignment.tests.map((test, index) => settle(test, pending[index] ?? []));
    results.push(totalOf(student, await Promise.all(tests)));
  }
  return results;
}
