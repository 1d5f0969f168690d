// The exact search of a puzzle. Satellites never block one another, so it lists where each one can end with each subset
// of the steps, and then shares the steps out among them. See docs/solvers.md.

import { COMPASS, type Compass } from '../../rules/constellation.js';
import type { Move } from '../../rules/rules.js';
import type { Zone } from '../../rules/setup.js';
import { clearOf, DEGREE, distance, landings, nearest, PLACES, type Place, placeAt } from './lattice.js';

/** A position of a puzzle, on the lattice. */
export interface Position {
  readonly places: readonly Place[];
  /** The indices in `places` of the satellites that are not pinned. */
  readonly free: readonly number[];
  /** The degrees of the moves that are left. */
  readonly steps: readonly number[];
  /** For each place, whether a move may end there. */
  readonly isOpen: readonly boolean[];
}

/** Some of a position's steps, as a bit for each. The lowest bit is the next step. */
type StepSet = number;

/** One free satellite's part in a win. */
export interface Share {
  readonly steps: StepSet;
  readonly end: Place;
}

/** A move of a win, and where it lands. */
export interface Leg {
  readonly move: Move;
  readonly to: Place;
}

export function openPlaces(zones: readonly Zone[]): boolean[] {
  const circles = zones.map(({ centre, degrees }) => ({ centre: placeAt(centre), radius: degrees * DEGREE }));
  return PLACES.map((place) => circles.every(({ centre, radius }) => distance(place, centre) >= radius));
}

export function pinsOf({ places, free }: Position): Place[] {
  return places.filter((_, index) => !free.includes(index));
}

/** Where the free satellites are. */
export function startsOf({ places, free }: Omit<Position, 'isOpen'>): Place[] {
  return free.map((index) => places[index] as Place);
}

const subsets: (readonly StepSet[])[] = [];

function subsetsOf(steps: StepSet): readonly StepSet[] {
  subsets[steps] ??= [...new Array(steps + 1).keys()].filter((some) => (some & steps) === some);
  return subsets[steps];
}

function lastOf(steps: StepSet): number {
  return 31 - Math.clz32(steps);
}

/** Where one satellite can end with each set of steps. Each answer is worked out when it is first needed. */
class Reach {
  private readonly ends: (readonly Place[] | undefined)[];
  private readonly clearEnds: (readonly Place[] | undefined)[];
  /** For each place, the last set of steps that was found to reach it, so that no list has it twice. */
  private readonly listedFor: StepSet[] = new Array(PLACES.length).fill(0);
  /** For each set of steps, by how much they fall short in all of the distance to the nearest clear place. */
  private readonly shortfalls: number[];

  constructor(
    private readonly position: Position,
    private readonly index: number,
    private readonly isClearOfPins: readonly boolean[],
    clear: readonly Place[],
  ) {
    this.ends = new Array(1 << position.steps.length);
    this.clearEnds = new Array(1 << position.steps.length);
    const start = position.places[index] as Place;
    this.ends[0] = [start];
    this.shortfalls = [isClearOfPins[start] ? 0 : nearest(start, clear)];
    for (const degrees of position.steps) {
      for (const shortfall of this.shortfalls.slice()) this.shortfalls.push(shortfall - degrees * DEGREE);
    }
  }

  /** Whether the steps are too short to reach any clear place, which is known with no list. */
  fallsShortWith(steps: StepSet): boolean {
    return (this.shortfalls[steps] as number) > 0;
  }

  clearEndsWith(steps: StepSet): readonly Place[] {
    this.clearEnds[steps] ??= this.endsWith(steps).filter((place) => this.isClearOfPins[place]);
    return this.clearEnds[steps];
  }

  /** Writes the moves of a share into `legs`, each at the index of its step. */
  trace({ steps, end }: Share, legs: Leg[]): void {
    if (steps === 0) return;
    const last = lastOf(steps);
    const earlier = steps ^ (1 << last);
    const wayFrom = (place: Place): number => landings(place, this.position.steps[last] as number).indexOf(end);
    const from = this.endsWith(earlier).find((place) => wayFrom(place) >= 0) as Place;
    const direction = COMPASS[wayFrom(from)] as Compass;
    legs[last] = { move: { kind: 'move', satellite: this.index + 1, direction }, to: end };
    this.trace({ steps: earlier, end: from }, legs);
  }

