import pLimit from 'p-limit';
import type { Test } from './assignment.js';
import type { Student } from './hand-in.js';
import { markAttempt, markOfFault, toHundredths } from './marks.js';
import type { Fault } from './program-faults.js';
import { type MarkingParts, type PendingMarks, StudentWork } from './student-work.js';
import { resultOf, type TestResult } from './test-result.js';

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
  /** Hears a student's result after each test, with the tests that are still to run as out of time. */
  onTest?: ((soFar: StudentResult) => void) | undefined;
}

/** A student's work, once it has been played. */
interface Played {
  readonly student: Student;
  readonly marks: readonly PendingMarks[];
  /** The other ways to take the hand-in. */
  readonly others?: readonly { readonly marks: readonly PendingMarks[]; readonly doubt: string }[];
  /** They count if points are lost. */
  readonly doubts?: readonly string[];
}

function isSurelyFull(marks: readonly PendingMarks[]): boolean {
  return marks.flat().every((mark) => 'share' in mark && mark.share === 1);
}

async function play(student: Student, options: ClassOptions): Promise<Played> {
  const { assignment, onTest } = options;
  const work = await student.handIn?.open();
  if (!work?.ok) {
    const fault: Fault = work ? { status: 'error', text: work.reason, doubt: work.reason } : NOTHING_HANDED_IN;
    return { student, marks: assignment.tests.map(() => [markOfFault(fault)]) };
  }
  const { files, otherReadings, doubts } = work.value;
  const marks = await new StudentWork(options, student, files).runTests(
    onTest && ((soFar) => onTest(settle({ student, marks: soFar }, assignment.tests))),
  );
  const others = [];
  for (const other of isSurelyFull(marks) ? [] : otherReadings)
    others.push({ marks: await new StudentWork(options, student, other.files).runTests(), doubt: other.doubt });
  return { student, marks, others, doubts };
}

function resultsOf(marks: readonly PendingMarks[], tests: readonly Test[]): TestResult[] {
  return tests.map((test, index) =>
    resultOf(
      test,
      (marks[index] ?? []).map((mark) => ('task' in mark ? markAttempt(mark, test) : mark)),
    ),
  );
}

/** Each doubt once, after the names of the tests that it is about. */
function doubtsOfTests(tests: readonly TestResult[]): string[] {
  const namesOf = (doubt: string): string[] => tests.filter((test) => test.doubt === doubt).map(({ name }) => name);
  const doubts = new Set(tests.flatMap(({ doubt }) => doubt ?? []));
  return [...doubts].map((doubt) => `${namesOf(doubt).join(', ')}: ${doubt}`);
}

/** A student's result, once all the games that it rests on have been played. */
function settle({ student, marks, others = [], doubts = [] }: Played, set: readonly Test[]): StudentResult {
  const tests = resultsOf(marks, set);
  const reasons = [...student.doubts, ...(tests.some(({ points, maxPoints }) => points < maxPoints) ? doubts : [])];
  for (const other of others) {
    const theirs = resultsOf(other.marks, set);
    if (theirs.some(({ points }, index) => points > (tests[index]?.points ?? 0))) reasons.push(other.doubt);
  }
  const points = toHundredths(tests.reduce((sum, test) => sum + test.points, 0));
  return { student, points, tests, reviewReasons: [...reasons, ...doubtsOfTests(tests)] };
}

/** Prepares every game that will be played, so that a faulty one is found before any student's code runs. */
export function prepareTasks(
  { assignment, book }: Pick<MarkingParts, 'assignment' | 'book'>,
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
  const playAndCount = async (student: Student): Promise<Played> => {
    const one = await play(student, options);
    options.onProgress(++done / students.length);
    return one;
  };
  const played = await Promise.all(students.map((student) => limit(playAndCount, student)));
  // A mark that rests on the best game of the class is given only when all have played.
  return played.map((one) => settle(one, options.assignment.tests));
}
