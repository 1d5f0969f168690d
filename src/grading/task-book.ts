import { asChecked, type Checked } from '../core/checked.js';
import type { Files } from '../core/files.js';
import type { GameTypes } from '../core/game.js';
import { seedOfRound } from '../core/random.js';
import { quote } from '../core/text.js';
import { STUDENT_PLACEHOLDER, type Test } from './assignment.js';
import type { Task } from './course-game.js';
import type { Student } from './hand-in.js';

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

/** The games of an assignment's tests. Each is prepared once, however many students play it. */
export class TaskBook {
  /** For the instructor. */
  readonly warnings = new Set<string>();
  readonly notes = new Set<string>();
  private readonly prepared = new Map<Test, Map<string, Task<GameTypes>[]>>();

  constructor(private readonly files: Files) {}

  /** Throws an `InputError` with the test's line if one of its games is faulty, or cannot be won. */
  tasksOf(test: Test, seedName: string): readonly Task<GameTypes>[] {
    const seed = seedOf(test, seedName);
    const bySeed = this.prepared.get(test) ?? new Map();
    const count = test.kind === 'implementation' ? 0 : test.games;
    const tasks =
      bySeed.get(seed) ?? Array.from({ length: count }, (_, index) => this.prepare(test, seedOfRound(seed, index + 1)));
    this.prepared.set(test, bySeed.set(seed, tasks));
    return tasks;
  }

  /** A game that nobody was set, so it is not kept. `round` counts from 1. */
  otherTask(test: Test, seedName: string, round: number): Checked<Task<GameTypes>> {
    return this.attemptTask(test, seedOfRound(seedOf(test, seedName), round));
  }

  private attemptTask(test: Test, seed: string): Checked<Task<GameTypes>> {
    const { game, kind, board } = test;
    const flags = { ...test.flags, seed, isSeedDrawn: test.seed === undefined };
    return asChecked(() => game.prepareTask({ kind, flags, board, files: this.files }));
  }

  private prepare(test: Test, seed: string): Task<GameTypes> {
    const { name, board, fields } = test;
    const task = this.attemptTask(test, seed);
    const place = `${quote(name)}${test.games > 1 || isPersonal(test) ? `, seed ${quote(seed)}` : ''}`;
    if (!task.ok)
      throw fields.fault(
        task.reason.startsWith(`${board}`) ? 'board' : undefined,
        `in ${place}: ${inKeys(task.reason)}`,
      );
    if (task.value.warning) this.warnings.add(`in ${quote(name)}: ${inKeys(task.value.warning)}`);
    for (const note of task.value.notes ?? []) this.notes.add(note);
    return task.value;
  }
}

/** The games word their messages for the command line, but an assignment writes flags without their dashes. */
function inKeys(message: string): string {
  return message.replace(/(?<=^|[\s(])--(?=[a-z])/g, '');
}
