import { readFileSync } from 'node:fs';
import { codeOf } from '../core/files.js';

/** A killed game answers signals until its parent has waited for it. Only Linux tells. */
function isZombie(processId: number): boolean {
  return process.platform === 'linux' && /\) Z /.test(readFileSync(`/proc/${processId}/stat`, 'latin1'));
}

/** Whether another process has that id. */
export function isRunning(processId: number): boolean {
  try {
    return processId !== process.pid && process.kill(processId, 0) && !isZombie(processId);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** A negative id names a process group. It may have ended already. */
export function killQuietly(processId: number): void {
  try {
    process.kill(processId, 'SIGKILL');
  } catch {
    // There is nothing left to end.
  }
}
