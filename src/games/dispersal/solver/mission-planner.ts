// Plans the rest of a mission. Forbidden zones make the order of moves matter, so this search anneals the moves
// themselves, and not only where the satellites end. See docs/solvers.md.

import { Random } from '../../../core/random.js';
import { BEARINGS, COMPASS, type Compass, Constellation, type Coordinates } from '../rules/constellation.js';
import type { Move } from '../rules/rules.js';
import { type Limits, limitFault } from '../rules/setup.js';
import { Itinerary, WAYS } from './itinerary.js';
import type { Plan, Problem } from './plan.js';

interface Cooling {
  readonly hottest: number;
  readonly coldest: number;
  readonly trials: number;
}

/** A search may pass through a zone on its way to a better plan, at this cost for each move that ends there. */
const TRESPASS_COST = 0.15;
/** Smaller differences are rounding. */
const TIE = 1e-12;

/** Anneals the choice for each step, and keeps the best itinerary that it meets. */
class MissionSearch {
  private readonly random = new Random('mission plan');
  /** The steps that the last change touched, each followed by the choice that it had. */
  private readonly undo: number[] = [];
  private bestRank = Number.POSITIVE_INFINITY;
  private bestCrowding = Number.POSITIVE_INFINITY;
  best: readonly number[] = [];

  /** `movable` holds satellites' indices, from 0. */
  constructor(
    private readonly itinerary: Itinerary,
    private readonly movable: readonly number[],
  ) {}

  scatter(): void {
    this.itinerary.load(this.itinerary.steps.map(() => this.anyChoice()));
  }

  anneal({ hottest, coldest, trials }: Cooling, cost: () => number): void {
    const cooling = (coldest / hottest) ** (1 / trials);
    let energy = this.weigh(cost);
    for (let trial = 0, heat = hottest; trial < trials; trial++, heat *= cooling) {
      this.change();
      const next = this.weigh(cost);
      if (next <= energy || this.random.fraction() < Math.exp((energy - next) / heat)) energy = next;
      else this.takeBack();
    }
  }

  private weigh(cost: () => number): number {
    this.itinerary.measure();
    const { trespasses, nearness, crowding } = this.itinerary;
    // Nearness spans 2, so any legal itinerary ranks before any other.
    const rank = 3 * trespasses + nearness;
    if (rank < this.bestRank - TIE || (rank < this.bestRank + TIE && crowding < this.bestCrowding - TIE)) {
      this.bestRank = rank;
      this.bestCrowding = crowding;
      this.best = this.itinerary.copy();
    }
    return cost() + TRESPASS_COST * trespasses;
  }

  /** Changes one to three steps. Most changes touch two, since one alone seldom keeps a good arrangement. */
  private change(): void {
    this.undo.length = 0;
    const first = this.anyStep();
    const second = this.anyStep();
    const old = this.itinerary.choiceAt(first);
    const fresh = this.anyChoice();
    const kind = this.random.below(8);
    if (kind < 2) this.set(first, fresh);
    else if (kind < 4) this.swap(first, second);
    else if (kind === 4) this.setBoth(first, fresh, second, this.anyChoice());
    else if (kind === 5) this.setBoth(first, fresh, this.stepWith(old ^ 1, second), fresh ^ this.random.below(2));
    else if (kind === 6) this.setBoth(first, fresh, second, old);
    else this.exchange(first, second);
  }

  private swap(first: number, second: number): void {
    this.setBoth(first, this.itinerary.choiceAt(second), second, this.itinerary.choiceAt(first));
  }

  /** Trades one step for two that go the same way, which may add up to it. */
  private exchange(one: number, other: number): void {
    const choice = this.itinerary.choiceAt(one);
    const twin = this.stepWith(this.itinerary.choiceAt(other), other + 1);
    this.swap(one, other);
    this.set(twin, choice);
  }

  /** The next step with that choice, going round from `from`. If there is none, `from`. */
  private stepWith(choice: number, from: number): number {
    const { length } = this.itinerary.steps;
    for (let ahead = 0; ahead < length; ahead++) {
      if (this.itinerary.choiceAt((from + ahead) % length) === choice) return (from + ahead) % length;
    }
    return from % length;
  }

