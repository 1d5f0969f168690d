// Plans the rest of a game, for hints, reviews and `dispersal solve`. See docs/solvers.md.
//
// In the classic game the order of moves does not matter, so the planner searches for where each satellite should end
// (layout.ts, annealer.ts), and then shares the steps out among them (split.ts). A mission goes to mission-planner.ts.

import { Random } from '../../../core/random.js';
import { type Compass, Constellation, type Coordinates } from '../rules/constellation.js';
import { dispersal, type Move, stateAfter } from '../rules/rules.js';
import { CLASSIC_LIMITS, type DispersalSetup } from '../rules/setup.js';
import { Annealer, type Candidate, type Schedule } from './annealer.js';
import { Layout } from './layout.js';
import { planMission } from './mission-planner.js';
import { type Plan, type Problem, WORK } from './plan.js';
import { generatePuzzle } from './puzzles/generator.js';
import { positionOf, solvePosition, solvePositions } from './puzzles/wins.js';
import { type Share, split } from './split.js';

/** The work of a visit to one satellite. A visit looks only at neighbours, so it costs the same at every level. */
const VISIT_COST = 50;
/** What a sweep costs besides its visits. */
const SWEEP_COST = 100;
const SPLIT_COST = 1000;
const SPLIT_TRY_COST = 2;

/** Half of the work goes to the openings, in turn, and the rest to rounds of reheating so many of the best runs. */
interface Strategy {
  readonly openings: readonly Schedule[];
  readonly survivors: readonly number[];
  readonly reheat: Schedule;
}

/** The full search opens hot enough to forget the start, so that its runs end in different arrangements. */
const FULL: Strategy = {
  openings: [{ hottest: 150, coldest: 0.1, sweeps: 200 }],
  survivors: [16, 8, 4, 2],
  reheat: { hottest: 3, coldest: 0.02, sweeps: 300 },
};
/** A cool opening mends the earlier ending, and a hot one finds another if that is now out of reach. */
const BRIEF: Strategy = {
  openings: [3, 10, 30].map((hottest) => ({ hottest, coldest: 0.1, sweeps: 50 })),
  survivors: [3, 1],
  reheat: { hottest: 3, coldest: 0.02, sweeps: 80 },
};

/** One search for the best ending. It always holds a whole plan, so it can stop at any point. */
class PlanSearch {
  private readonly layout: Layout;
  private readonly annealer: Annealer;
  private pool: Candidate[] = [];
  private spent = 0;
  private nearness = Number.POSITIVE_INFINITY;
  shares: readonly Share[];

  constructor(satellites: readonly Coordinates[], steps: readonly number[]) {
    this.layout = new Layout(satellites, steps);
    this.annealer = new Annealer(this.layout, new Random('plan'), (candidate) => this.approve(candidate));
    this.shares = steps.map((_, index) => ({ axis: 1, sign: index % 2 === 0 ? 1 : -1 }));
  }

  /** Fills the pool with runs that all begin with the satellites sent to `places`. */
  open(places: readonly Coordinates[], schedules: readonly Schedule[], work: number): void {
    for (let run = 0, until = this.spent + work; this.spent < until; run++) {
      for (const [satellite, place] of places.entries()) this.layout.aim(satellite, place, 'degree');
      const found = this.anneal(schedules[run % schedules.length] as Schedule);
      if (found && this.pool.every(({ nearness }) => nearness !== found.nearness)) this.pool.push(found);
    }
  }

  reheat(survivors: number, schedule: Schedule, work: number): void {
    const pool = this.pool.sort((a, b) => a.nearness - b.nearness).slice(0, survivors);
    for (let run = 0, until = this.spent + work; pool.length > 0 && this.spent < until; run++) {
      const before = pool[run % pool.length] as Candidate;
      this.layout.load(before);
      const after = this.anneal(schedule);
      if (after && after.nearness < before.nearness) pool[run % pool.length] = after;
    }
    this.pool = pool;
  }

  private anneal(schedule: Schedule): Candidate | undefined {
    const { size } = this.layout;
    this.spent += schedule.sweeps * (SWEEP_COST + size * VISIT_COST);
    return this.annealer.run(schedule);
  }

  /** A layout that would be the best of all must split into the steps that are left. Lesser ones only seed later runs. */
  private approve({ strides, degrees, nearness }: Candidate): boolean {
    if (nearness >= this.nearness) return true;
    const { shares: long, tries } = split(strides, this.layout.strideBudget.steps);
    const short = long && split(degrees, this.layout.degreeBudget.steps).shares;
    this.spent += SPLIT_COST + SPLIT_TRY_COST * tries;
    if (!short) return false;
    this.nearness = nearness;
    this.shares = [...long, ...short];
    return true;
  }
}

/** Plays the shares through the rules. Once a satellite has crossed a pole, onwards is the other way. */
function planOf(satellites: readonly Coordinates[], steps: readonly number[], shares: readonly Share[]): Plan {
  let constellation = Constellation.of(satellites);
  const facing = satellites.map(() => 1);
  const moves = shares.map(({ axis, sign }, index): Move => {
    const satellite = (axis >> 1) + 1;
    const step = steps[index] ?? 0;
    const north = axis % 2 === 0 ? sign * (facing[axis >> 1] ?? 1) : 0;
    const [forwards, backwards]: [Compass, Compass] = north === 0 ? ['E', 'W'] : ['N', 'S'];
    const direction = (north || sign) > 0 ? forwards : backwards;
    if (Math.abs(constellation.satellite(satellite).lat + north * step) > 90) facing[axis >> 1] = -north * sign;
    constellation = constellation.moved(satellite, direction, step);
    return { kind: 'move', satellite, direction };
  });
  return { moves, score: constellation.score, ending: constellation.coordinates };
}

/** Plans all the moves that are left. The same problem always gives the same plan. */
export function planMoves(
  { satellites, made = 0, toward, limits }: Problem,
  work: number = toward ? WORK.brief : WORK.full,
): Plan {
  if (limits) return planMission({ satellites, made, toward }, limits);
  const steps = CLASSIC_LIMITS.steps.slice(made);
  const { openings, survivors, reheat } = toward ? BRIEF : FULL;
  const planning = new PlanSearch(satellites, steps);
  planning.open(toward ?? satellites, openings, work / 2);
  for (const count of survivors) planning.reheat(count, reheat, work / 2 / survivors.length);
  return planOf(satellites, steps, planning.shares);
}

/** A whole game as a script, and the score that it reaches. */
export interface Solution {
  readonly score: number;
  readonly plan: string;
  /** In a puzzle, the number of moves in the plan. It wins, and no plan is shorter. */
  readonly par?: number;
}

/** Solves a classic game or a puzzle from its start. */
export function planScript(setup: DispersalSetup): Solution {
  const start = dispersal.start(setup);
  const win = setup.puzzle && solvePosition(positionOf(start), setup.puzzle.aim);
  const moves = win ?? planMoves({ satellites: setup.start }).moves;
  const { score } = stateAfter(start, moves).constellation;
  return { score, plan: moves.map(dispersal.format).join(' '), ...(win && { par: win.length }) };
}

/** The work that the screens hand to a background thread. */
export const DISPERSAL_JOBS = {
  planMoves,
  generateDispersalPuzzle: generatePuzzle,
  solveDispersalPuzzle: solvePositions,
};

export type DispersalJobs = typeof DISPERSAL_JOBS;
