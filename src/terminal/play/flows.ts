import type { CampaignMission } from '../../core/campaign.js';
import { type Day, WEEKDAYS, weekdayOf } from '../../core/days.js';
import type { GameTypes } from '../../core/game.js';
import type { Session } from '../../core/session.js';
import { counted } from '../../core/text.js';
import type { Notice } from '../../play/controls.js';
import type { LoadedGame } from '../../storage/save-files.js';
import type { App } from '../app.js';
import type { ReviewUi } from '../review/review-screen.js';
import { GOING_ON, showReview } from '../review/show-review.js';
import { CampaignScreen, type CampaignUi } from '../screens/campaign-screen.js';
import { askPastGame, type StatsPage } from '../screens/stats-screen.js';
import type { NextStep } from './presenter.js';

// The ways from one screen to the next that every game shares. Each returns when the player asks for the title screen.

/** Where a command opens a game's screens. */
export type EntryPoint<T extends GameTypes> =
  | { readonly kind: 'saved' | 'review'; readonly game: LoadedGame<T> }
  | { readonly kind: 'daily'; readonly day: Day }
  | { readonly kind: 'campaign'; readonly number?: number | undefined }
  | { readonly kind: 'stats' };

/** One player's games on screen. */
export interface Runner<T extends GameTypes> {
  readonly app: App<T>;
  readonly title: string;
  play(game: LoadedGame<T>, notice?: Notice): Promise<NextStep>;
  /** Plays a game that was begun earlier, and whatever the player asks for after it. */
  resume(game: LoadedGame<T>, notice: Notice): Promise<void>;
  startDaily(day: Day): Promise<Session<T>>;
  campaignUi(): CampaignUi<T>;
  reviewUi(session: Session<T>): ReviewUi<T>;
}

/** `start` is asked once, and again only when the player wants another seed. */
export async function repeatGame<T extends GameTypes>(
  runner: Pick<Runner<T>, 'app' | 'play'>,
  start: () => Session<T> | Promise<Session<T>>,
  firstNotice?: Notice,
): Promise<void> {
  let session = await start();
  for (let notice = firstNotice; ; notice = undefined) {
    const nextStep = await runner.play(runner.app.store.newGame(session), notice);
    if (nextStep === 'back') return;
    if (nextStep === 'another') session = await start();
  }
}

export async function playCampaign<T extends GameTypes>(runner: Runner<T>, first: number | undefined): Promise<void> {
  const { host, store } = runner.app;
  const ui = runner.campaignUi();
  const ask = async (last?: number): Promise<CampaignMission<T> | undefined> => {
    const scores = await store.scores.read();
    return host.show((done) => new CampaignScreen(ui, scores, last, done));
  };
  let mission = ui.missions.find(({ number }) => number === first) ?? (await ask());
  for (; mission; mission = await ask(mission.number))
    await repeatGame(runner, mission.start, { text: mission.briefing[1], tone: 'gold' });
}

/** Says whether the player went on with the game. */
async function reviewGame<T extends GameTypes>(
  runner: Runner<T>,
  { session, initials }: LoadedGame<T>,
): Promise<boolean> {
  const earlier = await showReview(runner.app, runner.reviewUi(session), session);
  if (earlier) await runner.resume({ ...runner.app.store.newGame(earlier), initials }, GOING_ON);
  return earlier !== undefined;
}

async function showStats<T extends GameTypes>(runner: Runner<T>): Promise<void> {
  const { host, store } = runner.app;
  for (let page: Partial<StatsPage> = {}; ; ) {
    const last = await askPastGame(host, { ...page, title: runner.title, stats: await store.stats.read() });
    if (!last) return;
    if (last === 'new day') continue;
    const game = store.saves.open(store.stats.savePathOf(last));
    if (game.ok && (await reviewGame(runner, game.value))) return;
    page = { last, fault: game.ok ? undefined : game.reason };
  }
}

/** A try that cannot count says so in its place. */
function dailyNotice(day: Day): Notice {
  const text = `The daily game of ${WEEKDAYS[weekdayOf(day)]}. Undo and the autopilot do not count for a streak.`;
  return { text, tone: 'gold' };
}

export async function enter<T extends GameTypes>(runner: Runner<T>, entry: EntryPoint<T>): Promise<void> {
  switch (entry.kind) {
    case 'saved':
      return runner.resume(entry.game, {
        text: `Back in the game, after ${counted(entry.game.session.result.moves, 'move')}.`,
      });
    case 'review':
      return void (await reviewGame(runner, entry.game));
    case 'daily':
      return repeatGame(runner, () => runner.startDaily(entry.day), dailyNotice(entry.day));
    case 'campaign':
      return playCampaign(runner, entry.number);
    case 'stats':
      return showStats(runner);
  }
}
