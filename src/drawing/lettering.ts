import type { Extent, Point } from '../terminal/canvas.js';
import type { Colour } from './colour.js';
import type { Raster } from './raster.js';
import { line } from './shapes.js';

// A terminal's own text cannot lie on a sixel image, so the few characters that maps need are drawn as strokes.

const GLYPH: Extent = { width: 4, height: 8 };
const ADVANCE = 6.4;
const ZERO = '10 30 42 46 38 18 06 02 10';

/** Each stroke is a list of points, and each point an x and a y. */
const STROKES: Readonly<Record<string, readonly string[]>> = {
  0: [ZERO],
  1: ['12 30 38'],
  2: ['01 10 30 41 43 08 48'],
  3: ['01 10 30 41 43 34 24', '34 45 47 38 18 07'],
  4: ['38 30 06 46'],
  5: ['40 00 04 13 33 44 47 38 18 07'],
  6: ['30 10 02 07 18 38 47 44 33 13 04'],
  7: ['00 40 18'],
  8: ['14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34'],
  9: ['18 38 46 41 30 10 01 04 15 35 44'],
  E: ['40 00 08 48', '04 34'],
  F: ['40 00 08', '04 34'],
  H: ['00 08', '40 48', '04 44'],
  N: ['08 00 48 40'],
  O: [ZERO],
  R: ['08 00 30 41 43 34 04', '24 48'],
  S: ['41 30 10 01 03 14 34 45 47 38 18 07'],
  T: ['00 40', '20 28'],
  U: ['00 07 18 38 47 40'],
  W: ['00 18 23 38 40'],
  '?': ['01 10 30 41 43 24 25', '28 28'],
};

export function widthOfLettering(text: string, height: number): number {
  return ((ADVANCE * (text.length - 1) + GLYPH.width) * height) / GLYPH.height;
}

/** Writes text about a centre. `height` is that of a capital, in pixels. */
export function letter(raster: Raster, centre: Point, text: string, height: number, colour: Colour): void {
  const scale = height / GLYPH.height;
  const pen = { colour, width: Math.max(1.15, height / 6) };
  const top = centre.y - height / 2;
  for (const [index, character] of [...text].entries()) {
    const left = centre.x - widthOfLettering(text, height) / 2 + index * ADVANCE * scale;
    const pointOf = (pair: string): Point => ({ x: left + Number(pair[0]) * scale, y: top + Number(pair[1]) * scale });
    for (const stroke of STROKES[character] ?? []) line(raster, stroke.split(' ').map(pointOf), pen);
  }
}
