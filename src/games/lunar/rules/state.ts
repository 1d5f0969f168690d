// A game of Lunar Rover at one moment: its whole state, the commands and events that change it, the view of it that the
// player is allowed, and its result.

import { optionsOn } from '../../../core/flags.js';
import type { GameResult } from '../../../core/game.js';
import { type Gauges, startingGauges } from './gauges.js';
import {
  type Bearing,
  bearingOf,
  cellsIn,
  contains,
  type Direction,
  distance,
  nearest,
  type Position,
  type Size,
  squareAround,
} from './geometry.js';
import type { Alien, Meteor } from './hazards.js';
import { FATES, type LunarRover } from './rover.js';
import { FOG_SIGHT, fleetSize, LUNAR_OPTIONS, type LunarOptions, type LunarSetup, type PuzzleKind } from './setup.js';
import { type LunarSurface, overlaid } from './surface.js';
import { type Cell, FUEL, SAFE, TARGET } from './terrain.js';

export const LUNAR_OUTCOMES = [...FATES, 'unfinished'] as const;
export type LunarOutcome = (typeof LUNAR_OUTCOMES)[number];

/** What each outcome is called, on screen, in transcripts and in reviews. */
export const ENDINGS: Readonly<Record<LunarOutcome, { readonly title: string; readonly message: string }>> = {
  won: { title: 'Mission complete', message: 'The rover has reached the target. You win!' },
  crashed: { title: 'Crashed', message: 'The rover drove into impassable rock.' },
  'off-board': { title: 'Signal lost', message: 'The rover drove off the edge of the board.' },
  destroyed: { title: 'Destroyed', message: 'The damage was too great, and the rover shook apart.' },
  'out-of-fuel': { title: 'Out of fuel', message: 'The tank is empty, and the rover is stranded.' },
  caught: { title: 'Caught', message: 'An alien has caught the rover, and carried it off.' },
  unfinished: { title: 'Unfinished', message: 'The game was left unfinished.' },
};

export interface LunarState {
  readonly setup: LunarSetup;
  readonly surface: LunarSurface;
  /** The rovers that have landed. */
  readonly rovers: readonly LunarRover[];
  /** The index of the rover that moves next, or that ended the game. */
  readonly active: number;
  readonly aliens: readonly Alien[];
  readonly meteors: readonly Meteor[];
  readonly moves: number;
  readonly outcome: LunarOutcome;
}

export type LunarCommand =
  | { readonly kind: 'land'; readonly site: Position }
  | { readonly kind: 'drive'; readonly direction: Direction }
  | { readonly kind: 'switch'; readonly number: number };

/** Something that happened to the rover at `index`, which left it as `rover`. Events hide what the view hides. */
export type LunarEvent = { readonly index: number; readonly rover: LunarRover } & (
  | { readonly kind: 'landed'; readonly cell: Cell }
  | {
      readonly kind: 'drove';
      readonly direction: Direction;
      readonly cell: Cell | undefined;
      readonly before: LunarRover;
    }
  | { readonly kind: 'switched' | 'caught' | 'hit' }
);

export function isLanding({ setup, rovers, outcome }: LunarState): boolean {
  return outcome === 'unfinished' && rovers.length < fleetSize(setup);
}

export function hasHazards({ aliens, setup }: Pick<LunarState, 'aliens' | 'setup'>): boolean {
  return aliens.length > 0 || setup.dynamic === true;
}

export const FOG = '?';

const HIDDEN: readonly Cell[] = [FUEL, TARGET];

/** A cell as it looks. */
export type VisibleCell = Cell | typeof FOG;

/** What the player can see. The state is a private field, so nothing that holds a view can look further. */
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

  /** What each rover has as it lands. */
  get startingGauges(): Gauges {
    return startingGauges(this.#state.setup.board);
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
    const target = nearest(from, this.#state.surface.targets);
    return target && bearingOf(from, target);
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
    for (const { position } of this.rovers) {
      for (const cell of cellsIn(squareAround(position, FOG_SIGHT)))
        if (distance(cell, position) <= FOG_SIGHT && contains(this, cell)) yield cell;
    }
  }

  /** The terrain as it looks, one string per row. */
  toRows(): string[] {
    if (this.concealment === 'fog')
      return overlaid(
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

export interface LunarResult extends GameResult {
  readonly game: 'lunar';
  readonly board: string;
  /** `null` while the seed is secret. */
  readonly seed?: string | null;
  readonly mission?: number;
  readonly puzzle?: PuzzleKind;
  readonly outcome: LunarOutcome;
  readonly fuel: number;
  readonly damage: number;
  readonly position: [number, number] | null;
}

/** The types that shared code needs to know of this game. */
export interface Lunar {
  readonly setup: LunarSetup;
  readonly state: LunarState;
  readonly command: LunarCommand;
  readonly event: LunarEvent;
  readonly view: LunarView;
  readonly result: LunarResult;
  readonly place: Position;
}
