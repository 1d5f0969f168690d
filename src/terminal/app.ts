import type { Background } from './background.js';
import type { Host } from './host.js';

/** What every game's flow of screens is given. */
export interface App {
  readonly host: Host;
  readonly background: Background;
  /** Where scores and saves live. */
  readonly folder: string;
  /** What `--graphics` asked for, if it was given. */
  readonly wantsPixels?: boolean | undefined;
}
