// The changes that the editor can make to a board. Each gives a new board.

import { clamp } from '../../../../core/numbers.js';
import type { Board } from '../../rules/board.js';
import {
  cellsIn,
  contains,
  distance,
  flood,
  type Position,
  positionsOf,
  type Size,
  sizeOf,
} from '../../rules/geometry.js';
import { overlaid } from '../../rules/surface.js';
import { type ALIEN, type Cell, hasTarget, LANDING, SAFE, TARGET } from '../../rules/terrain.js';

/** Whatever the grid of a board file can show. */
export type Brush = Cell | typeof ALIEN | typeof LANDING;

/** The size of the small puzzles, whose cells are wide in the smallest window. */
export const SMALL_SIZE: Size = { rows: 9, cols: 15 };

/** Safe ground, with the landing at the left and the target at the right. */
export function blankBoard({ rows, cols }: Size): Board {
  const inset = Math.min(1, cols >> 2);
  const from = { row: (rows - 1) >> 1, col: inset };
  const target = { row: cols > 1 ? from.row : rows - 1, col: cols - 1 - inset };
  const cells = overlaid(new Array(rows).fill(SAFE.repeat(cols)), [[target, TARGET]]);
  return { name: 'new board', cells, ...(distance(from, target) > 0 && { from }) };
}

function isLanding({ from }: Board, place: Position): boolean {
  return from !== undefined && distance(from, place) === 0;
}

/** What the board has at a place. */
export function brushAt(board: Board, place: Position): Brush {
  return isLanding(board, place) ? LANDING : (board.cells[place.row]?.[place.col] as Brush);
}

/** No brush covers the landing. The landing's own brush moves it, to the last of the places. */
export function painted(board: Board, places: readonly Position[], brush: Brush): Board {
  const last = places.at(-1);
  if (brush === LANDING) return last ? { ...board, cells: overlaid(board.cells, [[last, SAFE]]), from: last } : board;
  const open = places.filter((place) => !isLanding(board, place));
  return {
    ...board,
    cells: overlaid(
      board.cells,
      open.map((place) => [place, brush]),
    ),
  };
}

/** Leaves safe ground, and takes away the landing if it is there. */
export function erased(board: Board, places: readonly Position[]): Board {
  const from = places.some((place) => isLanding(board, place)) ? undefined : board.from;
  return painted({ ...board, from }, places, SAFE);
}

export function moved(board: Board, from: Position, to: Position): Board {
  const piece = brushAt(board, from);
  return piece === SAFE || isLanding(board, to) ? board : painted(erased(board, [from]), [to], piece);
}

/** The cells of a straight line. Each shares a side with the next, so that a rover can drive along it. */
export function lineBetween(from: Position, to: Position): Position[] {
  const steps = distance(from, to);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const down = Math.round((step * Math.abs(to.row - from.row)) / (steps || 1));
    const across = step - down;
    return {
      row: from.row + down * Math.sign(to.row - from.row),
      col: from.col + across * Math.sign(to.col - from.col),
    };
  });
}

/** The cells of the rectangle that has these two corners. */
export function boxBetween(one: Position, other: Position): Position[] {
  const corner = { row: Math.min(one.row, other.row), col: Math.min(one.col, other.col) };
  return [...cellsIn({ ...corner, rows: Math.abs(one.row - other.row) + 1, cols: Math.abs(one.col - other.col) + 1 })];
}

/** The cells that are like the one at `place`, and joined to it. */
export function regionAround({ cells }: Board, place: Position): Position[] {
  const size = sizeOf(cells);
  const flat = cells.join('');
  const first = place.row * size.cols + place.col;
  const region = flood(size, (cell) => flat[cell] === flat[first], [first]);
  return region.map((cell) => ({ row: Math.floor(cell / size.cols), col: cell % size.cols }));
}

export function nearestInside({ rows, cols }: Size, { row, col }: Position): Position {
  return { row: clamp(row, 0, rows - 1), col: clamp(col, 0, cols - 1) };
}

/** Grows or shrinks at the bottom and the right. The landing and the last target are pushed inside. */
export function resized(board: Board, size: Size): Board {
  const cells = Array.from({ length: size.rows }, (_, row) =>
    (board.cells[row] ?? '').slice(0, size.cols).padEnd(size.cols, SAFE),
  );
  const { from } = board;
  const cut = { ...board, cells };
  const landed = from && !contains(size, from) ? painted(cut, [nearestInside(size, from)], LANDING) : cut;
  const [target] = hasTarget(landed.cells) ? [] : positionsOf(board.cells, TARGET);
  return target ? painted(landed, [nearestInside(size, target)], TARGET) : landed;
}
