// What a draft must pass to become a puzzle, once its zones have made its walk a shortest win.

import type { Range } from '../../../../core/numbers.js';
import { difficultyOf, winningPlans } from './difficulty.js';
import type { Draft } from './draft.js';
import { isByHair, NEAR_MISS } from './goal.js';
import { DEGREE, landings, nearest, type Place, separation } from './lattice.js';
import { fallsToRecipe } from './recipes.js';
import { type Position, pinsOf, type Share, startsOf, WinSearch } from './search.js';

export type Candidate = Draft & Position;

/** The bounds of a kind on its `Difficulty`, and on the wins at par that differ in their ends. */
export interface Bounds {
  readonly odds: Range;
  readonly maxGiveaway: number;
  readonly maxWins: number;
}

function endsOf(shares: readonly Share[]): Place[] {
  return shares.map(({ end }) => end);
}

/** Whether an ending before par nearly wins, or one at par nearly wins or only just does. */
function turnsOnHair(candidate: Candidate): boolean {
  const { aim, par } = candidate;
  const search = new WinSearch(candidate, aim * DEGREE - NEAR_MISS);
  const pins = pinsOf(candidate);
  const isNarrow = (shares: readonly Share[]): boolean => isByHair(separation([...pins, ...endsOf(shares)]), aim);
  return search.winIn(par, isNarrow) !== undefined || search.shortestWin(par - 1) !== undefined;
}

/** Whether some moves within par would win, were it not for that pinned satellite. */
function isInTheWay(pin: Place, candidate: Candidate): boolean {
  const { aim, par } = candidate;
  const starts = startsOf(candidate);
  const places = [...starts, ...pinsOf(candidate).filter((other) => other !== pin)];
  const search = new WinSearch({ ...candidate, places, free: [...starts.keys()] }, aim * DEGREE);
  const isTooNear = (shares: readonly Share[]): boolean => nearest(pin, endsOf(shares)) < aim * DEGREE;
  return search.shortestWin(par - 1) !== undefined || search.winIn(par, isTooNear) !== undefined;
}

/** Whether one satellite can win while all the others stand. */
function needsOnlyOne(candidate: Candidate): boolean {
  const { places, free, steps } = candidate;
  const aim = candidate.aim * DEGREE;
  return free
    .filter((index) => separation(places.toSpliced(index, 1)) >= aim)
    .some((index) => new WinSearch({ ...candidate, free: [index] }, aim).shortestWin(steps.length));
}

function isWithin({ odds: { min, max }, maxGiveaway, maxWins }: Bounds, candidate: Candidate): boolean {
  const wins = winningPlans(candidate, candidate.mayEnd);
  if (wins.length > maxWins) return false;
  const { odds, giveaway } = difficultyOf(candidate, wins);
  return odds >= min && odds <= max && giveaway <= maxGiveaway;
}

/** Whether the spare steps are of use: some first move loses par, and can still win. */
function forgivesSlip(candidate: Candidate): boolean {
  const { places, free, isOpen, aim, par, mayEnd } = candidate;
  const [first = 0, ...steps] = candidate.steps;
  const isSlip = (index: number, to: Place): boolean => {
    const search = new WinSearch({ ...candidate, places: places.with(index, to), steps }, aim * DEGREE, mayEnd);
    return (search.shortestWin(steps.length)?.length ?? 0) >= par;
  };
  return free.some((index) => landings(places[index] as Place, first).some((to) => isOpen[to] && isSlip(index, to)));
}

/** The trials that turn most down for least work come first. */
export function passesTrials(candidate: Candidate, bounds: Bounds): boolean {
  return (
    !fallsToRecipe(candidate, candidate.aim) &&
    !needsOnlyOne(candidate) &&
    !turnsOnHair(candidate) &&
    isWithin(bounds, candidate) &&
    pinsOf(candidate).every((pin) => isInTheWay(pin, candidate)) &&
    forgivesSlip(candidate)
  );
}
