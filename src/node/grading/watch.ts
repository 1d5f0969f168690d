// Holds running programs to their limits, by looking at their processes fifty times a second.

import { setTimeout as pause } from 'node:timers/promises';
import { MEGABYTE } from '../../core/numbers.js';
import { EXTRA_IDLE_MS, type Excess, type Limits, MAX_THREADS } from '../../grading/programs.js';
import { killQuietly } from '../processes.js';
import { overfillsDisk } from './folder-tree.js';
import {
  hasRunnableThread,
  namelessFileBytes,
  type ProcessFamily,
  type ProcessState,
  ProcessTable,
  proportionalBytes,
  residentBytes,
} from './process-table.js';

const TICK_MS = 20;
/** Most programs have ended by then, and none can have done harm. */
const FIRST_LOOK_MS = 100;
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
  /** It is counted in ticks, so that time in which the marker itself was busy is not charged to a student. */
  private idleMs = 0;
  private hasWaitedForUs = false;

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

  /** Gives how many there were. */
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
    if (this.idleMs > cpuMs + EXTRA_IDLE_MS) return 'idle';
    return this.ageMs > clockMs ? 'clock' : undefined;
  }
}
