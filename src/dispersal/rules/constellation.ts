import { Random } from '../../core/random.js';
import { type Compass, type Coordinates, RADIANS, Satellite } from './satellite.js';

export interface ClosestPair {
  /** Satellite numbers, from 1. */
  readonly numbers: readonly [number, number];
  readonly miles: number;
}

/** The satellites of one game, numbered from 1. Immutable: a move gives a new constellation. */
export class Constellation {
  #closest: ClosestPair | undefined;

  private constructor(readonly satellites: readonly Satellite[]) {}

  static of(positions: readonly Coordinates[]): Constellation {
    return new Constellation(positions.map(([lat, lon]) => new Satellite(lat, lon)));
  }

  /** Uniform over the sphere's area, at distinct whole degrees. A level and a seed name one start for ever. */
  static random(level: number, seed: string): Constellation {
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
    const satellite = this.satellites[number - 1];
    if (!satellite) throw new RangeError(`There is no satellite ${number}.`);
    return satellite;
  }

  moved(number: number, direction: Compass, degrees: number): Constellation {
    return new Constellation(this.satellites.with(number - 1, this.satellite(number).moved(direction, degrees)));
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
