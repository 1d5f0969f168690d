import type { Checked } from '../core/checked.js';
import type { Files } from '../core/files.js';
import type { Flag } from '../core/flags.js';
import type { GameTypes } from '../core/game.js';
import type { Seeded } from '../core/random.js';
import type { Session } from '../core/session.js';
import type { GradingSetup } from './grader.js';
import type { ProgramInput, RuleCase } from './rule-case.js';

// What a game supplies so that assignments can set tests on it.

export const TEST_KINDS = ['script', 'solver', 'bot', 'implementation'] as const;
export type TestKind = (typeof TEST_KINDS)[number];

export interface TaskRequest<Flags> {
  readonly kind: TestKind;
  /** The test's keys, read as the flags of the same names are. */
  readonly flags: Flags & Seeded;
  /** The path of the test's board file. */
  readonly board: string | undefined;
  readonly files: Files;
}

/** What a look back over a game finds. */
export interface Findings {
  /** What happened and where, in words for a beginner. They never give the answer away. */
  readonly remarks: readonly string[];
  /** From 0 to 1, how far a game that did not pass had come. */
  readonly progress: number;
}

/** One game that is set for students. All that does not depend on their work is worked out once, here. */
export interface Task<T extends GameTypes> {
  readonly grading: GradingSetup<T>;
  readonly solverInput: ProgramInput;
  /** What the instructor should know of it. */
  readonly warning?: string | undefined;
  /** How its board was read, where that was not plain. */
  readonly notes?: readonly string[];
  /** Rewrites a line of the trace for a bot. The seed has been taken out already. */
  forBot?(line: object): object;
  /** `commands` led from the task's start to `ending`. Of a very long game they are only the first. */
  examine(ending: Session<T>, commands: readonly T['command'][]): Promise<Findings>;
}

export interface CourseGame<T extends GameTypes = GameTypes, Flags = object> {
  /** The keys of a test besides those that every game has. */
  readonly flags: readonly Flag[];
  readonly takesBoard: boolean;
  /** Throws an `InputError` if the game is faulty, or cannot be won. */
  prepareTask(request: TaskRequest<Flags>): Task<T>;
  /** The cases that test a student's own version of the game, given the test's `input` and `read`. */
  ruleCases?(keys: { input?: string; read?: Readonly<Record<string, string>> }): Checked<RuleCase[]>;
}
