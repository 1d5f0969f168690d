// The prompt for initials.

import type { GameTypes } from '../../core/game.js';
import { wrap } from '../../core/numbers.js';
import { DEFAULT_INITIALS, parseInitials } from '../../core/score-table.js';
import { type Binding, halfWidth, typingBinding } from '../bindings.js';
import { type Notice, warningNotice } from '../controls.js';
import type { Player } from '../player.js';
import { type Show, untilKeysRest } from './page.js';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Initials, typed or picked with the arrows as on an arcade machine. */
class InitialsField {
  /** Why the last key was not taken. */
  private fault: string | undefined;
  /** The text is what was remembered, and the first letter that is typed replaces it. */
  private isOffered: boolean;

  constructor(public text: string = '') {
    this.isOffered = text !== '';
  }

  get notice(): Notice | undefined {
    const offer = this.isOffered ? { text: `Press Enter if you are ${this.text}, or type your own.` } : undefined;
    return warningNotice(this.fault) ?? offer;
  }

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
      typingBinding(this.isOffered ? '' : this.text, (text) => this.change(halfWidth(text))),
    ];
  }

  private turnLast(step: number): void {
    const letters = [...this.text];
    const last = letters.pop();
    const index = last === undefined ? 0 : ALPHABET.indexOf(last) + step;
    this.change(letters.join('') + ALPHABET.charAt(wrap(index, ALPHABET.length)));
  }

  change(text: string): void {
    const checked = parseInitials(text);
    this.fault = checked.ok || text === '' ? undefined : 'Initials are 1 to 3 letters.';
    if (this.fault !== undefined) return;
    this.text = checked.ok ? checked.value : '';
    this.isOffered = false;
  }
}

export interface InitialsState {
  /** Absent until the keys have rested. */
  readonly field?: InitialsField;
}

/** The player's initials in this run, or else those that were last typed on this machine. */
export function likelyInitials({
  initials,
  remembered,
}: Pick<Player<GameTypes>, 'initials' | 'remembered'>): string | undefined {
  const last = parseInitials(remembered.text('initials') ?? '');
  return initials ?? (last.ok ? last.value : undefined);
}

interface Asking {
  /** Keys that were meant for the game may still be coming. */
  readonly followsPlay?: boolean;
  /** Escape does as Enter does, where otherwise it quits. */
  readonly escapeGoesOn?: boolean;
}

/** Remembered initials are offered and never assumed, since two people may share a machine. */
export async function askInitials<T extends GameTypes>(
  show: Show<InitialsState>,
  player: Player<T>,
  { followsPlay = false, escapeGoesOn = followsPlay }: Asking = {},
): Promise<string> {
  const offered = likelyInitials(player) ?? '';
  const field = new InitialsField(offered);
  const keys = escapeGoesOn ? ['enter', 'escape'] : ['enter'];
  if (followsPlay) await untilKeysRest(show, {}, player.frontEnd.clock);
  await show((done) => ({
    field,
    takesText: true,
    hasOwnExit: escapeGoesOn,
    ignoresHeldKey: followsPlay,
    bindings: () => [{ keys, does: 'go on', run: () => done() }, ...field.bindings()],
  }));
  if (field.text !== offered) player.remembered.remember('initials', field.text);
  return field.value;
}
