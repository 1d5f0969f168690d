import type { Offload } from '../../core/advisor.js';
import type { Session } from '../../core/session.js';
import { newGameId, ScoreFile } from '../../storage/score-file.js';
import type { App } from '../../terminal/app.js';
import { type Notice, Page } from '../../terminal/components/page.js';
import { askInitials } from '../../terminal/screens/initials-screen.js';
import { playToEnd } from '../../terminal/screens/play-screen.js';
import type { Lunar } from '../rules/game.js';
import { scored, standingOf, tableOf } from '../rules/score.js';
import { LunarAdvisor } from '../solver/advisor.js';
import type { LunarJobs } from '../solver/jobs.js';
import { landedAt } from '../solver/solver.js';
import { summarise } from '../text/narration.js';
import { LunarCockpit } from './cockpit.js';
import { type Debriefing, resultPage, triumphPage } from './result.js';

/** The steps of a game on screen: playing it, scoring it and ranking it. */
export class Expedition {
  readonly scores: ScoreFile;
  private readonly offload: Offload<LunarJobs>;

  constructor(
    private readonly app: App,
    /** Asked for at the first win that makes a top 5. */
    private initials: string | undefined,
  ) {
    this.scores = new ScoreFile(app.folder, 'lunar');
    this.offload = app.background.run;
  }

  async play(session: Session<Lunar>, notice?: Notice): Promise<Session<Lunar>> {
    const advisor = new LunarAdvisor(this.offload);
    const surveying = new AbortController();
    // After the first frame, which should not wait for a thread to start.
    const survey = setTimeout(() =>
      advisor.surveySites(session.view, surveying.signal).then(() => this.app.host.refresh()),
    );
    try {
      return await playToEnd(this.app, {
        cockpit: new LunarCockpit(session.view, () => advisor.survey),
        advisor,
        session,
        notice,
      });
    } finally {
      clearTimeout(survey);
      surveying.abort();
    }
  }

  async score(session: Session<Lunar>): Promise<Debriefing> {
    const { host } = this.app;
    const { row, col } = session.view.rover?.site ?? { row: 0, col: 0 };
    const solving = this.offload('solveRoute', [session.setup.board.cells, landedAt({ row, col })]);
    const best = await host.during(solving, () => <Page {...resultPage({ session })} keys={[]} />);
    const result = scored(session.result, best);
    host.farewell = summarise(result);
    return { session, best, result };
  }

  async rank(debriefing: Debriefing): Promise<Debriefing> {
    const { session, result } = debriefing;
    const [name, id, before] = [tableOf(session.setup), newGameId(), await this.scores.read()];
    const standing = result && !session.isPractice ? standingOf(session.setup, result) : undefined;
    if (!standing || !before.table(name).admits(standing.score))
      return { ...debriefing, table: before.table(name), warning: before.warning };
    this.initials ??= await askInitials(this.app.host, triumphPage(debriefing));
    const after = await this.scores.rank(standing, id, this.initials);
    return { ...debriefing, table: after.table(name), id, warning: after.warning ?? before.warning };
  }
}
