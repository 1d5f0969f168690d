import { Random } from '../../core/random.js';
import { Constellation } from '../rules/constellation.js';
import type { Move } from '../rules/game.js';
import { stepAfter, TOTAL_MOVES } from '../rules/levels.js';
import type { Compass, Coordinates } from '../rules/satellite.js';
import type { Candidate, Schedule } from './annealer.js';
import { Annealer } from './annealer.js';
import type { Displacements } from './layout.js';
import { Layout } from './layout.js';
import type { Share } from './split.js';
import { split } from './split.js';

export interface Plan {
  /** Every move that is left. */
  readonly moves: readonly Move[];
  /** What the game scores once they are played. */
  readonly score: number;
  /** Where they leave the satellites. */
  readonly ending: readonly Coordinates[];
}

export interface Problem {
  readonly satellites: readonly Coordinates[];
  /** How many moves have been made. */
  readonly made?: number;
  /** The ending of an earlier plan that the game has strayed from. The search starts there, and is brief. */
  readonly toward?: readonly Coordinates[];
}

/** Work is a count, not a time, so that a plan is the same on every machine. The unit is one pair compared in one sweep. */
export const WORK = { full: 9e6, brief: 5e5 };
/** What a visit to a satellite costs besides comparing it with the others. */
const VISIT_COST = 40;
const SPLIT_COST = 4000;
const RESTART: Schedule = { hottest: 45, sweeps: 300 };
const REHEAT: Schedule = { hottest: 5, sweeps: 300 };
/** Half of the work goes to restarts, and the rest to rounds of reheating this many of the best runs. */
const SURVIVORS = [8, 4, 2];

/** One search for the best ending. It always holds a whole plan, so it can stop at any point. */
class Planning {
  private readonly layout: Layout;
  private readonly annealer: Annealer;
  private readonly home: Displacements;
  private readonly splits = new Map<string, Share[] | undefined>();
  private pool: Candidate[] = [];
  private spent = 0;
  private nearness = Number.POSITIVE_INFINITY;
  shares: readonly Share[];

  constructor(satellites: readonly Coordinates[], steps: readonly number[]) {
    this.layout = new Layout(satellites, steps);
    this.home = this.layout.copy();
    this.annealer = new Annealer(this.layout, new Random('plan'), (candidate) => this.approve(candidate));
    this.shares = steps.map((_, index) => ({ axis: 1, sign: index % 2 === 0 ? 1 : -1 }));
  }

  restart(work: number): void {
    for (const until = this.spent + work; this.spent < until; ) {
      this.layout.load(this.home);
      this.keep(this.anneal(RESTART));
    }
  }

  resume(toward: readonly Coordinates[]): void {
    for (const [satellite, place] of toward.entries()) this.layout.aim(satellite, place);
    this.keep(this.anneal(REHEAT));
  }

  reheat(survivors: number, work: number): void {
    const pool = this.pool.sort((a, b) => a.nearness - b.nearness).slice(0, survivors);
    for (let run = 0, until = this.spent + work; pool.length > 0 && this.spent < until; run++) {
      const before = pool[run % pool.length] as Candidate;
      this.layout.load(before);
      const after = this.anneal(REHEAT);
      if (after && after.nearness < before.nearness) pool[run % pool.length] = after;
    }
    this.pool = pool;
  }

  private anneal(schedule: Schedule): Candidate | undefined {
    const { size } = this.layout;
    this.spent += schedule.sweeps * size * (size + VISIT_COST);
    return this.annealer.run(schedule);
  }

  private keep(candidate: Candidate | undefined): void {
    if (candidate) this.pool.push(candidate);
  }

  /** Splitting is slow, so only a new best is put to that test. */
  private approve({ strides, degrees, nearness }: Candidate): boolean {
    if (nearness >= this.nearness) return true;
    const key = strides.join();
    if (!this.splits.has(key)) {
      this.splits.set(key, split(strides, this.layout.stridePurse.steps));
      this.spent += SPLIT_COST;
    }
    const long = this.splits.get(key);
    const short = long && split(degrees, this.layout.degreePurse.steps);
    if (short) [this.nearness, this.shares] = [nearness, [...long, ...short]];
    return short !== undefined;
  }
}

/** Plays the shares through the rules. Once a satellite has crossed a pole, onwards is the other way. */
function planOf(satellites: readonly Coordinates[], steps: readonly number[], shares: readonly Share[]): Plan {
  let constellation = Constellation.of(satellites);
  const facing = satellites.map(() => 1);
  const moves = shares.map(({ axis, sign }, index): Move => {
    const [satellite, step] = [(axis >> 1) + 1, steps[index] ?? 0];
    const north = axis % 2 === 0 ? sign * (facing[axis >> 1] ?? 1) : 0;
    const [forwards, backwards]: [Compass, Compass] = north === 0 ? ['E', 'W'] : ['N', 'S'];
    const direction = (north || sign) > 0 ? forwards : backwards;
    if (Math.abs(constellation.satellite(satellite).lat + north * step) > 90) facing[axis >> 1] = -north * sign;
    constellation = constellation.moved(satellite, direction, step);
    return { kind: 'move', satellite, direction };
  });
  return { moves, score: constellation.score, ending: constellation.coordinates };
}

/** Plans all the moves that are left. The same problem always gives the same plan. See docs/solvers.md. */
export function planMoves(
  { satellites, made = 0, toward }: Problem,
  work: number = toward ? WORK.brief : WORK.full,
): Plan {
  const steps = Array.from({ length: TOTAL_MOVES - made }, (_, index) => stepAfter(made + index));
  const half = work / 2;
  const planning = new Planning(satellites, steps);
  if (toward) planning.resume(toward);
  planning.restart(half);
  for (const survivors of SURVIVORS) planning.reheat(survivors, half / SURVIVORS.length);
  return planOf(satellites, steps, planning.shares);
}
