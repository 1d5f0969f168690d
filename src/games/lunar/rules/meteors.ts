import { Random } from '../../../core/random.js';
import { contains, type Position, type Size } from './geometry.js';
import type { LunarSurface } from './surface.js';
import { ROCK, ROUGH, SAFE } from './terrain.js';

/** A meteor is marked this many moves before it strikes. */
export const WARNING_MOVES = 3;
/** To a rover that stands where it strikes. */
export const METEOR_DAMAGE = 25;
/** That a move brings a new mark. */
const CHANCE = 0.7;
/** A mark is at most this many rows and columns from the rover that moved. */
const SCATTER = 2;

export interface Meteor extends Position {
  /** Moves until it strikes. */
  readonly moves: number;
}

/**
 * How far from the rover a move's mark lies, if the move brings one.
 * Chance comes from the seed and the number of the move, so undo and replay bring the same meteors.
 */
export function markOffset(move: number, seed: string): Position | undefined {
  const random = new Random(seed, 'meteor', move);
  const scatter = (): number => random.below(2 * SCATTER + 1) - SCATTER;
  const offset = { row: scatter(), col: scatter() };
  return random.fraction() < CHANCE ? offset : undefined;
}

export function markAfter(move: number, seed: string, near: Position, board: Size): Meteor[] {
  const offset = markOffset(move, seed);
  const meteor = offset && { row: near.row + offset.row, col: near.col + offset.col, moves: WARNING_MOVES };
  return meteor && contains(board, meteor) ? [meteor] : [];
}

/** Safe ground and rock turn rough, and all else is spared. No rock is made, so the target is never walled off. */
export function struck(surface: LunarSurface, position: Position): LunarSurface {
  const cell = surface.at(position);
  return cell === SAFE || cell === ROCK ? surface.with(position, ROUGH) : surface;
}
