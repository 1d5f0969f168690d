import type { Colour } from '../drawing/colour.js';
import type { Canvas } from './canvas.js';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';

/** A column that stands on the bottom of the canvas. Its height is in eighths of a row, and rows count from the bottom. */
export function paintColumn(canvas: Canvas, x: number, eighths: number, colourOf: (row: number) => Colour): void {
  for (let row = 0; 8 * row < eighths; row++)
    canvas.put(x, canvas.height - 1 - row, EIGHTHS.charAt(Math.min(8, eighths - 8 * row)), { fg: colourOf(row) });
}
