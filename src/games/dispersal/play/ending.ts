// What follows a game of Personal Space: its score and stars, and the ways on.

import type { Session } from '../../../core/session.js';
import { counted, grouped } from '../../../core/text.js';
import { type Ending, type Exit, type NextStep, TO_TITLE } from '../../../play/ending.js';
import { type Dispersal, type DispersalResult, earnedScoreOf } from '../rules/rules.js';
import { ceilingOf, type DispersalSetup, dailyDayOf } from '../rules/setup.js';
import { dispersalProtocol } from '../script/protocol.js';

const SAME_START: Exit<NextStep> = { keys: ['y'], does: 'same start again', answer: 'again' };

function exitsOf(setup: DispersalSetup, stars: number): Exit<NextStep>[] {
  const { mission, puzzle } = setup;
  const again = puzzle ? { ...SAME_START, does: 'try again' } : SAME_START;
  const retry = { ...again, keys: ['enter', 'y'] };
  if (mission && stars === 0) return [retry, { ...TO_TITLE, does: 'missions' }];
  if (mission) return [{ keys: ['enter', 't'], does: 'next mission', answer: 'back' }, again];
  if (dailyDayOf(setup)) return stars === 0 ? [retry, TO_TITLE] : [{ ...TO_TITLE, keys: ['enter', 't'] }, again];
  if (puzzle && stars === 0) return [retry, { keys: ['b'], does: 'new puzzle', answer: 'another' }, TO_TITLE];
  return [{ keys: ['enter', 'b'], does: puzzle ? 'new puzzle' : 'play again', answer: 'another' }, again, TO_TITLE];
}

/** A result in a few words, and as a share of the best possible. */
function figuresOf({ outcome, moves, level, score, par }: DispersalResult): Pick<Ending, 'figures' | 'share'> {
  if (par === undefined)
    return {
      figures: `Level ${level}: score ${grouped(score)}, against the ceiling:`,
      share: score / ceilingOf(level),
    };
  return outcome === 'won'
    ? { figures: `Won in ${counted(moves, 'move')}, par ${par}`, share: par / moves }
    : { figures: `Out of moves, par ${par}`, share: 0 };
}

export function dispersalEnding(session: Session<Dispersal>): Ending {
  const { result, setup } = session;
  return {
    summary: dispersalProtocol.summary(session),
    par: result.par,
    score: result.score,
    isSuccess: result.outcome === 'finished' || result.outcome === 'won',
    stars: (setup.mission ?? setup.puzzle) && (result.stars ?? 0),
    earned: earnedScoreOf(session),
    ...figuresOf(result),
    exits: (stars) => exitsOf(setup, stars),
  };
}
