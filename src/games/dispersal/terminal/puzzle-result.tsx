// The page that follows a puzzle: its map with the trails of the moves, its stars, and the steps or the streak.

import { Box } from 'ink';
import type { ReactElement } from 'react';
import { THEME } from '../../../drawing/colour.js';
import { warningNotice } from '../../../play/controls.js';
import type { Standing } from '../../../play/ending.js';
import { type PageProps, Panel } from '../../../terminal/components/page.js';
import { Calendar, StreakFigure, starsText } from '../../../terminal/components/records.js';
import { Figure, Gap, Readings } from '../../../terminal/components/text.js';
import { sceneOf } from '../drawing/scene.js';
import { detailOf, type FinishedDispersal } from '../play/flow.js';
import { puzzleReadings, resultNotice } from '../play/readings.js';
import { dailyDayOf, type PuzzleRules } from '../rules/setup.js';
import { DISPERSAL_TITLE } from '../script/narration.js';
import { PuzzleLayout, StepsPanel } from './puzzle-panels.js';
import { paintFlatMap } from './satellite-map.js';

type PuzzleResult = Standing & Pick<FinishedDispersal, 'view' | 'isPractice' | 'moved'>;

function Figures({ puzzle, view, stars, isPractice }: PuzzleResult & { readonly puzzle: PuzzleRules }): ReactElement {
  return (
    <Panel title={isPractice ? 'Practice, not ranked' : 'Result'} width={30}>
      <Figure label={view.outcome === 'won' ? 'Earned' : 'Not cleared'} fg={stars > 0 ? THEME.gold : THEME.faint}>
        {starsText(stars)}
      </Figure>
      <Gap />
      <Readings readings={puzzleReadings(puzzle, view)} />
    </Panel>
  );
}

function StreakPanel({ stats }: Standing): ReactElement {
  return (
    <Panel title="The daily game" width={40}>
      <StreakFigure stats={stats} />
      <Box justifyContent="center">
        <Calendar stats={stats} weeks={2} />
      </Box>
    </Panel>
  );
}

export function puzzleResultPage(puzzle: PuzzleRules, data: PuzzleResult): PageProps {
  const { view, moved, warning } = data;
  const children = (
    <PuzzleLayout map={paintFlatMap({ ...sceneOf(view), trails: moved }, false)}>
      <Figures {...data} puzzle={puzzle} />
      {dailyDayOf(view.setup) === data.stats.today ? (
        <StreakPanel {...data} />
      ) : (
        <StepsPanel title="Your moves" puzzle={puzzle} view={view} latest={moved} />
      )}
    </PuzzleLayout>
  );
  const notice = warningNotice(warning) ?? resultNotice(view);
  return { title: DISPERSAL_TITLE, detail: detailOf(view.setup), notice, children };
}
