import { fingerprint } from '../../core/random.js';
import type { Standing } from '../../core/score-table.js';
import type { LunarResult } from './game.js';
import type { LunarSetup } from './state.js';

const POINTS_PER_MOVE = 10;

export interface ScoredResult extends LunarResult {
  /** The fewest moves known to win from the landing site; `null` before landing, or if none is known. */
  readonly par: number | null;
  readonly score: number;
}

/** What a win in `moves` moves scores: 10 x par x min(1, par / moves). */
export function scoreOf(par: number, moves: number): number {
  return moves === 0 ? 0 : Math.round((POINTS_PER_MOVE * par * par) / Math.max(par, moves));
}

/** `best` is the solver's word on the landing site. Where it is not proved, the player's own win may better it. */
export function scored(
  result: LunarResult,
  best?: { readonly status: string; readonly moves: number | null },
): ScoredResult {
  const known = best?.moves ?? null;
  if (result.outcome !== 'won') return { ...result, par: known, score: 0 };
  const par = known !== null && best?.status === 'optimal' ? known : Math.min(known ?? result.moves, result.moves);
  return { ...result, par, score: scoreOf(par, result.moves) };
}

/** A table belongs to the cells of a board, whatever its file is called. */
export function tableOf({ board }: LunarSetup): string {
  return fingerprint(board.cells.join('\n'));
}

export function standingOf(setup: LunarSetup, { score, moves }: ScoredResult): Standing | undefined {
  return score > 0 ? { tables: [tableOf(setup)], score, moves, marks: setup.from ? ['set start'] : [] } : undefined;
}
