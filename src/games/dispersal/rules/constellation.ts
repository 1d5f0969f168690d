import { check, checkSeed, checkWhole } from '../../../core/arguments.js';
import type { Range } from '../../../core/numbers.js';
import { Random } from '../../../core/random.js';
import { type Compass, type Coordinates, RADIANS, Satellite } from './satellite.js';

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
