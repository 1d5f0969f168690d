// Turns a place into the ground of a small puzzle: it cuts the gaps and passes, and lays the rough ground.

import type { Random } from '../../../../../core/random.js';
import { flood } from '../../../rules/geometry.js';
import { type Cell, ROCK, SAFE } from '../../../rules/terrain.js';
import { ALL_CELLS, cellsAt, distancesFrom, Ground, positionOf, SIZE, sidesOf } from './grid.js';
import { Landscape } from './landforms.js';
import { PLACES, type Place } from './places.js';

/** The cells of rock that have open ground on two opposite sides and rock on the others, each with those two cells. */
function thinWalls(cells: readonly Cell[]): { wall: number; near: number; far: number }[] {
  return ALL_CELLS.flatMap((wall) => {
    const [near, far, third] = sidesOf(wall).filter((side) => cells[side] !== ROCK);
    if (cells[wall] !== ROCK || near === undefined || far === undefined || third !== undefined) return [];
    return near + far === 2 * wall ? [{ wall, near, far }] : [];
  });
}

/** A hollow of fewer cells than this is filled with rock, and not given a gap. */
const LEAST_REGION = 5;

/** Cuts one gap into each walled region. Returns whether all the open ground is then connected. */
function connect(cells: Cell[], random: Random): boolean {
  const regionAt = (start: number): number[] => flood(SIZE, (cell) => cells[cell] !== ROCK, [start]);
  const seen = new Uint8Array(cells.length);
  const regions = ALL_CELLS.map((start) => flood(SIZE, (cell) => cells[cell] !== ROCK, [start], seen));
  for (const cell of regions.filter(({ length }) => length < LEAST_REGION).flat()) cells[cell] = ROCK;
  for (;;) {
    const reached = new Set(regionAt(cells.indexOf(SAFE)));
    const gaps = thinWalls(cells).filter(({ near, far }) => reached.has(near) !== reached.has(far));
    if (gaps.length === 0) return cells.every((cell, index) => cell === ROCK || reached.has(index));
    cells[random.pick(gaps).wall] = SAFE;
  }
}

/** A further pass is cut only where the way round is at least this long, so that it gives a real choice. */
const LEAST_WAY_ROUND = 14;

function cutPass(cells: Cell[], random: Random): void {
  const passes = thinWalls(cells).filter(({ near, far }) => (distancesFrom(cells, near)[far] ?? 0) >= LEAST_WAY_ROUND);
  if (passes.length > 0) cells[random.pick(passes).wall] = SAFE;
}

function mirrored(cells: readonly Cell[], random: Random): Cell[] {
  const isUpsideDown = random.below(2) === 0;
  const isBackwards = random.below(2) === 0;
  const sources = ALL_CELLS.map(positionOf).map(({ row, col }) => ({
    row: isUpsideDown ? SIZE.rows - 1 - row : row,
    col: isBackwards ? SIZE.cols - 1 - col : col,
  }));
  return cellsAt(sources).map((source) => cells[source] as Cell);
}

/** What a kind of puzzle asks of its ground. */
export interface GroundPlan {
  /** The most passes that are cut, beyond the gaps that connect the ground. */
  readonly passes: number;
  /** How many stretches of rock have rough ground at their foot. */
  readonly screes: number;
  /** The height and width of each field of rough ground. */
  readonly fields: readonly (readonly [number, number])[];
}

/** Gives nothing if part of the ground is walled off. */
export function drawGround(place: Place, { passes, fields, screes }: GroundPlan, random: Random): Ground | undefined {
  const land = new Landscape(random);
  const { cells } = land;
  PLACES[place](land);
  if (!connect(cells, random)) return undefined;
  for (let left = land.between(0, passes); left > 0; left--) cutPass(cells, random);
  for (const [height, width] of fields) land.boulderField(height, width);
  for (let left = screes; left > 0; left--) land.scree();
  return new Ground(mirrored(cells, random));
}
