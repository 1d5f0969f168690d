import type { Clock } from '../core/clock.js';
import type { Files } from '../core/files.js';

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
