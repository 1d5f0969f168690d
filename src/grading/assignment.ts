// An assignment: its tests, the commands that they run, and the games that they set.

import { asChecked, type Checked, InputError, refuse } from '../core/checked.js';
import { displayPath } from '../core/files.js';
import type { Files } from '../core/platform.js';
import { seedOfRound } from '../core/random.js';
import { quote } from '../core/text.js';
import type { GameGrading, OwnGameTest, Task, TestKind } from './game-grading.js';
import type { GivenFile } from './given-files.js';
import type { Student } from './hand-ins/hand-in.js';
import type { Limits } from './programs.js';
import { commandsIn } from './shell-words.js';

export const FULL_MARK = 100;
export const VISIBILITIES = ['visible', 'hidden', 'after_due_date', 'after_published'] as const;
export type Visibility = (typeof VISIBILITIES)[number];
export const STUDENT_PLACEHOLDER = '{student}';

export interface Test {
  readonly name: string;
  /** A `command` and a `manual` test have none. */
  readonly game: GameGrading | undefined;
  readonly kind: TestKind | 'command' | 'manual';
  /** The pattern of a script's name, or the command that runs a program. */
  readonly target: string;
  readonly points: number;
  /** For a program in one game. */
  readonly limits: Limits;
  readonly visibility: Visibility;
  readonly games: number;
  readonly partial: number;
  readonly fullMarks: number | undefined;
  readonly seed: string | undefined;
  readonly board: string | undefined;
  /** The game's own keys. */
  readonly flags: object;
  /** Of a test of a student's own game. */
  readonly ownGame?: OwnGameTest | undefined;
  /** Whether each game is looked back over, to tell the student what went wrong. Partial credit needs this too. */
  readonly givesFeedback: boolean;
  /** The keys and values as the assignment's file has them. */
  readonly written: object;
  /** An error that says where the test, or one of its keys, was written. */
  fault(key: string | undefined, message: string): InputError;
}

/** The terms of a test that does not set them. */
export const USUAL_TERMS = {
  points: FULL_MARK,
  limits: { cpuMs: 10_000, memoryMegabytes: 1024 },
  visibility: 'visible',
  games: 1,
  partial: 0,
} satisfies Partial<Test>;

export interface Assignment {
  readonly title: string;
  readonly build: string | undefined;
  /** The instructor's, which are copied over each hand-in. */
  readonly files: readonly GivenFile[];
  readonly tests: readonly Test[];
  readonly maxPoints: number;
  /** The share of the points earned that each day late costs. */
  readonly latePenalty: number;
  /** Folders that confined programs may read. */
  readonly exposed: readonly string[];
  /** How long Gradescope lets one submission's tests run. */
  readonly gradescopeMinutes: number;
}

export function toHundredths(value: number): number {
  return Math.round(100 * value) / 100;
}

/** What the tests are worth, without those that are marked by hand. */
export function automaticPointsOf({ tests }: Assignment): number {
  return toHundredths(tests.reduce((sum, { kind, points }) => sum + (kind === 'manual' ? 0 : points), 0));
}

export function isProgram({ kind }: Pick<Test, 'kind'>): boolean {
  return kind !== 'script' && kind !== 'manual';
}

export function runsPrograms({ tests }: Assignment): boolean {
  return tests.some(isProgram);
}

/** The commands that an assignment's build and tests call, by a bare name or by an absolute path. */
export function commandsNamedIn({ build = '', tests }: Assignment): string[] {
  const lines = [build, ...tests.filter(isProgram).map(({ target }) => target)];
  const names = lines.flatMap(commandsIn).map(([name = '']) => name);
  return [...new Set(names.filter((name) => /^(?:\w[\w.+-]*|\/[\w./+-]+)$/.test(name)))];
}

/** Stands for `{student}` where an assignment is checked with no class at hand. */
const SAMPLE_STUDENT = 'student';
const NEEDS_SEED = 'this game is random, so it needs a seed. Any text will do.';

