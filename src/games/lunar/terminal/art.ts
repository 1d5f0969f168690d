// The lunar game's pictures in characters: one for each ending, and the landscape behind the title.

import { mix, THEME } from '../../../drawing/colour.js';
import { noiseAt } from '../../../drawing/noise.js';
import { type Art, drawing, paintArt, widthOf } from '../../../terminal/art.js';
import type { Canvas } from '../../../terminal/canvas.js';
import { REGOLITH } from '../drawing/terrain-looks.js';
import type { Fate } from '../rules/rover.js';

const DUST = 0x8a8e9c;
const INKS = {
  'oO@': THEME.accent,
  '$>': THEME.gold,
  '~.:X': DUST,
  '*!': THEME.bad,
  '?zE': THEME.warn,
  '=^': 0xff5fff,
};

const ROVER = drawing(
  `
   (-   [oo]
  __|____||_
 |__________|
 (O)-(O)--(O)`,
  INKS,
);

export const ENDING_ART: Readonly<Record<Fate, Art>> = {
  won: drawing(
    String.raw`
   \o/  [^^]      |$$$>
  __|____||_      |$>
 |__________|     |
 (O)-(O)--(O)     |
~~..~~~~.~~~~~..~~~~~.~~`,
    INKS,
  ),
  crashed: drawing(
    String.raw`
        [xx] *   XX
   _____/_/ \!/ XXXX
  /________/-*-XXXXXXX
 (O)-(O)   /!\XXXXXXXXX
~~..~~~~(O)~~XXXXXXXXXXX`,
    INKS,
  ),
  'off-board': drawing(
    `
             ?   ?
~~.~~~~.~~.    [oo]
:::::::::::   __//___
::::::::::   /______/(O)
::::::::    (O) (O)  '`,
    INKS,
  ),
  destroyed: drawing(
    String.raw`
   *   \  [xx]  /   *
 (O)  - *  !!  * -
    __/   *  *   \__ (O)
   |__/\   !!   /\__|
~~..~~~~.(O)~~~..~~~~.~~`,
    INKS,
  ),
  caught: drawing(
    String.raw`
       .-(oo)-.
      (========)
       / [!!] \
      /|______|\
~~..~~ (O)  (O) ~~..~.~~`,
    INKS,
  ),
  'out-of-fuel': drawing(
    String.raw`
        [--] z z  ____
  _______||_     |E  F|
 |__________|    | \  |
 (O)-(O)--(O)    |__o_|
~~..~~~~.~~~~~..~~~~~.~~`,
    INKS,
  ),
};

const EARTH = drawing(
  `
  .-~%~-.
 (%%~~%%~)
 (~~%~~~%)
  '-~~%-'`,
  { '%': THEME.good, "~.-()'": 0x5f87ff },
);

/** The height of the skyline in rows: flat in the middle, where the rover stands, and hills to the sides. */
function skyline(x: number, { width, height }: Canvas): number {
  const aside = Math.min(1, Math.max(0, Math.abs(x - width / 2) - 9) / 16);
  const hills = 0.45 + 0.3 * Math.sin((12 * x) / width) + 0.15 * Math.sin((30 * x) / width + 1);
  return Math.max(1, height * 0.25) + aside * hills * height * 0.4;
}

function paintGround(canvas: Canvas): void {
  for (let x = 0; x < canvas.width; x++) {
    const top = canvas.height - Math.round(2 * skyline(x, canvas)) / 2;
    for (let y = Math.floor(top); y < canvas.height; y++) {
      const shade = mix(DUST, REGOLITH, 0.1 + (1.3 * Math.ceil(y - top)) / canvas.height);
      const pebble = '.:o-'.charAt(Math.floor(24 * noiseAt(x, y))) || ' ';
      if (y < top) canvas.put(x, y, '▄', { fg: DUST });
      else
        canvas.put(x, y, y === top ? '█' : pebble, {
          fg: y === top ? DUST : mix(shade, THEME.bright, 0.25),
          bg: shade,
        });
    }
  }
}

/** The rover on a lunar plain, under the Earth. */
export function paintMoonscape(canvas: Canvas): void {
  if (canvas.height >= 10) paintArt(canvas, EARTH, Math.round(canvas.width * 0.8), 0);
  paintGround(canvas);
  const top = canvas.height - Math.round(skyline(canvas.width / 2, canvas)) - ROVER.lines.length;
  if (top >= 0) paintArt(canvas, ROVER, (canvas.width - widthOf(ROVER)) >> 1, top);
}
