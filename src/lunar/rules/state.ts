import type { Direction, Position } from './geometry.js';
import { FATES, type LunarRover } from './rover.js';
import type { LunarSurface } from './surface.js';
import type { Cell } from './terrain.js';

export const LUNAR_OUTCOMES = [...FATES, 'unfinished'] as const;
export type LunarOutcome = (typeof LUNAR_OUTCOMES)[number];

export interface Board {
  /** What to call it: the path as given, or a title. */
  readonly name: string;
  /** One clean string per row. */
  readonly cells: readonly string[];
}

export interface LunarSetup {
  readonly board: Board;
  /** A landing site that is not the player's to choose. */
  readonly from?: Position;
  /** Present only when chance has a part in the game. */
  readonly seed?: string;
}

export interface LunarState {
  readonly setup: LunarSetup;
  readonly surface: LunarSurface;
  /** Those that have landed. */
  readonly rovers: readonly LunarRover[];
  /** The index of the rover that moves next, or that ended the game. */
  readonly active: number;
  readonly moves: number;
  readonly outcome: LunarOutcome;
}

export type LunarCommand =
  { readonly kind: 'land'; readonly site: Position } | { readonly kind: 'drive'; readonly direction: Direction };

export type LunarEvent =
  | { readonly kind: 'landed'; readonly rover: LunarRover; readonly cell: Cell }
  | {
      readonly kind: 'drove';
      readonly direction: Direction;
      readonly cell: Cell | undefined;
      readonly before: LunarRover;
      readonly rover: LunarRover;
    };

export function isLanding({ rovers, outcome }: LunarState): boolean {
  return outcome === 'unfinished' && rovers.length === 0;
}
