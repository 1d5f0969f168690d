// A game's second module: how it looks in a terminal. The flow from one screen to the next is shared, in play/.
// A game that is content with its text map needs only `plainScreens`.

import type { Call } from '../core/definition.js';
import type { GameTypes } from '../core/game.js';
import type { Flow } from '../play/flow.js';
import type { Player } from '../play/player.js';
import type { Graphics } from './graphics.js';
import type { Host } from './host.js';
import type { PickerCard } from './screens/picker.js';

/** A player at a terminal. */
export interface App<T extends GameTypes> extends Player<T> {
  readonly host: Host;
  readonly graphics: Graphics;
}

export interface GameScreens<T extends GameTypes = GameTypes, Flags = object> {
  /** How the picker shows the game. By default the card has its title and tagline. */
  readonly card?: PickerCard;
  /** Joins the game's flow to its pages. */
  open(app: App<T>, call: Call<Flags>): Pick<Flow<T>, 'run'>;
}
