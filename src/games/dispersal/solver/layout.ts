// What the classic planner searches over: where each satellite ends, and how much of the remaining moves that spends.

import { type Coordinates, RADIANS } from '../rules/constellation.js';
import { STEPS } from '../rules/setup.js';

/** Every step but the last is a multiple of this many degrees, so distance is counted in strides and single degrees. */
export const STRIDE = STEPS.at(-2) ?? 1;

/** How fast a price follows demand, per adjustment. It overshoots, and the swings shake a layout loose. */
const ELASTICITY = 1.3;
/** Overspending costs this many times the price, for each unit of its square. */
const INTEREST = 0.1;

/** Strides or single degrees: how many the moves that are left can pay for, and how many a layout spends. */
class MoveBudget {
  readonly limit: number;
  spent = 0;
  private price = 0;

  /** The size of each move that is left, in this budget's unit. */
  constructor(readonly steps: readonly number[]) {
    this.limit = steps.reduce((sum, step) => sum + step, 0);
  }

  /** Whether the moves can pay exactly. A player cannot pass, so spare moves must cancel in pairs. */
  get isBalanced(): boolean {
    return this.spent <= this.limit && ((this.limit - this.spent) & 1) === 0;
  }

  /** Overspending is allowed at a cost, which lets the search trade distance between satellites. */
  penaltyWith(extra: number): number {
    const spent = this.spent + extra;
    const debt = spent - this.limit;
    return this.price * (debt > 0 ? spent + INTEREST * debt * debt : spent);
  }

  /** Keeps spending near the limit. A price far below the temperature has no effect, so it falls no lower. */
  reprice(temperature: number): void {
    const price = this.spent > this.limit ? this.price * ELASTICITY : this.price / ELASTICITY;
    this.price = Math.max(0.02 * temperature, price);
  }

  open(price: number): void {
    this.price = price;
  }
}

/**
 * Where each satellite ends up, as displacements from where it is: latitude on axis 2s, longitude on 2s + 1.
 * Latitude runs on over the pole, which makes the order of moves irrelevant.
 */
export interface Displacements {
  readonly strides: Int16Array;
  readonly degrees: Int16Array;
}

type Grain = 'stride' | 'degree';
type Held = [number, number, number, number];

/** The same angle, from -180 to 180 degrees. */
function turn(degrees: number): number {
  return degrees - 360 * Math.floor(degrees / 360 + 0.5);
}

/** The final positions that the search moves about, as unit vectors, and what they cost to reach. */
export class Layout implements Displacements {
  readonly size: number;
  readonly strides: Int16Array;
  readonly degrees: Int16Array;
  readonly strideBudget: MoveBudget;
  readonly degreeBudget: MoveBudget;
  readonly vectors: Float64Array;
  /** Where each axis starts, in degrees. */
  private readonly origins: Float64Array;
  /** Cosine and sine for every axis and whole-degree displacement. */
  private readonly angles: Float64Array;
  /** The pair last found too close, which nearly always still is. */
  private readonly closePair = Int32Array.of(0, 1);

  constructor(
    readonly start: readonly Coordinates[],
    steps: readonly number[],
  ) {
    this.size = start.length;
    this.strides = new Int16Array(2 * this.size);
    this.degrees = new Int16Array(2 * this.size);
    this.strideBudget = new MoveBudget(steps.filter((step) => step >= STRIDE).map((step) => step / STRIDE));
    this.degreeBudget = new MoveBudget(steps.filter((step) => step < STRIDE));
    this.vectors = new Float64Array(3 * this.size);
    this.origins = Float64Array.from(start.flat());
    this.angles = new Float64Array(start.length * 2 * 720);
    for (const [axis, origin] of this.origins.entries()) {
      for (let whole = 0; whole < 360; whole++) {
        this.angles[720 * axis + 2 * whole] = Math.cos((origin + whole) * RADIANS);
        this.angles[720 * axis + 2 * whole + 1] = Math.sin((origin + whole) * RADIANS);
      }
    }
    this.load(this);
  }

  get penalty(): number {
    return this.strideBudget.penaltyWith(0) + this.degreeBudget.penaltyWith(0);
  }

  get isAffordable(): boolean {
    return this.strideBudget.isBalanced && this.degreeBudget.isBalanced;
  }

  displacement(axis: number): number {
    return STRIDE * (this.strides[axis] as number) + (this.degrees[axis] as number);
  }

  /** Sets a displacement. The satellite's vector follows at the next call of `place`. */
  set(axis: number, strides: number, degrees: number): void {
    this.strideBudget.spent += Math.abs(strides) - Math.abs(this.strides[axis] as number);
    this.degreeBudget.spent += Math.abs(degrees) - Math.abs(this.degrees[axis] as number);
    this.strides[axis] = strides;
    this.degrees[axis] = degrees;
  }

