import { check } from '../../../core/arguments.js';
import { wrap } from '../../../core/numbers.js';

export const EARTH_RADIUS_MILES = 4000;
export const RADIANS = Math.PI / 180;
export const MILES_PER_DEGREE = EARTH_RADIUS_MILES * RADIANS;

export const BEARINGS = {
  N: { lat: 1, lon: 0, name: 'north' },
  S: { lat: -1, lon: 0, name: 'south' },
  E: { lat: 0, lon: 1, name: 'east' },
  W: { lat: 0, lon: -1, name: 'west' },
} as const;

export type Compass = keyof typeof BEARINGS;
export const COMPASS = Object.keys(BEARINGS) as readonly Compass[];

/** Latitude, then longitude, in degrees. */
export type Coordinates = readonly [lat: number, lon: number];

/** Beyond this a number is too coarse to be wrapped to a longitude. */
const MAX_LONGITUDE = 1e12;

/** Keeps rounding error out of positions that were given with decimals, and turns -0 into 0. */
function tidy(degrees: number): number {
  return Math.round(degrees * 1e9) / 1e9 + 0;
}

/** A point above the Earth. Immutable: moving gives a new satellite. */
export class Satellite {
  readonly lat: number;
  /** From -180 up to, but not including, 180. */
  readonly lon: number;

  /** A latitude past a pole comes down the far side. */
  constructor(lat: number, lon: number) {
    check(
      typeof lat === 'number' && Math.abs(lat) <= 270,
      'A latitude is a number of degrees, at most one pole past 90',
      lat,
    );
    check(typeof lon === 'number' && Math.abs(lon) <= MAX_LONGITUDE, 'A longitude is a number of degrees', lon);
    const isOverPole = Math.abs(lat) > 90;
    this.lat = tidy(isOverPole ? Math.sign(lat) * 180 - lat : lat);
    this.lon = tidy(wrap(tidy(lon + (isOverPole ? 360 : 180)), 360) - 180);
  }

  get coordinates(): Coordinates {
    return [this.lat, this.lon];
  }

  moved(direction: Compass, degrees: number): Satellite {
    check(COMPASS.includes(direction), 'A direction is N, S, E or W', direction);
    check(Number.isFinite(degrees), 'A step is a number of degrees', degrees);
    const { lat, lon } = BEARINGS[direction];
    return new Satellite(this.lat + lat * degrees, this.lon + lon * degrees);
  }

  /** The minor arc, by the atan2 form, which stays exact for neighbours and antipodes alike. */
  milesTo(other: Satellite): number {
    check(Number.isFinite(other?.lat) && Number.isFinite(other.lon), 'The distance is to another Satellite', other);
    const a = this.lat * RADIANS;
    const b = other.lat * RADIANS;
    const apart = (other.lon - this.lon) * RADIANS;
    const east = Math.cos(b) * Math.sin(apart);
    const north = Math.cos(a) * Math.sin(b) - Math.sin(a) * Math.cos(b) * Math.cos(apart);
    const along = Math.sin(a) * Math.sin(b) + Math.cos(a) * Math.cos(b) * Math.cos(apart);
    return EARTH_RADIUS_MILES * Math.atan2(Math.hypot(east, north), along);
  }
}
