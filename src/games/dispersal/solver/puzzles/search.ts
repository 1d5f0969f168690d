// The exact search of a puzzle. Satellites never block one another, so it lists where each one can end with each subset
// of the steps, and then shares the steps out among them. See docs/solvers.md.

import { COMPASS, type Compass } from '../../rules/constellation.js';
import { type DispersalState, type Move, stepsLeft } from '../../rules/rules.js';
import { limitsOf, movableIn, type Zone } from '../../rules/setup.js';
import { DEGREE, distance, isOnMap, landings, nearest, PLACES, type Place, placeAt } from './lattice.js';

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
interface Share {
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

export function positionOf(state: DispersalState): Position {
  return {
    places: state.constellation.coordinates.map(placeAt),
    free: movableIn(state.setup).map((number) => number - 1),
    steps: stepsLeft(state),
    isOpen: openPlaces(limitsOf(state.setup).zones ?? []),
  };
}

function lastOf(steps: StepSet): number {
  return 31 - Math.clz32(steps);
}

/** Where one satellite can end with each set of steps. Each answer is worked out when it is first needed. */
class Reach {
  private readonly ends: (readonly Place[] | undefined)[];
  private readonly clearEnds: (readonly Place[] | undefined)[];

  constructor(
    private readonly position: Position,
    private readonly index: number,
    private readonly isClearOfPins: readonly boolean[],
  ) {
    this.ends = new Array(1 << position.steps.length);
    this.clearEnds = new Array(1 << position.steps.length);
    this.ends[0] = [position.places[index] as Place];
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
    this.ends[steps] ??= this.stepOn(this.endsWith(steps ^ (1 << lastOf(steps))), lastOf(steps));
    return this.ends[steps];
  }

  private stepOn(places: readonly Place[], step: number): Place[] {
    const degrees = this.position.steps[step] as number;
    const isLeft = this.position.isOpen.slice();
    const reached: Place[] = [];
    for (const from of places) {
      for (const to of landings(from, degrees)) {
        if (isLeft[to]) reached.push(to);
        isLeft[to] = false;
      }
    }
    return reached;
  }
}

/** Says whether a win is the one that is wanted, given where it leaves the free satellites. */
type IsWanted = (ends: readonly Place[]) => boolean;

/** Finds the moves that leave every free satellite at least `aim` from all the others. */
export class WinSearch {
  private readonly reaches: readonly Reach[];

  /** `aim` is a distance on the lattice. The pinned satellites must be that far from one another. */
  constructor(
    position: Position,
    private readonly aim: number,
  ) {
    const pins = position.places.filter((_, index) => !position.free.includes(index));
    const isClearOfPins = PLACES.map((place) => nearest(place, pins) >= aim);
    this.reaches = position.free.map((index) => new Reach(position, index, isClearOfPins));
  }

  /** The first wanted win of exactly so many moves. */
  winIn(moves: number, isWanted: IsWanted = () => true): Leg[] | undefined {
    const shares = this.shareOut((1 << moves) - 1, [], isWanted);
    if (!shares) return undefined;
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

  /** Shares `left` among the satellites after those that have taken `ends`. The last of them takes all that remain. */
  private shareOut(left: StepSet, ends: Place[], isWanted: IsWanted): Share[] | undefined {
    const reach = this.reaches[ends.length];
    if (!reach) return isWanted(ends) ? [] : undefined;
    const isLast = ends.length === this.reaches.length - 1;
    for (let steps = left; ; steps = (steps - 1) & left) {
      for (const end of reach.clearEndsWith(steps)) {
        if (nearest(end, ends) < this.aim) continue;
        ends.push(end);
        const rest = this.shareOut(left ^ steps, ends, isWanted);
        ends.pop();
        if (rest) return [{ steps, end }, ...rest];
      }
      if (isLast || steps === 0) return undefined;
    }
  }
}

/** A win in the fewest moves, if one is left. Where there is a choice, it is one that stays on the flat map. */
export function solvePosition(position: Position, aimDegrees: number): Move[] | undefined {
  const aim = aimDegrees * DEGREE;
  const shortest = new WinSearch(position, aim).shortestWin(position.steps.length);
  if (!shortest) return undefined;
  const isOpen = position.isOpen.map((open, place) => open && isOnMap(place));
  const shown = new WinSearch({ ...position, isOpen }, aim).winIn(shortest.length);
  return (shown ?? shortest).map(({ move }) => move);
}
