import type { Verdict } from '../../core/advice.js';
import type { GameTypes } from '../../core/game.js';
import { type Colour, mix, THEME } from '../../drawing/colour.js';
import { type Canvas, paintColumn } from '../canvas.js';
import type { Frame } from '../screen-context.js';

/** The lowest standing that is not a loss gets this share of the height. */
const FLOOR = 0.25;
/** So that a loss of a hair does not fill the chart. */
const LEAST_SPREAD = 0.1;

type Verdicts = readonly Verdict<GameTypes>[];

/** The moves that a column of the chart stands for: at least one. */
function movesAt(x: number, width: number, count: number): { first: number; end: number } {
  const first = Math.floor((x * count) / width);
  return { first, end: Math.max(first + 1, Math.floor(((x + 1) * count) / width)) };
}

function colourOf(verdicts: Verdicts): Colour {
  if (verdicts.some(({ standing }) => standing === 0)) return THEME.bad;
  return verdicts.some(({ cost }) => cost > 0) ? THEME.warn : mix(THEME.good, THEME.sky, 0.55);
}

/** How things stood after each move, above a line with a pointer to the present one. A click picks a move. */
export function paintReviewChart(canvas: Canvas, frame: Frame, verdicts: Verdicts, move: number): void {
  const { width, height } = canvas;
  const bars = canvas.region({ x: 0, y: 0, width, height: height - 1 });
  const lowest = verdicts.reduce((least, { standing }) => Math.min(least, standing || 1), 1 - LEAST_SPREAD);
  for (let x = 0; x < width; x++) {
    const { first, end } = movesAt(x, width, verdicts.length);
    const standing = verdicts[end - 1]?.standing;
    const share = standing ? FLOOR + ((1 - FLOOR) * (standing - lowest)) / (1 - lowest) : 0;
    const eighths = Math.max(1, Math.round(8 * bars.height * share));
    if (standing === undefined) bars.put(x, bars.height - 1, '?', { fg: THEME.line });
    else paintColumn(bars, x, eighths, () => colourOf(verdicts.slice(first, end)));
    const isPresent = move >= first && move < end;
    canvas.put(x, height - 1, isPresent ? '▲' : '─', { fg: isPresent ? THEME.gold : THEME.line });
  }
  frame.onClick(canvas, ({ x }) => ({ name: 'pick', picked: `${movesAt(x, width, verdicts.length).first}` }));
}
