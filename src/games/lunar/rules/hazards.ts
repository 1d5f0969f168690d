// Aliens and meteors: where each appears, and how it moves or strikes. rules.ts applies them after every move.

import { InputError } from '../../../core/checked.js';
import { Random } from '../../../core/random.js';
import { grouped } from '../../../core/text.js';
import {
  contains,
  DIRECTIONS,
  type Direction,
  distance,
  HEADINGS,
  nearest,
  neighbour,
  type Position,
  positionsOf,
  type Size,
} from './geometry.js';
import { ALIEN_SIGHT, ALIENS, type LunarSetup, WARNING_MOVES } from './setup.js';
import type { LunarSurface } from './surface.js';
import { ALIEN, ROCK, ROUGH, SAFE } from './terrain.js';

/** An added alien starts farther than this from a fixed landing site, where the board has room. */
const LANDING_ROOM = 3;
const MAX_DRAWS = 20;

/** Aliens hover. The ground has no say in where they go, so under fog they give none of it away. */
export interface Alien extends Position {
  readonly facing: Direction;
}

function facingTowards(from: Position, to: Position): Direction {
  const down = to.row - from.row;
  const right = to.col - from.col;
  if (Math.abs(down) > Math.abs(right)) return down > 0 ? 's' : 'w';
  return right < 0 ? 'a' : 'd';
}

function drawAlien(board: Size, random: Random, from: Position | undefined): Alien {
  for (let draws = 1; ; draws++) {
    const alien = { row: random.below(board.rows), col: random.below(board.cols), facing: random.pick(DIRECTIONS) };
    if (!from || distance(alien, from) > LANDING_ROOM || draws === MAX_DRAWS) return alien;
  }
}

/** An alien that is drawn on the board starts by facing its middle. */
export function startingAlien(position: Position, { rows, cols }: Size): Alien {
  return { ...position, facing: facingTowards(position, { row: (rows - 1) / 2, col: (cols - 1) / 2 }) };
}

/** The aliens that are drawn on the board, and then those that an option adds, which are placed by the seed. */
export function startingAliens({ board, aliens = 0, seed = '', from }: LunarSetup, size: Size): Alien[] {
  const drawn = positionsOf(board.cells, ALIEN);
  const count = drawn.length + aliens;
  if (count > ALIENS.max)
    throw new InputError(`A game has at most ${grouped(ALIENS.max)} aliens, not ${grouped(count)}. Take some away.`);
  return [
    ...drawn.map((position) => startingAlien(position, size)),
    ...Array.from({ length: aliens }, (_, index) => drawAlien(size, new Random(seed, 'alien', index), from)),
  ];
}

export function isInSight(alien: Position, rover: Position): boolean {
  return (rover.row === alien.row) !== (rover.col === alien.col) && distance(alien, rover) <= ALIEN_SIGHT;
}

/** An alien turns to the nearest rover that it notices, and flies one cell ahead. At an edge it turns about. */
export function fly(alien: Alien, rovers: readonly Position[], board: Size): Alien {
  const inSight = rovers.filter((rover) => isInSight(alien, rover));
  const prey = nearest(alien, inSight);
  const facing = prey ? facingTowards(alien, prey) : alien.facing;
  const ahead = neighbour(alien, facing);
  const { row, col } = contains(board, ahead) ? ahead : alien;
  return { row, col, facing: contains(board, neighbour({ row, col }, facing)) ? facing : HEADINGS[facing].opposite };
}

/** The chance that a move brings a new meteor. */
const METEOR_CHANCE = 0.7;
/** A new meteor is aimed at most this many rows and columns from the rover that moved. */
const SCATTER = 2;

export interface Meteor extends Position {
  /** Moves until it strikes. */
  readonly moves: number;
}

/**
 * How far from the rover a move's new meteor is aimed, if the move brings one.
 * Chance comes from the seed and the number of the move, so undo and replay bring the same meteors.
 */
export function meteorOffset(move: number, seed: string): Position | undefined {
  const random = new Random(seed, 'meteor', move);
  const scatter = (): number => random.below(2 * SCATTER + 1) - SCATTER;
  const offset = { row: scatter(), col: scatter() };
  return random.fraction() < METEOR_CHANCE ? offset : undefined;
}

export function newMeteors(move: number, seed: string, near: Position, board: Size): Meteor[] {
  const offset = meteorOffset(move, seed);
  const meteor = offset && { row: near.row + offset.row, col: near.col + offset.col, moves: WARNING_MOVES };
  return meteor && contains(board, meteor) ? [meteor] : [];
}

/** Safe ground and rock turn rough, and all else is spared. No rock is made, so the target is never walled off. */
export function struck(surface: LunarSurface, position: Position): LunarSurface {
  const cell = surface.at(position);
  return cell === SAFE || cell === ROCK ? surface.with(position, ROUGH) : surface;
}
