import { type Colour, rgb } from '../../drawing/colour.js';
import { lit } from '../../drawing/raster.js';
import { SIXEL_COLOURS } from '../image-support.js';
import { shownBackground } from '../palette.js';
import { THEME } from '../theme.js';

// Choosing colours afresh for each frame would take ten times as long as the rest of sixel.

const SHADES = { darkest: 0.12, lightest: 1.5 };
/** A pattern of small errors, which hides the steps between shades. */
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5].map((step) => (step >> 2) * 0x010101 * 2);
const UNKNOWN = -1;
/** The sky, in full colour and in 256. It is not dithered, so that it matches the text around an image. */
const SKIES = [THEME.sky, shownBackground(THEME.sky, 2), 0] as const;

/** The theme's colours, a coarse cube for whatever else turns up, and as many shades of each hue as there is room for. */
function coloursFor(hues: readonly Colour[]): Colour[] {
  const levels = [0, 128, 255];
  const cube = levels.flatMap((red) => levels.flatMap((green) => levels.map((blue) => rgb(red, green, blue))));
  const fixed = [...SKIES, ...Object.values(THEME), ...cube, ...hues];
  const count = Math.floor((SIXEL_COLOURS - fixed.length) / hues.length);
  const lightAt = (step: number): number =>
    SHADES.darkest + ((SHADES.lightest - SHADES.darkest) * (step + 0.5)) / count;
  const shades = hues.flatMap((hue) => Array.from({ length: count }, (_, step) => lit(hue, lightAt(step))));
  return [...new Set([...fixed, ...shades])];
}

function distance(a: Colour, b: Colour): number {
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a & 255) - (b & 255);
  return 2 * red * red + 3 * green * green + blue * blue + (red - green) ** 2 + (green - blue) ** 2;
}

/** At most 256 colours that suit an image. */
export class FixedPalette {
  readonly colours: readonly Colour[];
  /** By the upper six bits of each channel. */
  private readonly nearest = new Int16Array(1 << 18).fill(UNKNOWN);

  constructor(hues: readonly Colour[]) {
    this.colours = coloursFor(hues);
  }

  indexAt(colour: Colour, x: number, y: number): number {
    if (colour === SKIES[0] || colour === SKIES[1] || colour === SKIES[2]) return SKIES.indexOf(colour);
    const dithered = colour - ((colour >> 5) & 0x070707) + (DITHER[(y & 3) * 4 + (x & 3)] as number);
    const key = ((dithered >> 6) & 0x3f000) | ((dithered >> 4) & 0xfc0) | ((dithered >> 2) & 0x3f);
    if (this.nearest[key] === UNKNOWN) this.nearest[key] = this.search(dithered & 0xfcfcfc);
    return this.nearest[key] as number;
  }

  private search(colour: Colour): number {
    const distances = this.colours.map((candidate) => distance(candidate, colour));
    return distances.indexOf(Math.min(...distances));
  }
}
