import { THEME } from '../../../drawing/colour.js';
import type { Extent } from '../../../drawing/raster.js';
import type { Canvas } from '../../../terminal/canvas.js';
import { paintBorder } from '../../../terminal/components/page.js';
import type { Position, Size, Window } from '../rules/geometry.js';
import type { Camera } from './camera.js';

/** Where a map's cells go. */
export interface Viewport {
  readonly canvas: Canvas;
  readonly window: Window;
  /** The characters that one cell takes. */
  readonly tile: Extent;
}

const RULER = { fg: THEME.faint };
const FOCUS = { fg: THEME.gold, bold: true };

function rulerWidth(board: Size): number {
  return String(board.rows - 1).length;
}

/** How many cells fit inside the frame and its rulers. */
export function roomFor({ width, height }: Extent, board: Size, tile: Extent): Size {
  return {
    rows: Math.floor((height - 3) / tile.height),
    cols: Math.floor((width - rulerWidth(board) - 2) / tile.width),
  };
}

function paintColumnRuler(canvas: Canvas, left: number, { window, tile }: Viewport, focus: number): void {
  const digits = String(window.col + window.cols - 1).length;
  const every = tile.width > digits ? 1 : 5;
  const xOf = (col: number): number => left + (col - window.col) * tile.width + ((tile.width - 1) >> 1);
  for (let col = window.col; col < window.col + window.cols; col++) {
    const fits = xOf(col) + String(col).length <= canvas.width;
    const isClear = every === 1 || Math.abs(xOf(col) - xOf(focus)) > digits;
    if (col % every === 0 && fits && isClear) canvas.text(xOf(col), 0, String(col), RULER);
    if (col % 5 === 0) canvas.put(xOf(col), 1, '┬', { fg: THEME.line });
  }
  if (focus < window.col || focus >= window.col + window.cols) return;
  canvas.text(Math.min(xOf(focus), canvas.width - String(focus).length), 0, String(focus), FOCUS);
  canvas.put(xOf(focus), 1, '▼', FOCUS);
}

function paintRowRuler(canvas: Canvas, margin: number, { window, tile }: Viewport, focus: number): void {
  for (let row = window.row; row < window.row + window.rows; row++) {
    const y = 2 + (row - window.row) * tile.height + ((tile.height - 1) >> 1);
    canvas.text(0, y, String(row).padStart(margin), row === focus ? FOCUS : RULER);
    if (row === focus) canvas.put(margin, y, '►', FOCUS);
  }
}

/** Draws the frame and rulers in the middle of the canvas, around as much of the board as fits. */
export function frameMap(canvas: Canvas, board: Size, tile: Extent, camera: Camera, focus: Position): Viewport {
  const window = camera.aim(board, roomFor(canvas, board, tile), focus);
  const margin = rulerWidth(board);
  const width = window.cols * tile.width;
  const height = window.rows * tile.height;
  const whole = canvas.centred({ width: margin + width + 2, height: height + 3 });
  whole.fill(THEME.sky);
  paintBorder(whole.region({ x: margin, y: 1, width: width + 2, height: height + 2 }));
  const viewport = { canvas: whole.region({ x: margin + 1, y: 2, width, height }), window, tile };
  paintColumnRuler(whole, margin + 1, viewport, focus.col);
  paintRowRuler(whole, margin, viewport, focus.row);
  return viewport;
}

/** Draws a frame with no rulers in the middle of the canvas, around the whole board. */
export function frameWholeMap(canvas: Canvas, { rows, cols }: Size, tile: Extent): Viewport {
  const width = cols * tile.width;
  const height = rows * tile.height;
  const whole = canvas.centred({ width: width + 2, height: height + 2 });
  whole.fill(THEME.sky);
  paintBorder(whole);
  return { canvas: whole.region({ x: 1, y: 1, width, height }), window: { row: 0, col: 0, rows, cols }, tile };
}
