// How Lunar Rover looks in play: the map, the gauges, and a pad that says what lies each way.

import type { ReactElement } from 'react';
import { capitalised } from '../../core/text.js';
import { type ImageSample, sampleImage } from '../../games/lunar/drawing/image-map.js';
import { type Scene, sceneInPlay } from '../../games/lunar/drawing/scene.js';
import { LunarControls } from '../../games/lunar/play/controls.js';
import type { LunarGameParts } from '../../games/lunar/play/flow.js';
import { basicRules, effectOf, extraRules } from '../../games/lunar/play/help.js';
import { aheadWords, beaconOf, gaugesOf, ghostReadings, parNote, siteWorth } from '../../games/lunar/play/panels.js';
import {
  DIRECTIONS,
  distance,
  formatPosition,
  HEADINGS,
  neighbour,
  type Position,
} from '../../games/lunar/rules/geometry.js';
import { previewMoves } from '../../games/lunar/rules/previews.js';
import type { Lunar, LunarView } from '../../games/lunar/rules/state.js';
import { CELLS, type Cell, ROCK, SAFE, TERRAIN } from '../../games/lunar/rules/terrain.js';
import { siteAt } from '../../games/lunar/solver/survey.js';
import type { Overlays } from '../../play/play-state.js';
import type { Host } from '../host.js';
import { type Body, type GameUi, Paragraphs } from '../pages/play.js';
import { Pad, pick } from '../parts/buttons.js';
import { type Paint, Picture } from '../parts/picture.js';
import { Readings, type Shown } from '../parts/records.js';
import type { BoardView, CellGestures } from './map.js';

function legendLine(name: string, effect: string, sample: ImageSample): ReactElement {
  const paint: Paint = (room) => ({ ...room, ...sampleImage(sample) });
  return (
    <li key={name}>
      <Picture paint={paint} /> {name} <small>{effect}</small>
    </li>
  );
}

/** Above a board of so few rows, an upright phone has room for the legend. */
const ROOMY_ROWS = 9;

/** What the board has or may hide. It is made once, so that React and its canvases leave it alone. */
function legendOf(view: LunarView): ReactElement {
  const rows = view.toRows();
  const cells = CELLS.filter(
    (cell) => view.concealment || view.options.dynamic || rows.some((row) => row.includes(cell)),
  );
  return (
    <ul className="legend">
      {cells.map((ground) => legendLine(TERRAIN[ground].name, effectOf(ground), { ground }))}
      {Boolean(view.options.aliens ?? view.aliens.length) &&
        legendLine('alien', '? and × are its next cell', { ground: SAFE, hasAlien: true })}
      {view.options.dynamic && legendLine('meteor', 'hits when its count ends', { ground: SAFE, hasMeteor: true })}
      {view.isLanding &&
        !view.concealment &&
        legendLine('red ground', 'no win from there', { ground: SAFE, isHopeless: true })}
    </ul>
  );
}

function landingReadings({ view, survey }: Scene, site: Position): Shown[] {
  const cell = (view.at(site) ?? SAFE) as Cell;
  const place: Shown = {
    label: capitalised(TERRAIN[cell].name),
    value: formatPosition(site),
    tone: cell === ROCK ? 'bad' : undefined,
  };
  return [place, ...(view.concealment || cell === ROCK ? [] : siteWorth(survey && siteAt(survey, site)))];
}

export class LunarUi implements GameUi<Lunar> {
  readonly controls: LunarControls;
  readonly detail: string;
  readonly rules: ReactElement;
  readonly ghostReadings = ghostReadings;
  readonly touch = [
    'Swipe the map, tap a cell in line with the rover, or press an arrow, to drive one cell. To land, tap a site twice.',
    'With the pencil out, tap or drag to sketch a route. It costs nothing, and the gauges show how it would end.',
    'A wide board is zoomed, under a strip of all of it. Tap the strip to look somewhere else.',
  ];
  private readonly legend: ReactElement;

  constructor(
    private readonly host: Host,
    private readonly boardView: BoardView,
    private readonly parts: LunarGameParts,
  ) {
    const { view, pars, aim, description } = parts;
    const rules = [basicRules(view), ...extraRules(view), aim];
    this.controls = new LunarControls(view, pars, boardView);
    this.detail = description;
    this.legend = legendOf(view);
    this.rules = (
      <>
        <Paragraphs of={rules} />
        {this.legend}
      </>
    );
  }

  body(view: LunarView, overlays: Overlays<Lunar>): Body {
    if (!view.concealment) this.parts.onRevealed();
    const scene = sceneInPlay(this.controls, view, overlays);
    const readings = scene.cursor ? landingReadings(scene, scene.cursor) : this.drivingReadings(scene);
    return {
      map: this.boardView.map(scene, overlays.isWatched ? {} : this.gesturesOn(scene)),
      panel: (
        <>
          <Readings of={readings} />
          <div className={view.rows <= ROOMY_ROWS ? 'roomy' : undefined}>{this.legend}</div>
        </>
      ),
      pad: this.padOf(scene, overlays),
    };
  }

  /** With the pencil out, these are for the end of the sketch. */
  private drivingReadings({ view, sketch }: Scene): Shown[] {
    const { rover } = sketch ?? view;
    // The search for par would fetch its code, and take the processor, while the player waits for the first map.
    const par = this.boardView.hasShown ? this.controls.parOf(view) : undefined;
    const beacon = beaconOf(view);
    const label = view.options.rovers ? `Rover ${view.active + 1}, moves` : 'Moves';
    const moves = `${view.moves + (sketch?.strokes.length ?? 0)}`;
    return [
      ...(rover ? gaugesOf(rover) : []),
      { label: sketch ? 'In pencil' : label, value: moves, note: par && parNote(par), tone: sketch && 'gold' },
      ...(beacon ? [{ label: 'Beacon', value: beacon }] : []),
    ];
  }

  private padOf({ view, sketch, cursor }: Scene, { hinted }: Overlays<Lunar>): ReactElement {
    const seen = sketch?.end ?? view;
    const previews =
      seen.rover && !cursor && !sketch?.failure && !sketch?.rover.fate ? previewMoves(seen, seen.rover) : [];
    const moves = DIRECTIONS.map((direction, index) => ({
      key: HEADINGS[direction].name,
      name: HEADINGS[direction].name,
      letter: direction,
      words: previews[index] && aheadWords(previews[index]),
      isAdvised: hinted?.kind === 'drive' && hinted.direction === direction,
    }));
    return <Pad moves={moves} />;
  }

  private gesturesOn({ view, cursor, sketch }: Scene): CellGestures {
    const { host, controls } = this;
    const pickCell = ({ row, col }: Position): void => host.press(pick(`${row} ${col}`));
    const aim = (site: Position): void => {
      controls.focusOn({ kind: 'land', site });
      host.refresh();
    };
    if (cursor) return { tap: (site) => (distance(site, cursor) > 0 ? aim : pickCell)(site) };
    if (sketch) return { tap: pickCell, drag: pickCell };
    const driveTowards = (cell: Position): void => {
      const from = view.rover?.position ?? cell;
      const nearer = DIRECTIONS.filter((way) => distance(neighbour(from, way), cell) < distance(from, cell));
      const other = view.rovers.findIndex(({ position, fate }) => !fate && distance(position, cell) === 0);
      if (other >= 0 && other !== view.active) host.press(`${other + 1}`);
      else if (nearer.length === 1) host.press(...nearer);
    };
    return { tap: driveTowards, swipe: (key) => host.press(key) };
  }
}
