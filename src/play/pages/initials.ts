// The prompt for initials.

import { wrap } from '../../core/numbers.js';
import type { Clock } from '../../core/platform.js';
import { parseInitials } from '../../core/score-table.js';
import { anyKey, type Binding, halfWidth, typingBinding } from '../bindings.js';
import type { Show } from './page.js';

/** A player who is still typing moves presses the next key sooner than this. */
const REST_MS = 400;
/** The initials of a player who just presses Enter. */
const DEFAULT_INITIALS = 'YOU';
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Initials, typed or picked with the arrows as on an arcade machine. */
export class InitialsField {
  text = '';
  /** Why the last key was not taken. */
  fault: string | undefined;

  get value(): string {
    return this.text || DEFAULT_INITIALS;
  }

  bindings(): Binding[] {
    return [
      {
        keys: ['up', 'down'],
        label: '↑↓',
        does: 'pick a letter',
        run: ({ name }) => this.turnLast(name === 'up' ? 1 : -1),
      },
      { keys: ['right'], does: 'add one', run: () => this.change(`${this.text}A`) },
      { keys: ['left'], does: 'remove one', run: () => this.change([...this.text].slice(0, -1).join('')) },
      typingBinding(this.text, (text) => this.change(halfWidth(text))),
    ];
  }

  private turnLast(step: number): void {
    const letters = [...this.text];
    const last = letters.pop();
    const index = last === undefined ? 0 : ALPHABET.indexOf(last) + step;
    this.change(letters.join('') + ALPHABET.charAt(wrap(index, ALPHABET.length)));
  }

  private change(text: string): void {
    const checked = parseInitials(text);
    this.fault = checked.ok || text === '' ? undefined : 'Initials are 1 to 3 letters.';
    if (this.fault === undefined) this.text = checked.ok ? checked.value : '';
  }
}

export interface InitialsState {
  /** Absent until the keys have rested. */
  readonly field?: InitialsField;
}

/** Shows the page without its prompt until the keys have rested, so that surplus moves are not taken for initials. */
function waitForRest(show: Show<InitialsState>, clock: Clock): Promise<void> {
  return show((done) => {
    let cancel = clock.after(REST_MS, done);
    const waitAfresh = (): void => {
      cancel();
      cancel = clock.after(REST_MS, done);
    };
    return { hasOwnExit: true, bindings: () => [{ keys: anyKey, run: waitAfresh }], close: () => cancel() };
  });
}

/** After a game, Escape goes on to its result as Enter does. */
export async function askInitials(
  show: Show<InitialsState>,
  clock: Clock,
  { followsPlay = false } = {},
): Promise<string> {
  const field = new InitialsField();
  const keys = followsPlay ? ['enter', 'escape'] : ['enter'];
  if (followsPlay) await waitForRest(show, clock);
  return show((done) => ({
    field,
    takesText: true,
    hasOwnExit: followsPlay,
    ignoresHeldKey: followsPlay,
    bindings: () => [{ keys, does: 'go on', run: () => done(field.value) }, ...field.bindings()],
  }));
}
