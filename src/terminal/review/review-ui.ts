import type { ReactElement } from 'react';
import type { Review, ReviewOptions, Verdict } from '../../core/advice.js';
import type { Day } from '../../core/days.js';
import type { GameTypes } from '../../core/game.js';
import type { Moment } from '../../core/record.js';
import type { Binding } from '../../play/bindings.js';

/** One move of a game under review, or its start. */
export interface ReviewStep<T extends GameTypes> {
  readonly before: T['view'];
  readonly after: T['view'];
  /** Absent until the review has come. */
  readonly verdict: Verdict<T> | undefined;
}

/** The panels that every review has. Each fills the box that it is put in. */
export interface ReviewParts {
  readonly chart: ReactElement;
  readonly worst: ReactElement;
}

/** The part of a review that differs between the games. */
export interface ReviewUi<T extends GameTypes> {
  readonly title: string;
  /** The whole game, with nothing hidden. */
  readonly moments: readonly Moment<T>[];
  /** The day whose daily game it is, if it is one. */
  readonly day?: Day | undefined;
  /** What the chart measures. */
  readonly chartTitle: string;
  load(options: Omit<ReviewOptions<T>, 'offload'>): Promise<Review<T>>;
  /** The map, beside the panels that every review has. */
  body(step: ReviewStep<T>, parts: ReviewParts): ReactElement;
  viewBindings?(): Binding[];
}
