// How hard a puzzle is for a person, who picks a place clear of the pins for each free satellite and shares out the
// steps. A plan that does so within par looks right. It fails if two of its ends are too close.

import { straightDegrees } from './ideas.js';
import { clearOf, DEGREE, distance, PLACES, type Place } from './lattice.js';
import { type Position, pinsOf, type Share, startsOf, WinSearch } from './search.js';

export interface Difficulty {
  /** The plans that look right for each one that wins, by weight. */
  readonly odds: number;
  /** The largest share of that weight in which one satellite ends beside a place where it does in a win. */
  readonly giveaway: number;
}

/** A position at its start. The aim is in degrees. */
type Puzzle = Position & { readonly aim: number; readonly par: number };

/** Plans with the same ends count as one. */
interface Plan {
  readonly ends: readonly Place[];
  readonly moves: number;
}

/** Anyone can see that two ends are too close if they are less than this share of the aim apart. */
const PLAINLY_CLOSE = 0.5;
/** Places that are this near to each other are one destination to the eye. */
const BESIDE = 31 * DEGREE;

function keyOf(shares: readonly Share[]): number {
  return shares.reduce((key, { end }) => key * PLACES.length + end, 0);
}

function plansOf(search: WinSearch, par: number): Plan[] {
  const plans = new Map<number, Plan>();
  for (let moves = 1; moves <= par; moves++) {
    search.winIn(moves, (shares) => {
      const key = keyOf(shares);
      if (!plans.has(key)) plans.set(key, { ends: shares.map(({ end }) => end), moves });
      return false;
    });
  }
  return [...plans.values()];
}

/** The wins within par that differ in their ends. `mayEnd` only makes the search quicker. */
export function winningPlans(puzzle: Puzzle, mayEnd?: readonly Place[]): Plan[] {
  return plansOf(new WinSearch(puzzle, puzzle.aim * DEGREE, mayEnd), puzzle.par);
}

/** A person tries short plans with near ends first. Plain arithmetic is the same on every engine, and powers are not. */
function weightOf({ ends, moves }: Plan, starts: readonly Place[]): number {
  const degrees = ends.reduce((sum, end, index) => sum + straightDegrees(starts[index] as Place, end), 0);
  return 1 / (moves * (degrees + 15));
}

export function difficultyOf(puzzle: Puzzle, wins: readonly Plan[]): Difficulty {
  const aim = puzzle.aim * DEGREE;
  const starts = startsOf(puzzle);
  const clear = clearOf(pinsOf(puzzle), PLACES, aim);
  const plans = plansOf(new WinSearch(puzzle, aim * PLAINLY_CLOSE, clear), puzzle.par);
  const weigh = (some: readonly Plan[]): number => some.reduce((sum, plan) => sum + weightOf(plan, starts), 0);
  const endingRight = (index: number): Plan[] =>
    plans.filter(({ ends }) => wins.some((win) => distance(ends[index] as Place, win.ends[index] as Place) <= BESIDE));
  const total = weigh(plans);
  return {
    odds: total / weigh(wins),
    giveaway: Math.max(...starts.map((_, index) => weigh(endingRight(index)))) / total,
  };
}
