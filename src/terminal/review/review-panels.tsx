import type { ReactElement } from 'react';
import { type Review, worstMoves } from '../../core/advice.js';
import type { GameTypes } from '../../core/game.js';
import { THEME } from '../../drawing/colour.js';
import { Choice } from '../components/choice.js';
import { Clickable } from '../components/clickable.js';
import { Panel } from '../components/panel.js';
import { Picture } from '../components/picture.js';
import { Faint, ThemedText } from '../components/themed-text.js';
import type { Paint } from '../screen-context.js';
import { paintReviewChart } from './review-chart.js';
import type { ReviewParts } from './review-ui.js';

const LISTED_MOVES = 3;

interface ReviewPanelsProps<T extends GameTypes> {
  readonly review: Review<T> | undefined;
  readonly chartTitle: string;
  readonly move: number;
}

function WorstMoves<T extends GameTypes>({
  review,
  move,
}: ReviewPanelsProps<T> & { readonly review: Review<T> }): ReactElement {
  const worst = worstMoves(review).slice(0, LISTED_MOVES);
  if (worst.length === 0) return <Faint>None found.</Faint>;
  return (
    <>
      {worst.map((number) => (
        <Clickable key={number} picked={number} justifyContent="space-between">
          <Choice label={number === 0 ? 'The start' : `Move ${number}`} isChosen={number === move} />
          <ThemedText fg={review.verdicts[number]?.isFatal ? THEME.bad : THEME.warn}>
            {review.verdicts[number]?.label}
          </ThemedText>
        </Clickable>
      ))}
    </>
  );
}

export function reviewParts<T extends GameTypes>(props: ReviewPanelsProps<T>): ReviewParts {
  const { review, chartTitle, move } = props;
  const paint: Paint = (canvas, frame) => review && paintReviewChart(canvas, frame, review.verdicts, move);
  return {
    chart: (
      <Panel title={chartTitle} flexGrow={1}>
        <Picture paint={paint} flexGrow={1} />
      </Panel>
    ),
    worst: (
      <Panel title="Worst moves" minHeight={LISTED_MOVES + 2} flexGrow={1}>
        {review ? <WorstMoves {...props} review={review} /> : <Faint>Working them out…</Faint>}
      </Panel>
    ),
  };
}
