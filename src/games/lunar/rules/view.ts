import { optionsOn } from '../../../core/rule-options.js';
import type { Alien } from './aliens.js';
import { type Bearing, bearingOf, cellsIn, contains, distance, type Position, type Size } from './geometry.js';
import { withMarks } from './marks.js';
import type { Meteor } from './meteors.js';
import { FOG_SIGHT, LUNAR_OPTIONS, type LunarOptions } from './options.js';
import type { LunarRover } from './rover.js';
import { isLanding, type LunarOutcome, type LunarState } from './state.js';
import { type Cell, FUEL, SAFE, TARGET } from './terrain.js';

export const FOG = '?';

const HIDDEN: readonly Cell[] = [FUEL, TARGET];

/** A cell as it looks. */
export type VisibleCell = Cell | typeof FOG;

/** What the player can see. The state is private to it, so nothing that holds a view can look further. */
export class LunarView implements Size {
  readonly #state: LunarState;
  readonly rows: number;
  readonly cols: number;
  readonly options: LunarOptions;
  readonly rovers: readonly LunarRover[];
  readonly active: number;
  readonly moves: number;
  readonly outcome: LunarOutcome;
  readonly isLanding: boolean;
  /** What is kept from the player just now: fuel and targets, or all that is far from a rover. */
  readonly concealment: 'hide' | 'fog' | undefined;

  constructor(state: LunarState) {
    this.#state = state;
    this.rovers = state.rovers;
    this.active = state.active;
    this.moves = state.moves;
    this.outcome = state.outcome;
    this.rows = state.surface.rows;
    this.cols = state.surface.cols;
    this.options = optionsOn(LUNAR_OPTIONS, state.setup);
    this.isLanding = isLanding(state);
    const { hide, fog } = this.options;
    if (this.isLanding) this.concealment = hide || fog ? 'hide' : undefined;
    else this.concealment = fog && state.outcome === 'unfinished' ? 'fog' : undefined;
  }

  get rover(): LunarRover | undefined {
    return this.rovers[this.active];
  }

  get aliens(): Alien[] {
    return this.#state.aliens.filter((alien) => this.sees(alien));
  }

  get meteors(): Meteor[] {
    return this.#state.meteors.filter((meteor) => this.sees(meteor));
  }

  get targets(): readonly Position[] {
    const { targets } = this.#state.surface;
    return this.concealment ? targets.filter((target) => this.at(target) === TARGET) : targets;
  }

  /** Under fog, the beacon: the rough way from the active rover to the nearest target. */
  get bearing(): Bearing | undefined {
    const from = this.rover?.position;
    if (this.concealment !== 'fog' || !from) return undefined;
    return bearingOf(
      from,
      this.#state.surface.targets.reduce((best, next) => (distance(from, next) < distance(from, best) ? next : best)),
    );
  }

  /** The cell as it looks, or `undefined` off the board. */
  at(position: Position): VisibleCell | undefined {
    const cell = this.#state.surface.at(position);
    if (cell === undefined || this.concealment === undefined) return cell;
    if (this.concealment === 'hide') return HIDDEN.includes(cell) ? SAFE : cell;
    return this.sees(position) ? cell : FOG;
  }

  /** The cells that fog leaves clear. */
  *nearby(): Generator<Position> {
    const side = 2 * FOG_SIGHT + 1;
    for (const { position } of this.rovers) {
      for (const cell of cellsIn({
        row: position.row - FOG_SIGHT,
        col: position.col - FOG_SIGHT,
        rows: side,
        cols: side,
      })) {
        if (distance(cell, position) <= FOG_SIGHT && contains(this, cell)) yield cell;
      }
    }
  }

  /** The terrain as it looks, one string per row. */
  toRows(): string[] {
    if (this.concealment === 'fog')
      return withMarks(
        new Array(this.rows).fill(FOG.repeat(this.cols)),
        [...this.nearby()].map((cell) => [cell, this.at(cell) ?? FOG]),
      );
    const rows = this.#state.surface.toRows();
    return this.concealment
      ? rows.map((row) => HIDDEN.reduce((text: string, cell) => text.replaceAll(cell, SAFE), row))
      : rows;
  }

  private sees(position: Position): boolean {
    return this.concealment !== 'fog' || this.rovers.some((rover) => distance(rover.position, position) <= FOG_SIGHT);
  }
}
