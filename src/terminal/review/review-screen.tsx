import type { ReactElement } from 'react';
import { type Review, verdictInWords, worstMoves } from '../../core/advice.js';
import type { GameTypes } from '../../core/game.js';
import { clamp, wrap } from '../../core/numbers.js';
import type { Moment } from '../../core/record.js';
import type { Binding, Key } from '../../play/bindings.js';
import type { Notice } from '../../play/controls.js';
import { pickBinding } from '../components/clickable.js';
import { Page } from '../components/page.js';
import type { Host } from '../host.js';
import type { Screen } from '../screen.js';
import { reviewParts } from './review-panels.js';
import type { ReviewStep, ReviewUi } from './review-ui.js';

const LONG_STEP = 10;

/** The index of the moment that each move led to, after that of the moment before the first move. */
function stepsOf<T extends GameTypes>(moments: readonly Moment<T>[]): number[] {
  const moves = [...moments.keys()].filter(
    (index) => index > 0 && moments[index]?.result.moves !== moments[index - 1]?.result.moves,
  );
  return [(moves[0] ?? moments.length) - 1, ...moves];
}

/** A game move by move, beside a chart of how things stood. It answers with the move to go on from, if any. */
export class ReviewScreen<T extends GameTypes> implements Screen {
  private readonly steps: readonly number[];
  private readonly leaving = new AbortController();
  private review: Review<T> | undefined;
  /** Until the player picks one, the screen shows the worst. */
  private chosen: number | undefined;

  constructor(
    private readonly host: Host,
    private readonly ui: ReviewUi<T>,
    private readonly done: (move: number | undefined) => void,
    private readonly onShown: (review: Review<T>) => void,
  ) {
    const onProgress = (review: Review<T>): void => this.take(review);
    this.steps = stepsOf(ui.moments);
    void ui.load({ signal: this.leaving.signal, onProgress }).then(onProgress);
  }

  view(): ReactElement {
    const { ui, review, move } = this;
    const detail = `Review${review?.doubt ? ', not exact' : ''} · move ${move} of ${this.steps.length - 1}`;
    return (
      <Page title={ui.title} detail={detail} notice={this.notice}>
        {ui.body(this.step, reviewParts({ review, chartTitle: ui.chartTitle, move }))}
      </Page>
    );
  }

  bindings(): Binding[] {
    const stepBy =
      (count: number) =>
      ({ name }: Key) =>
        this.goTo(this.move + (['left', '['].includes(name) ? -count : count));
    return [
      { keys: ['left', 'right'], label: '←→', does: 'step', run: stepBy(1) },
      {
        keys: ['up', 'down', 'tab'],
        label: '↑↓',
        does: 'worst moves',
        isOff: this.worst.length === 0,
        run: ({ name }) => this.jump(name === 'up' ? -1 : 1),
      },
      {
        keys: ['enter'],
        does: 'go on from before it',
        isOff: this.steps.length === 1,
        run: () => this.done(this.move),
      },
      { keys: ['[', ']'], label: '[ ]', does: 'skip', run: stepBy(LONG_STEP) },
      ...(this.ui.viewBindings?.() ?? []),
      { keys: ['escape', 't'], does: 'back', run: () => this.done(undefined) },
      pickBinding((move) => this.goTo(move)),
    ];
  }

  close(): void {
    this.leaving.abort();
  }

  private get worst(): number[] {
    return this.review ? worstMoves(this.review) : [];
  }

  private get move(): number {
    return this.chosen ?? this.worst[0] ?? 0;
  }

  private get step(): ReviewStep<T> {
    const index = this.steps[this.move] ?? 0;
    const viewAt = (at: number): T['view'] => this.ui.moments[at]?.view;
    return {
      before: viewAt(this.move === 0 ? index : index - 1),
      after: viewAt(index),
      verdict: this.review?.verdicts[this.move],
    };
  }

  private get notice(): Notice {
    const {
      review,
      step: { verdict },
    } = this;
    if (!review || !verdict) return { text: 'Reviewing…' };
    if (this.move === 0) return { text: [review.summary, review.doubt ?? ''].join(' '), tone: 'gold' };
    if (verdict.isFatal) return { text: verdictInWords(verdict), tone: 'bad' };
    return { text: verdictInWords(verdict), tone: verdict.cost > 0 ? 'warn' : undefined };
  }

  private take(review: Review<T>): void {
    if (this.leaving.signal.aborted) return;
    this.review = review;
    this.onShown(review);
    this.host.refresh();
  }

  private jump(step: number): void {
    const { worst } = this;
    const place = worst.indexOf(this.move);
    this.chosen = worst[place < 0 ? 0 : wrap(place + step, worst.length)];
  }

  private goTo(move: number): void {
    this.chosen = clamp(move, 0, this.steps.length - 1);
  }
}
