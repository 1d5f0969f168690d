// A game against a rival: what a try opens with, the keys of its result, and the price of watching the rival's play.

import type { GameTypes } from '../core/game.js';
import { challengeInWords, dareOf, hasPlayed, leadOver, nameOf, verdictOn } from '../core/rival.js';
import type { Rival, Session, Sight } from '../core/session.js';
import { anyKey } from './bindings.js';
import type { Notice } from './controls.js';
import { type Exit, TRY_AGAIN } from './ending.js';
import { isAtPar } from './par.js';
import type { Player } from './player.js';

const HELP_WORDS: Readonly<Record<Sight, { readonly onKey: string; readonly onTry: string }>> = {
  free: { onKey: '', onTry: '' },
  hint: { onKey: ' (1 hint)', onTry: ' That counts as a hint.' },
  practice: { onKey: ' (practice)', onTry: ' That makes this try practice.' },
};

/** What a try at a challenge opens with. The friend may never have seen the game, so it gives the `goal`. */
export async function challengeNotice<T extends GameTypes>(
  player: Player<T>,
  rival: Rival<T>,
  goal: string | undefined,
): Promise<Notice> {
  if (rival.sight)
    return { text: `${nameOf(rival)} runs alongside as a ghost.${HELP_WORDS[rival.sight].onTry}`, tone: 'gold' };
  const dare = hasPlayed(rival) && dareOf(rival.session, await isAtPar(player, rival.session));
  return { text: [goal, challengeInWords(rival), dare].filter(Boolean).join(' '), tone: 'gold' };
}

/** `cause` says why the player's game was lost, if it was. */
export function verdictNotice<T extends GameTypes>(rival: Rival<T>, session: Session<T>, cause?: string): Notice {
  const tones = { ahead: 'good', level: 'gold', behind: 'warn', open: 'warn' } as const;
  return { text: verdictOn(rival, session, cause), tone: tones[leadOver(rival, session)] };
}

/** The first keys of the result, whoever leads. None is a key for a move, since the player may still be holding one. */
export function challengeExits<T extends GameTypes>(rival: Rival<T>): Exit<'watch' | 'again'>[] {
  const does = `try again${HELP_WORDS[rival.sight ?? 'free'].onKey}`;
  if (!hasPlayed(rival)) return [{ ...TRY_AGAIN, does }];
  return [
    { keys: ['enter', 'v'], does: 'watch both games', answer: 'watch' },
    { keys: ['y'], does, answer: 'again' },
  ];
}

/** A sight of the rival's play that is not free. */
export interface Price {
  readonly sight: Exclude<Sight, 'free'>;
  /** The day can still count for a streak, and so pays for every try at it. */
  readonly isDays: boolean;
}

function priceInWords({ sight, isDays }: Price): string {
  if (sight === 'hint') return isDays ? "counts as one of this day's hints" : 'counts as a hint in later tries';
  return isDays ? 'makes this day practice, with no streak' : 'makes later tries unranked practice';
}

/** What to ask before the rival's play is shown at a price. Yes is `o`, so that a double press cannot say it. */
export function watchQuestion<T extends GameTypes>(
  rival: Rival<T>,
  price: Price,
): { readonly notice: Notice; readonly exits: Exit<boolean>[] } {
  return {
    notice: { text: `${nameOf(rival)}'s moves are help. Watching ${priceInWords(price)}.`, tone: 'warn' },
    exits: [
      { keys: ['o'], does: 'watch anyway', answer: true },
      { keys: anyKey, label: 'Any other key', does: 'back', answer: false },
    ],
  };
}
