// The panels beside the map: the clock, the direction pad, the list of satellites, and the score.

import { Box } from 'ink';
import type { ReactElement } from 'react';
import { grouped, percent } from '../../../core/text.js';
import { THEME } from '../../../drawing/colour.js';
import type { Point } from '../../../drawing/raster.js';
import type { Overlays } from '../../../play/play-state.js';
import { paintDigits } from '../../../terminal/art.js';
import type { Canvas, Style } from '../../../terminal/canvas.js';
import { Panel, paintBorder } from '../../../terminal/components/page.js';
import { Picture } from '../../../terminal/components/picture.js';
import { starsText } from '../../../terminal/components/records.js';
import { Bar, Figure, Heading } from '../../../terminal/components/text.js';
import { type Frame, type Paint, useScreen } from '../../../terminal/screen.js';
import { colourOfGain } from '../drawing/scene.js';
import { COMPASS, type Compass } from '../rules/constellation.js';
import type { Preview } from '../rules/previews.js';
import { type Dispersal, type DispersalState, stepsLeft } from '../rules/rules.js';
import { ceilingOf, type MissionRules, starScores } from '../rules/setup.js';
import { formatGain, formatPlace } from '../script/narration.js';
import { badgeStyle, labelOf } from './satellite-map.js';

interface SideProps extends Overlays<Dispersal> {
  readonly view: DispersalState;
  readonly initials: string;
  readonly selected: number;
  readonly previews: readonly Preview[];
}

const WARNING_SECONDS = 30;
const ALARM_SECONDS = 10;

function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The title repeats the time as text, for a screen reader, and says in words what the colour does. */
function ClockPanel({ seconds }: { readonly seconds: number }): ReactElement {
  const text = formatClock(seconds);
  const isLate = seconds <= WARNING_SECONDS;
  const alarm = seconds <= ALARM_SECONDS ? THEME.bad : THEME.warn;
  const fg = isLate ? alarm : THEME.accent;
  const paint: Paint = (canvas, frame) => {
    paintBorder(canvas, isLate ? `HURRY! ${text}` : `Time ${text}`);
    paintDigits(canvas, text, fg, frame);
  };
  return <Picture paint={paint} height={5} flexShrink={0} />;
}

const BUTTONS: Readonly<Record<Compass, Point>> = {
  N: { x: 8, y: 1 },
  W: { x: 2, y: 2 },
  E: { x: 14, y: 2 },
  S: { x: 8, y: 4 },
};
/** Where the change in score of each move is written. One with `end` is set against the right edge. */
const GAINS: Readonly<Record<Compass, Point & { readonly end?: true }>> = {
  N: { x: 20, y: 1, end: true },
  W: { x: 2, y: 3 },
  E: { x: 19, y: 3, end: true },
  S: { x: 20, y: 4, end: true },
};
const PLAIN: Style = { fg: THEME.bright, bg: THEME.line, bold: true };
const ADVISED: Style = { fg: THEME.sky, bg: THEME.gold, bold: true };

function paintButton(
  canvas: Canvas,
  frame: Frame,
  { x, y }: Point,
  label: string,
  name: string,
  style: Style = PLAIN,
): void {
  canvas.text(x, y, label, style);
  frame.onClick(canvas.region({ x, y, width: label.length, height: 1 }), () => ({ name }));
}

function paintGain(canvas: Canvas, { move, gain }: Preview): void {
  const { x, y, end } = GAINS[move.direction];
  const text = gain === undefined ? 'barred' : formatGain(gain);
  canvas.text(end ? x - text.length : x, y, text, { fg: gain === 0 ? THEME.faint : colourOfGain(gain) });
}

function DirectionPad({ view: { constellation }, selected, previews, hinted }: SideProps): ReactElement {
  const advised = hinted?.kind === 'move' && hinted.satellite === selected ? hinted.direction : undefined;
  const paint: Paint = (canvas, frame) => {
    paintBorder(canvas, `At ${formatPlace(constellation.satellite(selected))}`);
    for (const direction of COMPASS) {
      const label = direction === advised ? `[►${direction}◄]` : `[ ${direction} ]`;
      const style = direction === advised ? ADVISED : PLAIN;
      paintButton(canvas, frame, BUTTONS[direction], label, direction.toLowerCase(), style);
    }
    for (const preview of previews) paintGain(canvas, preview);
    paintButton(canvas, frame, { x: 9, y: 2 }, `(${selected})`, 'tab', badgeStyle(selected));
    paintButton(canvas, frame, { x: 2, y: 5 }, '[Give me a hint!]', 'h');
  };
  return <Picture paint={paint} height={7} flexShrink={0} />;
}

function SatelliteList({ view: { constellation, setup }, selected }: SideProps): ReactElement {
  const paint: Paint = (canvas, frame) => {
    paintBorder(canvas, 'Satellites');
    for (const [index, satellite] of constellation.satellites.entries()) {
      const number = index + 1;
      const place = formatPlace(satellite);
      canvas.text(2, number, labelOf(number, setup.mission?.pinned), badgeStyle(number));
      if (number === selected) canvas.put(1, number, '►', { fg: THEME.bright });
      canvas.text(canvas.width - 2 - place.length, number, place, { bold: number === selected });
      frame.onClick(canvas.region({ x: 0, y: number, width: canvas.width, height: 1 }), () => ({
        name: 'pick',
        picked: `${number}`,
      }));
    }
  };
  return <Picture paint={paint} height={constellation.size + 2} flexShrink={0} />;
}

function ScorePanel({ view, initials }: SideProps): ReactElement {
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

export function SidePanels(props: SideProps): ReactElement {
  const { view, secondsLeft } = props;
  const { constellation, setup } = view;
  const hasRoom = useScreen().height >= constellation.size + ROWS_BESIDE_LIST;
  return (
    <Box width={21} flexShrink={0} flexDirection="column" justifyContent="center">
      {secondsLeft !== undefined && <ClockPanel seconds={secondsLeft} />}
      {setup.mission && (
        <Panel title="Stars">
          <StarScores mission={setup.mission} score={constellation.score} />
        </Panel>
      )}
      <ScorePanel {...props} />
      <DirectionPad {...props} />
      {hasRoom && <SatelliteList {...props} />}
    </Box>
  );
}
