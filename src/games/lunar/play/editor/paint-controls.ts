// Painting by keys and by mouse: the cursor, the brush, the tool, and the stroke that is under way.

import { orThrow } from '../../../../core/checked.js';
import { grouped } from '../../../../core/text.js';
import { type Binding, type Key, SHIFT_ARROWS } from '../../../../play/bindings.js';
import type { Notice } from '../../../../play/controls.js';
import type { Board } from '../../rules/board.js';
import { type Direction, HEADINGS, type Position, parsePosition, positionsOf, sizeOf } from '../../rules/geometry.js';
import { ALIENS } from '../../rules/setup.js';
import { ALIEN } from '../../rules/terrain.js';
import { DIRECTION_KEYS, directionOf, LONG_STRIDE } from '../controls.js';
import { nearestInside } from './edits.js';
import type { BoardHistory } from './history.js';
import { BRUSHES, type BrushEntry, ERASER, PEN, type Stroker, TOOLS, type Tool } from './palette.js';

const BRUSH_KEYS: readonly string[] = BRUSHES.map((_, index) => `${index + 1}`);
const STRIDES: Readonly<Record<string, Direction>> = { '[': 'a', ']': 'd', '{': 'w', '}': 's' };
const TOO_MANY: Notice = { text: `A board has at most ${grouped(ALIENS.max)} aliens.`, tone: 'warn' };

interface Stroke {
  readonly stroker: Stroker;
  readonly before: Board;
  readonly first: Position;
  /** What carries it on: the mouse, Shift with an arrow, or any move until Space is pressed again. */
  readonly heldBy: 'mouse' | 'shift' | 'space';
  readonly setBoard: (board: Board) => void;
}

export class PaintControls {
  brush = BRUSHES[0] as BrushEntry;
  tool: Tool = PEN;
  /** The mouse last placed the cursor, so the map must not scroll from under it. */
  isByMouse = false;
  private aim: Position;
  private stroke: Stroke | undefined;

  constructor(
    private readonly history: BoardHistory,
    private readonly notify: (notice: Notice) => void,
  ) {
    const { rows, cols } = sizeOf(history.board.cells);
    this.aim = { row: rows >> 1, col: cols >> 1 };
  }

  /** It stays on the board, however that shrinks. */
  get cursor(): Position {
    return nearestInside(sizeOf(this.history.board.cells), this.aim);
  }

  /** While a stroke waits for its second Space: what that will do. */
  get ending(): string | undefined {
    return this.stroke?.heldBy === 'space' ? this.tool.ending : undefined;
  }

  /** A stroke ends with any key that does not carry it on. */
  beforeKey({ name }: Key): void {
    const carriers = {
      mouse: ['drag'],
      shift: SHIFT_ARROWS,
      space: [...DIRECTION_KEYS, ...SHIFT_ARROWS, ...Object.keys(STRIDES), ' ', 'enter', 'escape'],
    };
    if (this.stroke && !carriers[this.stroke.heldBy].includes(name)) this.stroke = undefined;
  }

  bindings(): Binding[] {
    return [...this.strokeKeys(), ...this.mouseBindings(), ...this.choiceKeys()];
  }

  private strokeKeys(): Binding[] {
    const { ending } = this;
    const stride = ({ name }: Key): void => this.step(STRIDES[name] as Direction, LONG_STRIDE);
    return [
      {
        keys: DIRECTION_KEYS,
        label: 'WASD',
        does: 'aim',
        help: [['WASD ←↑→↓', 'move the cursor']],
        run: (key) => this.step(directionOf(key), 1),
      },
      { keys: Object.keys(STRIDES), help: [['[ ] { }', 'move it by tens']], run: stride },
      {
        keys: [' ', 'enter'],
        does: ending ?? (this.tool.ending ? 'begin' : 'paint'),
        help: [['Space, click', 'use the tool']],
        run: () => this.press(),
      },
      { keys: SHIFT_ARROWS, help: [['Shift-←↑→↓', 'draw, as a drag does']], run: (key) => this.draw(directionOf(key)) },
      {
        keys: ['backspace'],
        help: [['Backspace', 'erase, as a right click does']],
        run: () => this.begin(ERASER, 'shift'),
      },
      { keys: ['escape'], does: 'cancel', help: [], isOff: !ending, run: () => this.cancel() },
    ];
  }

  private mouseBindings(): Binding[] {
    const press = (stroker: Stroker, { picked = '' }: Key): void => {
      this.aim = orThrow(parsePosition(picked));
      this.isByMouse = true;
      this.begin(stroker, 'mouse');
    };
    return [
      { keys: ['pick'], run: (key) => press(this.tool, key) },
      { keys: ['right-click'], run: (key) => press(ERASER, key) },
      { keys: ['drag'], isOff: !this.stroke, run: ({ picked = '' }) => this.reach(orThrow(parsePosition(picked))) },
    ];
  }

  private choiceKeys(): Binding[] {
    const takeBrush = ({ name }: Key): void => {
      this.brush = BRUSHES[BRUSH_KEYS.indexOf(name)] as BrushEntry;
      if (this.tool.key === 'm') this.tool = PEN;
      this.notify({ text: this.brush.about });
    };
    const takeTool = ({ name }: Key): void => {
      this.tool = TOOLS.find(({ key }) => key === name) ?? PEN;
      this.notify({ text: this.tool.about });
    };
    const keys = TOOLS.map(({ key }) => key);
    const toolNames = TOOLS.map(({ name }) => name.toLowerCase()).join(', ');
    return [
      { keys: BRUSH_KEYS, label: `1-${BRUSHES.length}`, does: 'brush', run: takeBrush },
      { keys, help: [[keys.join(' '), toolNames]], run: takeTool },
    ];
  }

  private press(): void {
    if (this.ending) this.stroke = undefined;
    else this.begin(this.tool, this.tool.ending ? 'space' : 'shift');
  }

  private draw(direction: Direction): void {
    if (!this.stroke || this.stroke.stroker === ERASER) this.begin(this.tool, 'shift');
    this.step(direction, 1);
  }

  private cancel(): void {
    this.stroke?.setBoard(this.stroke.before);
    this.stroke = undefined;
  }

  private step(direction: Direction, stride: number): void {
    const { row, col } = this.cursor;
    this.isByMouse = false;
    this.reach({ row: row + stride * HEADINGS[direction].row, col: col + stride * HEADINGS[direction].col });
  }

  private begin(stroker: Stroker, heldBy: Stroke['heldBy']): void {
    const { history, cursor } = this;
    this.stroke = { stroker, heldBy, before: history.board, first: cursor, setBoard: history.beginStep() };
    this.reach(cursor);
  }

  /** Moves the cursor, and with it any stroke. */
  private reach(place: Position): void {
    const { stroke, cursor: last } = this;
    this.aim = place;
    if (!stroke) return;
    const { before, first } = stroke;
    const board = stroke.stroker.apply({
      before,
      board: this.history.board,
      first,
      last,
      cursor: this.cursor,
      brush: this.brush.brush,
    });
    if (positionsOf(board.cells, ALIEN).length > ALIENS.max) this.notify(TOO_MANY);
    else stroke.setBoard(board);
  }
}
