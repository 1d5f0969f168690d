// Asking about other processes, waiting for them, and ending them.

import { readFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { errorCodeOf } from '../core/files.js';

/** A killed process seems to run until its parent has waited for it. Only Linux can tell the difference. */
function isZombie(processId: number): boolean {
  return process.platform === 'linux' && /\) Z /.test(readFileSync(`/proc/${processId}/stat`, 'latin1'));
}

/** Whether another process has that id. */
export function isRunning(processId: number): boolean {
  try {
    return processId !== process.pid && process.kill(processId, 0) && !isZombie(processId);
  } catch (error) {
    return errorCodeOf(error) === 'EPERM';
  }
}

/** After a restart of the machine, the ids in the names of files are those of other processes. */
export function isStillRunning(processId: number, sinceMs: number): boolean {
  return isRunning(processId) && Date.now() - sinceMs <= uptime() * 1000;
}

/** Kills a process, or with a negative id a process group, unless it has ended already. */
export function killQuietly(processId: number): void {
  try {
    process.kill(processId, 'SIGKILL');
  } catch {
    // There is nothing left to end.
  }
}

/** Blocks the thread, for code that must finish before anything else runs. */
export function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
