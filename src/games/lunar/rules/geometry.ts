// Positions, sizes, directions and routes on a grid. Nothing here knows what the cells hold.

import { accept, type Checked, refuse } from '../../../core/checked.js';
import type { Range } from '../../../core/numbers.js';
import { quote } from '../../../core/text.js';

/** Rows and columns count from 0, from the top left. */
export interface Position {
  readonly row: number;
  readonly col: number;
}

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** A part of the board, by its top left cell and its size. */
export interface Window extends Position, Size {}

export const STANDARD_SIZE: Size = { rows: 15, cols: 40 };
export const MAX_SIDE = 1000;
export const BOARD_SIDES: Range = { min: 1, max: MAX_SIDE };

export const HEADINGS = {
  w: { row: -1, col: 0, name: 'up', opposite: 's' },
  a: { row: 0, col: -1, name: 'left', opposite: 'd' },
  s: { row: 1, col: 0, name: 'down', opposite: 'w' },
  d: { row: 0, col: 1, name: 'right', opposite: 'a' },
} as const;

export type Direction = keyof typeof HEADINGS;
export const DIRECTIONS = Object.keys(HEADINGS) as readonly Direction[];

export function neighbour({ row, col }: Position, direction: Direction): Position {
  return { row: row + HEADINGS[direction].row, col: col + HEADINGS[direction].col };
}

/** The Manhattan distance. */
export function distance(a: Position, b: Position): number {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
}

/** The place that is nearest to `from`, the first on a tie. */
export function nearest(from: Position, places: readonly Position[]): Position | undefined {
  let best = places[0];
  for (const place of places) if (best && distance(from, place) < distance(from, best)) best = place;
  return best;
}

export function sizeOf(cells: readonly string[]): Size {
  return { rows: cells.length, cols: cells[0]?.length ?? 0 };
}

export function contains({ rows, cols }: Size, { row, col }: Position): boolean {
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

export function squareAround({ row, col }: Position, radius: number): Window {
  return { row: row - radius, col: col - radius, rows: 2 * radius + 1, cols: 2 * radius + 1 };
}

export function* cellsIn({ row: top, col: left, rows, cols }: Window): Generator<Position> {
  for (let row = top; row < top + rows; row++) {
    for (let col = left; col < left + cols; col++) yield { row, col };
  }
}

/** Every place where rows of cells hold the character, in reading order. */
export function positionsOf(cells: readonly string[], character: string): Position[] {
  const found: Position[] = [];
  for (const [row, text] of cells.entries()) {
    for (let col = text.indexOf(character); col >= 0; col = text.indexOf(character, col + 1)) found.push({ row, col });
  }
  return found;
}

/** Eight points of the compass, with north at the top of the board. */
export type Bearing = `${'N' | 'S'}${'E' | 'W' | ''}` | 'E' | 'W';

/** A bearing within this slope of an axis is along that axis. The value is close to the tangent of 22.5 degrees. */
const AXIS_SLOPE = 0.41;

export function bearingOf(from: Position, to: Position): Bearing {
  const down = to.row - from.row;
  const right = to.col - from.col;
  const vertical = down > 0 ? 'S' : 'N';
  const horizontal = right > 0 ? 'E' : 'W';
  if (Math.abs(right) <= AXIS_SLOPE * Math.abs(down)) return vertical;
  return Math.abs(down) <= AXIS_SLOPE * Math.abs(right) ? horizontal : `${vertical}${horizontal}`;
}

export function toPair({ row, col }: Position): [number, number] {
  return [row, col];
}

export function formatPosition({ row, col }: Position): string {
  return `(${row}, ${col})`;
}

export function parsePosition(text: string): Checked<Position> {
  const match = /^[\s(]*(\d{1,9})[\s,]+(\d{1,9})[\s)]*$/.exec(text);
  if (match) return accept({ row: Number(match[1]), col: Number(match[2]) });
  return refuse(`A site is a row and a column, both from 0, such as 9,0, not ${quote(text)}.`);
}

export function formatSize({ rows, cols }: Size): string {
  return `${rows}x${cols}`;
}

export function isStandard({ rows, cols }: Size): boolean {
  return rows === STANDARD_SIZE.rows && cols === STANDARD_SIZE.cols;
}

/** A move, drawn on a cell. */
export interface Arrow extends Position {
  readonly direction: Direction;
}

/** The moves of a route such as `ddsw`, each on the cell that it enters. */
export function enteredCells(from: Position, route: string): Arrow[] {
  let at = from;
  return ([...route] as Direction[]).map((direction) => {
    at = neighbour(at, direction);
    return { ...at, direction };
  });
}

/** A route as arrows to follow: each cell between its ends, with the move that leaves it. */
export function routeArrows(from: Position, route: string): Arrow[] {
  const entered = enteredCells(from, route);
  return entered.slice(1).map(({ direction }, index) => ({ ...(entered[index] as Arrow), direction }));
}

/** An arrow of a route that may stop short of the target. */
export interface RouteStep extends Arrow {
  /** The route ends here, and the arrow is the move that came in. */
  readonly isEnd?: true;
}

/** A part of a route as arrows, with its last cell. Its first cell has one only if the route comes back to it. */
export function hintArrows(from: Position, route: readonly Direction[]): RouteStep[] {
  const entered = enteredCells(from, route.join(''));
  const comesBack = entered.some((cell) => distance(cell, from) === 0);
  const first = comesBack ? [{ row: from.row, col: from.col, direction: route[0] as Direction }] : [];
  const last = entered.slice(-1).map((arrow) => ({ ...arrow, isEnd: true as const }));
  return [...first, ...routeArrows(from, route.join('')), ...last];
}

/** The cells, numbered row by row, that can be driven to from the sources, ignoring the gauges. Sets them in `seen`. */
export function flood(
  { rows, cols }: Size,
  isOpen: (cell: number) => boolean,
  sources: readonly number[],
  seen: Uint8Array = new Uint8Array(rows * cols),
): number[] {
  const region: number[] = [];
  const visit = (cell: number): void => {
    if (seen[cell] !== 0 || !isOpen(cell)) return;
    seen[cell] = 1;
    region.push(cell);
  };
  sources.forEach(visit);
  for (const cell of region) {
    visit(cell - cols);
    visit(cell + cols);
    if (cell % cols > 0) visit(cell - 1);
    if (cell % cols < cols - 1) visit(cell + 1);
  }
  return region;
}
