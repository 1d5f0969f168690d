// How the player looks at the Earth: the choice of view and graphics, and the turning of the globe.

import { geoDistance } from 'd3-geo';
import { clamp, wrap } from '../../../core/numbers.js';
import type { FrameClock } from '../../../drawing/raster.js';
import { type Binding, type Key, SHIFT_ARROWS } from '../../../play/bindings.js';
import type { Notice } from '../../../play/controls.js';
import type { Canvas } from '../../../terminal/canvas.js';
import type { Graphics } from '../../../terminal/graphics.js';
import type { Frame } from '../../../terminal/screen.js';
import { type Facing, globeView, mercatorView, type Place, polarView, type Room } from '../drawing/projections.js';
import type { SatelliteScene } from '../drawing/scene.js';
import type { Constellation, Satellite } from '../rules/constellation.js';
import { FIRST_HONOURS_LEVEL } from '../rules/setup.js';
import { VIEWS, type ViewName } from '../start.js';
import { paintSatelliteMap } from './satellite-map.js';

const TURN_MS = 420;
/** The first frame of a turn already shows this much of it, so that a key is answered at once. */
const HEAD_START_MS = 25;
/** North stays up: the globe tilts no farther than this to follow a satellite. */
const MAX_TILT = 60;
/** A satellite this far from the middle is near the rim, in radians. */
const OUT_OF_SIGHT = 1.1;

/** Which way the globe faces, and its smooth turn towards a new place. */
export class GlobeRotation {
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
    return { ...this.facing, isTurning: left > 0 };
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

export interface ViewSettings {
  /** The player's choice. Until there is one, the level decides. */
  view?: ViewName | undefined;
  /** Until the player chooses, only the globe is drawn in pixels. */
  readonly graphics: Graphics;
  readonly hasPixels: boolean;
  /** The rings and previews have been turned off. */
  hidesAids?: boolean;
}

/** Whether to use braille on a page that has no key to change the graphics. */
export function usesBraille({ hasPixels, graphics }: ViewSettings): boolean {
  return hasPixels && (graphics.wantsPixels ?? true);
}

/** How the Earth is looked at: the view, the graphics, and the way the globe faces. */
export class EarthView {
  private rotation: GlobeRotation | undefined;
  private watched: { readonly number: number; readonly satellite: Satellite } | undefined;

  /** What the player changes is written to `settings`, so it lasts into the next game. */
  constructor(
    private readonly settings: ViewSettings,
    private readonly level: number,
  ) {}

  get view(): ViewName {
    return this.settings.view ?? (this.level >= FIRST_HONOURS_LEVEL ? 'globe' : 'mercator');
  }

  private get isPixel(): boolean {
    return this.settings.hasPixels && (this.settings.graphics.wantsPixels ?? this.view === 'globe');
  }

  bindings(): Binding[] {
    const spin = ({ name }: Key): void => this.rotation?.spin(SPINS[name] as Place);
    const isOff = this.view !== 'globe';
    return [
      { keys: ['v'], does: 'view', help: [['v', 'next view']], run: () => this.nextView() },
      { keys: ['a'], help: [['a', 'rings on, off']], run: () => this.toggleAids() },
      { keys: [',', '.'], label: ', .', does: 'spin', help: [[', .', 'spin the globe']], isOff, run: spin },
      { keys: SHIFT_ARROWS, help: [['Shift-←↑→↓', 'spin and tilt']], isOff, run: spin },
    ];
  }

  private toggleAids(): void {
    this.settings.hidesAids = !this.settings.hidesAids;
  }

  private nextView(): void {
    this.settings.view = VIEWS[(VIEWS.indexOf(this.view) + 1) % VIEWS.length];
  }

  toggleGraphics(): Notice | undefined {
    const isLacking = this.settings.graphics.next({ isPixel: this.isPixel, hasPixels: this.settings.hasPixels });
    return isLacking
      ? { text: 'Pixel graphics need UTF-8, a font with braille, and no --ascii.', tone: 'warn' }
      : undefined;
  }

  paint(canvas: Canvas, frame: Frame, scene: SatelliteScene): void {
    const rotation = this.follow(scene.selected ?? 1, scene.constellation);
    const maps = {
      mercator: mercatorView,
      polar: polarView,
      globe: (room: Room) => globeView(room, rotation.centreAt(frame)),
    };
    const shown = this.settings.hidesAids ? { ...scene, ringDegrees: undefined, previews: [] } : scene;
    paintSatelliteMap(canvas, frame, maps[this.view], shown, this.isPixel);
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
