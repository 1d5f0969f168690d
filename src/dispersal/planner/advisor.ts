import type { Advice, Advisor, Offload } from '../../core/advisor.js';
import { orThrow } from '../../core/checked.js';
import { grouped } from '../../core/text.js';
import type { Dispersal, DispersalCommand, DispersalState } from '../rules/game.js';
import { dispersal } from '../rules/game.js';
import { BEARINGS } from '../rules/satellite.js';
import { formatStart } from '../rules/start.js';
import type { DispersalJobs } from './jobs.js';
import type { Plan } from './planner.js';

/** After this many moves off its last plan, a game is planned afresh. */
const MAX_STRAY = 4;

function keyOf({ moves, constellation }: DispersalState): string {
  return `${moves} ${formatStart(constellation.coordinates)}`;
}

function describe([next]: readonly DispersalCommand[], score: number): string {
  if (next?.kind !== 'move') return 'There are no moves left.';
  return `Hint: move satellite ${next.satellite} ${BEARINGS[next.direction].name}. The plan behind it scores ${grouped(score)}.`;
}

/** Advises on one game. A position along an earlier plan gets the rest of that plan, so a promise is always kept. */
export class DispersalAdvisor implements Advisor<Dispersal> {
  private readonly known = new Map<string, Plan>();

  constructor(private readonly offload: Offload<DispersalJobs>) {}

  async advise(views: readonly DispersalState[], signal: AbortSignal): Promise<Advice<Dispersal>> {
    const view = views.at(-1) as DispersalState;
    const { moves, score } = this.known.get(keyOf(view)) ?? (await this.plan(view, views, signal));
    return { plan: moves, isFirm: true, describe: (rest) => describe(rest, score) };
  }

  private async plan(view: DispersalState, views: readonly DispersalState[], signal: AbortSignal): Promise<Plan> {
    const recent = views.slice(-1 - MAX_STRAY).map((earlier) => this.known.get(keyOf(earlier)));
    const problem = {
      satellites: view.constellation.coordinates,
      made: view.moves,
      toward: recent.findLast(Boolean)?.ending,
    };
    const plan = await this.offload('planMoves', [problem], signal);
    let state = view;
    for (const [index, move] of plan.moves.entries()) {
      const known = this.known.get(keyOf(state));
      if (!known || known.score < plan.score) this.known.set(keyOf(state), { ...plan, moves: plan.moves.slice(index) });
      state = orThrow(dispersal.step(state, move)).state;
    }
    return plan;
  }
}
