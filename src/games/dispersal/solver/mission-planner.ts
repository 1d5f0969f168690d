import { BEARINGS, COMPASS, type Compass, Constellation, type Coordinates } from '../rules/constellation.js';
import type { Move } from '../rules/rules.js';
import { type Limits, limitFault } from '../rules/setup.js';
import { Itinerary, WAYS } from './itinerary.js';
import { MissionSearch } from './mission-search.js';
import type { Plan, Problem } from './plan.js';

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
 * Plans the moves that are left under a mission's limits, whose steps are whole degrees. See docs/solvers.md.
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