  private endsWith(steps: StepSet): readonly Place[] {
    this.ends[steps] ??= this.listEnds(steps);
    return this.ends[steps];
  }

  private listEnds(steps: StepSet): Place[] {
    const last = lastOf(steps);
    const degrees = this.position.steps[last] as number;
    const { isOpen } = this.position;
    const { listedFor } = this;
    const ends: Place[] = [];
    for (const from of this.endsWith(steps ^ (1 << last))) {
      for (const to of landings(from, degrees)) {
        if (listedFor[to] !== steps && isOpen[to]) ends.push(to);
        listedFor[to] = steps;
      }
    }
    return ends;
  }
}

/** Says whether a win is the one that is wanted, given a share for each free satellite. */
type IsWanted = (shares: readonly Share[]) => boolean;

/** Finds the moves that leave every free satellite at least `aim` from all the others. */
export class WinSearch {
  private readonly reaches: readonly Reach[];
  /** The answers of `maySpend`. */
  private readonly spendable: (boolean | undefined)[][];

  /**
   * `aim` is a distance on the lattice. The pinned satellites must be that far from one another. `mayEnd` narrows the
   * places that count as clear of them.
   */
  constructor(
    position: Position,
    private readonly aim: number,
    mayEnd: readonly Place[] = clearOf(pinsOf(position), PLACES, aim),
  ) {
    const isClearOfPins: boolean[] = new Array(PLACES.length).fill(false);
    for (const place of mayEnd) isClearOfPins[place] = true;
    const clear = mayEnd.filter((place) => position.isOpen[place]);
    this.reaches = position.free.map((index) => new Reach(position, index, isClearOfPins, clear));
    this.spendable = position.free.map(() => new Array(1 << position.steps.length));
  }

  /** The first wanted win of exactly so many moves. */
  winIn(moves: number, isWanted: IsWanted = () => true): Leg[] | undefined {
    const shares: Share[] = [];
    if (!this.shareOut((1 << moves) - 1, shares, isWanted)) return undefined;
    const legs: Leg[] = [];
    for (const [index, share] of shares.entries()) this.reaches[index]?.trace(share, legs);
    return legs;
  }

  /** A win in the fewest moves, unless that is more than `most`. */
  shortestWin(most: number): Leg[] | undefined {
    for (let moves = 0; moves <= most; moves++) {
      const win = this.winIn(moves);
      if (win) return win;
    }
    return undefined;
  }

  /** Shares `left` among the satellites that have no share yet. If that wins, their shares are added to `shares`. */
  private shareOut(left: StepSet, shares: Share[], isWanted: IsWanted): boolean {
    const reach = this.reaches[shares.length];
    if (!reach) return isWanted(shares);
    for (const steps of shares.length === this.reaches.length - 1 ? [left] : subsetsOf(left)) {
      if (reach.fallsShortWith(steps) || !this.maySpend(shares.length + 1, left ^ steps)) continue;
      for (const end of reach.clearEndsWith(steps)) {
        if (this.isCrowded(end, shares)) continue;
        shares.push({ steps, end });
        if (this.shareOut(left ^ steps, shares, isWanted)) return true;
        shares.pop();
      }
    }
    return false;
  }

  private isCrowded(end: Place, shares: readonly Share[]): boolean {
    for (const other of shares) if (distance(other.end, end) < this.aim) return true;
    return false;
  }

  /** Whether the free satellites from that one on can spend `left` and end clear of the pins, if not of each other. */
  private maySpend(first: number, left: StepSet): boolean {
    const reach = this.reaches[first];
    const known = this.spendable[first];
    if (!reach || !known) return left === 0;
    known[left] ??= subsetsOf(left).some(
      (steps) =>
        !reach.fallsShortWith(steps) && this.maySpend(first + 1, left ^ steps) && reach.clearEndsWith(steps).length > 0,
    );
    return known[left];
  }
}
