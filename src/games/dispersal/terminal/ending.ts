import { starsKept } from '../../../core/campaign.js';
import type { Offload } from '../../../core/platform.js';
import type { Session } from '../../../core/session.js';
import { grouped } from '../../../core/text.js';
import type { App } from '../../../terminal/app.js';
import type { Ending, NextStep } from '../../../terminal/play/presenter.js';
import { type PageExit, PLAY_AGAIN } from '../../../terminal/screens/show-page.js';
import { type Dispersal, earnedScoreOf } from '../rules/rules.js';
import { ceilingOf, type DispersalSetup, dailyDayOf } from '../rules/setup.js';
import { DISPERSAL_TITLE } from '../script/narration.js';
import { dispersalProtocol } from '../script/protocol.js';
import type { DispersalJobs } from '../solver/planner.js';
import { resultPage } from './result.js';

const TITLE: PageExit<NextStep> = { keys: ['t'], does: 'title', answer: 'back' };
const SAME_START: PageExit<NextStep> = { keys: ['a'], does: 'same start again', answer: 'again' };

function exitsOf(setup: DispersalSetup, stars: number): PageExit<NextStep>[] {
  const again = { ...SAME_START, keys: ['a', 'y'] };
  if (setup.mission && stars === 0)
    return [
      { ...again, keys: ['enter', ...again.keys] },
      { ...TITLE, does: 'missions' },
    ];
  if (setup.mission) return [{ keys: ['enter', 't'], does: 'next mission', answer: 'back' }, again];
  if (dailyDayOf(setup)) return [{ ...TITLE, keys: ['enter', 't'] }, again];
  return [{ ...PLAY_AGAIN, answer: 'another' }, SAME_START, TITLE];
}

/** Gives a function that knows the planner's score from the same start, once that has been worked out. */
function plannedScore(
  { background, host }: App<Dispersal>,
  { start, mission }: DispersalSetup,
): () => number | undefined {
  const offload: Offload<DispersalJobs> = background.run;
  let planned = mission?.par;
  if (!mission)
    void offload('planMoves', [{ satellites: start }]).then(({ score }) => {
      planned = score;
      host.refresh();
    });
  return () => planned;
}

/** Scores a finished game, and keeps a mission's stars. */
export async function concludeDispersal(
  app: App<Dispersal>,
  session: Session<Dispersal>,
  isPixel: boolean,
): Promise<Ending> {
  const { view, result, isPractice, setup } = session;
  const scoreByMove = session.history.map(({ state }) => state.constellation.score);
  const stars = starsKept(result.stars ?? 0, session);
  const kept = result.mission && stars > 0 ? await app.store.scores.addStars(result.mission, stars) : undefined;
  const planned = plannedScore(app, setup);
  const data = { view, result, isPractice, scoreByMove, isPixel, stars, warning: kept?.warning };
  return {
    summary: dispersalProtocol.summary(session),
    earned: earnedScoreOf(session),
    initialsPage: {
      title: DISPERSAL_TITLE,
      notice: { text: `${grouped(result.score)} points make the top 5.`, tone: 'good' },
    },
    score: result.score,
    isSuccess: result.outcome === 'finished',
    hasStars: setup.mission !== undefined,
    figures: `Level ${result.level}: score ${grouped(result.score)}, against the ceiling:`,
    share: result.score / ceilingOf(result.level),
    exits: exitsOf(setup, stars),
    resultPage: (placing) => resultPage({ ...data, ...placing, initials: app.initials ?? 'You', planned: planned() }),
  };
}
