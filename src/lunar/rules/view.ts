import type { Position, Size } from './geometry.js';
import type { LunarRover } from './rover.js';
import { isLanding, type LunarOutcome, type LunarState } from './state.js';
import type { Cell } from './terrain.js';

/** What the player can see. The state is private to it, so nothing that holds a view can look further. */
export class LunarView implements Size {
  readonly #state: LunarState;
  readonly rows: number;
  readonly cols: number;
  readonly rovers: readonly LunarRover[];
  readonly active: number;
  readonly moves: number;
  readonly outcome: LunarOutcome;
  readonly isLanding: boolean;

  constructor(state: LunarState) {
    this.#state = state;
    this.rows = state.surface.rows;
    this.cols = state.surface.cols;
    this.rovers = state.rovers;
    this.active = state.active;
    this.moves = state.moves;
    this.outcome = state.outcome;
    this.isLanding = isLanding(state);
  }

  get rover(): LunarRover | undefined {
    return this.rovers[this.active];
  }

  /** The cell as it looks, or `undefined` off the board. */
  at(position: Position): Cell | undefined {
    return this.#state.surface.at(position);
  }

  toRows(): string[] {
    return this.#state.surface.toRows();
  }
}
