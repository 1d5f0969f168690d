// The four numbers of a board that the editor sets: its starting gauges and its size.

import { clamp, type Range, wrap } from '../../../../core/numbers.js';
import { counted } from '../../../../core/text.js';
import { type Binding, bindingFor, type Key, typingBinding } from '../../../../play/bindings.js';
import type { Notice } from '../../../../play/controls.js';
import type { Board } from '../../rules/board.js';
import { type GaugeName, STARTING_RANGES, startingGauges } from '../../rules/gauges.js';
import { BOARD_SIDES, type Size, sizeOf } from '../../rules/geometry.js';
import { FATAL_DAMAGE, MOVE_COST, ROUGH, TERRAIN } from '../../rules/terrain.js';
import { LONG_STRIDE } from '../controls.js';
import { resized } from './edits.js';
import type { BoardHistory } from './history.js';

export interface Dial {
  readonly label: string;
  readonly range: Range;
  valueOn(board: Board): number;
  set(board: Board, value: number): Board;
  /** What the value means. */
  about(value: number): string;
}

function gaugeDial(name: GaugeName, label: string, about: Dial['about']): Dial {
  return {
    label,
    about,
    range: STARTING_RANGES[name],
    valueOn: (board) => startingGauges(board)[name],
    set: (board, value) => ({ ...board, [name]: value }),
  };
}

function sideDial(name: keyof Size, label: string, edge: string): Dial {
  return {
    label,
    about: () => `The board grows and shrinks at its ${edge}. Undo brings back what was cut.`,
    range: BOARD_SIDES,
    valueOn: ({ cells }) => sizeOf(cells)[name],
    set: (board, value) => resized(board, { ...sizeOf(board.cells), [name]: value }),
  };
}

export const DIALS: readonly Dial[] = [
  gaugeDial(
    'fuel',
    'Fuel',
    (fuel) => `With no fuel cell, a win must come within ${counted(Math.ceil(fuel / MOVE_COST), 'move')}.`,
  ),
  gaugeDial('damage', 'Damage', (damage) => {
    const cells = Math.floor((FATAL_DAMAGE - 1 - damage) / TERRAIN[ROUGH].damage);
    return `With no repair kit, the rover survives ${counted(cells, 'rough cell')}.`;
  }),
  sideDial('rows', 'Rows', 'bottom'),
  sideDial('cols', 'Columns', 'right'),
];

const TURNS: Readonly<Record<string, number>> = {
  left: -1,
  a: -1,
  '-': -1,
  right: 1,
  d: 1,
  '+': 1,
  '=': 1,
  'shift-left': -LONG_STRIDE,
  'shift-right': LONG_STRIDE,
};
const NEXT: Readonly<Record<string, number>> = { up: -1, w: -1, down: 1, s: 1 };

/** The key of a click on a dial: on its value, or on an arrow that turns it by `turn`. */
export function dialKey(index: number, turn: number): Key {
  return { name: 'dial', picked: `${index} ${turn}` };
}

/** One dial while it has the keys. Its turns are one step, made from the board as it was, so shrinking loses nothing. */
interface Turning {
  readonly dial: Dial;
  readonly before: Board;
  readonly setBoard: (board: Board) => void;
}

export class Dials {
  private turning: Turning | undefined;
  /** The digits that were typed since the dial was chosen or turned. */
  private typed = '';

  constructor(private readonly history: BoardHistory) {}

  get chosen(): Dial | undefined {
    return this.turning?.dial;
  }

  get notice(): Notice | undefined {
    const { chosen } = this;
    return chosen && { text: chosen.about(chosen.valueOn(this.history.board)) };
  }

  /** A key that the dials have no use for goes back to the map, and does there what it always does. */
  beforeKey(key: Key): void {
    if (!bindingFor(this.bindings(), key)) this.turning = undefined;
  }

  bindings(): Binding[] {
    const { chosen } = this;
    const index = chosen ? DIALS.indexOf(chosen) : -1;
    const tab = ({ name }: Key): void => this.choose(DIALS[wrap(index + (name === 'tab' ? 1 : -1), DIALS.length + 1)]);
    const always = [
      { keys: ['tab', 'shift-tab'], help: [['Tab', 'fuel, damage and size']], run: tab },
      { keys: ['dial'], run: (key) => this.click(key) },
    ] satisfies Binding[];
    if (!chosen) return always;
    const value = chosen.valueOn(this.history.board);
    return [
      {
        keys: Object.keys(TURNS),
        label: '←→',
        does: 'change',
        run: ({ name }) => this.set(value + (TURNS[name] ?? 0)),
      },
      {
        ...typingBinding(this.typed, (text) => this.set(Number(text || value), text), /^\d{1,4}$/),
        label: '0-9',
        does: 'type it',
      },
      {
        keys: Object.keys(NEXT),
        label: '↑↓',
        does: 'choose',
        run: ({ name }) => this.choose(DIALS[wrap(index + (NEXT[name] ?? 0), DIALS.length)]),
      },
      { keys: ['enter', 'escape', ' '], does: 'back to the map', run: () => this.choose(undefined) },
      ...always,
    ];
  }

  private click({ picked = '' }: Key): void {
    const [index = 0, turn = 0] = picked.split(' ').map(Number);
    const dial = DIALS[index] as Dial;
    if (dial !== this.chosen) this.choose(dial);
    this.set(dial.valueOn(this.history.board) + turn);
  }

  private choose(dial: Dial | undefined): void {
    this.turning = dial && { dial, before: this.history.board, setBoard: this.history.beginStep() };
    this.typed = '';
  }

  private set(value: number, typed: string = ''): void {
    if (!this.turning) return;
    const { dial, before, setBoard } = this.turning;
    this.typed = typed;
    setBoard(dial.set(before, clamp(value, dial.range.min, dial.range.max)));
  }
}
