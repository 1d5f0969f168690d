// How each thing on the surface looks in text. Every one has a character of its own, so colour only adds to it.

import type { Style } from '../../terminal/canvas.js';
import { THEME } from '../../terminal/theme.js';
import type { Direction } from '../rules/geometry.js';
import { type Cell, FUEL, REPAIR, ROCK, ROUGH, SAFE, TARGET } from '../rules/terrain.js';

export interface Look extends Style {
  /** For cells one, two and three columns wide. */
  readonly glyphs: readonly [string, string, string];
}

export const REGOLITH = 0x23252e;

export const LOOKS: Readonly<Record<Cell, Look>> = {
  [SAFE]: { glyphs: [' ', '  ', '   '], bg: REGOLITH },
  [ROUGH]: { glyphs: ['-', '--', '---'], fg: 0xc99a5b, bg: 0x433629 },
  [ROCK]: { glyphs: ['X', 'XX', 'XXX'], fg: 0xa9adba, bg: 0x737786 },
  [FUEL]: { glyphs: ['F', 'F ', ' F '], fg: 0x87ff87, bg: 0x1c5a34, bold: true },
  [REPAIR]: { glyphs: ['R', 'R ', ' R '], fg: 0xffafff, bg: 0x5c2a66, bold: true },
  [TARGET]: { glyphs: ['$', '$$', '<$>'], fg: THEME.sky, bg: THEME.gold, bold: true },
};

export const ROVER: Look = { glyphs: ['@', '@@', '[@]'], fg: THEME.sky, bg: THEME.accent, bold: true };
export const WRECK: Look = { glyphs: ['*', '**', '>*<'], fg: THEME.sky, bg: THEME.bad, bold: true };
export const TRAIL: Look = { glyphs: ['·', '· ', ' · '], fg: THEME.accent, bg: 0x1f4258, bold: true };
export const CURSOR: Look = { glyphs: ['+', '[]', '[+]'], fg: THEME.sky, bg: THEME.bright, bold: true };

export const ARROWS: Readonly<Record<Direction, string>> = { w: '↑', a: '←', s: '↓', d: '→' };

export function arrowLook(direction: Direction): Look {
  const arrow = ARROWS[direction];
  return { glyphs: [arrow, `${arrow} `, ` ${arrow} `], fg: THEME.sky, bg: THEME.good, bold: true };
}
