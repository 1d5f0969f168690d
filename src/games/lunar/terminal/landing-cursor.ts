import { clamp } from '../../../core/numbers.js';
import { type Binding, SHIFT_ARROWS } from '../../../play/bindings.js';
import type { GameControls } from '../../../terminal/play/game-ui.js';
import { typingBinding } from '../../../terminal/text-field.js';
import { cellsIn, contains, type Direction, HEADINGS, type Position, parsePosition } from '../rules/geometry.js';
import type { Lunar, LunarView } from '../rules/state.js';
import { ROCK } from '../rules/terrain.js';
import { DIRECTION_LABEL, directionBinding, directionOf } from './direction-keys.js';

const LONG_STRIDE = 10;
const PART_OF_A_SITE = /^(\d{1,4}([ ,]{1,2}\d{0,4})?)?$/;

/** The choice of a landing site: by cursor, by click, or by typing its row and column. */
export class LandingCursor {
  position: Position;
  typed = '';

  constructor(private readonly board: LunarView) {
    const first = { row: board.rows >> 1, col: Math.min(2, board.cols - 1) };
    const restOfRow = [...cellsIn({ ...first, rows: 1, cols: board.cols - first.col })];
    this.position = restOfRow.find((site) => board.at(site) !== ROCK) ?? first;
  }

  bindings(controls: GameControls<Lunar>): Binding[] {
    const landAt = (site: string): void => {
      this.type(site);
      this.confirm(controls);
    };
    return [
      directionBinding((direction) => this.move(direction, 1), {
        does: 'aim',
        help: [[DIRECTION_LABEL, 'aim, then drive']],
      }),
      {
        keys: SHIFT_ARROWS,
        help: [['Shift-←↑→↓', 'aim by tens']],
        run: (key) => this.move(directionOf(key), LONG_STRIDE),
      },
      { keys: ['enter'], does: 'land', run: () => this.confirm(controls) },
      { keys: ['pick'], help: [['Click', 'land there']], run: ({ picked = '' }) => landAt(picked) },
      { ...typingBinding(this.typed, (text) => this.type(text), PART_OF_A_SITE), help: [['0-9', 'type a site']] },
      { keys: ['escape'], run: () => this.type('') },
    ];
  }

  private move(direction: Direction, stride: number): void {
    const row = clamp(this.position.row + stride * HEADINGS[direction].row, 0, this.board.rows - 1);
    const col = clamp(this.position.col + stride * HEADINGS[direction].col, 0, this.board.cols - 1);
    this.position = { row, col };
    this.typed = '';
  }

  private type(text: string): void {
    this.typed = text;
    const site = parsePosition(text);
    if (site.ok && contains(this.board, site.value)) this.position = site.value;
  }

  /** Enter after a row alone moves on to the column. */
  private confirm({ send, notify }: GameControls<Lunar>): void {
    const site = parsePosition(this.typed);
    if (this.typed !== '' && !site.ok) {
      this.typed = `${Number.parseInt(this.typed, 10)} `;
      notify({ text: 'Now type the column, and press Enter.' });
      return;
    }
    this.typed = '';
    send({ kind: 'land', site: site.ok ? site.value : this.position });
  }
}
