import { Random } from '../../core/random.js';
import { Constellation } from '../rules/constellation.js';
import type { Move } from '../rules/game.js';
import { stepAfter, TOTAL_MOVES } from '../rules/levels.js';
import type { Compass, Coordinates } from '../rules/satellite.js';
import type { Candidate, Schedule } from './annealer.js';
import { Annealer, P } from './annealer.js';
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
const WORK = { full: P.work ?? 1.0e7, brief: 1.2e6 };
/** What a visit to a satellite costs besides comparing it with the others. */
const VISIT_COST = 22;
const RESTART: Schedule = { hottest: P.hot ?? 60, sweeps: P.len ?? 300 };
const REHEAT: Schedule = { hottest: P.warm ?? 5, sweeps: P.len2 ?? 300 };
/** Half of the work goes to restarts, and the rest to rounds of reheating this many of the best runs. */
const SURVIVORS = P.sv ?? [8, 4, 2];

/** One search for the best ending. It always holds a whole plan, so it can stop at any point. */
class Planning {
  private readonly layout: Layout;
  private readonly annealer: Annealer;
  private readonly home: Displacements;
  private pool: Candidate[] = [];
  private nearness = Number.POSITIVE_INFINITY;
  shares: readonly Share[];

  constructor(satellites: readonly Coordinates[], steps: readonly number[]) {
    this.layout = new Layout(satellites, steps);
    this.home = this.layout.copy();
    this.annealer = new Annealer(this.layout, new Random('plan', P.seed ?? 0), (candidate) => this.approve(candidate));
    this.shares = steps.map((_, index) => ({ axis: 1, sign: index % 2 === 0 ? 1 : -1 }));
  }

  restart(sweeps: number): void {
    for (let used = 0; used < sweeps; used += RESTART.sweeps) {
      this.layout.load(this.home);
      this.keep(this.annealer.run(RESTART));
    }
  }

  resume(toward: readonly Coordinates[]): void {
    for (const [satellite, place] of toward.entries()) this.layout.aim(satellite, place);
    this.keep(this.annealer.run(REHEAT));
  }

  reheat(survivors: number, sweeps: number): void {
    const pool = this.pool.sort((a, b) => a.nearness - b.nearness).slice(0, survivors);
    for (let run = 0; pool.length > 0 && run * REHEAT.sweeps < sweeps; run++) {
      const before = pool[run % pool.length] as Candidate;
      this.layout.load(before);
      const after = this.annealer.run(REHEAT);
      if (after && after.nearness < before.nearness) pool[run % pool.length] = after;
    }
    this.pool = pool;
  }

  private keep(candidate: Candidate | undefined): void {
    if (candidate) this.pool.push(candidate);
  }

  /** Splitting is slow, so only a new best is put to that test. */
  private approve({ strides, degrees, nearness }: Candidate): boolean {
    if (nearness >= this.nearness) return true;
    const long = split(strides, this.layout.stridePurse.steps);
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
export function planMoves({ satellites, made = 0, toward }: Problem): Plan {
  const steps = Array.from({ length: TOTAL_MOVES - made }, (_, index) => stepAfter(made + index));
  const sweeps = (toward ? WORK.brief : WORK.full) / (satellites.length * (satellites.length + VISIT_COST));
  const planning = new Planning(satellites, steps);
  if (toward) planning.resume(toward);
  planning.restart(sweeps * (P.ex ?? 0.5));
  for (const survivors of SURVIVORS) planning.reheat(survivors, (sweeps * (1 - (P.ex ?? 0.5))) / SURVIVORS.length);
  return planOf(satellites, steps, planning.shares);
}
