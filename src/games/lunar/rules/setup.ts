import type { Board } from './board.js';
import type { Position } from './geometry.js';
import type { LunarOptions } from './options.js';
import type { PuzzleKind } from './puzzle-grades.js';

export interface LunarSetup extends LunarOptions {
  readonly board: Board;
  /** The first rover's landing site, where that is not the player's to choose. */
  readonly from?: Position;
  /** Present only when chance has a part in the game. */
  readonly seed?: string;
  /** Its number in the campaign, from 1. */
  readonly mission?: number;
  /** The par that a mission states. Without it par is the solver's. */
  readonly par?: number;
  /** For marking by walls alone, on a board that is all fuel: its cells are never used up. It is never saved. */
  readonly keepsPickups?: boolean;
  /** What kind of puzzle the board is, if it was made as one. */
  readonly puzzle?: PuzzleKind;
}

export function fleetSize({ rovers = 1 }: LunarSetup): number {
  return rovers;
}

/** The seed would rebuild what these options hide, so it is shown only once the game is over. */
export function keepsSeedSecret({ hide, fog }: LunarOptions): boolean {
  return hide === true || fog === true;
}