  /** Sends a satellite to the nearest whole stride or degree from a place: directly, or over the pole if that is shorter. */
  aim(satellite: number, [lat, lon]: Coordinates, grain: Grain): void {
    const [fromLat, fromLon] = this.start[satellite] as Coordinates;
    const north = turn(lat - fromLat);
    const east = turn(lon - fromLon);
    const over = turn(180 - lat - fromLat);
    const round = turn(lon + 180 - fromLon);
    const isDirect = Math.abs(north) + Math.abs(east) <= Math.abs(over) + Math.abs(round);
    this.cover(2 * satellite, isDirect ? north : over, grain);
    this.cover(2 * satellite + 1, isDirect ? east : round, grain);
    this.place(satellite);
  }

  private cover(axis: number, degrees: number, grain: Grain): void {
    const strides = this.strideBudget.limit > 0 ? Math.round(degrees / STRIDE) : 0;
    this.set(axis, strides, grain === 'degree' ? Math.round(degrees) - STRIDE * strides : 0);
  }

  /** The degrees that a satellite is to travel. */
  travelOf(satellite: number): number {
    return Math.abs(this.displacement(2 * satellite)) + Math.abs(this.displacement(2 * satellite + 1));
  }

  /** The fewest degrees that take a satellite to where another is going. */
  shortest(satellite: number, other: number): number {
    const { origins } = this;
    const fromLat = origins[2 * satellite] as number;
    const lat = (origins[2 * other] as number) + this.displacement(2 * other);
    const lon = (origins[2 * other + 1] as number) + this.displacement(2 * other + 1);
    const east = Math.abs(turn(lon - (origins[2 * satellite + 1] as number)));
    return Math.min(Math.abs(turn(lat - fromLat)) + east, Math.abs(turn(180 - lat - fromLat)) + 180 - east);
  }

  destination(satellite: number): Coordinates {
    const [lat, lon] = this.start[satellite] as Coordinates;
    return [lat + this.displacement(2 * satellite), lon + this.displacement(2 * satellite + 1)];
  }

  place(satellite: number): void {
    const north = this.displacement(2 * satellite);
    this.locate(satellite, north, this.displacement(2 * satellite + 1), this.vectors, 3 * satellite);
  }

  /** Writes the unit vector that a satellite would have, so many whole degrees from its start. */
  locate(satellite: number, north: number, east: number, into: Float64Array, at: number): void {
    const { angles } = this;
    const lat = 1440 * satellite + 2 * ((north + 36_000) % 360);
    const lon = 1440 * satellite + 720 + 2 * ((east + 36_000) % 360);
    into[at] = (angles[lat] as number) * (angles[lon] as number);
    into[at + 1] = (angles[lat] as number) * (angles[lon + 1] as number);
    into[at + 2] = angles[lat + 1] as number;
  }

  /** The cosine of the angle between two satellites. */
  nearness(a: number, b: number): number {
    const v = this.vectors;
    const x = (v[3 * a] as number) * (v[3 * b] as number);
    return (
      x + (v[3 * a + 1] as number) * (v[3 * b + 1] as number) + (v[3 * a + 2] as number) * (v[3 * b + 2] as number)
    );
  }

  /** The nearness of the closest pair if it is below `limit`, and otherwise `undefined`. */
  nearestBelow(limit: number): number | undefined {
    if (this.nearness(this.closePair[0] as number, this.closePair[1] as number) >= limit) return undefined;
    let nearest = -1;
    for (let a = 0; a < this.size; a++) {
      for (let b = 0; b < a; b++) {
        nearest = Math.max(nearest, this.nearness(a, b));
        if (nearest < limit) continue;
        this.closePair[0] = a;
        this.closePair[1] = b;
        return undefined;
      }
    }
    return nearest;
  }

  /** One satellite's strides and degrees of latitude, then of longitude. */
  heldBy(satellite: number): Held {
    const { strides, degrees } = this;
    return [
      strides[2 * satellite],
      degrees[2 * satellite],
      strides[2 * satellite + 1],
      degrees[2 * satellite + 1],
    ] as Held;
  }

  restore(satellite: number, held: Held): void {
    this.set(2 * satellite, held[0], held[1]);
    this.set(2 * satellite + 1, held[2], held[3]);
    this.place(satellite);
  }

  copy(): Displacements {
    return { strides: this.strides.slice(), degrees: this.degrees.slice() };
  }

  load({ strides, degrees }: Displacements): void {
    for (let axis = 0; axis < strides.length; axis++) this.set(axis, strides[axis] as number, degrees[axis] as number);
    for (let satellite = 0; satellite < this.size; satellite++) this.place(satellite);
  }
}
