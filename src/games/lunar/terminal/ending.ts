import { starsKept } from '../../../core/campaign.js';
import type { Session } from '../../../core/session.js';
import { capitalised, counted } from '../../../core/text.js';
import type { App } from '../../../terminal/app.js';
import type { Ending, NextStep } from '../../../terminal/play/presenter.js';
import { type PageExit, PLAY_AGAIN } from '../../../terminal/screens/show-page.js';
import type { ParFinder } from '../play/par-finder.js';
import { earnedScoreOf, type ScoredResult, scored, starsOf, tableOf } from '../rules/score.js';
import { dailyDayOf, type LunarSetup } from '../rules/setup.js';
import { ENDINGS, type Lunar } from '../rules/state.js';
import { describeSetup, summarise } from '../script/narration.js';
import { statedPar } from '../solver/par.js';
import { type ResultData, resultPage, topFivePage } from './result.js';
import type { SurfaceView } from './surface-view.js';

const BACK = { keys: ['t', 'tab'], answer: 'back' } as const;
const NEW_SEED = { keys: ['b'], answer: 'another' } as const;
const AGAIN: PageExit<NextStep> = { ...PLAY_AGAIN, keys: ['y'] };

/** Enter goes on after a win, and tries again after a loss. */
function exitsOf(setup: LunarSetup, isWon: boolean): PageExit<NextStep>[] {
  const title = { ...BACK, does: 'title' };
  if (setup.mission !== undefined) {
    const next = { keys: ['enter', 't'], does: 'next mission', answer: 'back' } as const;
    return isWon ? [next, { ...AGAIN, keys: ['y', 'tab'] }] : [PLAY_AGAIN, { ...BACK, does: 'missions' }];
  }
  if (dailyDayOf(setup)) return isWon ? [{ ...title, keys: ['enter', ...BACK.keys] }, AGAIN] : [PLAY_AGAIN, title];
  if (setup.puzzle && isWon) return [{ ...NEW_SEED, keys: ['enter', 'b'], does: 'next puzzle' }, AGAIN, title];
  return [
    PLAY_AGAIN,
    { ...NEW_SEED, does: setup.puzzle ? 'new puzzle' : 'new seed', isOff: setup.seed === undefined },
    title,
  ];
}

function figuresOf({ puzzle, outcome, moves, par, parProved }: ScoredResult): string {
  const ending = outcome === 'won' ? 'won in' : `${ENDINGS[outcome].title.toLowerCase()} after`;
  const parWords = par === null ? '' : `, par ${parProved === false ? '~' : ''}${par}`;
  return `${capitalised(puzzle ?? 'game')}: ${ending} ${counted(moves, 'move')}${parWords}`;
}

async function awardStars(
  { store }: App<Lunar>,
  { mission, outcome, par, moves }: ScoredResult,
  session: Session<Lunar>,
): Promise<{ stars: number; warning?: string }> {
  const stars = outcome === 'won' ? starsKept(starsOf(par ?? moves, moves), session) : 0;
  if (mission === undefined || stars === 0) return { stars };
  return { stars, warning: (await store.scores.addStars(mission, stars)).warning };
}

function finalPage(data: ResultData, setup: LunarSetup): Ending['resultPage'] {
  return ({ scores, stats, id }) =>
    resultPage({
      ...data,
      id,
      table: scores.table(tableOf(setup)),
      stats: dailyDayOf(setup) ? stats : undefined,
      warning: data.warning ?? scores.warning,
    });
}

/** Scores a finished game behind its result page, and keeps a mission's stars. */
export async function concludeLunar(
  app: App<Lunar>,
  session: Session<Lunar>,
  surfaceView: SurfaceView,
  pars: ParFinder,
): Promise<Ending> {
  const { view, setup, isPractice, result } = session;
  const unscored = { view, isPractice, description: describeSetup(setup, true), result, surfaceView };
  const best = await app.host.during(pars.bestFrom(view), () => resultPage(unscored));
  const score = scored(result, statedPar(setup) ?? best);
  const { stars, warning } = await awardStars(app, score, session);
  const data = { ...unscored, best, score, stars, warning };
  const isWon = result.outcome === 'won';
  return {
    summary: summarise(score),
    score: score.score,
    isSuccess: isWon,
    hasStars: setup.mission !== undefined || setup.puzzle !== undefined,
    figures: figuresOf(score),
    share: isWon ? (score.par ?? 0) / score.moves : 0,
    // Each puzzle is a board of its own, so asking for initials would interrupt every win.
    earned: setup.puzzle && !app.initials ? undefined : earnedScoreOf(setup, score),
    initialsPage: topFivePage(data),
    exits: exitsOf(setup, isWon),
    resultPage: finalPage(data, setup),
  };
}
