import type { Clock } from '../../../core/platform.js';
import { type Binding, DIGITS } from '../../../play/bindings.js';
import type { Notice } from '../../../play/notice.js';
import type { Key } from '../../../terminal/keys.js';
import { selectionFault } from '../rules/rules.js';
import { type DispersalSetup, movableIn } from '../rules/setup.js';

/** How long a 1 waits for a second digit. */
const SECOND_DIGIT_MS = 1500;

/** Which satellite the keys move. A digit selects at once, and a digit straight after a 1 makes 10 to 18. */
export class Selection {
  private oneTypedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly setup: DispersalSetup,
    public satellite: number,
    private readonly clock: Clock,
  ) {}

  /** Any key but a digit ends a number. */
  beforeKey({ name }: Key): void {
    if (!DIGITS.includes(name)) this.oneTypedAt = Number.NEGATIVE_INFINITY;
  }

  bindings(notify: (notice: Notice) => void): Binding[] {
    const { length: level } = this.setup.start;
    const select = (satellite: number): void => {
      const fault = selectionFault(satellite, level);
      if (fault) notify({ text: fault, tone: 'warn' });
      else this.satellite = satellite;
    };
    const typeDigit = ({ name }: Key): void => select(this.numberAfter(Number(name)));
    return [
      { keys: DIGITS, label: `1-${level}`, does: 'select', help: [[`1-${level}, click`, 'select']], run: typeDigit },
      { keys: ['tab'], help: [['Tab', 'select next']], run: () => select(this.nextMovable(1)) },
      { keys: ['shift-tab'], run: () => select(this.nextMovable(-1)) },
      { keys: ['pick'], run: ({ picked }) => select(Number(picked)) },
    ];
  }

  private nextMovable(step: 1 | -1): number {
    const movable = step > 0 ? movableIn(this.setup) : movableIn(this.setup).reverse();
    return movable.find((number) => step * number > step * this.satellite) ?? movable[0] ?? this.satellite;
  }

  private numberAfter(digit: number): number {
    const now = this.clock.now();
    const isSecond = now - this.oneTypedAt <= SECOND_DIGIT_MS && 10 + digit <= this.setup.start.length;
    const number = isSecond ? 10 + digit : digit;
    this.oneTypedAt = number === 1 ? now : Number.NEGATIVE_INFINITY;
    return number;
  }
}
