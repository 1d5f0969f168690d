// How the player looks at the Earth: the choice of view, whether the aids show, and the turning of the globe.

import { geoDistance } from 'd3-geo';
import { clamp, wrap } from '../../../core/numbers.js';
import type { FrameClock } from '../../../drawing/raster.js';
import { type Binding, type Key, SHIFT_ARROWS } from '../../../play/bindings.js';
import type { Remembered } from '../../../storage/settings.js';
import type { Constellation, Satellite } from '../rules/constellation.js';
import { type DispersalSetup, FIRST_HONOURS_LEVEL } from '../rules/setup.js';
import { VIEWS, type ViewName } from '../start.js';
import { GRID_TURN } from './grid-cut.js';
import { gridView } from './grid-view.js';
import { type Facing, globeView, type MapMaker, mercatorView, type Place, polarView } from './projections.js';
import type { SatelliteScene } from './scene.js';

const TURN_MS = 420;
/** The first frame of a turn already shows this much of it, so that a key is answered at once. */
const HEAD_START_MS = 25;
/** North stays up: the globe tilts no farther than this to follow a satellite. */
const MAX_TILT = 60;
/** A satellite this far from the middle is near the rim, in radians. */
const OUT_OF_SIGHT = 1.1;

/** Which way the globe faces, and its smooth turn towards a new place. */
export class GlobeRotation {
  /** It is being dragged, and so is drawn as one that turns. */
  isHeld = false;
  private from: Place;
  private facing: Place;
  private beganAt: number | undefined = Number.NEGATIVE_INFINITY;

  constructor(private goal: Place) {
    this.goal = { lat: clamp(goal.lat, -MAX_TILT, MAX_TILT), lon: goal.lon };
    this.from = this.goal;
    this.facing = this.goal;
  }

  turnTo({ lat, lon }: Place, maxTilt: number = MAX_TILT): void {
    this.from = this.facing;
    this.goal = { lat: clamp(lat, -maxTilt, maxTilt), lon: wrap(lon + 180, 360) - 180 };
    this.beganAt = undefined;
  }

  /** Turns only if the place is near the rim or behind it, so that most moves leave the globe still. */
  keepInSight(place: Place): void {
    if (geoDistance([place.lon, place.lat], [this.goal.lon, this.goal.lat]) > OUT_OF_SIGHT) this.turnTo(place);
  }

  spin({ lat, lon }: Place): void {
    this.turnTo({ lat: this.goal.lat + lat, lon: this.goal.lon + lon }, 90);
  }

  drag(by: Place): void {
    this.spin(by);
    this.isHeld = true;
    this.beganAt = Number.NEGATIVE_INFINITY;
  }

  /** The place in the middle at this frame. Asks for another frame until the turn is over. */
  centreAt(frame: FrameClock): Facing {
    this.beganAt ??= frame.now - HEAD_START_MS;
    const left = Math.max(0, 1 - (frame.now - this.beganAt) / TURN_MS) ** 2;
    const { from, goal } = this;
    if (left > 0) frame.animate();
    this.facing = {
      lat: goal.lat + left * (from.lat - goal.lat),
      lon: goal.lon + left * (wrap(from.lon - goal.lon + 180, 360) - 180),
    };
    return { ...this.facing, isTurning: left > 0 || this.isHeld };
  }
}

const SPIN = 30;
const SPINS: Readonly<Record<string, Place>> = {
  ',': { lat: 0, lon: -SPIN },
  '.': { lat: 0, lon: SPIN },
  'shift-left': { lat: 0, lon: -SPIN },
  'shift-right': { lat: 0, lon: SPIN },
  'shift-up': { lat: SPIN, lon: 0 },
  'shift-down': { lat: -SPIN, lon: 0 },
};

/** Only a puzzle has the grid. */
export type AnyView = ViewName | 'grid';

export const VIEW_NAMES: Readonly<Record<AnyView, string>> = {
  mercator: 'Mercator',
  polar: 'Polar',
  globe: 'Globe',
  grid: 'Grid view',
};

const PUZZLE_VIEWS: readonly AnyView[] = ['grid', ...VIEWS];

/** The names under which the choices are remembered. Puzzles have a view of their own, since they open on the grid. */
const NAMES = { view: 'dispersal view', puzzleView: 'dispersal puzzle view', aids: 'dispersal aids' } as const;

