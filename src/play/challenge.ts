// A game against a rival, once it is over: the keys of its result, and what it costs to see the rival's play.

import type { GameTypes } from '../core/game.js';
import { challengeInWords, costOfSeeing, hasPlayed, leadOver, nameOf, verdictOn } from '../core/rival.js';
import type { Rival, Session, Sight } from '../core/session.js';
import { anyKey } from './bindings.js';
import type { Notice } from './controls.js';
import type { Exit } from './ending.js';

/** `race` shows the rival's play, and starts another try beside its ghost. `again` starts one and shows nothing new. */
export type ChallengeChoice = 'watch' | 'race' | 'again' | 'share';

type ChallengeExit = Exit<ChallengeChoice> & { readonly keys: readonly string[] };

const COSTS: Readonly<Record<Sight, string>> = { free: '', hint: ' (a hint)', practice: ' (practice)' };

const GHOST_NOTES: Readonly<Record<Sight, string>> = {
  free: '',
  hint: ' That counts as a hint.',
  practice: ' That makes this try practice.',
};

/** What a try at a challenge opens with. */
export function challengeNotice<T extends GameTypes>(rival: Rival<T>): Notice {
  const text = rival.sight
    ? `${nameOf(rival)} runs alongside as a ghost.${GHOST_NOTES[rival.sight]}`
    : challengeInWords(rival);
  return { text, tone: 'gold' };
}

export function verdictNotice<T extends GameTypes>(rival: Rival<T>, session: Session<T>): Notice {
  const tones = { ahead: 'good', level: 'gold', behind: 'warn', open: 'warn' } as const;
  return { text: verdictOn(rival, session), tone: tones[leadOver(rival, session)] };
}

/** The one that Enter takes: to watch first, unless a streak is at stake, and then to try again until the rival is beaten. */
function likeliest<T extends GameTypes>(rival: Rival<T>, session: Session<T>, isAtStake: boolean): ChallengeChoice {
  const isDone = ['ahead', 'level'].includes(leadOver(rival, session));
  if (rival.sight) return isDone ? 'share' : 'race';
  if (hasPlayed(rival) && !isAtStake) return 'watch';
  return isDone ? 'share' : 'again';
}

/**
 * The result's keys, the likeliest first. None of them is a key for a move, since the player may still be holding one.
 * `isAtStake` says that the day can still count for a streak.
 */
export function challengeExits<T extends GameTypes>(
  rival: Rival<T>,
  session: Session<T>,
  isAtStake: boolean,
): Exit<ChallengeChoice>[] {
  const cost = rival.sight ?? costOfSeeing(rival, session);
  const tries: ChallengeExit[] = [
    { keys: ['v'], does: 'view both', answer: 'watch' },
    { keys: ['y'], does: `race${COSTS[cost]}`, answer: 'race' },
    { keys: ['b'], does: 'retry alone', answer: 'again', isOff: rival.sight !== undefined },
  ];
  const exits: ChallengeExit[] = [
    { keys: ['c'], does: 'answer', answer: 'share' },
    ...(hasPlayed(rival) ? tries : [{ keys: ['y'], does: 'play again', answer: 'again' } as const]),
  ];
  const first = likeliest(rival, session, isAtStake);
  const withEnter = exits
    .filter(({ answer }) => answer === first)
    .map((exit) => ({ ...exit, keys: ['enter', ...exit.keys] }));
  return [...withEnter, ...exits.filter(({ answer }) => answer !== first)];
}

/** What to ask before the rival's play is shown while a streak is at stake. Yes is `o`, so a double press cannot say it. */
export function streakQuestion<T extends GameTypes>(
  rival: Rival<T>,
  sight: Sight,
): { readonly notice: Notice; readonly exits: Exit<boolean>[] } {
  const cost = sight === 'hint' ? "counts as one of this day's hints" : 'makes this day practice, with no streak';
  return {
    notice: { text: `${nameOf(rival)}'s play is help: seeing it ${cost}.`, tone: 'warn' },
    exits: [
      { keys: ['o'], does: 'see it', answer: true },
      { keys: anyKey, label: 'Any other key', does: 'keep it hidden', answer: false },
    ],
  };
}
