// Decoration made of characters: small drawings, a sky of stars, and the large letters of titles and clocks.

import { type Colour, mix, THEME } from '../drawing/colour.js';
import { noiseAt } from '../drawing/noise.js';
import type { Extent } from '../drawing/raster.js';
import type { Canvas } from './canvas.js';
import type { Frame } from './screen.js';

/** A drawing in 7-bit text. `inks` colours it: each key lists the characters that take that colour. */
export interface Art {
  readonly lines: readonly string[];
  readonly inks: Readonly<Record<string, Colour>>;
}

export function drawing(text: string, inks: Art['inks']): Art {
  return { lines: text.split('\n').slice(1), inks };
}

export function widthOf({ lines }: Art): number {
  return Math.max(...lines.map((line) => line.length));
}

export function paintArt(canvas: Canvas, { lines, inks }: Art, left: number = 0, top: number = 0): void {
  for (const [y, line] of lines.entries()) {
    for (let x = line.search(/\S|$/); x < line.length; x++) {
      const fg = Object.entries(inks).find(([chars]) => chars.includes(line.charAt(x)))?.[1];
      canvas.put(left + x, top + y, line.charAt(x), { fg });
    }
  }
}

const STAR_SHARE = 0.016;

/** They are dots, since a map gives other signs a meaning. */
export function paintStars(canvas: Canvas): void {
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      const glow = noiseAt(canvas.rect.x + x, canvas.rect.y + y) / STAR_SHARE;
      if (glow < 1) canvas.put(x, y, '·', { fg: mix(THEME.band, THEME.faint, 0.3 + glow) });
    }
  }
}

/** The letters of the titles and the digits of a clock. Each is six rows of pixels, separated by spaces. */
const GLYPHS: Readonly<Record<string, string>> = {
  A: '.###. #...# #...# ##### #...# #...#',
  C: '.#### #.... #.... #.... #.... .####',
  E: '##### #.... ####. #.... #.... #####',
  I: '### .#. .#. .#. .#. ###',
  L: '#... #... #... #... #... ####',
  N: '#...# ##..# #.#.# #..## #...# #...#',
  O: '.###. #...# #...# #...# #...# .###.',
  P: '####. #...# #...# ####. #.... #....',
  R: '####. #...# #...# ####. #..#. #...#',
  S: '.#### #.... .###. ....# ....# ####.',
  U: '#...# #...# #...# #...# #...# .###.',
  V: '#...# #...# #...# #...# .#.#. ..#..',
  ' ': '.. .. .. .. .. ..',
  0: '### #.# #.# #.# ### ...',
  1: '.#. ##. .#. .#. ### ...',
  2: '### ..# ### #.. ### ...',
  3: '### ..# ### ..# ### ...',
  4: '#.# #.# ### ..# ..# ...',
  5: '### #.. ### ..# ### ...',
  6: '### #.. ### #.# ### ...',
  7: '### ..# ..# ..# ..# ...',
  8: '### #.# ### #.# ### ...',
  9: '### #.# ### ..# ### ...',
  ':': '. # . # . .',
};
const PIXEL_ROWS = 6;

function pixelsOf(text: string): string[] {
  const glyphs = [...text].map((char) => GLYPHS[char]?.split(' ') ?? []);
  return Array.from({ length: PIXEL_ROWS }, (_, row) => glyphs.map((glyph) => glyph[row]).join('.'));
}

export function measureBigText(text: string, scale: number): Extent {
  return { width: (pixelsOf(text)[0]?.length ?? 0) * scale, height: (PIXEL_ROWS * scale) / 2 };
}

/** Draws in half blocks, shading from the first colour at the left to the second at the right. */
export function paintBigText(canvas: Canvas, text: string, scale: number, [from, to]: readonly [Colour, Colour]): void {
  const pixels = pixelsOf(text);
  const { width, height } = measureBigText(text, scale);
  const isSet = (x: number, y: number): number =>
    Number(pixels[Math.floor(y / scale)]?.[Math.floor(x / scale)] === '#');
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const char = ' ▀▄█'.charAt(isSet(x, 2 * y) + 2 * isSet(x, 2 * y + 1));
      canvas.put(x, y, char, { fg: mix(from, to, x / width) });
    }
  }
}

/** Seven-segment digits, three rows each, for terminals without half blocks. */
const SEGMENTS = [
  ' _     _  _     _  _  _  _  _    ',
  '| |  | _| _||_||_ |_   ||_||_| . ',
  '|_|  ||_  _|  | _||_|  ||_| _| . ',
];

/** Large digits and colons, three rows high, in the middle of the canvas. */
export function paintDigits(canvas: Canvas, text: string, fg: Colour, { unicode }: Pick<Frame, 'unicode'>): void {
  if (unicode) {
    paintBigText(canvas.centred(measureBigText(text, 1)), text, 1, [fg, fg]);
    return;
  }
  const area = canvas.centred({ width: 3 * text.length, height: SEGMENTS.length });
  for (const [y, row] of SEGMENTS.entries()) {
    area.text(0, y, [...text].map((char) => row.substr(3 * '0123456789:'.indexOf(char), 3)).join(''), {
      fg,
      bold: true,
    });
  }
}
