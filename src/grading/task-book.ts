import { asChecked, type Checked, InputError, refuse } from '../core/checked.js';
import { displayPath } from '../core/files.js';
import type { Files } from '../core/platform.js';
import { seedOfRound } from '../core/random.js';
import { quote } from '../core/text.js';
import { STUDENT_PLACEHOLDER, type Test } from './assignment.js';
import type { Task } from './game-grading.js';
import type { Student } from './hand-in.js';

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
  const { game, kind, board } = test;
  const isSeedDrawn = test.seed === undefined;
  const requireSeed = (): void => {
    if (isSeedDrawn) throw new InputError(needsSeed);
  };
  return game.prepareTask({ kind, flags: { ...test.flags, seed, isSeedDrawn }, board, files, requireSeed });
}

/** The games of an assignment's tests. Each is prepared once, however many students play it. */
export class TaskBook {
  /** For the instructor. */
  readonly warnings = new Set<string>();
  readonly notes = new Set<string>();
  private readonly prepared = new Map<Test, Map<string, Task[]>>();

  constructor(private readonly files: Files) {}

  /** Throws an `InputError` with the test's line if one of its games is faulty, or cannot be won. */
  tasksOf(test: Test, seedName: string): readonly Task[] {
    const seed = seedOf(test, seedName);
    const bySeed = this.prepared.get(test) ?? new Map();
    const count = test.kind === 'implementation' ? 0 : test.games;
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
