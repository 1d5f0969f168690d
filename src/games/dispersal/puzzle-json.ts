// A puzzle as plain data, which `dispersal generate --json` prints and the library gives and takes.

import type { Coordinates } from './rules/constellation.js';
import type { PuzzleKind, PuzzleSetup, Zone } from './rules/setup.js';

export interface DispersalPuzzle {
  readonly puzzle: PuzzleKind;
  readonly seed: string;
  readonly satellites: readonly Coordinates[];
  /** The degrees of each move, in order. */
  readonly steps: readonly number[];
  /** The numbers, from 1, of the satellites that cannot move. */
  readonly pinned: readonly number[];
  readonly zones: readonly Zone[];
  /** The degrees that every two satellites must be apart. */
  readonly aim: number;
  readonly par: number;
}

export function puzzleJsonOf({ start, seed, puzzle }: PuzzleSetup): DispersalPuzzle {
  const { kind, steps, pinned, zones, aim, par } = puzzle;
  return { puzzle: kind, seed, satellites: start, steps, pinned, zones, aim, par };
}

export function setupOfJson({
  puzzle,
  seed,
  satellites,
  steps,
  pinned,
  zones,
  aim,
  par,
}: DispersalPuzzle): PuzzleSetup {
  return { start: satellites, seed, puzzle: { kind: puzzle, steps, pinned, zones, aim, par } };
}
