// What follows a game of Personal Space: its score and stars, and the ways on.

import type { Session } from '../../../core/session.js';
import { type Ending, type Exit, type NextStep, TO_TITLE } from '../../../play/ending.js';
import { type Dispersal, earnedScoreOf } from '../rules/rules.js';
import { type DispersalSetup, dailyDayOf } from '../rules/setup.js';
import { ENDINGS } from '../script/narration.js';
import { dispersalProtocol } from '../script/protocol.js';

const SAME_START: Exit<NextStep> = { keys: ['y'], does: 'same start', answer: 'again' };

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

export function dispersalEnding(session: Session<Dispersal>): Ending {
  const { result, setup } = session;
  const isSuccess = result.outcome === 'finished' || result.outcome === 'won';
  return {
    summary: dispersalProtocol.summary(session),
    par: result.par,
    score: result.outcome === 'out-of-moves' ? 0 : result.score,
    isSuccess,
    cause: isSuccess ? undefined : ENDINGS[result.outcome],
    stars: (setup.mission ?? setup.puzzle) && (result.stars ?? 0),
    earned: earnedScoreOf(session),
    exits: (stars) => exitsOf(setup, stars),
  };
}
