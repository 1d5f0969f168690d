// Draws the ground of a small puzzle as a place: craters, ridges, a rille, mesas or lava tubes. Only whole numbers are
// used, so a seed draws the same ground on every engine.

import { clamp } from '../../../../../core/numbers.js';
import type { Random } from '../../../../../core/random.js';
import { flood, type Position } from '../../../rules/geometry.js';
import { type Cell, ROCK, ROUGH, SAFE } from '../../../rules/terrain.js';
import { ALL_CELLS, cellsAt, distancesFrom, Ground, positionOf, rimOf, SIZE, sidesOf } from './grid.js';

const LAST_ROW = SIZE.rows - 1;
const LAST_COL = SIZE.cols - 1;

/** The cells within an ellipse, whose height and width are odd numbers of cells. */
function ellipse(centre: Position, height: number, width: number): number[] {
  return ALL_CELLS.filter((cell) => {
    const down = 2 * (positionOf(cell).row - centre.row) * width;
    const across = 2 * (positionOf(cell).col - centre.col) * height;
    return 10 * (down * down + across * across) <= 8 * height * height * width * width;
  });
}

/** A ground while it is being drawn. */
class Landscape {
  readonly cells = new Array<Cell>(ALL_CELLS.length).fill(SAFE);

  constructor(private readonly random: Random) {}

  between(least: number, most: number): number {
    return least + this.random.below(most - least + 1);
  }

  /** A flat floor within a wall, which has no gap yet. A wide one may have a central peak. */
  crater(centre: Position, height: number, width: number): void {
    const floor = ellipse(centre, height, width);
    this.walled(floor);
    if (height >= 5 && this.random.below(3) > 0) this.paint(ellipse(centre, 1, width - 4), ROCK);
  }

  mesa(centre: Position): void {
    const shoulder = { row: centre.row + this.between(-1, 1), col: centre.col + this.between(-1, 1) };
    this.paint([...ellipse(centre, 3, this.random.pick([3, 5])), ...ellipse(shoulder, 3, 3)], ROCK);
  }

  /** A wall that winds from the top edge to the bottom edge, near a column. */
  ridge(col: number): void {
    const line = this.winding(col, SIZE.rows, 2).map(([row, across]) => ({ row, col: across }));
    this.paint(cellsAt(line), ROCK);
  }

  /** A wall that winds in from the left edge or the right, near a row. */
  spur(row: number, length: number, isFromLeft: boolean): void {
    const line = this.winding(row, length, 3).map(([col, down]) => ({
      row: down,
      col: isFromLeft ? col : LAST_COL - col,
    }));
    this.paint(cellsAt(line), ROCK);
  }

  /** A channel between two walls, with a bay or two in its sides. */
  rille(row: number): void {
    const first = this.between(1, 3);
    const line = this.winding(row, this.between(9, 12), 7).map(([along, down]) => ({ row: down, col: first + along }));
    const bays = [0, 1]
      .map(() => this.random.pick(line))
      .map((at) => ({ ...at, row: at.row + this.random.pick([-1, 1]) }));
    this.walled(cellsAt([...line, ...bays]));
    this.paint(cellsAt([{ row, col: first - 1 }]), SAFE);
  }

  /** A massif, with tunnels that cross inside it. */
  lavaTubes(centre: Position): void {
    this.paint(ellipse(centre, 11, 13), ROCK);
    const across = (row: number): Position[] =>
      this.winding(row, SIZE.cols, 5).map(([col, down]) => ({ row: down, col }));
    const down = (col: number): Position[] =>
      this.winding(col, SIZE.rows, 5).map(([row, along]) => ({ row, col: along }));
    const shaft = down(centre.col + this.between(-2, 2)).slice(this.between(0, 2));
    this.paint(cellsAt([...across(2), ...across(6).slice(0, this.between(9, 17)), ...shaft]), SAFE);
  }

  /** Covers the safe ground of an ellipse with rough ground. */
  boulderField(height: number, width: number): void {
    const centre = { row: this.between(0, LAST_ROW), col: this.between(0, LAST_COL) };
    const safe = ellipse(centre, height, width).filter((cell) => this.cells[cell] === SAFE);
    this.paint(safe, ROUGH);
  }

