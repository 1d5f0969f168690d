// A game's second module: how it looks in a terminal. The flow from one screen to the next is shared, in flow.ts.
// A game that is content with its text map needs only `plainScreens`.

import type { ReactElement } from 'react';
import type { Day } from '../core/days.js';
import type { Call } from '../core/definition.js';
import type { GameTypes } from '../core/game.js';
import type { Session } from '../core/session.js';
import type { Notice } from '../play/controls.js';
import type { Ending, NextStep, Standing } from '../play/ending.js';
import type { Player } from '../play/sitting.js';
import type { LoadedGame } from '../storage/save-files.js';
import type { LoadedScores } from '../storage/score-file.js';
import type { LoadedStats } from '../storage/stats-file.js';
import type { PageProps } from './components/page.js';
import type { Graphics, Host } from './host.js';
import type { CampaignUi } from './screens/campaign-screen.js';
import type { PickerCard } from './screens/picker.js';
import type { GameUi } from './screens/play-screen.js';
import type { ReviewUi } from './screens/review-screen.js';
import type { MenuEntry } from './screens/title.js';

/** A player at a terminal. */
export interface App<T extends GameTypes> extends Player<T> {
  readonly host: Host;
  readonly graphics: Graphics;
}

/** The pages that follow a game's end. */
export interface EndingPages {
  readonly ending: Ending;
  /** What stands above the prompt for initials, if the score makes a table. */
  readonly initialsPage?: PageProps;
  resultPage(standing: Standing): PageProps;
}

/** How one game is shown, from its first frame to its result. */
export interface Presenter<T extends GameTypes> {
  readonly ui: GameUi<T>;
  /** What the list of past games calls this one. */
  readonly name: string;
  /** Shown until the first key, in place of what the flow would say. */
  readonly notice?: Notice | undefined;
  /** The game is practice from its first move. */
  readonly isPractice?: boolean;
  conclude(session: Session<T>): Promise<EndingPages>;
  /** The player has left the game. */
  close?(nextStep: NextStep | undefined): void;
}

/** A line of a title screen's menu. Its answer shows the screens that it leads to. */
export type TitleEntry = MenuEntry<() => Promise<void>>;

/** What a title screen shows of the player's record. It is read before the screen opens. */
export interface PlayerRecord {
  readonly scores: LoadedScores;
  readonly stats: LoadedStats;
}

export interface TitleUi {
  /** The game's own entries, which stand before the daily game or after the campaign. */
  readonly firstEntries?: readonly TitleEntry[];
  readonly laterEntries?: readonly TitleEntry[];
  /** What the day's game is like, such as "hard". */
  readonly dailyKind?: string;
  /** Lays out the page around the lines of the menu. */
  page(lines: ReactElement[]): PageProps;
}

/** One game's screens, for as long as the player stays with that game. */
export interface OpenScreens<T extends GameTypes> {
  title(record: PlayerRecord): TitleUi;
  present(game: LoadedGame<T>): Presenter<T>;
  /** Plays what the flags of `play` ask for, before the title screen is shown. */
  playFromFlags?(): Promise<void>;
  /** Plays new games after one that was resumed. By default they are the definition's `restart`. */
  playMoreLike?(setup: T['setup']): Promise<void>;
  /** Replaces the definition's `daily.start`, where that is slow enough to need a page of its own. */
  startDaily?(day: Day): Promise<Session<T>>;
  /** A game that has a campaign or a review needs these. */
  readonly campaign?: CampaignUi<T>;
  review?(session: Session<T>): ReviewUi<T>;
}

/** Plays a game for as long as the player wants it again. `start` is asked once, and again for each new seed. */
export type PlayGames<T extends GameTypes> = (
  start: () => Session<T> | Promise<Session<T>>,
  firstNotice?: Notice,
) => Promise<void>;

export interface GameScreens<T extends GameTypes = GameTypes, Flags = object> {
  /** How the picker shows the game. By default the card has its title and tagline. */
  readonly card?: PickerCard;
  open(app: App<T>, call: Call<Flags>, playGames: PlayGames<T>): OpenScreens<T>;
}
