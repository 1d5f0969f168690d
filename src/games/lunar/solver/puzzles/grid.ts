// The cells of a puzzle are numbered row by row.

import { type Position, STANDARD_SIZE } from '../../rules/geometry.js';
import type { Cell } from '../../rules/terrain.js';

const { rows: ROWS, cols: COLS } = STANDARD_SIZE;
export const CELL_COUNT = ROWS * COLS;

export const NEIGHBOURS: readonly (readonly number[])[] = Array.from({ length: CELL_COUNT }, (_, cell) =>
  [cell - COLS, cell + COLS, cell % COLS > 0 ? cell - 1 : -1, cell % COLS < COLS - 1 ? cell + 1 : -1].filter(
    (next) => next >= 0 && next < CELL_COUNT,
  ),
);

export function positionOf(cell: number): Position {
  return { row: Math.floor(cell / COLS), col: cell % COLS };
}

export function rowsOf(cells: readonly Cell[]): string[] {
  return Array.from({ length: ROWS }, (_, row) => cells.slice(row * COLS, (row + 1) * COLS).join(''));
}

export function withCells(cells: readonly Cell[], cell: Cell, places: readonly number[]): Cell[] {
  const changed = [...cells];
  for (const place of places) changed[place] = cell;
  return changed;
}
