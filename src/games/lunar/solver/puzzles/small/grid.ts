// The grid of a small puzzle. Its cells are numbered row by row.

import {
  cellsIn,
  contains,
  DIRECTIONS,
  distance,
  neighbour,
  type Position,
  type Size,
  squareAround,
} from '../../../rules/geometry.js';
import { type Cell, ROCK, ROUGH, TERRAIN, type Terrain } from '../../../rules/terrain.js';

export const SIZE: Size = { rows: 9, cols: 15 };

export const ALL_CELLS: readonly number[] = [...new Array(SIZE.rows * SIZE.cols).keys()];

export function positionOf(cell: number): Position {
  return { row: Math.floor(cell / SIZE.cols), col: cell % SIZE.cols };
}

export function cellAt({ row, col }: Position): number {
  return row * SIZE.cols + col;
}

/** The numbers of those positions that are on the board. */
export function cellsAt(positions: readonly Position[]): number[] {
  return positions.filter((position) => contains(SIZE, position)).map(cellAt);
}

/** The Manhattan distance. */
export function stepsBetween(a: number, b: number): number {
  return distance(positionOf(a), positionOf(b));
}

const sides: number[][] = [];

/** The cells that share a side with this one. */
export function sidesOf(cell: number): readonly number[] {
  sides[cell] ??= cellsAt(DIRECTIONS.map((direction) => neighbour(positionOf(cell), direction)));
  return sides[cell];
}

/** The cells outside a region that share a side or a corner with it. */
export function rimOf(region: readonly number[]): number[] {
  const around = region.flatMap((cell) => cellsAt([...cellsIn(squareAround(positionOf(cell), 1))]));
  return [...new Set(around)].filter((cell) => !region.includes(cell));
}

const WALLED_OFF = 255;

/** By cell, the length of the shortest path from `start` when only rock counts. */
export function distancesFrom(cells: readonly Cell[], start: number): Uint8Array {
  const distances = new Uint8Array(cells.length).fill(WALLED_OFF);
  const reached = [start];
  distances[start] = 0;
  for (const cell of reached) {
    for (const next of sidesOf(cell)) {
      if (cells[next] === ROCK || distances[next] !== WALLED_OFF) continue;
      distances[next] = (distances[cell] ?? 0) + 1;
      reached.push(next);
    }
  }
  return distances;
}

/** By cell, the fewest rough cells that lie between `start` and it. */
function roughFrom(cells: readonly Cell[], start: number): Uint8Array {
  const counts = new Uint8Array(cells.length).fill(WALLED_OFF);
  const reached = [start];
  counts[start] = 0;
  for (const cell of reached) {
    const count = (counts[cell] ?? 0) + Number(cell !== start && cells[cell] === ROUGH);
    for (const next of sidesOf(cell)) {
      if (cells[next] === ROCK || (counts[next] ?? 0) <= count) continue;
      counts[next] = count;
      reached.push(next);
    }
  }
  return counts;
}

/** The rock and rough ground of a puzzle, which stay as they are while its pieces are moved about. */
export class Ground {
  /** The cells that are not rock. */
  readonly open: readonly number[];
  /** By cell, the cells that a rover can drive to from there. */
  readonly exits: readonly (readonly number[])[];
  /** By cell, what entering it does. */
  readonly terrain: readonly Terrain[];
  private readonly distances: Uint8Array[] = [];
  private readonly roughCounts: Uint8Array[] = [];

  constructor(readonly cells: readonly Cell[]) {
    const isOpen = (cell: number): boolean => cells[cell] !== ROCK;
    this.terrain = cells.map((cell) => TERRAIN[cell]);
    this.open = ALL_CELLS.filter(isOpen);
    this.exits = ALL_CELLS.map((cell) => sidesOf(cell).filter(isOpen));
  }

  /** How many cells of a row or a column are corridor: open, with no way to turn aside. */
  corridorsOn(line: readonly number[]): number {
    const isAlong = (cell: number): boolean => this.exits[cell]?.every((exit) => line.includes(exit)) === true;
    return line.filter((cell) => this.cells[cell] !== ROCK && isAlong(cell)).length;
  }

  distancesFrom(start: number): Uint8Array {
    this.distances[start] ??= distancesFrom(this.cells, start);
    return this.distances[start];
  }

  /** The length of the shortest path between two cells, when only rock counts. */
  between(start: number, end: number): number {
    return this.distancesFrom(start)[end] ?? WALLED_OFF;
  }

  roughBetween(start: number, end: number): number {
    this.roughCounts[start] ??= roughFrom(this.cells, start);
    return this.roughCounts[start][end] ?? WALLED_OFF;
  }
}
