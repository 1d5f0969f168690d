// What the code needs of the machine: files, time, background work and output. `node/` supplies the real ones, and
// tests put in their own.

export interface FileInfo {
  /** Whether this is a plain file, and not a folder, a pipe or a device. */
  readonly isFile: boolean;
  readonly size: number;
  readonly modifiedMs: number;
  /** Its permissions let nobody write to it. `write` replaces a file, and so takes no notice of them. */
  readonly isReadOnly?: boolean;
}

/** The disk. A failure is thrown, with Node's `code`. */
export interface Files {
  /** Where the package's own boards and manifest are. */
  readonly packageFolder: string;
  readonly homeFolder: string;
  join(...parts: string[]): string;
  absolute(path: string): string;
  /** `undefined` if there is nothing there. */
  info(path: string): FileInfo | undefined;
  list(folder: string): string[];
  /** The file's text, or `undefined` if it has more than `limit` bytes. */
  read(path: string, limit: number): string | undefined;
  readBytes(path: string, limit: number): Uint8Array | undefined;
  /** Replaces a file whole or not at all, and makes its folder. */
  write(path: string, text: string): void;
  append(path: string, text: string): void;
  copy(from: string, to: string): void;
  rename(from: string, to: string): void;
  remove(path: string): void;
  /** Runs the work while no other game can do the same for this path. */
  withLock<Result>(path: string, work: () => Result): Promise<Result>;
}

export type Cancel = () => void;

export interface Clock {
  /** Milliseconds from some start. The count never goes back, whatever happens to the date. */
  now(): number;
  date(): Date;
  after(ms: number, run: () => void): Cancel;
  /** Runs once all that is happening now, such as a burst of keys, has been dealt with. */
  soon(run: () => void): Cancel;
}

/** Pure functions by name. Their arguments and results are plain data, which can pass between threads. */
export type Jobs = Readonly<Record<string, (...args: never[]) => unknown>>;

/** Runs one of a game's jobs elsewhere, so that long work never blocks a key. An aborted job's promise never settles. */
export type Offload<GameJobs extends Jobs> = <Name extends keyof GameJobs & string>(
  name: Name,
  args: Parameters<GameJobs[Name]>,
  signal?: AbortSignal,
) => Promise<ReturnType<GameJobs[Name]>>;

/** Runs any game's jobs. Each game narrows `run` to an `Offload` of its own. */
export interface Background {
  run<Result>(this: void, name: string, args: readonly unknown[], signal?: AbortSignal): Promise<Result>;
  close(): void;
}

/** Runs jobs at once, for a command that has no keys to answer and so needs no second thread. */
export function onThisThread(jobs: Jobs): Background['run'] {
  return async <Result>(name: string, args: readonly unknown[]) => jobs[name]?.(...(args as never[])) as Result;
}

/** Hears how much of some long work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** Where plain text goes: results to `out`, warnings and errors to `err`. */
export interface Output {
  out(text: string): void;
  err(text: string): void;
}

/** Thrown when the reader of the results has left, as `head` does. The run then ends quietly. */
export class OutputClosed extends Error {}

/** An output that drops the results once their reader has left, and lets the run go on. */
export function ignoringClosedReader({ out, err }: Output): Output {
  const tryOut = (text: string): void => {
    try {
      out(text);
    } catch (error) {
      if (!(error instanceof OutputClosed)) throw error;
    }
  };
  return { out: tryOut, err };
}

/** What storage needs of the machine. */
export interface System {
  readonly files: Files;
  readonly clock: Clock;
  readonly processId: number;
  /** Whether the other process that had this id when it wrote a file, at `writtenMs`, is still running. */
  isRunning(processId: number, writtenMs: number): boolean;
  /** A new unique id, made of letters, digits and dashes. */
  newId(): string;
}

/**
 * Makes a system's ids from its numbers between 0 and 1. An id need not be secret. `crypto.randomUUID` would add 6 ms to
 * the first frame of a game, and is missing from a page that came by plain HTTP.
 */
export function idFrom(chance: () => number): string {
  const parts = Array.from({ length: 4 }, () => Math.floor(chance() * 2 ** 32));
  return parts.map((part) => part.toString(16).padStart(8, '0')).join('-');
}

/** A seed that is short enough to type. */
export function seedFrom(chance: () => number): string {
  return String(100_000 + Math.floor(chance() * 900_000));
}
