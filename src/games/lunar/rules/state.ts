import type { Alien } from './aliens.js';
import type { Direction, Position } from './geometry.js';
import type { Meteor } from './meteors.js';
import { FATES, type LunarRover } from './rover.js';
import { fleetSize, type LunarSetup } from './setup.js';
import type { LunarSurface } from './surface.js';
import type { Cell } from './terrain.js';

export const LUNAR_OUTCOMES = [...FATES, 'unfinished'] as const;
export type LunarOutcome = (typeof LUNAR_OUTCOMES)[number];

export interface LunarState {
  readonly setup: LunarSetup;
  readonly surface: LunarSurface;
  /** Those that have landed. */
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

/** Something that happened to the rover at `index`, which left it as `rover`. It tells only what a player can see. */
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