  private setBoth(first: number, firstChoice: number, second: number, secondChoice: number): void {
    this.set(first, firstChoice);
    this.set(second, secondChoice);
  }

  private set(step: number, choice: number): void {
    this.undo.push(step, this.itinerary.choiceAt(step));
    this.itinerary.choose(step, choice);
  }

  private takeBack(): void {
    for (let at = this.undo.length - 2; at >= 0; at -= 2) {
      this.itinerary.choose(this.undo[at] as number, this.undo[at + 1] as number);
    }
  }

  private anyStep(): number {
    return this.random.below(this.itinerary.steps.length);
  }

  private anyChoice(): number {
    return this.random.pick(this.movable) * WAYS + this.random.below(WAYS);
  }
}

/** Work is a count of trials in one run, for each step that is left, so that a plan is the same on every machine. */
const TRIALS_PER_STEP = { full: 800, brief: 200 };
const RUNS = { full: 28, brief: 7 };
const RESTART = { hottest: 0.04, coldest: 0.005 };
const REHEAT = { hottest: 0.015, coldest: 0.003 };
const AIM = { hottest: 0.03, coldest: 0.002 };

/** Runs from scratch take turns with runs that reheat the best so far. */
function searchInFull(search: MissionSearch, itinerary: Itinerary): void {
  const trials = TRIALS_PER_STEP.full * itinerary.steps.length;
  for (let run = 0; run < RUNS.full; run++) {
    const isReheat = run % 4 === 3;
    if (isReheat) itinerary.load(search.best);
    else search.scatter();
    search.anneal({ ...(isReheat ? REHEAT : RESTART), trials }, () => itinerary.crowding);
  }
}

/** Finds moves that lead as near as they can to an earlier ending, and then improves on them. */
function searchToward(search: MissionSearch, itinerary: Itinerary, toward: readonly Coordinates[]): void {
  const trials = TRIALS_PER_STEP.brief * itinerary.steps.length;
  const gap = itinerary.gapTo(toward);
  for (let run = 0; run < RUNS.brief; run++) {
    search.scatter();
    search.anneal({ ...AIM, trials }, gap);
    search.anneal({ ...REHEAT, trials }, () => itinerary.crowding);
  }
}

/** Plays the choices through the rules, as far as they allow. Over a pole, an itinerary's north is the game's south. */
function planOf(satellites: readonly Coordinates[], limits: Limits, choices: readonly number[]): Plan {
  let constellation = Constellation.of(satellites);
  const isTurned = satellites.map(() => false);
  const moves: Move[] = [];
  for (const [step, choice] of choices.entries()) {
    const index = Math.floor(choice / WAYS);
    const way = choice % WAYS;
    const satellite = index + 1;
    const degrees = limits.steps[step] ?? 0;
    const direction = COMPASS[way < 2 && isTurned[index] ? 1 - way : way] as Compass;
    const lat = constellation.satellite(satellite).lat + BEARINGS[direction].lat * degrees;
    const after = constellation.moved(satellite, direction, degrees);
    if (limitFault(limits, satellite, after.satellite(satellite))) break;
    if (Math.abs(lat) > 90) isTurned[index] = !isTurned[index];
    constellation = after;
    moves.push({ kind: 'move', satellite, direction });
  }
  return { moves, score: constellation.score, ending: constellation.coordinates };
}

/**
 * Plans the moves that are left under a mission's limits, whose steps are whole degrees.
 * If pins and zones leave no way to spend every move, the plan stops short.
 */
export function planMission({ satellites, made = 0, toward }: Problem, limits: Limits): Plan {
  const left = { ...limits, steps: limits.steps.slice(made) };
  const movable = satellites.map((_, index) => index).filter((index) => !limits.pinned?.includes(index + 1));
  if (movable.length === 0 || left.steps.length === 0) return planOf(satellites, left, []);
  const itinerary = new Itinerary(satellites, left.steps, limits.zones ?? []);
  const search = new MissionSearch(itinerary, movable);
  if (toward) searchToward(search, itinerary, toward);
  else searchInFull(search, itinerary);
  return planOf(satellites, left, search.best);
}
