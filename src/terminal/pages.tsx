// The terminal's layouts of the pages that all games share, gathered in the shapes that the flow asks for.

import type { GameTypes } from '../core/game.js';
import type { Standing } from '../play/ending.js';
import type { Show } from '../play/pages/page.js';
import type { EndingPages, Pages, PlayPages, ResultState } from '../play/pages.js';
import { Page, type PageProps } from './components/page.js';
import type { App } from './game-screens.js';
import type { Host } from './host.js';
import { CampaignPage, type MapPreview } from './screens/campaign-screen.js';
import { codePromptPage, sharePage } from './screens/code-screens.js';
import { DayPage, DaysPage } from './screens/day-screens.js';
import { initialsPage } from './screens/initials-screen.js';
import { type GameUi, playPage } from './screens/play-screen.js';
import { replayPage } from './screens/replay-screen.js';
import { StatsPage } from './screens/stats-screen.js';
import { type TitleLayout, titleKeys, titlePage } from './screens/title.js';

/** Makes one of the flow's pages from the contents of a `Page`. */
export function pageOf<State>(host: Host, contents: (state: State) => PageProps): Show<State> {
  return host.layOut((state) => <Page {...contents(state)} />);
}

/** `newTitle` is called each time that the title screen opens. */
export function sharedPages<T extends GameTypes>(
  { host, graphics, game: { title } }: App<T>,
  newTitle: () => TitleLayout,
  preview?: MapPreview<T>,
): Pages<T> {
  return {
    title: (open) => titlePage<T>(host, newTitle())(open),
    titleKeys: (title) => titleKeys(host, graphics, title),
    initials: initialsPage(host, { title }),
    campaign: host.layOut((state) => <CampaignPage title={title} state={state} preview={preview} />),
    day: host.layOut((state) => <DayPage title={title} state={state} preview={preview} />),
    days: host.layOut((state) => <DaysPage title={title} state={state} />),
    stats: host.layOut((state) => <StatsPage title={title} state={state} />),
    share: sharePage(host, title),
    signing: initialsPage(host, { title, detail: 'For your friend to see' }),
    code: codePromptPage(host),
  };
}

export function playPages<T extends GameTypes>(host: Host, ui: GameUi<T>): PlayPages<T> {
  return { controls: ui.controls, play: playPage(host, ui), replay: replayPage(host, ui) };
}

/** `aboveInitials` stands above the prompt for initials, if the score makes a table. */
export function endingPages(
  host: Host,
  aboveInitials: PageProps,
  resultPage: (standing: Standing) => PageProps,
): EndingPages {
  return {
    initials: initialsPage(host, aboveInitials),
    result: pageOf<ResultState>(host, ({ standing, notice }) => ({
      ...resultPage(standing),
      ...(notice && { notice }),
    })),
  };
}
