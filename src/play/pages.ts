// The pages that a front end supplies. Each lays out a state from play/pages/, and holds no flow of its own.
// A game's play/flow.ts adds the pages that only it has.

import type { GameTypes } from '../core/game.js';
import type { Binding } from './bindings.js';
import type { Controls, Notice } from './controls.js';
import type { Standing } from './ending.js';
import type { CampaignState } from './pages/campaign.js';
import type { CodePrompt } from './pages/code-prompt.js';
import type { DayState } from './pages/day.js';
import type { DaysState } from './pages/days.js';
import type { InitialsState } from './pages/initials.js';
import type { Show } from './pages/page.js';
import type { ReplayState } from './pages/replay.js';
import type { ReviewState } from './pages/review.js';
import type { StatsState } from './pages/stats.js';
import type { TitleState } from './pages/title.js';
import type { PlayState } from './play-state.js';
import type { SharePages } from './sharing.js';

export interface ResultState {
  readonly standing: Standing;
  /** What to say in place of the result's usual line, if anything. */
  readonly notice: Notice | undefined;
}

/** The pages that stand between games. */
export interface Pages<T extends GameTypes> extends SharePages {
  readonly title: Show<TitleState<T>>;
  /** The front end's own keys on the title page. */
  titleKeys?(title: TitleState<T>): Binding[];
  /** The prompt for initials, as the title page opens it. */
  readonly initials: Show<InitialsState>;
  readonly campaign: Show<CampaignState<T>>;
  /** A day that has been won, and the list of days. */
  readonly day: Show<DayState<T>>;
  readonly days: Show<DaysState<T>>;
  readonly stats: Show<StatsState>;
  readonly code: Show<CodePrompt>;
}

/** The pages of one game while it is played or replayed. */
export interface PlayPages<T extends GameTypes> {
  /** The game's controls, joined to the keys of the front end's map. */
  readonly controls: Controls<T>;
  /** What the front end has to say about its map, until the first key. */
  readonly notice?: Notice | undefined;
  readonly play: Show<PlayState<T>>;
  readonly replay: Show<ReplayState<T>>;
}

/** The pages that follow one game's end. */
export interface EndingPages {
  readonly initials: Show<InitialsState>;
  readonly result: Show<ResultState>;
}

export type ReviewPage<T extends GameTypes> = Show<ReviewState<T>>;
