import type { Cancel, Clock } from '../core/platform.js';

export const systemClock: Clock = {
  now: () => performance.now(),
  date: () => new Date(),
  after(ms: number, run: () => void): Cancel {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
  soon(run: () => void): Cancel {
    const immediate = setImmediate(run);
    return () => clearImmediate(immediate);
  },
};

/** Blocks the thread, for code that must finish before anything else runs. */
export function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
