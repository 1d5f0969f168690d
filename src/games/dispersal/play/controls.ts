// The keys of Personal Space: selecting a satellite, moving it, and finishing early.

import type { Clock } from '../../../core/platform.js';
import { counted, grouped } from '../../../core/text.js';
import { type Binding, DIGITS, type Key } from '../../../play/bindings.js';
import type { Actions, Controls, MapKeys, Notice, TimeLimit } from '../../../play/controls.js';
import type { Compass } from '../rules/constellation.js';
import { finishingMoves } from '../rules/previews.js';
import {
  type Dispersal,
  type DispersalCommand,
  type DispersalState,
  type Moved,
  selectionFault,
  stateAfter,
} from '../rules/rules.js';
import { type DispersalSetup, movableIn, SECONDS_PER_SATELLITE } from '../rules/setup.js';
import { describeMove } from '../script/narration.js';

const DIRECTION_KEYS: Readonly<Record<string, Compass>> = {
  n: 'N',
  s: 'S',
  e: 'E',
  w: 'W',
  up: 'N',
  down: 'S',
  right: 'E',
  left: 'W',
};

/** How long a 1 waits for a second digit. */
const SECOND_DIGIT_MS = 1500;

function askToFinish(view: DispersalState, { send, notify, ask }: Actions<Dispersal>): void {
  const moves = finishingMoves(view);
  if (moves.ok) {
    const { score } = stateAfter(view, moves.value).constellation;
    const text = `Spend the last ${counted(moves.value.length, 'move')}, and end with a score of ${grouped(score)}?`;
    ask({ text, yes: ['f', 'finish'], run: () => moves.value.forEach(send) });
  } else notify({ text: moves.reason, tone: 'warn' });
}

export class DispersalControls implements Controls<Dispersal> {
  readonly timeLimit: TimeLimit<Dispersal> | undefined;
  private oneTypedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly setup: DispersalSetup,
    /** The number of the satellite that the keys move. */
    public selected: number,
    private readonly clock: Clock,
    readonly map?: MapKeys,
  ) {
    const ms = 1000 * SECONDS_PER_SATELLITE * setup.start.length;
    this.timeLimit = setup.timed ? { ms, command: { kind: 'timeout' } } : undefined;
  }

  bindings(view: DispersalState, actions: Actions<Dispersal>): Binding[] {
    const move = ({ name }: Key): void =>
      actions.send({ kind: 'move', satellite: this.selected, direction: DIRECTION_KEYS[name] as Compass });
    return [
      { keys: Object.keys(DIRECTION_KEYS), label: 'NSEW', does: 'move', help: [['NSEW, ←↑→↓', 'move']], run: move },
      ...this.selectionBindings(actions.notify),
      { keys: ['f'], does: 'finish', run: () => askToFinish(view, actions) },
    ];
  }

  /** Any key but a digit ends a number. */
  beforeKey({ name }: Key): void {
    if (!DIGITS.includes(name)) this.oneTypedAt = Number.NEGATIVE_INFINITY;
  }

  focusOn(command: DispersalCommand): void {
    if (command.kind === 'move') this.selected = command.satellite;
  }

  status({ constellation }: DispersalState, events: readonly Moved[]): Notice {
    const opening = `Move until no rings overlap. The closest two are ${constellation.closest.numbers.join(' and ')}.`;
    return { text: events.map(describeMove).join(' ') || opening };
  }

  private selectionBindings(notify: (notice: Notice) => void): Binding[] {
    const { length: level } = this.setup.start;
    const select = (satellite: number): void => {
      const fault = selectionFault(satellite, level);
      if (fault) notify({ text: fault, tone: 'warn' });
      else this.selected = satellite;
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
    return movable.find((number) => step * number > step * this.selected) ?? movable[0] ?? this.selected;
  }

  /** A digit selects at once, and a digit straight after a 1 makes 10 to 18. */
  private numberAfter(digit: number): number {
    const now = this.clock.now();
    const isSecond = now - this.oneTypedAt <= SECOND_DIGIT_MS && 10 + digit <= this.setup.start.length;
    const number = isSecond ? 10 + digit : digit;
    this.oneTypedAt = number === 1 ? now : Number.NEGATIVE_INFINITY;
    return number;
  }
}
