import { check, checkSeed, checkWhole } from '../../../core/arguments.js';
import { type Range, wrap } from '../../../core/numbers.js';
import { Random } from '../../../core/random.js';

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

/** The games have at most 18. A random start of more than this would take minutes. */
const SIZES: Range = { min: 2, max: 5000 };

interface ClosestPair {
  /** Satellite numbers, from 1. */
  readonly numbers: readonly [number, number];
  readonly miles: number;
}

/** The satellites of one game, numbered from 1. Immutable: a move gives a new constellation. */
export class Constellation {
  #closest: ClosestPair | undefined;

  private constructor(readonly satellites: readonly Satellite[]) {
    const isValid = Array.isArray(satellites) && satellites.length >= SIZES.min && satellites[0] instanceof Satellite;
    check(isValid, 'A constellation has two or more satellites', satellites);
  }

  static of(positions: readonly Coordinates[]): Constellation {
    const isPair = (position: unknown): boolean => Array.isArray(position) && position.length === 2;
    check(
      Array.isArray(positions) && Array.from(positions).every(isPair),
      'Positions are a list of [lat, lon]',
      positions,
    );
    return new Constellation(positions.map(([lat, lon]) => new Satellite(lat, lon)));
  }

  /** Uniform over the sphere's area, at distinct whole degrees. A level and a seed name one start for ever. */
  static random(level: number, seed: string): Constellation {
    checkWhole(level, 'The number of satellites', SIZES);
    checkSeed(seed);
    const random = new Random(seed, 'satellites', level);
    const satellites: Satellite[] = [];
    while (satellites.length < level) {
      const next = new Satellite(Math.round(Math.asin(2 * random.fraction() - 1) / RADIANS), random.below(360) - 180);
      if (satellites.every((other) => other.milesTo(next) > 1e-6)) satellites.push(next);
    }
    return new Constellation(satellites);
  }

  get size(): number {
    return this.satellites.length;
  }

  get coordinates(): Coordinates[] {
    return this.satellites.map((satellite) => satellite.coordinates);
  }

  get closest(): ClosestPair {
    this.#closest ??= this.findClosest();
    return this.#closest;
  }

  get score(): number {
    return Math.round(this.size * this.closest.miles);
  }

  satellite(number: number): Satellite {
    checkWhole(number, "A satellite's number", { min: 1, max: this.size });
    return this.satellites[number - 1] as Satellite;
  }

  moved(number: number, direction: Compass, degrees: number): Constellation {
    const moved = this.satellite(number).moved(direction, degrees);
    return new Constellation(this.satellites.with(number - 1, moved));
  }

  private findClosest(): ClosestPair {
    let closest: ClosestPair = { numbers: [1, 2], miles: Number.POSITIVE_INFINITY };
    for (let a = 1; a < this.size; a++) {
      for (let b = a + 1; b <= this.size; b++) {
        const miles = this.satellite(a).milesTo(this.satellite(b));
        if (miles < closest.miles) closest = { numbers: [a, b], miles };
      }
    }
    return closest;
  }
}
