import { Box } from 'ink';
import type { ReactElement } from 'react';
import { grouped, percent } from '../../../core/text.js';
import { THEME } from '../../../drawing/colour.js';
import type { Overlays } from '../../../play/play-state.js';
import { Panel } from '../../../terminal/components/page.js';
import { starsText } from '../../../terminal/components/records.js';
import { Bar, Figure, Heading } from '../../../terminal/components/text.js';
import { useScreen } from '../../../terminal/screen.js';
import type { Preview } from '../rules/previews.js';
import { type Dispersal, type DispersalState, stepsLeft } from '../rules/rules.js';
import { ceilingOf, type MissionRules, starScores } from '../rules/setup.js';
import { ClockPanel } from './clock-panel.js';
import { DirectionPad, SatelliteList } from './controls.js';

function ScorePanel({ view, initials }: Pick<SideProps, 'view' | 'initials'>): ReactElement {
  const { constellation, setup } = view;
  const share = constellation.score / (setup.mission?.par ?? ceilingOf(constellation.size));
  const steps = stepsLeft(view);
  return (
    <Panel title="Score">
      <Box justifyContent="space-between">
        <Heading>{initials}</Heading>
        <Heading>{grouped(constellation.score)}</Heading>
      </Box>
      <Bar share={share} fg={THEME.good} />
      <Figure label={setup.mission ? 'Of par' : 'Of ceiling'}>{percent(share, 1)}</Figure>
      <Figure label="Closest" fg={THEME.bad}>
        {constellation.closest.numbers.join(' & ')}
      </Figure>
      <Figure label="Miles">{grouped(constellation.closest.miles)}</Figure>
      <Figure label="Moves left">{steps.length}</Figure>
      <Figure label="Step">{steps[0] ?? 0} deg</Figure>
    </Panel>
  );
}

/** The score for each number of stars, lit where `score` reaches it. */
export function StarScores({
  mission,
  score,
}: {
  readonly mission: MissionRules;
  readonly score: number;
}): ReactElement {
  const figures = starScores(mission).map((least, index) => (
    <Figure key={index} label={starsText(index + 1)} fg={score >= least ? THEME.gold : THEME.faint}>
      {grouped(least)}
    </Figure>
  ));
  return <>{figures.reverse()}</>;
}

/** The rows that the title, the notice, the keys and the other panels take, with the list's own frame. */
const ROWS_BESIDE_LIST = 26;

interface SideProps extends Overlays<Dispersal> {
  readonly view: DispersalState;
  readonly initials: string;
  readonly selected: number;
  readonly previews: readonly Preview[];
}

export function SidePanels({ view, initials, selected, previews, hinted, secondsLeft }: SideProps): ReactElement {
  const { constellation, setup } = view;
  const hasRoom = useScreen().height >= constellation.size + ROWS_BESIDE_LIST;
  const advised = hinted?.kind === 'move' && hinted.satellite === selected ? hinted.direction : undefined;
  return (
    <Box width={21} flexShrink={0} flexDirection="column" justifyContent="center">
      {secondsLeft !== undefined && <ClockPanel seconds={secondsLeft} />}
      {setup.mission && (
        <Panel title="Stars">
          <StarScores mission={setup.mission} score={constellation.score} />
        </Panel>
      )}
      <ScorePanel view={view} initials={initials} />
      <DirectionPad constellation={constellation} selected={selected} previews={previews} advised={advised} />
      {hasRoom && <SatelliteList constellation={constellation} selected={selected} pinned={setup.mission?.pinned} />}
    </Box>
  );
}
