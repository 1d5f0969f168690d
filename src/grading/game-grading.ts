// What a game supplies so that it can be graded, both by `GAME grade` and by the tests of an assignment.

import type { Checked } from '../core/checked.js';
import { type Flag, SEED_FLAG } from '../core/flags.js';
import type { GameTypes } from '../core/game.js';
import type { Files } from '../core/platform.js';
import type { Report, TextProtocol } from '../core/protocol.js';
import type { Seeded } from '../core/random.js';
import type { Session } from '../core/session.js';
import type { Fault, JudgedRun, ProgramInput } from './programs.js';

export const TEST_KINDS = ['script', 'solver', 'bot', 'implementation'] as const;
export type TestKind = (typeof TEST_KINDS)[number];

/** What a test asks a game to set up. */
export interface TaskRequest<Flags> {
  readonly kind: TestKind;
  /** The flags of `GAME grade`, or a test's keys, which are read as the flags of the same names. */
  readonly flags: Flags & Seeded;
  /** The path of the test's board file. */
  readonly board: string | undefined;
  /** The score that earns full marks, if the instructor set one. */
  readonly fullMarks?: number | undefined;
  readonly files: Files;
  /** Call this if the setup is random. It throws an `InputError` if the instructor gave no seed. */
  requireSeed(): void;
}

/** What a game that passed has earned. */
export interface Assessment<T extends GameTypes> {
  /** Of full marks, from 0 to 1. */
  readonly share: number;
  /** Replaces the game's own result, where grading knows more than the game alone could tell. */
  readonly report?: Report<T>;
  /** What the mark rests on, where that is not proved. */
  readonly note?: string | undefined;
}

/** The share that a score is of `best`. Where it is proved that no score is possible, passing is all there is. */
export function shareOf(score: number, best: number): number {
  return best > 0 ? score / best : 1;
}

/** What a look back over a game finds. */
export interface Findings {
  /** What happened and where, in words for a beginner. They never give the answer away. */
  readonly remarks: readonly string[];
  /** From 0 to 1, how far a game that did not pass had come. */
  readonly progress: number;
}

/** One game that is set for students. All that does not depend on their work is worked out once, here. */
export interface Task<T extends GameTypes = GameTypes> {
  readonly protocol: TextProtocol<T>;
  /** The game at its start. */
  readonly session: Session<T>;
  /** Any other outcome earns 0, or partial credit. */
  readonly passingOutcome: string;
  assess(ending: Session<T>): Assessment<T>;
  /** Present if marks depend on the best games of the class. This method hears every game before any is marked. */
  learn?(ending: Session<T>): void;
  /** Why the game cannot be won. An assignment refuses such a game, and `GAME grade` marks on it all the same. */
  readonly unwinnable?: string | undefined;
  /** What the instructor should know of the game. */
  readonly warning?: string | undefined;
  /** How the board's file was read, where that was not plain. */
  readonly boardNotes?: readonly string[];
  /** By default a solver reads the first line that a bot would. */
  readonly solverInput?: ProgramInput;
  /** Rewrites a line of the trace for a bot. The seed has been taken out already. */
  forBot?(line: object): object;
  /**
   * `commands` led from the task's start to `ending`. Of a very long game they are only the first.
   * By default the feedback gives only the outcome, and there is no partial credit.
   */
  examine?(ending: Session<T>, commands: readonly T['command'][]): Findings;
}

/** A student's own version of the game, built and ready to run. */
export interface OwnProgram {
  run(input: ProgramInput): Promise<JudgedRun>;
  /** The texts of the files that were handed in. */
  sources(): string[];
}

/** How one rule, or one check of a test, came out. `unread` is for what the grader could not tell. */
export type Check = 'passed' | 'failed' | 'unread';

export interface OwnGameMark {
  /** Of full marks, from 0 to 1. */
  readonly share: number;
  readonly feedback: string;
  readonly checks: Record<string, Check>;
  readonly fault?: Fault | undefined;
  /** Why a person should look, if so. */
  readonly doubt?: string | undefined;
}

/** The test of a student's own version of the game. */
export interface OwnGameTest {
  /** About how many times it runs the program. */
  readonly runs: number;
  mark(program: OwnProgram): Promise<OwnGameMark>;
}

/** The keys of such a test. */
export interface CaseKeys {
  readonly input?: string | undefined;
  readonly read?: Readonly<Record<string, string>> | undefined;
  readonly rules?: Readonly<Record<string, string>> | undefined;
  readonly readings?: string | undefined;
}

/** How a student's own version of a game is tested. */
export interface CaseBook {
  /** The description of `GAME cases` in `--help`. */
  readonly description: string;
  /** A refusal begins with the name of the key that is at fault. */
  prepare(keys: CaseKeys): Checked<OwnGameTest>;
  /** What `GAME cases` prints. */
  inWords(): string;
  /** What `GAME cases --json` prints. */
  asJson(): object;
}

/** How `GAME grade --help` describes what is to be typed. */
interface GradeUsage {
  /** Replaces the line of usage that the argument would give. */
  readonly line?: string;
  readonly argument?: readonly [syntax: string, help: string];
  readonly examples: readonly string[];
}

/** What a hand-out gives a student who is to write a solver or a bot. */
export interface ProgramGuide {
  /** What the program reads and what it prints, in Markdown. */
  readonly input: string;
  readonly output: string;
  /** Programs that run as they are, and leave the thinking to the student. */
  readonly python: string;
  readonly cpp: string;
}

export interface GameGrading<T extends GameTypes = GameTypes, Flags = object> {
  /** The game's command, which is also what a test gives as its `game`. */
  readonly name: string;
  /** The setup flags of `GAME grade`, which are also keys of a test. */
  readonly flags: readonly Flag[];
  /** Further keys, which only the tests of an assignment have. */
  readonly testKeys: readonly Flag[];
  readonly usage: GradeUsage;
  /** Whether these flags leave the board to be read from a file. A game without this has no board files. */
  needsBoardFile?(flags: Flags): boolean;
  /** Throws an `InputError` if the setup is faulty. */
  prepareTask(request: TaskRequest<Flags>): Task<T>;
  /** Without this, a hand-out has no skeletons for the game. */
  guideFor?(kind: 'solver' | 'bot', flags: Flags): ProgramGuide;
  /** A game without these has no `implementation` tests and no `cases` command. */
  readonly cases?: CaseBook;
}

/** A simple game needs only its name and `prepareTask`. */
export function defineGrading<T extends GameTypes, Flags = object>(
  parts: Pick<GameGrading<T, Flags>, 'name' | 'prepareTask'> & Partial<GameGrading<T, Flags>>,
): GameGrading<T, Flags> {
  const usage = { examples: [`perilune ${parts.name} grade handins/ --seed week-3 --format csv`] };
  return { flags: [{ ...SEED_FLAG, help: 'the seed that the class was given' }], testKeys: [], usage, ...parts };
}
