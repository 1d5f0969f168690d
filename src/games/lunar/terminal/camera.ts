import { clamp } from '../../../core/numbers.js';
import { type Direction, distance, HEADINGS, type Position, type Size, type Window } from '../rules/geometry.js';

function follow(first: number, visibleCount: number, focus: number): number {
  const margin = Math.min(3, Math.floor((visibleCount - 1) / 3));
  const isNearEdge = focus < first + margin || focus >= first + visibleCount - margin;
  return isNearEdge ? focus - (visibleCount >> 1) : first;
}

/** Stays still until the focus nears an edge, then centres it, so that most moves redraw only a few cells. */
export class Camera {
  window: Window = { row: 0, col: 0, rows: 0, cols: 0 };

  private focus: Position = { row: 0, col: 0 };
  /** The player has moved the window, and it stays there until the focus moves or the zoom changes. */
  private isPanned = false;

  aim(board: Size, room: Size, focus: Position): Window {
    const rows = clamp(room.rows, 1, board.rows);
    const cols = clamp(room.cols, 1, board.cols);
    this.isPanned &&= distance(focus, this.focus) === 0 && rows === this.window.rows && cols === this.window.cols;
    const { row, col } = this.isPanned
      ? this.window
      : { row: follow(this.window.row, rows, focus.row), col: follow(this.window.col, cols, focus.col) };
    this.window = { row: clamp(row, 0, board.rows - rows), col: clamp(col, 0, board.cols - cols), rows, cols };
    this.focus = focus;
    return this.window;
  }

  /** By half of what shows. */
  pan(direction: Direction): void {
    const { row, col, rows, cols } = this.window;
    const heading = HEADINGS[direction];
    this.window = {
      row: row + heading.row * Math.ceil(rows / 2),
      col: col + heading.col * Math.ceil(cols / 2),
      rows,
      cols,
    };
    this.isPanned = true;
  }
}
