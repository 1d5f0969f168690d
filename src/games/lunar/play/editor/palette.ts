// The editor's brushes and tools: their keys, their words, and what a stroke of each tool does.

import type { Board } from '../../rules/board.js';
import type { Position } from '../../rules/geometry.js';
import { ALIEN_SIGHT } from '../../rules/setup.js';
import { ALIEN, FUEL, LANDING, REPAIR, ROCK, ROUGH, SAFE, TARGET, TERRAIN } from '../../rules/terrain.js';
import { type Brush, boxBetween, erased, lineBetween, moved, painted, regionAround } from './edits.js';

export interface BrushEntry {
  readonly brush: Brush;
  readonly name: string;
  readonly about: string;
}

/** A brush's key is its place here, from 1. */
export const BRUSHES: readonly BrushEntry[] = [
  { brush: ROCK, name: 'rock', about: 'Rock is a wall: a rover that drives into it crashes.' },
  {
    brush: ROUGH,
    name: 'rough',
    about: `Rough ground does ${TERRAIN[ROUGH].damage} damage. Start with more damage to make it count.`,
  },
  {
    brush: FUEL,
    name: 'fuel',
    about: `A fuel cell gives ${TERRAIN[FUEL].fuel} fuel, once. Start with less fuel to make it count.`,
  },
  { brush: REPAIR, name: 'repair', about: `A repair kit mends ${-TERRAIN[REPAIR].damage} damage, once.` },
  {
    brush: ALIEN,
    name: 'alien',
    about: `An alien starts facing the middle, and turns on a rover in line within ${ALIEN_SIGHT}.`,
  },
  { brush: TARGET, name: 'target', about: 'Reaching any target wins. To shift one, use Move.' },
  { brush: LANDING, name: 'rover', about: 'The rover lands here. Erase it to let the player choose.' },
  { brush: SAFE, name: 'ground', about: 'Safe ground paints over anything. Backspace and a right click erase too.' },
];

/** A stroke, as the cursor comes to a cell. */
export interface Reach {
  /** The board before the stroke, and as it is now. */
  readonly before: Board;
  readonly board: Board;
  /** Where the stroke began, where the cursor was last, and where it is. */
  readonly first: Position;
  readonly last: Position;
  readonly cursor: Position;
  readonly brush: Brush;
}

export interface Stroker {
  /** The board once the stroke has reached the cursor. */
  apply(reach: Reach): Board;
}

export interface Tool extends Stroker {
  readonly name: string;
  readonly key: string;
  readonly about: string;
  /** Where Space begins a stroke and a second Space ends it: what the second does. */
  readonly ending?: string;
}

export const PEN: Tool = {
  name: 'Pen',
  key: 'b',
  about: 'Pen: click or drag to paint. By keys, Space paints and Shift-arrows draw.',
  apply: ({ before, board, last, cursor, brush }) =>
    painted(brush === LANDING ? before : board, lineBetween(last, cursor), brush),
};

export const ERASER: Stroker = { apply: ({ board, last, cursor }) => erased(board, lineBetween(last, cursor)) };

export const TOOLS: readonly Tool[] = [
  PEN,
  {
    name: 'Line',
    key: 'l',
    about: 'Line: drag from end to end, or press Space at each end.',
    ending: 'end the line',
    apply: ({ before, first, cursor, brush }) => painted(before, lineBetween(first, cursor), brush),
  },
  {
    name: 'Box',
    key: 'x',
    about: 'Box: drag from corner to corner, or press Space at each corner.',
    ending: 'end the box',
    apply: ({ before, first, cursor, brush }) =>
      painted(before, brush === LANDING ? [cursor] : boxBetween(first, cursor), brush),
  },
  {
    name: 'Fill',
    key: 'f',
    about: 'Fill: click or press Space, to paint all the like cells that touch.',
    apply: ({ before, cursor, brush }) =>
      painted(before, brush === LANDING ? [cursor] : regionAround(before, cursor), brush),
  },
  {
    name: 'Move',
    key: 'm',
    about: 'Move: drag anything, or press Space to lift it and again to put it down.',
    ending: 'put it down',
    apply: ({ before, first, cursor }) => moved(before, first, cursor),
  },
];
