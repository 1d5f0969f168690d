// How each thing on the surface looks in text. Every one has a character of its own, so colour only adds to it.

import { mix, THEME } from '../../../drawing/colour.js';
import type { Style } from '../../../terminal/canvas.js';
import type { Direction } from '../rules/geometry.js';
import { FOG, type LunarView, type VisibleCell } from '../rules/state.js';
import { FUEL, REPAIR, ROCK, ROUGH, SAFE, TARGET } from '../rules/terrain.js';
import { roverGlyph } from '../script/narration.js';

export interface Look extends Style {
  /** For cells one, two and three columns wide. */
  readonly glyphs: readonly [string, string, string];
}

export const REGOLITH = 0x23252e;

export const LOOKS: Readonly<Record<VisibleCell, Look>> = {
  [FOG]: { glyphs: [':', ': ', ':  '], fg: 0x303030, bg: 0x121212 },
  [SAFE]: { glyphs: [' ', '  ', '   '], bg: REGOLITH },
  [ROUGH]: { glyphs: ['-', '--', '---'], fg: 0xc99a5b, bg: 0x433629 },
  [ROCK]: { glyphs: ['X', 'XX', 'XXX'], fg: 0xa9adba, bg: 0x737786 },
  [FUEL]: { glyphs: ['F', 'F ', ' F '], fg: 0x87ff87, bg: 0x1c5a34, bold: true },
  [REPAIR]: { glyphs: ['R', 'R ', ' R '], fg: THEME.bright, bg: 0x005fd7, bold: true },
  [TARGET]: { glyphs: ['$', '$$', '<$>'], fg: THEME.sky, bg: THEME.gold, bold: true },
};

export const ROVER: Look = { glyphs: ['@', '@@', '[@]'], fg: THEME.sky, bg: THEME.accent, bold: true };
export const WRECK: Look = { glyphs: ['*', '**', '>*<'], fg: THEME.sky, bg: THEME.bad, bold: true };
export const TRAIL: Look = { glyphs: ['·', '· ', ' · '], fg: THEME.accent, bg: 0x1f4258, bold: true };
export const CURSOR: Look = { glyphs: ['+', '[]', '[+]'], fg: THEME.sky, bg: THEME.bright, bold: true };
export const SKETCH = { fg: THEME.bright, bg: 0x5f5faf } as const;

export const ARROWS: Readonly<Record<Direction, string>> = { w: '↑', a: '←', s: '↓', d: '→' };

export function arrowLook(direction: Direction): Look {
  const arrow = ARROWS[direction];
  return { glyphs: [arrow, `${arrow} `, ` ${arrow} `], fg: THEME.sky, bg: THEME.good, bold: true };
}

export function hopelessLook(ground: Look): Look {
  return { ...ground, bg: mix(ground.bg ?? REGOLITH, 0x870000, 0.4) };
}

/** One of a fleet shows its number, and only the active one is lit. In a narrow cell a digit may be a meteor's count. */
export function roverLook(view: LunarView, index: number): Look {
  const fate = view.rovers[index]?.fate;
  const mark = roverGlyph(view, index);
  if (fate && fate !== 'won') return WRECK;
  if (!view.options.rovers) return ROVER;
  const { dynamic } = view.options;
  return index === view.active
    ? { ...ROVER, glyphs: [dynamic ? '@' : mark, `@${mark}`, `[${mark}]`] }
    : { glyphs: [dynamic ? '&' : mark, `${mark} `, ` ${mark} `], fg: THEME.bright, bg: 0x005f87, bold: true };
}

/** Where a cell is one column wide, the arrow alone stands for the alien. */
export function alienLook(facing: Direction): Look {
  const arrow = { w: '▲', a: '◄', s: '▼', d: '►' }[facing];
  const glyphs =
    facing === 'a' ? ([arrow, `${arrow}A`, `${arrow}A `] as const) : ([arrow, `A${arrow}`, ` A${arrow}`] as const);
  return { glyphs, fg: THEME.sky, bg: 0xff5fff, bold: true };
}

/** A cell that an alien will fly to, or may. The ground shows by its colour, and where there is room by its character. */
export function threatLook(isCertain: boolean, cell: VisibleCell = SAFE): Look {
  const mark = isCertain ? '×' : '?';
  const [ground] = LOOKS[cell].glyphs;
  const fg = cell === TARGET ? THEME.gold : (cell !== FOG && LOOKS[cell].fg) || 0xffafff;
  return { glyphs: [mark, mark + ground, ` ${mark}${ground}`], fg, bg: 0x5f005f, bold: true };
}

/** Where a cell is one column wide, the count alone stands for the meteor. */
export function meteorLook(moves: number): Look {
  const colours = moves === 1 ? { fg: THEME.sky, bg: THEME.bad } : { fg: THEME.warn, bg: 0x870000 };
  return { glyphs: [`${moves}`, `!${moves}`, ` !${moves}`], ...colours, bold: true };
}
