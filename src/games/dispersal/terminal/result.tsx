// The page that follows a game of Personal Space: its figures, a chart of its score, and its stars or its tables.

import { Box } from 'ink';
import type { ReactElement } from 'react';
import { grouped } from '../../../core/text.js';
import { mix, THEME } from '../../../drawing/colour.js';
import { warningNotice } from '../../../play/controls.js';
import type { Standing } from '../../../play/ending.js';
import { paintDigits } from '../../../terminal/art.js';
import { type Canvas, paintColumn } from '../../../terminal/canvas.js';
import { type PageProps, Panel } from '../../../terminal/components/page.js';
import { Picture } from '../../../terminal/components/picture.js';
import { starsText, TopFive } from '../../../terminal/components/records.js';
import { Figure, Gap, Readings } from '../../../terminal/components/text.js';
import { useScreen } from '../../../terminal/screen.js';
import { sceneOf } from '../drawing/scene.js';
import { detailOf, type FinishedDispersal } from '../play/flow.js';
import { plannerReadings, resultNotice, resultReadings, topOf } from '../play/readings.js';
import { tableOf } from '../rules/rules.js';
import { limitsOf, MOVES_PER_STEP, TOTAL_MOVES } from '../rules/setup.js';
import { DISPERSAL_TITLE } from '../script/narration.js';
import { StarScores } from './panels.js';
import { puzzleResultPage } from './puzzle-result.js';
import { paintFlatMap } from './satellite-map.js';

interface ResultData extends Standing, Omit<FinishedDispersal, 'topFiveNotice' | 'planned'> {
  readonly initials: string;
  readonly isPixel: boolean;
  /** What the planner reaches from the same start, once that is known. */
  readonly planned: number | undefined;
}

/** From this width there is room for the final map. */
const WIDE = 120;

function Figures({ view, isPractice, initials, planned }: ResultData): ReactElement {
  const { score } = view.constellation;
  return (
    <Panel title={isPractice ? 'Practice, not ranked' : 'Result'} width={28} justifyContent="center">
      <Picture paint={(canvas, frame) => paintDigits(canvas, `${score}`, THEME.gold, frame)} height={3} />
      <Readings readings={resultReadings(view, initials)} />
      <Gap />
      <Readings readings={plannerReadings(view.setup, planned)} />
    </Panel>
  );
}

/** Columns for the labels of the scale. */
const MARGIN = 7;

function paintMoveNumbers(canvas: Canvas, moves: number): void {
  const width = canvas.width - MARGIN;
  const faint = { fg: THEME.faint };
  canvas.text(1, canvas.height - 1, 'move', faint);
  for (let move = 0; move <= moves; move += moves === TOTAL_MOVES ? MOVES_PER_STEP : 2) {
    const x = MARGIN + Math.min(width - 2, Math.round((move * (width - 1)) / moves));
    canvas.text(x, canvas.height - 1, `${move}`, faint);
  }
}

/** The score move by move, as columns under a line for the top score. */
function paintScoreChart(canvas: Canvas, { view: { setup }, scoreByMove }: ResultData): void {
  const top = topOf(setup);
  const moves = limitsOf(setup).steps.length;
  const plot = canvas.region({ x: MARGIN, y: 1, width: canvas.width - MARGIN, height: canvas.height - 2 });
  const heading = `${grouped(top.score).padStart(MARGIN - 1)} ${` ${top.name} `.padStart(plot.width - 2, '┄')}┄┄`;
  canvas.text(0, 0, heading, { fg: THEME.gold });
  canvas.text(MARGIN - 2, plot.height, '0', { fg: THEME.faint });
  for (let x = 0; x < plot.width; x++) {
    const share = (scoreByMove[Math.round((x * moves) / (plot.width - 1))] ?? 0) / top.score;
    paintColumn(plot, x, Math.round(8 * share * plot.height), (row) => mix(0x2f6fd0, THEME.good, row / plot.height));
  }
  paintMoveNumbers(canvas, moves);
}

function Charts(data: ResultData): ReactElement {
  return (
    <>
      <Panel title="Score by move" flexGrow={2} flexBasis={0}>
        <Picture paint={(canvas) => paintScoreChart(canvas, data)} flexGrow={1} />
      </Panel>
      {useScreen().width >= WIDE && (
        <Panel title="Where they ended" flexGrow={3} flexBasis={0}>
          <Picture paint={paintFlatMap(sceneOf(data.view), data.isPixel)} flexGrow={1} />
        </Panel>
      )}
    </>
  );
}

function TablePanel({ scores, id, level }: ResultData & { readonly level?: number }): ReactElement {
  return (
    <Panel title={level ? `Top 5 at level ${level}` : 'Top 5'} width="50%">
      <TopFive table={scores.table(tableOf(level))} id={id} />
    </Panel>
  );
}

/** A mission's stars, or else the tables. */
function Places(data: ResultData): ReactElement {
  const { view, result, stars } = data;
  const { mission } = view.setup;
  if (mission)
    return (
      <Panel title="Stars" flexGrow={1} paddingX={26}>
        <Figure label="Earned" fg={THEME.gold}>
          {starsText(stars)}
        </Figure>
        <StarScores mission={mission} score={result.score} />
      </Panel>
    );
  return (
    <>
      <TablePanel {...data} />
      <TablePanel {...data} level={result.level} />
    </>
  );
}

export function resultPage(data: ResultData): PageProps {
  const { view } = data;
  if (view.setup.puzzle) return puzzleResultPage(view.setup.puzzle, data);
  const notice = warningNotice(data.warning) ?? resultNotice(view);
  const children = (
    <>
      <Box flexGrow={1}>
        <Figures {...data} />
        <Charts {...data} />
      </Box>
      <Box flexShrink={0}>
        <Places {...data} />
      </Box>
    </>
  );
  return { title: DISPERSAL_TITLE, detail: detailOf(view.setup), notice, children };
}
