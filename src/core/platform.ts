import type { Files } from './files.js';

/** What storage needs of the machine. */
export interface System {
  readonly files: Files;
  readonly clock: Clock;
  readonly processId: number;
  /** Whether another process has that id. */
  isRunning(processId: number): boolean;
  /** Letters, digits and dashes that nothing else is named by. */
  newId(): string;
}

export type Cancel = () => void;

/** Time, as all but `node/` get it. Tests put in one that moves only when they say. */
export interface Clock {
  /** Milliseconds from some start. It never goes back, whatever happens to the date. */
  now(): number;
  date(): Date;
  after(ms: number, run: () => void): Cancel;
  /** Runs once all that is happening now, such as a burst of keys, has been dealt with. */
  soon(run: () => void): Cancel;
}

/** Pure functions by name. Their arguments and results are plain data, which can pass between threads. */
export type Jobs = Readonly<Record<string, (...args: never[]) => unknown>>;

/** Runs one of a game's jobs elsewhere, so that long work never blocks a key. If aborted, it never settles. */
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

/** For a command that has no keys to answer, and so does its jobs itself. */
export function onThisThread(jobs: Jobs): Background['run'] {
  return async <Result>(name: string, args: readonly unknown[]) => jobs[name]?.(...(args as never[])) as Result;
}

/** Where plain text goes: results to `out`, warnings and errors to `err`. */
export interface Output {
  out(text: string): void;
  err(text: string): void;
}

/** Whoever read the results has left, as `head` does. The run ends quietly. */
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
