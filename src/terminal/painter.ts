// Makes the escape codes that turn the frame on the terminal into the next one, writing only the cells that changed.

import type { Rect } from '../drawing/raster.js';
import { Canvas, DIM, type Grid, SHOWS_ON_SPACE } from './canvas.js';
import { Palette } from './palette.js';
import type { Capabilities } from './terminal.js';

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
  ['•●', 'o'],
  ['★', '*'],
  ['☆', '.'],
  ['×', 'x'],
  ['↑▲', '^'],
  ['↓▼', 'v'],
  ['←◄', '<'],
  ['→►', '>'],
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
