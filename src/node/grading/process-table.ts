// Knows which processes belong to which run of a program, and what they use, from Linux's /proc. Elsewhere it is empty.

import { readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { isWithin } from './paths.js';

/** Linux reports CPU time in hundredths of a second, whatever its own clock. */
const MS_A_TICK = 10;
const BLOCK_BYTES = 512;

/** One run of a program, with all that it starts. */
export interface ProcessFamily {
  readonly firstId: number;
  /** A process whose parent has ended is still known by its user or by its working folder. */
  readonly user: number | undefined;
  readonly folder: string;
}

export interface ProcessState {
  readonly id: number;
  readonly parentId: number;
  /** It is on a core, or waiting for one. */
  readonly isRunnable: boolean;
  readonly hasEnded: boolean;
  readonly threads: number;
  readonly ownCpuMs: number;
  /** Of the children that it has waited for. */
  readonly childrenCpuMs: number;
}

/** A process may end at any moment, and its files in /proc with it. */
function unlessGone<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function textOf(id: number, file: string): string {
  return unlessGone(() => readFileSync(`/proc/${id}/${file}`, 'utf8')) ?? '';
}

function namesIn(id: number, folder: string): string[] {
  return unlessGone(() => readdirSync(`/proc/${id}/${folder}`)) ?? [];
}

/** The fields are those of proc(5), from the third. The name before them may hold anything. */
function stateOf(id: number, file: string = 'stat'): ProcessState | undefined {
  const text = textOf(id, file);
  if (text === '') return undefined;
  const fields = text.slice(text.lastIndexOf(')') + 2).split(' ');
  const field = (number: number): number => Number(fields[number - 3]);
  return {
    id,
    parentId: field(4),
    isRunnable: fields[0] === 'R',
    hasEnded: fields[0] === 'Z' && field(20) <= 1,
    threads: field(20),
    ownCpuMs: MS_A_TICK * (field(14) + field(15)),
    childrenCpuMs: MS_A_TICK * (field(16) + field(17)),
  };
}

function numberIn(id: number, file: string, key: string): number | undefined {
  const [, digits] = new RegExp(`^${key}:\\s*(\\d+)`, 'm').exec(textOf(id, file)) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

export function hasRunnableThread({ id, isRunnable, threads }: ProcessState): boolean {
  if (isRunnable || threads === 1) return isRunnable;
  return namesIn(id, 'task').some((thread) => stateOf(id, `task/${thread}/stat`)?.isRunnable);
}

export function residentBytes({ id }: ProcessState): number {
  return 1024 * (numberIn(id, 'status', 'VmRSS') ?? 0);
}

/** Memory that several processes share counts once among them. This takes longer to read than `residentBytes`. */
export function proportionalBytes(state: ProcessState): number {
  const kilobytes = numberIn(state.id, 'smaps_rollup', 'Pss');
  return kilobytes === undefined ? residentBytes(state) : 1024 * kilobytes;
}

/** Files that are open and have no name take space too. */
export function namelessFileBytes(states: readonly ProcessState[]): number {
  const files = states.flatMap(({ id }) =>
    namesIn(id, 'fd').flatMap((file) => unlessGone(() => statSync(`/proc/${id}/fd/${file}`)) ?? []),
  );
  const nameless = files.filter((file) => file.isFile() && file.nlink === 0);
  const sizes = new Map(nameless.map(({ dev, ino, blocks }) => [`${dev} ${ino}`, BLOCK_BYTES * blocks]));
  return [...sizes.values()].reduce((sum, size) => sum + size, 0);
}

function processIds(): number[] {
  return process.platform === 'linux' ? readdirSync('/proc').map(Number).filter(Number.isInteger) : [];
}

/** Those of processes that have ended count too, since they weigh on the user's limit until they are waited for. */
export function usersWithProcesses(): Set<number | undefined> {
  return new Set(processIds().map((id) => numberIn(id, 'status', 'Uid')));
}

/** Each process is looked up once, when it is first seen, so that a machine with thousands costs little. */
export class ProcessTable {
  private readonly families = new Set<ProcessFamily>();
  private readonly known = new Map<number, ProcessFamily | 'other'>();

  add(family: ProcessFamily): void {
    this.families.add(family);
    this.known.set(family.firstId, family);
  }

  remove(family: ProcessFamily): void {
    this.families.delete(family);
  }

  refresh(): void {
    const ids = new Set(processIds());
    for (const id of this.known.keys()) if (!ids.has(id)) this.known.delete(id);
    for (const id of ids) this.familyOf(id);
  }

  membersOf(family: ProcessFamily): ProcessState[] {
    return [...this.known].flatMap(([id, own]) => (own === family && stateOf(id)) || []);
  }

  /** `undefined` if the process or its parent has just ended. One that lives on has a new parent by the next look. */
  private familyOf(id: number): ProcessFamily | 'other' | undefined {
    if (this.known.has(id)) return this.known.get(id);
    const parentId = stateOf(id)?.parentId;
    if (parentId === undefined) return undefined;
    const inherited = parentId === 0 ? 'other' : this.familyOf(parentId);
    const family = inherited === 'other' || inherited === undefined ? (this.adopterOf(id) ?? inherited) : inherited;
    if (family) this.known.set(id, family);
    return family;
  }

  private adopterOf(id: number): ProcessFamily | undefined {
    const user = numberIn(id, 'status', 'Uid');
    const place = unlessGone(() => readlinkSync(`/proc/${id}/cwd`)) ?? '';
    return [...this.families].find((family) =>
      family.user === undefined ? isWithin(place, family.folder) : family.user === user,
    );
  }
}
