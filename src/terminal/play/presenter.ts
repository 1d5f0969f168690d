import type { Day } from '../../core/days.js';
import type { GameTypes } from '../../core/game.js';
import type { EarnedScore } from '../../core/score-table.js';
import type { Session } from '../../core/session.js';
import type { Notice } from '../../play/controls.js';
import type { LoadedScores } from '../../storage/score-file.js';
import type { LoadedStats } from '../../storage/stats-file.js';
import type { PageProps } from '../components/page.js';
import type { ReviewUi } from '../review/review-screen.js';
import type { SharedResult } from '../screens/share-page.js';
import type { PageExit } from '../screens/show-page.js';
import type { GameUi } from './play-screen.js';

/** Where the player goes from a game: the same again, one from another seed, or back to where it was chosen. */
export type NextStep = 'again' | 'another' | 'back';

/** Where a finished game stands in the score tables and the stats. */
export interface Placing {
  readonly scores: LoadedScores;
  readonly stats: LoadedStats;
  /** Of the game's entry, if it has one. */
  readonly id: string;
}

/** A finished game, once its own code has scored it. */
export interface Ending extends Pick<SharedResult, 'figures' | 'share'> {
  /** Left on the main screen when the program exits. */
  readonly summary: string;
  readonly score: number;
  /** It was won or finished, as a streak asks. */
  readonly isSuccess: boolean;
  /** It is of a kind that earns stars. */
  readonly hasStars: boolean;
  readonly earned: EarnedScore | undefined;
  /** What stands above the prompt, if the score makes a table and the initials are not yet known. */
  readonly initialsPage?: PageProps;
  readonly exits: readonly PageExit<NextStep>[];
  resultPage(placing: Placing): PageProps;
}

/** What differs between the games, from a game's first frame to its result. */
export interface Presenter<T extends GameTypes> {
  readonly ui: GameUi<T>;
  /** What the list of past games calls it. */
  readonly name: string;
  /** The day whose daily game it is, if it is one. */
  readonly day?: Day | undefined;
  /** Shown until the first key. */
  readonly notice?: Notice | undefined;
  /** What the screen is called that the player can leave for in the middle of a game. */
  readonly backTo: string;
  conclude(session: Session<T>): Promise<Ending>;
  reviewUi(session: Session<T>): ReviewUi<T>;
}
