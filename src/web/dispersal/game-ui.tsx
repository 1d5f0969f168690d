// How Personal Space looks in play: the map, the score or the steps, the satellites, and the pad.

import type { ReactElement } from 'react';
import { grouped } from '../../core/text.js';
import { css, THEME } from '../../drawing/colour.js';
import { colourOf, colourOfPreview, type SceneInPlay, sceneInPlay } from '../../games/dispersal/drawing/scene.js';
import { type ViewChoices, Viewpoint } from '../../games/dispersal/drawing/viewpoint.js';
import { DispersalControls } from '../../games/dispersal/play/controls.js';
import {
  clockReading,
  countedRuns,
  formatDegrees,
  ghostReadings,
  listSteps,
  previewText,
} from '../../games/dispersal/play/figures.js';
import { type DispersalGame, detailOf } from '../../games/dispersal/play/flow.js';
import { starLines, topOf } from '../../games/dispersal/play/readings.js';
import { rulesOf } from '../../games/dispersal/play/rules-text.js';
import { formatPlace } from '../../games/dispersal/rules/constellation.js';
import { crowdedPairsOf } from '../../games/dispersal/rules/room.js';
import {
  type Dispersal,
  type DispersalState,
  dispersal,
  type Moved,
  stepsLeft,
} from '../../games/dispersal/rules/rules.js';
import { movableIn, type PuzzleRules } from '../../games/dispersal/rules/setup.js';
import type { Overlays } from '../../play/play-state.js';
import type { Host } from '../host.js';
import { type Body, type GameUi, Paragraphs } from '../pages/play.js';
import { KeyButton, Pad, pick } from '../parts/buttons.js';
import { Readings, type Shown } from '../parts/records.js';
import { mapInPlay } from './map.js';

const ARROWS = { N: 'up', W: 'left', S: 'down', E: 'right' } as const;
const NAMES = { N: 'north', W: 'west', S: 'south', E: 'east' } as const;

const KEY = (
  <p className="key">
    Steps go in order, and ★ is a win on that one.
    <br />
    <i className="good">●</i>&nbsp;clear <i className="good">○</i>&nbsp;clear of pins <i>■</i>&nbsp;pinned{' '}
    <i className="warn">▨</i>&nbsp;no stopping
  </p>
);

/** A puzzle's steps in order, each with the move that it was spent on or the stars of a win there. */
export function stepList(puzzle: PuzzleRules, view: DispersalState, latest: readonly Moved[]): ReactElement {
  return (
    <ol className="steps" aria-label="Steps, in the order of their use">
      {listSteps(puzzle, view, latest).map(({ degrees, status, move, stars = 0 }, index) => (
        <li key={index} className={status} aria-current={status === 'next'}>
          <b>{degrees}°</b>{' '}
          <small style={move && { color: css(colourOf(move.satellite)) }}>
            {move ? dispersal.format(move) : '★'.repeat(stars)}
          </small>
        </li>
      ))}
    </ol>
  );
}

function puzzleReadings({ aim, par }: PuzzleRules, view: DispersalState, isSketch: boolean): Shown[] {
  const { closest } = view.constellation;
  const crowded = crowdedPairsOf(view).length;
  return [
    {
      label: `Closest: ${closest.numbers.join(' & ')}`,
      value: formatDegrees(closest.miles),
      note: ` aim ${aim}°`,
      tone: crowded ? 'bad' : 'good',
    },
    { label: 'Red pairs', value: `${crowded}` },
    {
      label: isSketch ? 'In pencil' : 'Moves',
      value: `${view.moves}`,
      note: ` of par ${par}`,
      tone: isSketch ? 'gold' : undefined,
    },
  ];
}

