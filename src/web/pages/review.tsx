// The review of a finished game: its map, a chart of how things stood, and the worst moves.

import type { ReactElement, ReactNode } from 'react';
import type { GameTypes } from '../../core/game.js';
import { flatChartWords, LISTED_MOVES, type ReviewState, standingShares } from '../../play/pages/review.js';
import { useHost } from '../host.js';
import { Exits, KeyButton, pick, Stepper } from '../parts/buttons.js';
import { Frame } from '../parts/frame.js';

interface Props<T extends GameTypes> {
  readonly state: ReviewState<T>;
  readonly map?: ReactNode;
  readonly children?: ReactNode;
}

/** A column for each move, under a slider that picks one. */
function Chart<T extends GameTypes>({ state: { review, move } }: Props<T>): ReactElement {
  const host = useHost();
  const verdicts = review?.verdicts ?? [];
  const columns = standingShares(verdicts).map((share = 0, index) => {
    const { standing, cost = 0 } = verdicts[index] ?? {};
    const tone = standing === 0 ? 'bad' : cost > 0 ? 'warn' : 'good';
    const height = Math.max(0.06, share);
    const className = `${standing === undefined ? 'faint' : tone} ${index === move ? 'present' : ''}`;
    return <rect key={index} className={className} x={index + 0.1} y={1 - height} width={0.8} height={height} />;
  });
  return (
    <label className="chart">
      Best score in reach, {flatChartWords(verdicts) ?? 'by move'}
      <svg viewBox={`0 0 ${verdicts.length || 1} 1`} preserveAspectRatio="none" aria-hidden="true">
        {columns}
      </svg>
      <input
        type="range"
        max={verdicts.length - 1}
        value={move}
        onChange={({ target }) => host.press(pick(target.value))}
      />
    </label>
  );
}

export function Review<T extends GameTypes>({ state, map, children }: Props<T>): ReactElement {
  const worst = state.worst.slice(0, LISTED_MOVES).map((move) => (
    <KeyButton key={move} press={pick(move)} aria-current={move === state.move}>
      {move === 0 ? 'The start' : `Move ${move}`} <small>{state.review?.verdicts[move]?.label}</small>
    </KeyButton>
  ));
  return (
    <Frame place="aside" layout="stage review" detail={state.detail} notice={state.notice} back={['escape']}>
      {map}
      <div className="side">
        <div className="panel">{children}</div>
        <div className="controls">
          <Chart state={state} />
          <Stepper>{worst}</Stepper>
          <Exits without={['escape']} />
        </div>
      </div>
    </Frame>
  );
}
