// Which part of the board a map shows, and how large its cells are in an image.

import { clamp } from '../../../core/numbers.js';
import type { Extent } from '../../../drawing/raster.js';
import { type Direction, distance, HEADINGS, type Position, type Size, type Window } from '../rules/geometry.js';

function follow(first: number, visibleCount: number, focus: number): number {
  const margin = Math.min(3, Math.floor((visibleCount - 1) / 3));
  const isNearEdge = focus < first + margin || focus >= first + visibleCount - margin;
  return isNearEdge ? focus - (visibleCount >> 1) : first;
}

/** Stays still until the focus nears an edge, then centres it, so that most moves redraw only a few cells. */
export class Camera {
  window: Window = { row: 0, col: 0, rows: 0, cols: 0 };

  /** The window stays where it is, wherever the focus goes. */
  isHeld = false;

  private focus: Position = { row: 0, col: 0 };
  /** The player has moved the window, and it stays there until the focus moves or the zoom changes. */
  private isPanned = false;

  aim(board: Size, room: Size, focus: Position): Window {
    const rows = clamp(room.rows, 1, board.rows);
    const cols = clamp(room.cols, 1, board.cols);
    this.isPanned &&= distance(focus, this.focus) === 0 && rows === this.window.rows && cols === this.window.cols;
    const { row, col } =
      this.isPanned || this.isHeld
        ? this.window
        : { row: follow(this.window.row, rows, focus.row), col: follow(this.window.col, cols, focus.col) };
    this.window = { row: clamp(row, 0, board.rows - rows), col: clamp(col, 0, board.cols - cols), rows, cols };
    this.focus = focus;
    return this.window;
  }

  /** Moves the window by half of its size. */
  pan(direction: Direction): void {
    const { rows, cols } = this.window;
    const heading = HEADINGS[direction];
    this.moveBy({ row: heading.row * Math.ceil(rows / 2), col: heading.col * Math.ceil(cols / 2) });
  }

  centreOn(cell: Position): void {
    const { row, col, rows, cols } = this.window;
    this.moveBy({ row: cell.row - row - (rows >> 1), col: cell.col - col - (cols >> 1) });
  }

  moveBy({ row, col }: Position): void {
    this.window = { ...this.window, row: this.window.row + row, col: this.window.col + col };
    this.isPanned = true;
  }
}

/** In lines of text: a ruler's height, a digit's width, a tile's largest side, and its side on a map that scrolls. */
const SIZES = { ruler: 0.9, digit: 0.42, largest: 3.5, scrolling: 1.3 };

/** How a board is laid out in an image, in pixels. */
export interface BoardLayout {
  /** One cell of the board. It is never smaller than a character, so that a click can pick any. */
  readonly tile: Extent;
  /** How many cells show. */
  readonly room: Size;
  /** What the rulers take at the left and at the top. */
  readonly margin: Extent;
  /** The height of a line of the text around the image. With none, there are no rulers. */
  readonly lineHeight: number;
}

function marginOf(board: Size, lineHeight: number): Extent {
  return {
    width: lineHeight && Math.ceil(SIZES.digit * lineHeight * `${board.rows - 1}`.length) + 6,
    height: Math.ceil(SIZES.ruler * lineHeight),
  };
}

/** The side of the largest square cells in which the whole board fits an area. */
export function fittingSide({ width, height }: Extent, board: Size, lineHeight: number): number {
  const margin = marginOf(board, lineHeight);
  return Math.floor(Math.min((width - margin.width) / board.cols, (height - margin.height) / board.rows));
}

/** As much of a board as fits in an area, in cells of a given size. */
export function tiledLayout({ width, height }: Extent, board: Size, tile: Extent, lineHeight: number): BoardLayout {
  const margin = marginOf(board, lineHeight);
  const rows = Math.floor((height - margin.height) / tile.height);
  return { tile, margin, lineHeight, room: { rows, cols: Math.floor((width - margin.width) / tile.width) } };
}

/** Fits a board into an area. `character` is the size of a character of the text around the image. */
export function boardLayout(area: Extent, character: Extent, board: Size): BoardLayout {
  const lineHeight = character.height;
  const side = Math.min(fittingSide(area, board, lineHeight), Math.floor(SIZES.largest * lineHeight));
  const whole = tiledLayout(area, board, { width: side, height: Math.max(side, lineHeight) }, lineHeight);
  if (side >= character.width && whole.room.rows >= board.rows) return whole;
  const scrolling = Math.round(SIZES.scrolling * lineHeight);
  return tiledLayout(area, board, { width: scrolling, height: scrolling }, lineHeight);
}
