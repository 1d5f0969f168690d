// The classic planner's search: simulated annealing that nudges where the satellites end until they are far apart. A
// sweep visits every satellite once, and a visit tries several nudges.

import type { Random } from '../../../core/random.js';
import { RADIANS } from '../rules/constellation.js';
import { type Displacements, type Layout, STRIDE } from './layout.js';

/** How far beyond the aim a satellite still counts as a neighbour, in degrees: about as far as a visit moves one. */
const REACH = 14;
/** Past this cosine, near 180 degrees, the cosine is too flat to stand in for the angle. */
const FLAT = -0.7;

/** The few satellites that one satellite could overlap after a nudge, so that a trial need not look at the rest. */
class Neighbours {
  private readonly near: Float64Array;
  private length = 0;
  /** The separation that is aimed for, in radians, and its cosine. */
  private angle = 0.5;
  private nearness = 0.5;
  /** The square degrees of overlap that a square unit of cosine is worth. */
  private weight = 0.5;
  private horizon = 0.5;

  /** Every satellite's unit vector, which its owner keeps up to date. */
  constructor(private readonly vectors: Float64Array) {
    this.near = new Float64Array(vectors.length);
  }

  aimFor(angle: number): void {
    this.angle = angle;
    this.nearness = Math.cos(angle);
    this.weight = 1 / (RADIANS * (this.nearness > FLAT ? Math.sin(angle) : 1)) ** 2;
    this.horizon = Math.cos(Math.min(Math.PI, angle + REACH * RADIANS));
  }

  gather(satellite: number): void {
    const { vectors, near, horizon } = this;
    const x = vectors[3 * satellite] as number;
    const y = vectors[3 * satellite + 1] as number;
    const z = vectors[3 * satellite + 2] as number;
    let length = 0;
    for (let at = 0; at < vectors.length; at += 3) {
      const otherX = vectors[at] as number;
      const otherY = vectors[at + 1] as number;
      const otherZ = vectors[at + 2] as number;
      near[length] = otherX;
      near[length + 1] = otherY;
      near[length + 2] = otherZ;
      // Every one is written and only the near ones are kept, which is quicker than a branch.
      length += 3 * (Number(x * otherX + y * otherY + z * otherZ >= horizon) & Number(at !== 3 * satellite));
    }
    this.length = length;
  }

  /** The sum of the squared overlaps, in degrees, of the unit vector that begins at `from`. */
  strainAt(place: Float64Array, from: number): number {
    const { near, nearness, length } = this;
    const x = place[from] as number;
    const y = place[from + 1] as number;
    const z = place[from + 2] as number;
    let sum = 0;
    for (let at = 0; at < length; at += 3) {
      const cosine = x * (near[at] as number) + y * (near[at + 1] as number) + z * (near[at + 2] as number);
      const excess = nearness > FLAT ? cosine - nearness : this.angle - Math.acos(Math.max(-1, Math.min(1, cosine)));
      // Twice the overlap, or nothing. A branch here would be mispredicted half of the time.
      const twice = excess + Math.abs(excess);
      sum += twice * twice;
    }
    return (sum * this.weight) / 4;
  }
}

/** Temperatures are in square degrees of overlap. */
export interface Schedule {
  readonly hottest: number;
  readonly coldest: number;
  readonly sweeps: number;
}

export interface Candidate extends Displacements {
  /** The cosine of the smallest separation: less is better. */
  readonly nearness: number;
}

/** The search aims for a separation this many degrees above the best so far, and for more while it is hot. */
const LEAST_MARGIN = 0.4;
const MARGIN_PER_HEAT = 1.2;
/** Above this temperature a single degree is lost in the noise, so only strides are tried. */
const FINE_TEMPERATURE = 1;
/** What a stride or a degree costs when a run opens, as a share of the temperature. */
const OPENING_PRICE = 0.15;
const TRIES_PER_VISIT = 10;
/** Trades of destination that a sweep tries, per pair of satellites. */
const SWAPS_PER_PAIR = 0.1;
/** A gain smaller than this is rounding error. */
const EPSILON = 1e-12;

/** Changes to one satellite: strides and degrees of latitude, then of longitude. */
const NUDGES = Int8Array.from(
  [
    [1, 0, 0, 0],
    [0, 0, 1, 0],
    [1, 0, 0, 0],
    [0, 0, 1, 0],
    [1, 0, 1, 0],
    [1, 0, -1, 0],
    [0, 0, 2, 0],
    [2, 0, 0, 0],
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [0, 1, 0, 1],
    [0, 1, 0, -1],
    [1, -4, 0, 0],
    [0, 0, 1, -4],
  ].flatMap((nudge) => [...nudge, ...nudge.map((part) => -part)]),
);
/** Masks for the number of a nudge. The first half are whole strides. */
const STRIDES_ONLY = 15;
const ALL_NUDGES = 31;
/** How far uphill a move may go, in temperatures: evenly spaced draws from the exponential distribution. */
const ALLOWANCES = Float64Array.from({ length: 1024 }, (_, index) => -Math.log((index + 0.5) / 1024));

/** How many more strides or degrees a satellite would spend with these on its two axes. */
function extra(held: Int16Array, axis: number, lat: number, lon: number): number {
  return Math.abs(lat) + Math.abs(lon) - Math.abs(held[axis] as number) - Math.abs(held[axis + 1] as number);
}

