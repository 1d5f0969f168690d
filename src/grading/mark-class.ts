// `perilune grade`: marks each student of a class, and says whose marks need a look.

import pLimit from 'p-limit';
import { InputError } from '../core/checked.js';
import type { LineNote } from '../core/protocol.js';
import { type Assignment, isPersonal, isProgram, type Test, toHundredths } from './assignment.js';
import { replacementsIn } from './given-files.js';
import type { Student } from './hand-ins/hand-in.js';
import { markAttempt, markOfFault } from './marks.js';
import { UNMARKED } from './own-tests.js';
import { type Fault, LETTER_CASE, miscasedInSources } from './programs.js';
import { type MarkingParts, type PlayedTest, StudentWork } from './student-work.js';
import { resultOf, type TestResult, withReplacements } from './test-result.js';

const NOTHING_HANDED_IN: Fault = { status: 'missing', text: 'Nothing was handed in.' };

/** Of Gradescope's limit. The rest is for starting up, and for marking the games that were played. */
const USABLE_SHARE_OF_TIME = 0.85;

/** The flags of `perilune grade`. */
export interface ClassFlags {
  readonly single?: boolean;
  readonly student?: string;
  readonly roster?: string;
  readonly scale?: boolean;
  readonly format?: 'table' | 'csv' | 'excel' | 'json' | 'canvas' | 'moodle' | 'gradescope';
  readonly json?: boolean;
  readonly feedback?: string;
  readonly out?: string;
  readonly again?: readonly string[];
  readonly published?: boolean;
  readonly results?: string;
  readonly unconfined?: boolean;
  readonly minMark?: number;
  readonly jobs?: number;
}

/** What lateness and the instructor's sheet did to a student's marks. */
export interface Adjustment {
  readonly bonus: number;
  readonly lateDays: number;
  /** The points that were taken off. */
  readonly latePenalty: number;
  readonly comment: string;
  /** The reasons for a look that the instructor has checked. */
  readonly checkedReasons: readonly string[];
}

export interface StudentResult {
  readonly student: Student;
  readonly points: number;
  readonly tests: readonly TestResult[];
  /** Why a person should look at this student's marks. Most have no such reason. */
  readonly reviewReasons: readonly string[];
  /** `points` is the total after this. */
  readonly adjustment?: Adjustment;
  /** The other students whose source files are the same but for white space. */
  readonly sameAs?: readonly string[];
}

interface ClassOptions extends MarkingParts {
  /** How many students' programs run at once. */
  readonly jobs: number;
  onProgress(share: number): void;
  /** Hears a student's result after each test, with the tests that are still to run as out of time. */
  onTest?: ((soFar: StudentResult) => void) | undefined;
}

/** A student's work, once it has been played. */
interface PlayedWork {
  readonly student: Student;
  readonly played: readonly PlayedTest[];
  /** The other ways to take the hand-in. */
  readonly others?: readonly { readonly played: readonly PlayedTest[]; readonly doubt: string }[];
  /** What could not be used of the hand-in. The student is flagged with these if points are lost. */
  readonly doubts?: readonly string[];
  /** A file that a source names in another letter case. A program that fails for it need not say so. */
  readonly miscased?: string | undefined;
  /** The student's files that differed from the instructor's. */
  readonly replaced?: readonly LineNote[];
}

export function checkFlags({ single, student, format, results, out, again }: ClassFlags, assignment: Assignment): void {
  if (format === 'gradescope' && !single)
    throw new InputError(
      "A Gradescope result is one student's, so it needs --single. For a class, upload the zip of perilune autograder.",
    );
  if (student !== undefined && !single)
    throw new InputError("--student names the owner of one student's work, so it needs --single.");
  if (single && student === undefined && assignment.tests.some(isPersonal))
    throw new InputError(
      'This assignment gives each student a game of their own. Say whose work this is, with --student ID.',
    );
  if (results !== undefined && !single)
    throw new InputError("--results holds one student's marks, so it needs --single.");
  if (out !== undefined && single)
    throw new InputError('--out holds a whole class. Put this hand-in with the others, and leave out --single.');
  if (again !== undefined && out === undefined)
    throw new InputError('--again repeats what a folder has kept, so it needs --out. Without that, all is run anew.');
}

