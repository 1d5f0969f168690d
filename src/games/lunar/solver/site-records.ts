import { UNREACHABLE } from './bound-table.js';
import type { Solution } from './solver.js';

/** A survey holds a status as its place in this list. */
export const STATUSES = ['unknown', 'optimal', 'feasible', 'unwinnable'] as const;
const OPTIMAL = STATUSES.indexOf('optimal');
const UNWINNABLE = STATUSES.indexOf('unwinnable');
const NO_MOVES = -1;

/** The best that is known of each site, by its index in reading order. */
export class SiteRecords {
  readonly arrays: { readonly statuses: Uint8Array; readonly moves: Int32Array };
  /** The wins that took a search. The solver's tables give the others again. */
  private readonly wins = new Map<number, Solution>();

  constructor(size: number) {
    this.arrays = { statuses: new Uint8Array(size), moves: new Int32Array(size).fill(NO_MOVES) };
  }

  isProved(index: number): boolean {
    const status = this.arrays.statuses[index];
    return status === OPTIMAL || status === UNWINNABLE;
  }

  /** Notes the fewest moves, or `UNREACHABLE`. */
  noteProof(index: number, moves: number): void {
    this.arrays.statuses[index] = moves === UNREACHABLE ? UNWINNABLE : OPTIMAL;
    this.arrays.moves[index] = moves === UNREACHABLE ? NO_MOVES : moves;
  }

  /** Notes a solution, unless a better one is known. */
  note(index: number, solution: Solution): void {
    const best = this.betterOf(index, solution);
    this.arrays.statuses[index] = STATUSES.indexOf(best.status);
    this.arrays.moves[index] = best.moves ?? NO_MOVES;
    if (best.route !== null) this.wins.set(index, best);
  }

  /** The solution, or the win that is known for the site if the solution neither is proved nor is shorter. */
  betterOf(index: number, solution: Solution): Solution {
    const known = this.wins.get(index);
    if (!known || solution.status === 'optimal') return solution;
    return (solution.moves ?? UNREACHABLE) < (known.moves ?? UNREACHABLE) ? solution : known;
  }
}
