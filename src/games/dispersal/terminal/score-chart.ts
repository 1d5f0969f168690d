import { grouped } from '../../../core/text.js';
import { mix, THEME } from '../../../drawing/colour.js';
import { type Canvas, paintColumn } from '../../../terminal/canvas.js';
import { MOVES_PER_STEP, TOTAL_MOVES } from '../rules/setup.js';

/** Columns for the labels of the scale. */
const MARGIN = 7;

export interface Progress {
  /** The score at the start, and after each move. */
  readonly scores: readonly number[];
  /** The score at the top of the chart. */
  readonly top: { readonly name: string; readonly score: number };
  /** How many moves the game allows. */
  readonly moves: number;
}

function paintMoveNumbers(canvas: Canvas, moves: number): void {
  const width = canvas.width - MARGIN;
  const faint = { fg: THEME.faint };
  canvas.text(1, canvas.height - 1, 'move', faint);
  for (let move = 0; move <= moves; move += moves === TOTAL_MOVES ? MOVES_PER_STEP : 2) {
    canvas.text(
      MARGIN + Math.min(width - 2, Math.round((move * (width - 1)) / moves)),
      canvas.height - 1,
      `${move}`,
      faint,
    );
  }
}

/** The score move by move, as columns under a line for the top score. */
export function paintScoreChart(canvas: Canvas, { scores, top, moves }: Progress): void {
  const plot = canvas.region({ x: MARGIN, y: 1, width: canvas.width - MARGIN, height: canvas.height - 2 });
  const heading = `${grouped(top.score).padStart(MARGIN - 1)} ${` ${top.name} `.padStart(plot.width - 2, '┄')}┄┄`;
  canvas.text(0, 0, heading, { fg: THEME.gold });
  canvas.text(MARGIN - 2, plot.height, '0', { fg: THEME.faint });
  for (let x = 0; x < plot.width; x++) {
    const share = (scores[Math.round((x * moves) / (plot.width - 1))] ?? 0) / top.score;
    paintColumn(plot, x, Math.round(8 * share * plot.height), (row) => mix(0x2f6fd0, THEME.good, row / plot.height));
  }
  paintMoveNumbers(canvas, moves);
}
