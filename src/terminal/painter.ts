// Makes the escape codes that turn the frame on the terminal into the next one, writing only the cells that changed.
// Colours are reduced to those that the terminal has, which may be millions, 256, 16 or none.

import { type Colour, channels, rgb } from '../drawing/colour.js';
import type { Rect } from '../drawing/raster.js';
import {
  BOLD,
  Canvas,
  COLOUR_BITS,
  DIM,
  type Grid,
  INVERSE,
  ITALIC,
  SHOWS_ON_SPACE,
  STRIKETHROUGH,
  UNDERLINE,
} from './canvas.js';
import type { Capabilities } from './terminal.js';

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
class Palette {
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

/** What `--ascii` draws in place of other characters. */
const STAND_INS: readonly (readonly [string, string])[] = [
  ['─━', '-'],
  ['│', '|'],
  ['╭╮╰╯┬┴├┤', '+'],
  ['█■▇▆▅', '#'],
  ['▁▂▃', '_'],
  ['┄', '-'],
  ['▀', '"'],
  ['▄', 'o'],
  ['·…', '.'],
  ['•○', 'o'],
  ['●', 'O'],
  ['★', '*'],
  ['☆', '.'],
  ['°', 'd'],
  ['×', 'x'],
  ['↑▲', '^'],
  ['↓▼', 'v'],
  ['←◄', '<'],
  ['→►', '>'],
  ['↕', '|'],
  ['↔', '='],
  ['↗↙', '/'],
  ['↖↘', '\\'],
];

const ASCII_TABLE = new Map(
  STAND_INS.flatMap(([chars, standIn]) => [...chars].map((char) => [char, standIn] as const)),
);

/** The 7-bit character for a cell. An accented letter loses its accent. */
function asciiOf(char: string): string {
  if (char.length === 1 && char < '\x7f') return char;
  return ASCII_TABLE.get(char) ?? /^[ -~]/.exec(char.normalize('NFD'))?.[0] ?? '?';
}

const UNKNOWN_PEN: Pen = { fg: -1, bg: -1, codes: [] };

/** The style that the terminal would write the next character in. */
interface Pen {
  readonly fg: number;
  readonly bg: number;
  readonly codes: readonly string[];
}

/** The cell looks the same in any foreground colour. */
function isBlank(char: string | undefined, fg: number): boolean {
  return char === ' ' && (fg & SHOWS_ON_SPACE) === 0;
}

function isSame(a: Grid, b: Grid, index: number): boolean {
  const char = a.chars[index];
  if (char !== b.chars[index] || a.bg[index] !== b.bg[index]) return false;
  return a.fg[index] === b.fg[index] || isBlank(char, (a.fg[index] ?? 0) | (b.fg[index] ?? 0));
}

export class Painter {
  private readonly palette: Palette;
  private shown: Grid | undefined;
  private pen = UNKNOWN_PEN;

  constructor(private readonly capabilities: Capabilities) {
    this.palette = new Palette(capabilities.colourLevel);
  }

  /** Forgets what is on the terminal, so that the next frame is written whole. */
  forget(): void {
    this.shown = undefined;
    this.pen = UNKNOWN_PEN;
  }

  /** These cells are written again, whether they change or not. */
  forgetArea(rect: Rect): void {
    if (this.shown) new Canvas(this.shown).region(rect).fill(UNKNOWN_PEN.bg);
  }

  paint(grid: Grid): string {
    if (this.shown?.width !== grid.width || this.shown.height !== grid.height) this.forget();
    let text = '';
    for (let y = 0; y < grid.height; y++) text += this.paintRow(grid, y);
    this.shown = grid;
    return text;
  }

  private paintRow(grid: Grid, y: number): string {
    let text = '';
    let cursor = -1;
    for (let x = 0, index = y * grid.width; x < grid.width; x++, index++) {
      if (this.shown && isSame(grid, this.shown, index)) continue;
      const char = this.capabilities.unicode ? (grid.chars[index] ?? '') : asciiOf(grid.chars[index] ?? '');
      if (char === '') continue;
      if (x !== cursor) text += cursor < 0 ? `\x1b[${y + 1};${x + 1}H` : `\x1b[${x + 1}G`;
      const fg = grid.fg[index] ?? 0;
      text += this.restyle(isBlank(char, fg | this.pen.fg) ? this.pen.fg : fg, grid.bg[index] ?? 0) + char;
      cursor = x + 1;
    }
    return text;
  }

  private restyle(fg: number, bg: number): string {
    if (fg === this.pen.fg && bg === this.pen.bg) return '';
    const codes = this.palette.codes(fg, bg);
    const changed = codes.filter((code, index) => code !== this.pen.codes[index]);
    // Bold does not end dim.
    if (this.pen.fg & DIM && codes[0] === '1' && this.pen.codes.length > 0) changed.unshift('22');
    this.pen = { fg, bg, codes };
    return changed.length > 0 ? `\x1b[${changed.join(';')}m` : '';
  }
}