function classicReadings(view: DispersalState, secondsLeft: number | undefined): Shown[] {
  const { score, closest } = view.constellation;
  const top = topOf(view.setup);
  const steps = stepsLeft(view);
  const nextStar = view.setup.mission && starLines(view.setup.mission, score).findLast(({ isReached }) => !isReached);
  return [
    { label: 'Score', value: grouped(score), share: score / top.score, tone: 'gold' },
    nextStar
      ? { label: `For ${'★'.repeat(nextStar.stars)}`, value: grouped(nextStar.least) }
      : { label: 'Miles', value: grouped(closest.miles) },
    { label: 'Moves left', value: `${steps.length}`, note: ` at ${steps[0] ?? 0}°` },
    ...(secondsLeft === undefined ? [] : [clockReading(secondsLeft)]),
  ];
}

function bringInSight(button: HTMLElement | null): void {
  button?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

function satelliteRow({ setup }: DispersalState, { constellation, selected }: SceneInPlay): ReactElement {
  return (
    <div className="satellites">
      {movableIn(setup).map((number) => (
        <KeyButton
          key={number}
          press={pick(number)}
          aria-pressed={number === selected}
          ref={number === selected ? bringInSight : undefined}
          aria-label={`Satellite ${number}, at ${formatPlace(constellation.satellite(number))}`}
        >
          <b style={{ background: css(colourOf(number)) }}>{number}</b>
        </KeyButton>
      ))}
    </div>
  );
}

function padOf({ setup }: DispersalState, scene: SceneInPlay, { hinted }: Overlays<Dispersal>): ReactElement {
  const moves = (['N', 'W', 'S', 'E'] as const).map((direction) => {
    const preview = scene.previews.find(({ move }) => move.direction === direction);
    const tone = (['good', 'bad'] as const).find((name) => preview && THEME[name] === colourOfPreview(preview, scene));
    const isAdvised = hinted?.kind === 'move' && hinted.satellite === scene.selected && hinted.direction === direction;
    const words = preview && { text: previewText(preview, setup).replace(/^\d+°/, 'gap $&'), tone };
    return { key: ARROWS[direction], letter: direction.toLowerCase(), name: NAMES[direction], words, isAdvised };
  });
  return <Pad moves={moves} />;
}

export class DispersalUi implements GameUi<Dispersal> {
  readonly controls: DispersalControls;
  readonly detail: string;
  readonly rules: ReactElement;
  readonly ghostReadings = ghostReadings;
  readonly touch = [
    'Tap a satellite, on the map or under it, to select it. Press a direction, or swipe a flat map, to move it.',
    'View changes the map. Drag the globe to turn it.',
  ];
  private readonly viewpoint: Viewpoint;

  constructor(
    private readonly host: Host,
    choices: ViewChoices,
    { setup, selected, briefing }: DispersalGame,
  ) {
    this.detail = detailOf(setup);
    this.viewpoint = new Viewpoint(choices, setup);
    this.controls = new DispersalControls(setup, selected, host.clock, this.viewpoint);
    this.rules = <Paragraphs of={[...(briefing ? [briefing.join(' ')] : []), ...rulesOf(setup)]} />;
  }

  body(played: DispersalState, overlays: Overlays<Dispersal>): Body {
    const { puzzle, mission } = played.setup;
    const view = this.controls.seen(played);
    const scene = sceneInPlay(this.controls, played, overlays);
    const panel = (
      <>
        <Readings
          of={
            puzzle
              ? puzzleReadings(puzzle, view, scene.trails !== undefined)
              : classicReadings(view, overlays.secondsLeft)
          }
        />
        {puzzle && stepList(puzzle, view, scene.trails ?? [])}
        {puzzle && KEY}
        {mission && <p className="faint">Steps, in degrees: {countedRuns(stepsLeft(view)).join(', ')}</p>}
      </>
    );
    const pad = (
      <>
        {satelliteRow(view, scene)}
        {padOf(view, scene, overlays)}
      </>
    );
    return { map: mapInPlay(this.host, this.viewpoint, scene, !overlays.isWatched), panel, pad };
  }
}