/** Gradescope keeps no results of a run that passes its limit. */
export function deadlineOf(assignment: Assignment, flags: ClassFlags): number | undefined {
  return flags.format === 'gradescope' ? USABLE_SHARE_OF_TIME * assignment.gradescopeMinutes * 60_000 : undefined;
}

function isSurelyFull(played: readonly PlayedTest[]): boolean {
  return played.flat().every((game) => 'share' in game && (game.share === 1 || game.doubt === UNMARKED.doubt));
}

async function play(student: Student, options: ClassOptions): Promise<PlayedWork> {
  const { assignment, onTest } = options;
  const work = await student.handIn?.open();
  if (!work?.ok) {
    const fault: Fault = work ? { status: 'error', text: work.reason, doubt: work.reason } : NOTHING_HANDED_IN;
    return { student, played: assignment.tests.map(() => [markOfFault(fault)]) };
  }
  const { files, emptyFolders, otherReadings, doubts, doubtOfOwner } = work.value;
  const played = await new StudentWork(options, student, files, emptyFolders).runTests(
    onTest && ((soFar) => onTest(settle({ student, played: soFar }, assignment.tests))),
  );
  const others = [];
  for (const other of isSurelyFull(played) ? [] : otherReadings)
    others.push({
      played: await new StudentWork(options, student, other.files, emptyFolders).runTests(),
      doubt: other.doubt,
    });
  const flagged = doubtOfOwner ? { ...student, doubts: [...student.doubts, doubtOfOwner] } : student;
  const miscased = isSurelyFull(played) ? undefined : miscasedInSources(files);
  const replaced = replacementsIn(files, assignment.files, options.machine.decode);
  return { student: flagged, played, others, doubts, miscased, replaced };
}

function resultsOf(
  played: readonly PlayedTest[],
  tests: readonly Test[],
  replaced: readonly LineNote[] = [],
): TestResult[] {
  return tests.map((test, index) => {
    const marks = (played[index] ?? []).map((game) => ('task' in game ? markAttempt(game, test) : game));
    return withReplacements(resultOf(test, marks), isProgram(test) ? replaced : []);
  });
}

/** Each doubt once, after the names of the tests that it is about. */
export function doubtsOfTests(tests: readonly TestResult[]): string[] {
  const namesOf = (doubt: string): string[] => tests.filter((test) => test.doubt === doubt).map(({ name }) => name);
  const doubts = new Set(tests.flatMap(({ doubt }) => doubt ?? []));
  return [...doubts].map((doubt) => `${namesOf(doubt).join(', ')}: ${doubt}`);
}

/** A student's result, once all the games that it rests on have been played. */
function settle(
  { student, played, others = [], doubts = [], miscased, replaced = [] }: PlayedWork,
  set: readonly Test[],
): StudentResult {
  const tests = resultsOf(played, set, replaced);
  const isShort = tests.some(({ points, maxPoints }, index) => points < maxPoints && set[index]?.kind !== 'manual');
  const reasons = [...student.doubts, ...(isShort ? doubts : [])];
  for (const other of others) {
    const theirs = resultsOf(other.played, set);
    if (theirs.some(({ points }, index) => points > (tests[index]?.points ?? 0))) reasons.push(other.doubt);
  }
  const lost = tests.filter(({ points, maxPoints }, index) => points < maxPoints && isProgram(set[index] as Test));
  if (miscased && lost.some(({ doubt }) => !doubt?.includes(LETTER_CASE))) reasons.push(miscased);
  const points = toHundredths(tests.reduce((sum, test) => sum + test.points, 0));
  return { student, points, tests, reviewReasons: [...reasons, ...doubtsOfTests(tests)] };
}

export async function markClass(students: readonly Student[], options: ClassOptions): Promise<StudentResult[]> {
  let done = 0;
  const limit = pLimit(options.jobs);
  const playAndCount = async (student: Student): Promise<PlayedWork> => {
    const one = await play(student, options);
    options.onProgress(++done / students.length);
    return one;
  };
  const all = await Promise.all(students.map((student) => limit(playAndCount, student)));
  // A mark that rests on the best game of the class is given only when all have played.
  return all.map((one) => settle(one, options.assignment.tests));
}
