// The page of a day that has been won: its result, the lines to share, and the time until the next game.

import { isWon } from '../../core/daily.js';
import { DATE_CHECK_MS, dayInWords, localDay, minutesToMidnight } from '../../core/days.js';
import type { GameTypes } from '../../core/game.js';
import type { Cancel } from '../../core/platform.js';
import type { Binding } from '../bindings.js';
import { type Notice, warningNotice } from '../controls.js';
import type { DayStory } from '../day-story.js';
import type { Exit } from '../ending.js';
import type { Player } from '../player.js';
import { exitBindings, type PageState } from './page.js';

export type DayAnswer = 'share' | 'review' | 'again' | 'earlier days' | 'today' | 'back';

export interface DayParts<T extends GameTypes> {
  readonly story: DayStory<T>;
  /** The winning game at its end. Absent if its save is gone. */
  readonly view: T['view'] | undefined;
  /** Says that its save could not be opened. */
  readonly fault: string | undefined;
}

export class DayState<T extends GameTypes> implements PageState {
  readonly story: DayStory<T>;
  readonly view: T['view'] | undefined;
  private cancelTick: Cancel | undefined;

  constructor(
    private readonly player: Player<T>,
    private readonly parts: DayParts<T>,
    private readonly done: (answer: DayAnswer) => void,
  ) {
    this.story = parts.story;
    this.view = parts.view;
    this.watchClock();
  }

  get detail(): string {
    return dayInWords(this.story.day);
  }

  /** When the next game comes: "in 6 h 12 min", or "ready" while today's is not won. */
  get next(): string {
    if (this.isTodayOpen) return 'ready';
    const minutes = minutesToMidnight(this.player.frontEnd.clock.date());
    return `in ${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ''}${minutes % 60} min`;
  }

  get notice(): Notice {
    const { stats, day, record } = this.story;
    const warning = warningNotice(stats.warning ?? this.parts.fault);
    if (warning) return warning;
    if (stats.isAtStake(day)) return { text: 'This win had help. Win it on your own, and it counts.', tone: 'gold' };
    if (record.counts) return { text: 'This day is won, and counts for your streak.', tone: 'good' };
    return { text: 'This day is won, but does not count for a streak.' };
  }

  bindings(): Binding[] {
    const { story, view, isTodayOpen } = this;
    const review = story.stats.isAtStake(story.day) ? 'review (a hint)' : 'review';
    const exits: Exit<DayAnswer>[] = [
      { keys: ['enter', 'd'], does: "today's", answer: 'today', isOff: !isTodayOpen },
      { keys: ['c'], does: 'share', answer: 'share' },
      { keys: ['r'], does: review, answer: 'review', isOff: !view || !this.player.game.review },
      { keys: ['a'], does: 'earlier days', answer: 'earlier days' },
      { keys: ['y'], does: 'try again', answer: 'again' },
      { keys: ['t', 'escape', 'enter'], does: 'title', answer: 'back' },
    ];
    return exitBindings(exits, this.done);
  }

  close(): void {
    this.cancelTick?.();
  }

  private get isTodayOpen(): boolean {
    return !isWon(this.story.stats.recordOf(localDay(this.player.frontEnd.clock.date())));
  }

  /** It polls, since a timer stops while the machine sleeps. */
  private watchClock(): void {
    const { frontEnd } = this.player;
    const shown = this.next;
    this.cancelTick = frontEnd.clock.after(DATE_CHECK_MS, () => {
      if (this.next !== shown) frontEnd.refresh();
      this.watchClock();
    });
  }
}
