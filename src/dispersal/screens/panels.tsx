import { Box } from 'ink';
import type { ReactElement } from 'react';
import { grouped, percent } from '../../core/text.js';
import { Bar, Figure } from '../../terminal/components/figures.js';
import { Panel } from '../../terminal/components/panel.js';
import { Say } from '../../terminal/components/say.js';
import { THEME } from '../../terminal/theme.js';
import { badgeStyle } from '../maps/badges.js';
import type { Constellation } from '../rules/constellation.js';
import type { DispersalState } from '../rules/game.js';
import { ceilingOf, stepAfter, TOTAL_MOVES } from '../rules/levels.js';
import { formatPlace } from '../text/narration.js';

export function ScorePanel({
  view: { constellation, moves },
  initials,
}: {
  readonly view: DispersalState;
  readonly initials: string;
}): ReactElement {
  const share = constellation.score / ceilingOf(constellation.size);
  return (
    <Panel title="Score">
      <Box justifyContent="space-between">
        <Say fg={THEME.gold} bold>
          {initials}
        </Say>
        <Say fg={THEME.gold} bold>
          {grouped(constellation.score)}
        </Say>
      </Box>
      <Bar share={share} fg={THEME.good} />
      <Figure label="Of ceiling">{percent(share, 1)}</Figure>
      <Figure label="Closest" fg={THEME.bad}>
        {constellation.closest.numbers.join(' & ')}
      </Figure>
      <Figure label="Miles">{grouped(constellation.closest.miles)}</Figure>
      <Figure label="Moves left">{TOTAL_MOVES - moves}</Figure>
      <Figure label="Step">{stepAfter(moves)}°</Figure>
    </Panel>
  );
}

interface SatelliteProps {
  readonly constellation: Constellation;
  readonly number: number;
  readonly isSelected?: boolean;
}

export function SatelliteLine({ constellation, number, isSelected }: SatelliteProps): ReactElement {
  return (
    <Box justifyContent="space-between" flexShrink={0}>
      <Say>
        <Say {...badgeStyle(number)}>({number})</Say>
        {isSelected && '◄'}
      </Say>
      <Say bold={isSelected}>{formatPlace(constellation.satellite(number))}</Say>
    </Box>
  );
}

export function SatellitesPanel({
  constellation,
  selected,
}: {
  readonly constellation: Constellation;
  readonly selected: number;
}): ReactElement {
  return (
    <Panel title="Satellites">
      {constellation.satellites.map((_, index) => (
        <SatelliteLine
          key={index}
          constellation={constellation}
          number={index + 1}
          isSelected={index + 1 === selected}
        />
      ))}
    </Panel>
  );
}
