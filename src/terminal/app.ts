import type { Advisor } from '../core/advice.js';
import type { GameTypes } from '../core/game.js';
import type { Background, Files } from '../core/platform.js';
import type { DrawSeed } from '../core/random.js';
import type { SaveTarget } from '../storage/save-files.js';
import type { Store } from '../storage/store.js';
import type { Graphics } from './graphics.js';
import type { Host } from './host.js';

/** What a game's screens are given. They reach the machine through nothing else. */
export interface App<T extends GameTypes> {
  readonly host: Host;
  readonly store: Store<T>;
  /** For what a key opens, such as a board. Nothing reads a file while it renders. */
  readonly files: Files;
  readonly drawSeed: DrawSeed;
  readonly background: Background;
  readonly saveTarget: SaveTarget;
  readonly graphics: Graphics;
  /** The player's, once a flag, a save or the player has given them. */
  initials: string | undefined;
  /** For one game. */
  newAdvisor(): Advisor<T>;
}
