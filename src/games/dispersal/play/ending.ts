// What follows a game of Personal Space: its score and stars, and the ways on.

import type { Session } from '../../../core/session.js';
import { grouped } from '../../../core/text.js';
import { type Ending, type Exit, type NextStep, PLAY_AGAIN, TO_TITLE } from '../../../play/ending.js';
import { type Dispersal, earnedScoreOf } from '../rules/rules.js';
import { ceilingOf, type DispersalSetup, dailyDayOf } from '../rules/setup.js';
import { dispersalProtocol } from '../script/protocol.js';

const SAME_START: Exit<NextStep> = { keys: ['a'], does: 'same start again', answer: 'again' };

function exitsOf(setup: DispersalSetup, stars: number): Exit<NextStep>[] {
  const again = { ...SAME_START, keys: ['a', 'y'] };
  if (setup.mission && stars === 0)
    return [
      { ...again, keys: ['enter', ...again.keys] },
      { ...TO_TITLE, does: 'missions' },
    ];
  if (setup.mission) return [{ keys: ['enter', 't'], does: 'next mission', answer: 'back' }, again];
  if (dailyDayOf(setup)) return [{ ...TO_TITLE, keys: ['enter', 't'] }, again];
  return [{ ...PLAY_AGAIN, answer: 'another' }, SAME_START, TO_TITLE];
}

export function dispersalEnding(session: Session<Dispersal>): Ending {
  const { result, setup } = session;
  return {
    summary: dispersalProtocol.summary(session),
    par: result.par,
    score: result.score,
    isSuccess: result.outcome === 'finished' || result.outcome === 'won',
    stars: setup.mission && (result.stars ?? 0),
    earned: earnedScoreOf(session),
    figures: `Level ${result.level}: score ${grouped(result.score)}, against the ceiling:`,
    share: result.score / ceilingOf(result.level),
    exits: (stars) => exitsOf(setup, stars),
  };
}
