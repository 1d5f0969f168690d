// Hints and the autopilot. The advisor has the planner work in the background, and remembers its plans. A puzzle
// is solved exactly.

import type { Advice, Advisor } from '../../../core/advice.js';
import type { Offload } from '../../../core/platform.js';
import { grouped } from '../../../core/text.js';
import { BEARINGS } from '../rules/constellation.js';
import { type Dispersal, type DispersalCommand, type DispersalState, stateAfter } from '../rules/rules.js';
import { formatStart, type PuzzleRules } from '../rules/setup.js';
import type { Plan } from './plan.js';
import type { DispersalJobs } from './planner.js';
import { adviceOnLostSketch, adviceToWin, adviceWithoutMove } from './puzzles/advice.js';
import { positionOf } from './puzzles/wins.js';

/** After this many moves off its last plan, a game is planned afresh. */
const MAX_STRAY = 4;

function keyOf({ moves, constellation }: DispersalState): string {
  return `${moves} ${formatStart(constellation.coordinates)}`;
}

function describe([next]: readonly DispersalCommand[], score: number): string {
  if (next?.kind !== 'move') return 'There are no moves left.';
  return `Hint: move satellite ${next.satellite} ${BEARINGS[next.direction].name}. The plan behind it scores ${grouped(score)}.`;
}

/** Advises on one game. A position along an earlier plan gets the rest of that plan, so its score stays in reach. */
export class DispersalAdvisor implements Advisor<Dispersal> {
  private readonly known = new Map<string, Plan>();

  constructor(private readonly offload: Offload<DispersalJobs>) {}

  async advise(
    views: readonly DispersalState[],
    signal: AbortSignal,
    sketch: readonly DispersalState[] = [],
  ): Promise<Advice<Dispersal>> {
    const view = (sketch.at(-1) ?? views.at(-1)) as DispersalState;
    if (view.setup.puzzle) return this.adviseOnPuzzle(view.setup.puzzle, views, sketch, signal);
    const recent = views.slice(-1 - MAX_STRAY).map((earlier) => this.known.get(keyOf(earlier)));
    const known = recent.at(-1);
    const toward = recent.findLast(Boolean)?.ending;
    const { moves, score } = known ?? (await this.plan(view, toward, signal));
    // A brief search may fall short, so while its move is being made, a full one starts from where that leads.
    if (!known && toward && moves[0] && moves.length > 1) void this.plan(stateAfter(view, [moves[0]]));
    return { plan: moves, isFirm: false, describe: (rest) => describe(rest, score) };
  }

  private async adviseOnPuzzle(
    puzzle: PuzzleRules,
    views: readonly DispersalState[],
    sketch: readonly DispersalState[],
    signal: AbortSignal,
  ): Promise<Advice<Dispersal>> {
    const line = [...views, ...sketch];
    const end = line.at(-1) as DispersalState;
    if (end.outcome === 'won') return adviceWithoutMove('These moves win already.');
    const [win] = await this.offload('solveDispersalPuzzle', [[positionOf(end)], puzzle.aim], signal);
    if (win) return adviceToWin(end, win, puzzle);
    const wins = await this.offload('solveDispersalPuzzle', [line.map(positionOf), puzzle.aim], signal);
    const last = wins.findLastIndex(Boolean);
    const kept = last + 1 - views.length;
    if (kept < 0) return adviceWithoutMove(`No win is left, since move ${last + 1}. Try again, or undo that far.`);
    return adviceOnLostSketch(kept, adviceToWin(line[last] as DispersalState, wins[last] ?? [], puzzle));
  }

  private async plan(view: DispersalState, toward?: Plan['ending'], signal?: AbortSignal): Promise<Plan> {
    const problem = {
      satellites: view.constellation.coordinates,
      made: view.moves,
      limits: view.setup.mission,
      toward,
    };
    const plan = await this.offload('planMoves', [problem], signal);
    let state = view;
    for (const [index, move] of plan.moves.entries()) {
      const known = this.known.get(keyOf(state));
      if (!known || known.score < plan.score) this.known.set(keyOf(state), { ...plan, moves: plan.moves.slice(index) });
      state = stateAfter(state, [move]);
    }
    return plan;
  }
}