  paint(region: readonly number[], cell: Cell): void {
    for (const index of region) this.cells[index] = cell;
  }

  private walled(floor: readonly number[]): void {
    this.paint(rimOf(floor), ROCK);
    this.paint(floor, SAFE);
  }

  /** A line as pairs of along and across. It steps aside about once in `run` cells, and stays within 1 of `middle`. */
  private winding(middle: number, length: number, run: number): [number, number][] {
    const line: [number, number][] = [];
    let across = middle;
    let straight = 0;
    for (let along = 0; along < length; along++, straight++) {
      line.push([along, across]);
      if (straight < 2 || this.random.below(run) > 0) continue;
      across = clamp(across + this.random.pick([-1, 1]), middle - 1, middle + 1);
      line.push([along, across]);
      straight = 0;
    }
    return line;
  }
}

/** Each place draws its rock. It is then mirrored at random, so it need only be drawn one way round. */
const PLACES = {
  crater(land: Landscape): void {
    land.crater({ row: land.between(3, 4), col: land.between(8, 10) }, 5, land.between(2, 3) * 2 + 1);
    land.mesa({ row: land.between(1, 7), col: land.between(1, 2) });
  },
  twinCraters(land: Landscape): void {
    land.crater({ row: land.between(2, 3), col: land.between(3, 4) }, 3, land.between(1, 2) * 2 + 1);
    land.crater({ row: land.between(5, 6), col: land.between(10, 11) }, land.between(1, 2) * 2 + 1, 5);
  },
  ridgeAndCrater(land: Landscape): void {
    land.ridge(land.between(3, 4));
    land.crater({ row: land.between(2, 5), col: land.between(10, 11) }, 3, land.between(1, 2) * 2 + 1);
  },
  ridges(land: Landscape): void {
    land.ridge(land.between(3, 4));
    land.ridge(land.between(9, 11));
    land.spur(land.between(3, 5), land.between(3, 7), false);
  },
  valley(land: Landscape): void {
    land.spur(2, land.between(9, 12), true);
    land.spur(6, land.between(9, 12), false);
  },
  mesas(land: Landscape): void {
    land.mesa({ row: land.between(1, 3), col: land.between(2, 3) });
    land.mesa({ row: land.between(5, 7), col: land.between(5, 7) });
    land.mesa({ row: land.between(1, 2), col: land.between(8, 9) });
    land.mesa({ row: land.between(4, 6), col: land.between(11, 12) });
  },
  rille(land: Landscape): void {
    land.mesa({ row: land.between(7, 8), col: land.between(3, 11) });
    land.ridge(land.between(6, 11));
    land.rille(land.between(2, 4));
  },
  lavaTubes(land: Landscape): void {
    land.lavaTubes({ row: 4, col: land.between(7, 9) });
  },
};

export type Place = keyof typeof PLACES;
export const ALL_PLACES = Object.keys(PLACES) as readonly Place[];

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
    row: isUpsideDown ? LAST_ROW - row : row,
    col: isBackwards ? LAST_COL - col : col,
  }));
  return cellsAt(sources).map((source) => cells[source] as Cell);
}

/** What a kind of puzzle asks of its ground. */
export interface GroundPlan {
  /** The most passes that are cut, beyond the gaps that connect the ground. */
  readonly passes: number;
  /** The height and width of each field of rough ground. */
  readonly fields: readonly (readonly [number, number])[];
}

/** Gives nothing if part of the ground is walled off, or if the first or last row is blank, which a file could lose. */
export function drawGround(place: Place, { passes, fields }: GroundPlan, random: Random): Ground | undefined {
  const land = new Landscape(random);
  const { cells } = land;
  PLACES[place](land);
  if (!connect(cells, random)) return undefined;
  for (let left = land.between(0, passes); left > 0; left--) cutPass(cells, random);
  for (const [height, width] of fields) land.boulderField(height, width);
  const isBlank = [cells.slice(0, SIZE.cols), cells.slice(-SIZE.cols)].some((row) =>
    row.every((cell) => cell === SAFE),
  );
  return isBlank ? undefined : new Ground(mirrored(cells, random));
}
