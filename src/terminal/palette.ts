// Turns 24-bit colours into the escape codes of a terminal, which may have 256 colours, 16 or none.

import { type Colour, channels, rgb } from '../drawing/colour.js';
import { BOLD, COLOUR_BITS, DIM, INVERSE, ITALIC, STRIKETHROUGH, UNDERLINE } from './canvas.js';

const CUBE = [0, 95, 135, 175, 215, 255];
const NAMED: readonly Colour[] = [
  0x000000, 0xd70000, 0x00d700, 0xd7d700, 0x005fd7, 0xd700d7, 0x00d7d7, 0xdadada, 0x808080, 0xff5f5f, 0x5fff5f,
  0xffff5f, 0x5f87ff, 0xff5fff, 0x5fffff, 0xffffff,
];
/** Entries 16 to 255 of the xterm palette, which are the same on every terminal. */
const XTERM: readonly Colour[] = [
  ...CUBE.flatMap((red) => CUBE.flatMap((green) => CUBE.map((blue) => rgb(red, green, blue)))),
  ...Array.from({ length: 24 }, (_, step) => (8 + 10 * step) * 0x010101),
];
/** The whole palette, with our own choice for the sixteen named colours. */
export const XTERM_COLOURS: readonly Colour[] = [...NAMED, ...XTERM];
const XTERM_CODES = new Map(XTERM.map((colour, index) => [colour, index + NAMED.length]));

/** Only a background this bright carries meaning, as a cursor or a badge does. The others are scenery. */
const HIGHLIGHT = 200;

/**
 * A wrong hue counts for more than a wrong brightness, or dark greens and browns would all turn grey.
 * One loop with no calls saves about 8 ms of the first frame in 256 colours.
 */
function nearestXterm(colour: Colour): number {
  let nearest = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let index = 0; index < XTERM.length; index++) {
    const entry = XTERM[index] as Colour;
    const red = ((entry >> 16) & 255) - ((colour >> 16) & 255);
    const green = ((entry >> 8) & 255) - ((colour >> 8) & 255);
    const blue = (entry & 255) - (colour & 255);
    const hue = (red - green) * (red - green) + (green - blue) * (green - blue) + (blue - red) * (blue - red);
    const distance = red * red + green * green + blue * blue + hue;
    if (distance >= least) continue;
    least = distance;
    nearest = index;
  }
  return NAMED.length + nearest;
}

/** One of the eight basic colours, by hue alone: the nearest by distance would turn most of them grey. */
function hueOf(colour: Colour): number {
  const levels = channels(colour);
  const low = Math.min(...levels);
  const high = Math.max(...levels);
  if (high - low < 45) return 7;
  return levels.reduce((bits, level, index) => bits | (level > low + 0.55 * (high - low) ? 1 << index : 0), 0);
}

function brightness(colour: Colour): number {
  return Math.max(...channels(colour));
}

function basicCodes(fg: Colour, bg: Colour): [string, string] {
  if (brightness(bg) >= HIGHLIGHT) return ['30', `${100 + hueOf(bg)}`];
  const isDimGrey = hueOf(fg) === 7 && brightness(fg) < 130;
  return [isDimGrey ? '90' : `${(brightness(fg) >= 225 ? 90 : 30) + hueOf(fg)}`, '40'];
}

/** One code ends both bold and dim, so it comes first. */
function weightCode(attributes: number): string {
  if (attributes & DIM) return attributes & BOLD ? '1;2' : '22;2';
  return attributes & BOLD ? '1' : '22';
}

function attributeCodes(attributes: number): string[] {
  return [
    weightCode(attributes),
    attributes & ITALIC ? '3' : '23',
    attributes & UNDERLINE ? '4' : '24',
    attributes & INVERSE ? '7' : '27',
    attributes & STRIKETHROUGH ? '9' : '29',
  ];
}

/** Gives the parameters of the escape codes for a cell's attributes and colours, always in the same order. */
export class Palette {
  private readonly extended = new Map<Colour, string>();

  constructor(private readonly colourLevel: number) {}

  codes(foreground: number, bg: Colour): string[] {
    const fg = foreground & COLOUR_BITS;
    if (this.colourLevel >= 2)
      return [...attributeCodes(foreground), `38;${this.extendedCode(fg)}`, `48;${this.extendedCode(bg)}`];
    if (this.colourLevel === 1) return [...attributeCodes(foreground), ...basicCodes(fg, bg)];
    return attributeCodes(brightness(bg) >= HIGHLIGHT ? foreground ^ INVERSE : foreground);
  }

  private extendedCode(colour: Colour): string {
    let code = this.extended.get(colour);
    if (code === undefined) {
      const index = XTERM_CODES.get(colour) ?? (this.colourLevel < 3 ? nearestXterm(colour) : undefined);
      code = index === undefined ? `2;${channels(colour).join(';')}` : `5;${index}`;
      this.extended.set(colour, code);
    }
    return code;
  }
}

/** The colour that a dark background really shows as at a colour level. */
export function shownBackground(colour: Colour, colourLevel: number): Colour {
  if (colourLevel >= 3) return colour;
  return colourLevel === 2 ? (XTERM_COLOURS[nearestXterm(colour)] ?? 0) : 0;
}
