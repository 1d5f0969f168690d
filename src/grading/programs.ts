import type { Checked } from '../core/checked.js';
import { MEGABYTE } from '../core/numbers.js';
import type { HandInFile } from './hand-in.js';

// What marking needs of the machine in order to run students' programs.

export const MAX_OUTPUT_BYTES = MEGABYTE;
/** Processes and threads together. Java starts a few threads for each core. */
export const MAX_THREADS = 512;
export const MAX_DISK_BYTES = 512 * MEGABYTE;
/** Files and folders together. */
export const MAX_DISK_ITEMS = 20_000;
/** A program may sleep or wait for this much longer than its limit of CPU time. */
export const EXTRA_IDLE_MS = 5000;

/** How programs are kept from what is not theirs. */
export type ConfinementKind = 'bubblewrap' | 'user' | 'none';

export interface Limits {
  /** Over all its processes. */
  readonly cpuMs: number;
  readonly memoryMegabytes: number;
  /** Time by the clock. Only a marking that has a deadline sets it. */
  readonly clockMs?: number | undefined;
}

/** The limit that a program was stopped for passing. */
export type Excess = 'cpu' | 'idle' | 'clock' | 'memory' | 'threads' | 'disk' | 'output';

/** What a student's program is given for one run. */
export interface ProgramInput {
  readonly stdin: string;
  /** Put in the program's folder first, by name. */
  readonly files?: Readonly<Record<string, string>>;
  /** Variables of the environment, each of which gets the full path of one of those files. */
  readonly pathVariables?: Readonly<Record<string, string>>;
}

/** The other end of a program's two pipes. */
export interface Conversation {
  readonly opening: string;
  /** Hears the next lines that the program wrote. With `isDone`, the program is no longer needed. */
  answer(lines: readonly string[]): { readonly reply: string; readonly isDone: boolean };
}

export interface ProgramJob {
  /** The instructor's own text, for a shell. Nothing of a student's is ever part of it. */
  readonly command: string;
  readonly input: ProgramInput | Conversation;
  readonly limits: Limits;
}

export interface ProgramRun {
  /** `stopped` is the end of a conversation. `unstarted` is a fault of this machine, which standard error describes. */
  readonly end: 'exited' | 'stopped' | 'unstarted' | Excess;
  /** Of a program that exited by itself. A shell gives 128 and the signal's number for one that a signal ended. */
  readonly status: number;
  /** Without escape sequences, as are the start and the end of standard error. */
  readonly output: string;
  readonly firstErrors: string;
  readonly lastErrors: string;
}

/** Where one student's programs run. Whatever a job started has been ended by the time that it returns. */
export interface Workspace {
  /** What it leaves in the folder is kept. */
  build(job: ProgramJob): Promise<ProgramRun>;
  /** It starts from the folder as the build left it. */
  run(job: ProgramJob): Promise<ProgramRun>;
  close(): void;
}

export interface GradingMachine {
  /** Refuses files that cannot be laid out together on this disk. */
  copyOf(files: readonly HandInFile[]): Promise<Checked<Workspace>>;
  decode(bytes: Uint8Array): string;
  /** Since the command began. */
  elapsedMs(): number;
}
