import { newGameId, ScoreFile, type ScoreSheet } from '../../storage/score-file.js';
import type { App } from '../../terminal/app.js';
import { askInitials } from '../../terminal/screens/initials-screen.js';
import { playToEnd } from '../../terminal/screens/play-screen.js';
import { GO_ON, PLAY_AGAIN, showPage } from '../../terminal/screens/simple-screens.js';
import type { Paint } from '../../terminal/stage.js';
import { type DispersalLaunch, startDispersal } from '../launch.js';
import { mercatorChart } from '../maps/mercator.js';
import { paintSky } from '../maps/sky.js';
import { Constellation } from '../rules/constellation.js';
import { standingOf, tableOf } from '../rules/standing.js';
import { dispersalDialect } from '../text/dialect.js';
import { DispersalCockpit, TITLE } from './cockpit.js';
import { LevelScreen } from './level-screen.js';
import { resultPage } from './result.js';
import { Splash } from './splash.js';
import { Standings } from './standings.js';
import { Story } from './story.js';

const FIRST_LEVEL = 4;

async function welcome(
  { host }: App,
  launch: DispersalLaunch,
  scores: ScoreFile,
): Promise<{ initials: string; sheet: ScoreSheet }> {
  const earth: Paint = (canvas) =>
    paintSky(canvas, mercatorChart(canvas), { constellation: Constellation.random(4, 'splash') });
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

export async function dispersalFlow(app: App, launch: DispersalLaunch): Promise<void> {
  const { host } = app;
  const scores = new ScoreFile(app.folder, 'dispersal');
  let { initials, sheet } = await welcome(app, launch, scores);
  for (let round = 1, level = FIRST_LEVEL; ; round++) {
    level = launch.level ?? (await host.show<number>((done) => new LevelScreen(host, sheet, level, done)));
    const cockpit = new DispersalCockpit(level, initials);
    const session = await playToEnd(app, {
      cockpit,
      advisor: { advise: async () => ({ plan: [], isFirm: false, describe: () => 'This game has no hints.' }) },
      session: startDispersal(launch, level, round),
    });
    host.farewell = dispersalDialect.summary(session);
    const [id, standing] = [newGameId(), standingOf(session.state)];
    if (standing) sheet = await scores.rank(standing, id, initials);
    await showPage(host, () => resultPage({ session, initials, sheet, id }), [PLAY_AGAIN]);
  }
}
