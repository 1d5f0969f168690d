import type { Offload } from '../../../../core/platform.js';
import type { Session } from '../../../../core/session.js';
import { type Dispersal, type DispersalCommand, type DispersalState, dispersal, type Move } from '../../rules/rules.js';
import type { DispersalJobs } from '../jobs.js';
import type { Plan } from '../plan.js';
import { WORK } from '../work.js';

/** The best play known from a position to the end of the game, and what it scores. */
export interface Prospect {
  readonly commands: readonly DispersalCommand[];
  readonly score: number;
}

/** How many of the largest falls get a longer search, in case the brief one fell short. */
const SECOND_LOOKS = 5;
const SECOND_LOOK_WORK = WORK.full / 4;

/** What is within reach from each position of a game: the start, and then after each move. */
export class Prospects {
  readonly moves: readonly Move[];
  private readonly states: readonly DispersalState[];
  /** What the planner has found from each position, as far as it has got. */
  private readonly plans: Plan[] = [];

  constructor(
    private readonly session: Session<Dispersal>,
    private readonly offload: Offload<DispersalJobs>,
    private readonly signal?: AbortSignal,
  ) {
    const turns = session.history.filter(({ made }) => made?.command.kind !== 'timeout');
    this.states = turns.map(({ state }) => state);
    this.moves = turns.flatMap(({ events }) => events.map(({ move }) => move));
  }

  /** One for each position searched so far. Whatever a later position reaches, an earlier one does by the moves played. */
  get known(): Prospect[] {
    const known: Prospect[] = [];
    let later = this.ownEnding;
    for (let made = this.moves.length; made >= 0; made--) {
      const plan = this.plans[made];
      if (plan && (!later || plan.score > later.score)) later = { commands: plan.moves, score: plan.score };
      if (plan && later) known.unshift(later);
      later &&= { ...later, commands: [...this.moves.slice(Math.max(0, made - 1), made), ...later.commands] };
    }
    return known;
  }

  /** Searches every position, and then looks again where most was lost. `onFound` hears of each search. */
  async search(onFound: () => void): Promise<void> {
    for (let made = 0; made < this.states.length && !this.signal?.aborted; made++) {
      await this.follow(made);
      onFound();
    }
    const looked = new Set<number>();
    while (looked.size < SECOND_LOOKS && !this.signal?.aborted) {
      const made = this.falls().find((move) => !looked.has(move));
      if (made === undefined) return;
      looked.add(made);
      this.keep(made, await this.planFrom(made, undefined, SECOND_LOOK_WORK));
      await this.follow(made + 1);
      onFound();
    }
  }

  private get ownEnding(): Prospect | undefined {
    const { outcome, score } = this.session.result;
    if (outcome === 'unfinished') return undefined;
    return { commands: outcome === 'timed-out' ? [{ kind: 'timeout' }] : [], score };
  }

  /** The moves after which less is within reach, the largest fall first. */
  private falls(): number[] {
    const scores = this.known.map(({ score }) => score);
    const fallAt = (move: number): number => (scores[move - 1] ?? 0) - (scores[move] ?? 0);
    return [...scores.keys()].filter((move) => fallAt(move) > 0).sort((a, b) => fallAt(b) - fallAt(a));
  }

  /** Carries the plan from before a move past it. The plan's own move needs no search, and so can lose nothing. */
  private async follow(made: number): Promise<void> {
    if (made >= this.states.length || this.signal?.aborted) return;
    const before = this.plans[made - 1];
    const [advised, played] = [before?.moves[0], this.moves[made - 1]].map((move) => move && dispersal.format(move));
    const isAdvised = before && advised === played;
    this.keep(
      made,
      isAdvised ? { ...before, moves: before.moves.slice(1) } : await this.planFrom(made, before?.ending),
    );
  }

  private keep(made: number, plan: Plan): void {
    if (plan.score > (this.plans[made]?.score ?? -1)) this.plans[made] = plan;
  }

  private async planFrom(made: number, toward: Plan['ending'] | undefined, work?: number): Promise<Plan> {
    const { constellation, setup, outcome } = this.states[made] as DispersalState;
    const satellites = constellation.coordinates;
    if (outcome === 'finished') return { moves: [], score: constellation.score, ending: satellites };
    return this.offload('planMoves', [{ satellites, made, limits: setup.mission, toward }, work], this.signal);
  }
}