export function isPersonal({ seed }: Test): boolean {
  return seed?.includes(STUDENT_PLACEHOLDER) === true;
}

/** What `{student}` stands for. */
export function seedNameOf({ id, student }: Pick<Student, 'id' | 'student'>): string {
  return id ?? student;
}

export function seedOf({ seed = '' }: Test, seedName: string): string {
  return seed.replaceAll(STUDENT_PLACEHOLDER, () => seedName);
}

/** Sets up one game of a test. `needsSeed` is the message for a random setup that was given no seed. */
export function taskOf(test: Test, seed: string, files: Files, needsSeed: string): Task {
  const { game, kind, board, fullMarks } = test;
  if (!game || kind === 'command' || kind === 'manual') throw new Error('This test sets no game.');
  const isSeedDrawn = test.seed === undefined;
  const requireSeed = (): void => {
    if (isSeedDrawn) throw new InputError(needsSeed);
  };
  return game.prepareTask({ kind, flags: { ...test.flags, seed, isSeedDrawn }, board, fullMarks, files, requireSeed });
}

/** The games of an assignment's tests. Each is prepared once, however many students play it. */
export class TaskBook {
  /** For the instructor. */
  readonly warnings = new Set<string>();
  readonly notes = new Set<string>();
  private readonly prepared = new Map<Test, Map<string, Task[]>>();

  constructor(private readonly files: Files) {}

  /** Prepares every game that will be played, so that a faulty one is found before any student's code runs. */
  prepareAll({ tests }: Assignment, students: readonly Student[], onProgress?: (share: number) => void): void {
    const handedIn = students.filter(({ handIn }) => handIn).map(seedNameOf);
    const seedNames = handedIn.length > 0 ? handedIn : [SAMPLE_STUDENT];
    for (const [index, seedName] of seedNames.entries()) {
      for (const test of tests) this.tasksOf(test, seedName);
      onProgress?.((index + 1) / seedNames.length);
    }
  }

  /** Throws an `InputError` with the test's line if one of its games is faulty, or cannot be won. */
  tasksOf(test: Test, seedName: string): readonly Task[] {
    const seed = seedOf(test, seedName);
    const bySeed = this.prepared.get(test) ?? new Map();
    const count = test.kind === 'implementation' || !test.game ? 0 : test.games;
    const tasks =
      bySeed.get(seed) ?? Array.from({ length: count }, (_, index) => this.prepare(test, seedOfRound(seed, index + 1)));
    this.prepared.set(test, bySeed.set(seed, tasks));
    return tasks;
  }

  /** A game that nobody was set, so it is not kept. `round` counts from 1. */
  otherTask(test: Test, seedName: string, round: number): Checked<Task> {
    return this.winnableTask(test, seedOfRound(seedOf(test, seedName), round));
  }

  private winnableTask(test: Test, seed: string): Checked<Task> {
    const task = asChecked(() => taskOf(test, seed, this.files, NEEDS_SEED));
    return task.ok && task.value.unwinnable ? refuse(task.value.unwinnable) : task;
  }

  private prepare(test: Test, seed: string): Task {
    const { name, board } = test;
    const task = this.winnableTask(test, seed);
    const place = `${quote(name)}${test.games > 1 || isPersonal(test) ? `, seed ${quote(seed)}` : ''}`;
    if (!task.ok)
      throw test.fault(task.reason.startsWith(`${board}`) ? 'board' : undefined, `in ${place}: ${inKeys(task.reason)}`);
    if (task.value.warning) this.warnings.add(`in ${quote(name)}: ${inKeys(task.value.warning)}`);
    for (const note of task.value.boardNotes ?? []) this.notes.add(`${displayPath(board ?? '')}: ${note}`);
    return task.value;
  }
}

/** The games word their messages for the command line, but an assignment writes flags without their dashes. */
function inKeys(message: string): string {
  return message.replace(/(?<=^|[\s(])--(?=[a-z])/g, '');
}
