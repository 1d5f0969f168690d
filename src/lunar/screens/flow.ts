import { findBoard } from '../../storage/board-file.js';
import type { App } from '../../terminal/app.js';
import { playToEnd } from '../../terminal/screens/play-screen.js';
import { PLAY_AGAIN, showPage } from '../../terminal/screens/simple-screens.js';
import { type LunarLaunch, startLunar } from '../launch.js';
import { lunarDialect } from '../text/dialect.js';
import { LunarCockpit } from './cockpit.js';
import { resultPage } from './result.js';
import { type OpenedBoard, TitleScreen } from './title-screen.js';

async function chooseBoard({ host }: App, launch: LunarLaunch): Promise<OpenedBoard> {
  const { path } = launch;
  const named = path === undefined ? undefined : { ...findBoard(path, launch), path };
  return named?.ok ? named : host.show((done) => new TitleScreen(host, launch, done, named));
}

export async function lunarFlow(app: App, launch: LunarLaunch): Promise<void> {
  const { value: board, notes } = await chooseBoard(app, launch);
  for (let round = 1; ; round++) {
    const session = startLunar(board, launch);
    const notice = round === 1 && notes.length > 0 ? { text: notes.join(' ') } : undefined;
    const ended = await playToEnd(app, { cockpit: new LunarCockpit(session.view), session, notice });
    app.host.farewell = lunarDialect.summary(ended);
    await showPage(app.host, () => resultPage(ended), [PLAY_AGAIN]);
  }
}
