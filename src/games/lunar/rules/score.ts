// What a game is worth: its score against par, its stars, and the table that it is ranked in.

import { optionWords } from '../../../core/flags.js';
import { fingerprint } from '../../../core/random.js';
import type { EarnedScore } from '../../../core/score-table.js';
import { formatBoard } from './board.js';
import { LUNAR_OPTIONS, type LunarSetup, landsOnOwnSite } from './setup.js';
import type { LunarResult } from './state.js';

const POINTS_PER_MOVE = 10;
const TWO_STAR_RATIO = 1.25;

export interface ScoredResult extends LunarResult {
  /** The fewest moves known to win from the landing site; `null` before landing, or if none is known. */
  readonly par: number | null;
  /** Present where par is only the best route known. */
  readonly parProved?: false;
  readonly score: number;
  /** In a mission that was won. */
  readonly stars?: number;
}

/** What a win in `moves` moves scores: 10 x par x min(1, par / moves). */
export function scoreOf(par: number, moves: number): number {
  return moves === 0 ? 0 : Math.round((POINTS_PER_MOVE * par * par) / Math.max(par, moves));
}

/** A win earns one star, and one more for each of these limits on its moves that it keeps. */
export function starLimits(par: number): [two: number, three: number] {
  return [Math.ceil(TWO_STAR_RATIO * par), par];
}

export function starsOf(par: number, moves: number): number {
  return 1 + starLimits(par).filter((limit) => moves <= limit).length;
}

/** Adds par and score. `best` is the solver's best win from the site. If it is unproved, a shorter win becomes par. */
export function scored(
  result: LunarResult,
  best?: { readonly status: string; readonly moves: number | null },
): ScoredResult {
  const known = best?.moves ?? null;
  const doubt = best?.status === 'optimal' ? {} : ({ parProved: false } as const);
  if (result.outcome !== 'won') return { ...result, par: known, ...(known !== null && doubt), score: 0 };
  const par = known !== null && best?.status === 'optimal' ? known : Math.min(known ?? result.moves, result.moves);
  return {
    ...result,
    par,
    ...doubt,
    score: scoreOf(par, result.moves),
    ...(result.mission !== undefined && { stars: starsOf(par, result.moves) }),
  };
}

/** A board is known by its cells and its start, whatever its file is called. */
function boardKey({ board }: LunarSetup): string {
  return fingerprint(formatBoard(board).slice(0, -1));
}

export function tableOf(setup: LunarSetup): string {
  return [boardKey(setup), ...optionWords(LUNAR_OPTIONS, setup)].join(' ');
}

export function earnedScoreOf(setup: LunarSetup, { score, moves }: ScoredResult): EarnedScore | undefined {
  return score > 0 && setup.mission === undefined
    ? { tables: [tableOf(setup)], score, moves, marks: setup.from && !landsOnOwnSite(setup) ? ['set start'] : [] }
    : undefined;
}
