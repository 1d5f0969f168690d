// Holds running programs to their limits, by looking at their processes fifty times a second. Which processes belong
// to a run, and what they use, comes from Linux's /proc. Elsewhere no process is seen.

import { readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { MEGABYTE } from '../../core/numbers.js';
import { EXTRA_IDLE_MS, type Excess, type Limits, MAX_THREADS } from '../../grading/programs.js';
import { killQuietly } from '../processes.js';
import { overfillsDisk } from './folder-tree.js';
import { isWithin } from './paths.js';

/** Linux reports CPU time in hundredths of a second, whatever its own clock. */
const MS_A_TICK = 10;
const BLOCK_BYTES = 512;

/** One run of a program, with all that it starts. */
interface ProcessFamily {
  readonly firstId: number;
  /** A process whose parent has ended is still known by its user or by its working folder. */
  readonly user: number | undefined;
  readonly folder: string;
}

interface ProcessState {
  readonly id: number;
  readonly parentId: number;
  /** The process is on a core, or waiting for one. */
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

function hasRunnableThread({ id, isRunnable, threads }: ProcessState): boolean {
  if (isRunnable || threads === 1) return isRunnable;
  return namesIn(id, 'task').some((thread) => stateOf(id, `task/${thread}/stat`)?.isRunnable);
}

/** The state of each thread, and how often it has left a core. */
function sleepOf({ id }: ProcessState): string {
  return namesIn(id, 'task')
    .map((thread) => textOf(id, `task/${thread}/status`).match(/^State:.*|ctxt_switches:.*/gm))
    .join();
}

function residentBytes({ id }: ProcessState): number {
  return 1024 * (numberIn(id, 'status', 'VmRSS') ?? 0);
}

/** Memory that several processes share counts once among them. This takes longer to read than `residentBytes`. */
function proportionalBytes(state: ProcessState): number {
  const kilobytes = numberIn(state.id, 'smaps_rollup', 'Pss');
  return kilobytes === undefined ? residentBytes(state) : 1024 * kilobytes;
}

/** Files that are open and have no name take space too. */
function namelessFileBytes(states: readonly ProcessState[]): number {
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

/** The users of processes that have ended count too, since those weigh on the user's limit until they are waited for. */
export function usersWithProcesses(): Set<number | undefined> {
  return new Set(processIds().map((id) => numberIn(id, 'status', 'Uid')));
}

/** Each process is looked up once, when it is first seen, so that a machine with thousands costs little. */
class ProcessTable {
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

const TICK_MS = 20;
/** A program is first looked at after this long. Most have ended by then, and none can have done harm. */
const FIRST_LOOK_MS = 100;
/**
 * A program that has printed, and then uses this much CPU time in silence, is spinning. The allowance grows with the
 * time that it took to print, so that a slow language or a busy machine gets more.
 */
const SPIN = { leastMs: 100, timesAge: 5 };
const TICKS_A_DISK_CHECK = 10;
/** A process that is stuck in the kernel cannot be ended, and must not hold up the class. */
const MAX_KILL_ROUNDS = 1000;

const table = new ProcessTable();
const watches = new Set<Watch>();
let ticker: NodeJS.Timeout | undefined;

function tick(): void {
  const due = [...watches].filter((watch) => watch.ageMs >= FIRST_LOOK_MS);
  if (due.length > 0) table.refresh();
  for (const watch of due) watch.check();
}

function sum<Item>(items: Iterable<Item>, amountOf: (item: Item) => number): number {
  return [...items].reduce((total, item) => total + amountOf(item), 0);
}

/** One run of a program under its limits. */
export class Watch {
  private readonly startedAt = performance.now();
  private readonly cpuByProcess = new Map<number, number>();
  private ticks = 0;
  /** Idle time is counted in ticks, so that time in which the grader itself was busy is not charged to a student. */
  private idleMs = 0;
  private hasWaitedForUs = false;
  private spinCpuMs = Number.POSITIVE_INFINITY;

  constructor(
    private readonly family: ProcessFamily,
    private readonly limits: Limits,
    /** Where the program may write. */
    private readonly folders: readonly string[],
    private readonly onExcess: (excess: Excess) => void,
  ) {
    table.add(family);
    watches.add(this);
    ticker ??= setInterval(tick, TICK_MS);
  }

  get ageMs(): number {
    return performance.now() - this.startedAt;
  }

  /** The program has been waiting for an answer of ours, which is not idleness. */
  noteAnswer(): void {
    this.hasWaitedForUs = true;
  }

  /** Threads are read one by one, and may hand work to each other meanwhile. So two looks must find the same sleep. */
  isAsleep(): boolean {
    table.refresh();
    const members = table.membersOf(this.family);
    if (members.some(({ isRunnable }) => isRunnable)) return false;
    const first = members.map(sleepOf).join();
    return !/State:\s*[RD]/.test(first) && first === members.map(sleepOf).join();
  }

  noteOutput(): void {
    if (this.limits.stopsLoops) this.spinCpuMs = SPIN.leastMs + SPIN.timesAge * this.ageMs;
  }

  check(): void {
    const members = table.membersOf(this.family);
    if (!this.hasWaitedForUs && !members.some(hasRunnableThread)) this.idleMs += TICK_MS;
    this.hasWaitedForUs = false;
    const excess = this.excessOfSpace(members) ?? this.excessOfTime(members);
    if (excess) this.onExcess(excess);
  }

  /** Ends whatever is left of the run, and waits until it has gone. */
  async close(): Promise<void> {
    watches.delete(this);
    if (watches.size === 0) {
      clearInterval(ticker);
      ticker = undefined;
    }
    for (let round = 0; round < MAX_KILL_ROUNDS && this.killMembers() > 0; round++) await pause(2);
    table.remove(this.family);
  }

  /** Gives how many processes were still alive. */
  killMembers(): number {
    table.refresh();
    const living = table.membersOf(this.family).filter(({ hasEnded }) => !hasEnded);
    for (const { id } of living) killQuietly(id);
    return living.length;
  }

  private excessOfSpace(members: readonly ProcessState[]): Excess | undefined {
    if (sum(members, ({ threads }) => threads) >= MAX_THREADS) return 'threads';
    const memory = this.limits.memoryMegabytes * MEGABYTE;
    if (sum(members, residentBytes) > memory && sum(members, proportionalBytes) > memory) return 'memory';
    const isDiskDue = ++this.ticks % TICKS_A_DISK_CHECK === 0;
    return isDiskDue && overfillsDisk(this.folders, namelessFileBytes(members)) ? 'disk' : undefined;
  }

  private excessOfTime(members: readonly ProcessState[]): Excess | undefined {
    const { cpuMs, clockMs = Number.POSITIVE_INFINITY } = this.limits;
    for (const { id, ownCpuMs } of members) this.cpuByProcess.set(id, ownCpuMs);
    // The first sum misses children that nobody waited for, and the second those that lived between two ticks.
    const waitedFor = sum(members, ({ ownCpuMs, childrenCpuMs }) => ownCpuMs + childrenCpuMs);
    if (Math.max(waitedFor, sum(this.cpuByProcess.values(), Number)) > cpuMs) return 'cpu';
    if (waitedFor > this.spinCpuMs) return 'loop';
    if (this.idleMs > cpuMs + EXTRA_IDLE_MS) return 'idle';
    return this.ageMs > clockMs ? 'clock' : undefined;
  }
}
