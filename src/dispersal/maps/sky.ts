import type { Canvas } from '../../terminal/canvas.js';
import { THEME } from '../../terminal/theme.js';
import type { Constellation } from '../rules/constellation.js';
import { type Badge, badgeStyle, placeBadges } from './badges.js';
import { baseMap } from './base-map.js';
import type { Chart } from './chart.js';
import { countDots, Dots } from './dots.js';

export interface Sky {
  readonly constellation: Constellation;
  readonly selected?: number;
}

/** The great circle between the closest two, which is what the score measures. */
function paintArc(canvas: Canvas, chart: Chart, constellation: Constellation): void {
  const ends = constellation.closest.numbers.map((number) => constellation.satellite(number));
  const arc = new Dots(chart).stroke(chart.projections, {
    type: 'LineString',
    coordinates: ends.map(({ lat, lon }) => [lon, lat]),
  });
  for (let y = 0; y < chart.height; y++) {
    for (let x = 0; x < chart.width; x++) {
      if (countDots(arc.at(x, y)) > 1) canvas.put(x, y, '*', { fg: THEME.bad, bold: true });
    }
  }
}

function paintBadge(canvas: Canvas, { x, y, text, satellite }: Badge): void {
  for (const [index, char] of [...text].entries()) {
    canvas.put(
      x + index,
      y,
      char,
      '►◄'.includes(char) ? { fg: THEME.bright, bg: THEME.sky, bold: true } : badgeStyle(satellite),
    );
  }
}

/** Draws the Earth and the satellites in the middle of the canvas. */
export function paintSky(room: Canvas, chart: Chart, { constellation, selected }: Sky): void {
  const canvas = room.centred(chart);
  canvas.stamp(baseMap(chart));
  paintArc(canvas, chart, constellation);
  const spots = constellation.satellites.flatMap((satellite, index) =>
    chart.locate(satellite).map((spot) => [index + 1, spot] as const),
  );
  spots.sort(([a], [b]) => Number(b === selected) - Number(a === selected));
  for (const badge of placeBadges(chart, spots, selected)) paintBadge(canvas, badge);
}
