import { wrap } from '../core/numbers.js';
import { parseInitials } from '../core/score-table.js';
import { type Binding, halfWidth, typingBinding } from '../play/bindings.js';

/** For a player who just presses Enter. */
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
