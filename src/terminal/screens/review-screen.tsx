// The review of a finished game: what each game supplies, the chart and the list of worst moves, and the screen.

import type { ReactElement, ReactNode } from 'react';
import { type Review, type ReviewOptions, type Verdict, verdictInWords, worstMoves } from '../../core/advice.js';
import type { GameTypes } from '../../core/game.js';
import { clamp, wrap } from '../../core/numbers.js';
import type { Moment } from '../../core/record.js';
import { type Colour, mix, THEME } from '../../drawing/colour.js';
import type { Binding, Key } from '../../play/bindings.js';
import type { Notice } from '../../play/controls.js';
import { type Canvas, paintColumn } from '../canvas.js';
import { Choice, Clickable, pickBinding } from '../components/choice.js';
import { Page, Panel } from '../components/page.js';
import { Picture } from '../components/picture.js';
import { Faint, ThemedText } from '../components/text.js';
import type { Host } from '../host.js';
import type { Frame, Paint, Screen } from '../screen.js';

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
  load(options: Omit<ReviewOptions<T>, 'offload'>): Promise<Review<T>>;
  /** The map, beside the panels that every review has. */
  body(step: ReviewStep<T>, parts: ReviewParts): ReactElement;
}

/** The lowest standing that is not a loss gets this share of the height. */
const FLOOR = 0.25;
/** The chart spans at least this range of standings, so that a tiny loss does not look like a large one. */
const LEAST_SPREAD = 0.1;

type Verdicts = readonly Verdict<GameTypes>[];

/** The moves that a column of the chart stands for: at least one. */
function movesAt(x: number, width: number, count: number): { first: number; end: number } {
  const first = Math.floor((x * count) / width);
  return { first, end: Math.max(first + 1, Math.floor(((x + 1) * count) / width)) };
}

function colourOf(verdicts: Verdicts): Colour {
  if (verdicts.some(({ standing }) => standing === 0)) return THEME.bad;
  return verdicts.some(({ cost }) => cost > 0) ? THEME.warn : mix(THEME.good, THEME.sky, 0.55);
}

/** How things stood after each move, above a line with a pointer to the present one. A click picks a move. */
function paintReviewChart(canvas: Canvas, frame: Frame, verdicts: Verdicts, move: number): void {
  const { width, height } = canvas;
  const bars = canvas.region({ x: 0, y: 0, width, height: height - 1 });
  const lowest = verdicts.reduce((least, { standing }) => Math.min(least, standing || 1), 1 - LEAST_SPREAD);
  for (let x = 0; x < width; x++) {
    const { first, end } = movesAt(x, width, verdicts.length);
    const standing = verdicts[end - 1]?.standing;
    const share = standing ? FLOOR + ((1 - FLOOR) * (standing - lowest)) / (1 - lowest) : 0;
    const eighths = Math.max(1, Math.round(8 * bars.height * share));
    if (standing === undefined) bars.put(x, bars.height - 1, '?', { fg: THEME.line });
    else paintColumn(bars, x, eighths, () => colourOf(verdicts.slice(first, end)));
    const isPresent = move >= first && move < end;
    canvas.put(x, height - 1, isPresent ? '▲' : '─', { fg: isPresent ? THEME.gold : THEME.line });
  }
  frame.onClick(canvas, ({ x }) => ({ name: 'pick', picked: `${movesAt(x, width, verdicts.length).first}` }));
}

const LISTED_MOVES = 3;

function worstList<T extends GameTypes>(review: Review<T>, move: number): ReactNode {
  const worst = worstMoves(review).slice(0, LISTED_MOVES);
  if (worst.length === 0) return <Faint>None found.</Faint>;
  return worst.map((number) => (
    <Clickable key={number} picked={number} justifyContent="space-between">
      <Choice label={number === 0 ? 'The start' : `Move ${number}`} isChosen={number === move} />
      <ThemedText fg={review.verdicts[number]?.isFatal ? THEME.bad : THEME.warn}>
        {review.verdicts[number]?.label}
      </ThemedText>
    </Clickable>
  ));
}

function reviewParts<T extends GameTypes>(review: Review<T> | undefined, move: number): ReviewParts {
  const paint: Paint = (canvas, frame) => review && paintReviewChart(canvas, frame, review.verdicts, move);
  return {
    chart: (
      <Panel title="Best score in reach" flexGrow={1}>
        <Picture paint={paint} flexGrow={1} />
      </Panel>
    ),
    worst: (
      <Panel title="Worst moves" minHeight={LISTED_MOVES + 2} flexGrow={1}>
        {review ? worstList(review, move) : <Faint>Working them out…</Faint>}
      </Panel>
    ),
  };
}

const LONG_STEP = 10;

/** Indexes into `moments`: first the moment before the first move, and then the moment that each move led to. */
function stepsOf<T extends GameTypes>(moments: readonly Moment<T>[]): number[] {
  const moves = [...moments.keys()].filter(
    (index) => index > 0 && moments[index]?.result.moves !== moments[index - 1]?.result.moves,
  );
  return [(moves[0] ?? moments.length) - 1, ...moves];
}

/** A game move by move, beside a chart of how things stood. `done` is given the move to go on from, if any. */
export class ReviewScreen<T extends GameTypes> implements Screen {
  private readonly steps: readonly number[];
  private readonly leaving = new AbortController();
  private review: Review<T> | undefined;
  /** The move that the player picked. Until there is one, the screen shows the worst move. */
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
        {ui.body(this.step, reviewParts(review, move))}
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
    const { review } = this;
    const { verdict } = this.step;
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
