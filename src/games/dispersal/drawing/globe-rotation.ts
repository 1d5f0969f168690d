// The globe's camera.

import { geoDistance } from 'd3-geo';
import { clamp, wrap } from '../../../core/numbers.js';
import type { FrameClock } from '../../../drawing/raster.js';
import type { Facing, Place } from './projections.js';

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