/** Simulated annealing on the squared overlap of caps a little larger than the best separation so far. */
export class Annealer {
  private temperature = 0;
  private nudgeMask = ALL_NUDGES;
  private readonly neighbours: Neighbours;
  private readonly trial = new Float64Array(3);
  private found: Candidate | undefined;
  private record = 1 + EPSILON;
  private bestEver = 1;

  constructor(
    private readonly layout: Layout,
    private readonly random: Random,
    /** Called with each layout that is the best yet in its run. Returns false to turn it down. */
    private readonly approve: (candidate: Candidate) => boolean,
  ) {
    this.neighbours = new Neighbours(layout.vectors);
  }

  /** Cools the layout from where it is, and gives the best affordable one that it passed. */
  run({ hottest, coldest, sweeps }: Schedule): Candidate | undefined {
    const { layout } = this;
    this.found = undefined;
    this.record = 2;
    for (const budget of [layout.strideBudget, layout.degreeBudget]) budget.open(OPENING_PRICE * hottest);
    this.observe();
    for (let sweep = 0; sweep < sweeps; sweep++) {
      this.cool(hottest * (coldest / hottest) ** (sweep / sweeps));
      for (let satellite = 0; satellite < layout.size; satellite++) this.visit(satellite);
      for (let due = (SWAPS_PER_PAIR * layout.size ** 2) / 2; this.random.fraction() < due; due--)
        this.swap(this.random.below(layout.size), this.random.below(layout.size));
    }
    return this.found;
  }

  private cool(temperature: number): void {
    const margin = LEAST_MARGIN + MARGIN_PER_HEAT * Math.sqrt(temperature);
    this.neighbours.aimFor(Math.min(Math.PI, Math.acos(this.bestEver) + margin * RADIANS));
    this.nudgeMask = temperature > FINE_TEMPERATURE && this.layout.strideBudget.limit > 0 ? STRIDES_ONLY : ALL_NUDGES;
    this.temperature = temperature;
    this.layout.strideBudget.reprice(temperature);
    this.layout.degreeBudget.reprice(temperature);
  }

  /** What a satellite's overlaps cost where it is. This also readies `neighbours` for trying other places. */
  private strain(satellite: number): number {
    this.neighbours.gather(satellite);
    return this.neighbours.strainAt(this.layout.vectors, 3 * satellite);
  }

  private visit(satellite: number): void {
    let energy = this.strain(satellite) + this.layout.penalty;
    let bits = this.random.below(2 ** 30);
    for (let tries = 0; tries < TRIES_PER_VISIT; tries++) {
      // One draw is stretched by a linear congruence, whose top bits choose the nudge and the allowance.
      bits = (Math.imul(bits, 1_664_525) + 1_013_904_223) | 0;
      const limit = energy + this.temperature * (ALLOWANCES[bits >>> 22] as number);
      const changed = this.tryNudge(satellite, 4 * ((bits >>> 17) & this.nudgeMask), limit);
      if (changed <= limit) energy = changed;
    }
  }

  /** Makes the nudge if it leaves an energy within `limit`, and gives that energy. Most fail, and change nothing. */
  private tryNudge(satellite: number, nudge: number, limit: number): number {
    const { layout, trial } = this;
    const lat = 2 * satellite;
    const latStrides = (layout.strides[lat] as number) + (NUDGES[nudge] as number);
    const latDegrees = (layout.degrees[lat] as number) + (NUDGES[nudge + 1] as number);
    const lonStrides = (layout.strides[lat + 1] as number) + (NUDGES[nudge + 2] as number);
    const lonDegrees = (layout.degrees[lat + 1] as number) + (NUDGES[nudge + 3] as number);
    const penalty =
      layout.strideBudget.penaltyWith(extra(layout.strides, lat, latStrides, lonStrides)) +
      layout.degreeBudget.penaltyWith(extra(layout.degrees, lat, latDegrees, lonDegrees));
    if (penalty > limit) return penalty;
    layout.locate(satellite, STRIDE * latStrides + latDegrees, STRIDE * lonStrides + lonDegrees, trial, 0);
    const energy = penalty + this.neighbours.strainAt(trial, 0);
    if (energy > limit) return energy;
    layout.set(lat, latStrides, latDegrees);
    layout.set(lat + 1, lonStrides, lonDegrees);
    layout.place(satellite);
    this.observe();
    return energy;
  }

  /** Two satellites trade destinations, or one looks for a shorter way to its own. Only a trade that adds no travel is weighed. */
  private swap(a: number, b: number): void {
    const { layout } = this;
    const saved = layout.travelOf(a) + layout.travelOf(b) - layout.shortest(a, b) - layout.shortest(b, a);
    if (saved < (a === b ? 1 : 0)) return;
    const energy = (): number => layout.penalty + this.strain(a) + this.strain(b);
    const before = [layout.heldBy(a), layout.heldBy(b)] as const;
    const limit = energy() + this.temperature;
    const first = layout.destination(a);
    const second = layout.destination(b);
    layout.aim(a, second, 'stride');
    layout.aim(b, first, 'stride');
    if (energy() <= limit) return;
    layout.restore(a, before[0]);
    layout.restore(b, before[1]);
  }

  private observe(): void {
    const nearness = this.layout.isAffordable ? this.layout.nearestBelow(this.record - EPSILON) : undefined;
    if (nearness === undefined) return;
    this.bestEver = Math.max(-1, Math.min(this.bestEver, nearness));
    const candidate = { ...this.layout.copy(), nearness };
    if (!this.approve(candidate)) return;
    this.found = candidate;
    this.record = nearness;
  }
}
