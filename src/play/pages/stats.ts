// The page of stats, from which a past game is chosen for review.

import { whenDayEnds } from '../../core/days.js';
import type { Cancel, Clock } from '../../core/platform.js';
import { counted } from '../../core/text.js';
import type { LoadedStats } from '../../storage/stats-file.js';
import type { PastGame } from '../../storage/stats-format.js';
import type { Binding } from '../bindings.js';
import { listBinding, pickBinding } from '../choices.js';
import { type Notice, warningNotice } from '../controls.js';
import type { PageState } from './page.js';

function noticeOf(game: PastGame | undefined): Notice | undefined {
  if (!game) return undefined;
  const { name, outcome, moves, practice } = game;
  return { text: `${name}: ${outcome} after ${counted(moves, 'move')}${practice ? ', as practice' : ''}.` };
}

export interface StatsParts {
  readonly stats: LoadedStats;
  readonly clock: Clock;
  readonly hasReview: boolean;
  /** The game that was last reviewed. */
  readonly last?: PastGame | undefined;
  /** Why the last game could not be opened. */
  readonly fault?: string | undefined;
}

/** The game to review, `new day` when the page is out of date, or nothing to go back. */
export type StatsAnswer = PastGame | 'new day' | undefined;

export class StatsState implements PageState {
  readonly stats: LoadedStats;
  readonly close: Cancel;
  /** An index into the past games. */
  chosen: number;
  private readonly first: number;

  constructor(
    private readonly parts: StatsParts,
    private readonly done: (answer: StatsAnswer) => void,
  ) {
    const lastIndex = parts.stats.data.games.findIndex(({ id }) => id === parts.last?.id);
    this.stats = parts.stats;
    this.first = Math.max(0, lastIndex);
    this.chosen = this.first;
    this.close = whenDayEnds(parts.clock, () => done('new day'));
  }

  get notice(): Notice | undefined {
    const { stats, chosen } = this;
    const warning = chosen === this.first ? (this.parts.fault ?? stats.warning) : undefined;
    return warningNotice(warning) ?? noticeOf(stats.data.games[chosen]);
  }

  bindings(): Binding[] {
    const { chosen, done } = this;
    const { games } = this.stats.data;
    const isOff = games.length === 0;
    return [
      { ...listBinding(chosen, games.length, (index) => (this.chosen = index)), isOff },
      pickBinding((index) => done(games[index])),
      { keys: ['enter', 'r'], does: 'review', isOff: isOff || !this.parts.hasReview, run: () => done(games[chosen]) },
      { keys: ['t', 'escape'], does: 'title', run: () => done(undefined) },
    ];
  }
}
