import { findBoard } from '../../storage/board-file.js';
import type { App } from '../../terminal/app.js';
import { PLAY_AGAIN, showPage } from '../../terminal/screens/simple-screens.js';
import { type LunarLaunch, startLunar } from '../launch.js';
import { Expedition } from './expedition.js';
import { resultPage } from './result.js';
import { type Chosen, TitleScreen } from './title-screen.js';

async function chooseBoard({ host }: App, launch: LunarLaunch): Promise<Chosen> {
  const { path } = launch;
  if (launch.random) return { notes: [] };
  const named = path === undefined ? undefined : { ...findBoard(path, launch), path };
  return named?.ok ? named : host.show((done) => new TitleScreen(host, launch, done, named));
}

export async function lunarFlow(app: App, launch: LunarLaunch): Promise<void> {
  const expedition = new Expedition(app, launch.initials);
  const { value: board, notes } = await chooseBoard(app, launch);
  for (let round = 1; ; round++) {
    const notice = round === 1 && notes.length > 0 ? { text: notes.join(' ') } : undefined;
    const ended = await expedition.play(startLunar(launch, board, round), notice);
    const debriefing = await expedition.rank(await expedition.score(ended));
    await showPage(app.host, () => resultPage(debriefing), [PLAY_AGAIN]);
  }
}