/** What lasts from one game to the next. */
export interface ViewChoices {
  readonly remembered: Pick<Remembered, 'oneOf' | 'isOn' | 'remember'>;
  /** The view that a flag asked for, which holds until the player chooses another. */
  flagged?: ViewName | undefined;
}

function after<Item>(items: readonly Item[], item: Item): Item {
  return items[(items.indexOf(item) + 1) % items.length] ?? item;
}

export class Viewpoint {
  private rotation: GlobeRotation | undefined;
  /** The degrees by which the player has slid the grid along. */
  private slid = 0;
  private watched: { readonly number: number; readonly satellite: Satellite } | undefined;

  constructor(
    private readonly choices: ViewChoices,
    private readonly setup: DispersalSetup,
  ) {}

  get view(): AnyView {
    const { flagged, remembered } = this.choices;
    const { puzzle, start } = this.setup;
    if (puzzle) return flagged ?? remembered.oneOf(NAMES.puzzleView, PUZZLE_VIEWS) ?? 'grid';
    return (
      flagged ?? remembered.oneOf(NAMES.view, VIEWS) ?? (start.length >= FIRST_HONOURS_LEVEL ? 'globe' : 'mercator')
    );
  }

  /** The rings, the green and the letters of the moves. */
  get showsAids(): boolean {
    return this.choices.remembered.isOn(NAMES.aids) ?? true;
  }

  bindings(): Binding[] {
    const spin = ({ name }: Key): void => this.spin(SPINS[name] as Place);
    const isOff = this.view !== 'globe' && this.view !== 'grid';
    const spinning = this.view === 'grid' ? 'slide the map' : 'spin the globe';
    return [
      { keys: ['v'], does: 'view', help: [['v', 'next view']], run: () => this.nextView() },
      {
        keys: ['i'],
        help: [['i', 'rings on, off']],
        does: this.showsAids ? undefined : 'rings on',
        run: () => this.toggleAids(),
      },
      { keys: [',', '.'], label: ', .', does: this.view === 'globe' ? 'spin' : undefined, help: [], isOff, run: spin },
      { keys: SHIFT_ARROWS, help: [['Shift-←↑→↓', spinning]], isOff, run: spin },
    ];
  }

  /** Turns the globe by so many degrees at once, as a drag does. */
  drag(by: Place): void {
    this.rotation?.drag(by);
  }

  /** Ends a drag. */
  release(): void {
    if (this.rotation) this.rotation.isHeld = false;
  }

  /** The map for this frame. The globe follows the scene's selected satellite. */
  mapFor({ selected = 1, constellation, puzzle }: SatelliteScene, frame: FrameClock): MapMaker {
    const rotation = this.follow(selected, constellation);
    const globe: MapMaker = (area) => globeView(area, rotation.centreAt(frame));
    const grid: MapMaker = (area) => gridView(area, (puzzle?.west ?? 0) + this.slid);
    return { mercator: mercatorView, polar: polarView, grid, globe }[this.view];
  }

  /** The scene without the aids, if they are turned off. */
  shown(scene: SatelliteScene): SatelliteScene {
    return this.showsAids ? scene : { ...scene, ringDegrees: undefined, clearDegrees: undefined, previews: [] };
  }

  private spin(by: Place): void {
    if (this.view === 'grid') this.slid = wrap(this.slid + Math.sign(by.lon) * GRID_TURN, 360);
    else this.rotation?.spin(by);
  }

  private toggleAids(): void {
    this.choices.remembered.remember(NAMES.aids, !this.showsAids);
  }

  private nextView(): void {
    const { choices, view } = this;
    if (this.setup.puzzle) choices.remembered.remember(NAMES.puzzleView, after(PUZZLE_VIEWS, view));
    else choices.remembered.remember(NAMES.view, after<AnyView>(VIEWS, view));
    choices.flagged = undefined;
  }

  private follow(number: number, constellation: Constellation): GlobeRotation {
    const satellite = constellation.satellite(number);
    this.rotation ??= new GlobeRotation(satellite);
    if (this.watched && this.watched.number !== number) this.rotation.turnTo(satellite);
    else if (this.watched?.satellite !== satellite) this.rotation.keepInSight(satellite);
    this.watched = { number, satellite };
    return this.rotation;
  }
}
