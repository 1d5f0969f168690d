import type { Offload } from '../../core/advisor.js';
import { newGameId, ScoreFile, type ScoreSheet } from '../../storage/score-file.js';
import type { App } from '../../terminal/app.js';
import { askInitials } from '../../terminal/screens/initials-screen.js';
import { playToEnd } from '../../terminal/screens/play-screen.js';
import { GO_ON, PLAY_AGAIN, showPage } from '../../terminal/screens/simple-screens.js';
import { type DispersalLaunch, startDispersal } from '../launch.js';
import { DispersalAdvisor } from '../planner/advisor.js';
import type { DispersalJobs } from '../planner/jobs.js';
import { standingOf, tableOf } from '../rules/standing.js';
import { dispersalDialect } from '../text/dialect.js';
import { DispersalCockpit, TITLE } from './cockpit.js';
import { LevelScreen } from './level-screen.js';
import type { Debriefing } from './result.js';
import { resultPage } from './result.js';
import { Splash, turningEarth } from './splash.js';
import { Standings } from './standings.js';
import { Story } from './story.js';

const FIRST_LEVEL = 4;

async function welcome(
  { host }: App,
  launch: DispersalLaunch,
  scores: ScoreFile,
): Promise<{ initials: string; sheet: ScoreSheet }> {
  const earth = turningEarth();

  await showPage(host, () => ({ title: TITLE, children: <Splash earth={earth} /> }), [GO_ON]);
  await showPage(host, () => ({ title: TITLE, children: <Story /> }), [GO_ON]);
  const initials =
    launch.initials ?? (await askInitials(host, { title: TITLE, notice: { text: 'Who is on the night shift?' } }));
  const sheet = await scores.read();
  const notice = sheet.warning ? ({ text: sheet.warning, tone: 'warn' } as const) : undefined;
  await showPage(
    host,
    () => ({ title: TITLE, notice, children: <Standings table={sheet.table(tableOf())} initials={initials} /> }),
    [GO_ON],
  );
  return { initials, sheet };
}

async function debrief({ host, background }: App, debriefing: Omit<Debriefing, 'planned'>): Promise<void> {
  const offload: Offload<DispersalJobs> = background.run;
  const planning = new AbortController();
  let planned: number | undefined;
  void offload('planMoves', [{ satellites: debriefing.session.setup.start }], planning.signal).then(({ score }) => {
    planned = score;
    host.refresh();
  });
  await showPage(host, () => resultPage({ ...debriefing, planned }), [PLAY_AGAIN]).finally(() => planning.abort());
}

export async function dispersalFlow(app: App, launch: DispersalLaunch): Promise<void> {
  const { host } = app;
  const scores = new ScoreFile(app.folder, 'dispersal');
  const optics = { view: launch.view, wantsPixels: app.wantsPixels, hasPixels: host.capabilities.unicode };
  let { initials, sheet } = await welcome(app, launch, scores);
  for (let round = 1, level = FIRST_LEVEL; ; round++) {
    level = launch.level ?? (await host.show<number>((done) => new LevelScreen(host, sheet, level, done)));
    const begun = startDispersal(launch, level, round);
    const cockpit = new DispersalCockpit(begun.setup, initials, optics);
    const session = await playToEnd(app, {
      cockpit,
      advisor: new DispersalAdvisor(app.background.run),
      session: begun,
    });

    host.farewell = dispersalDialect.summary(session);
    const [id, standing] = [newGameId(), session.isPractice ? undefined : standingOf(session.state)];
    if (standing) sheet = await scores.rank(standing, id, initials);
    await debrief(app, { session, initials, sheet, id });
  }
}
