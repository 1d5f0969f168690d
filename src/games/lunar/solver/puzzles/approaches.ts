import { type Cell, FATAL_DAMAGE, ROCK, ROUGH, TARGET, TERRAIN } from '../../rules/terrain.js';
import { CELL_COUNT, NEIGHBOURS } from './grid.js';

/** The count of moves where there is no way. */
export const NO_WAY = 255;

/** A rover survives entering this many rough cells. */
export const MOST_ROUGH = Math.ceil(FATAL_DAMAGE / TERRAIN[ROUGH].damage) - 1;
const LEVELS = MOST_ROUGH + 1;

/** How soon a rover with endless fuel can reach each cell from the nearest of some landings. No real drive is sooner. */
export class Approaches {
  private readonly moves = new Uint8Array(CELL_COUNT * LEVELS).fill(NO_WAY);
  private readonly queue: number[] = [];

  constructor(cells: readonly Cell[], landings: readonly number[]) {
    for (const landing of landings) this.reach(landing, 0, 0);
    for (const state of this.queue) {
      for (const next of NEIGHBOURS[Math.floor(state / LEVELS)] ?? []) {
        if (cells[next] === ROCK || cells[next] === TARGET) continue;
        this.reach(next, (state % LEVELS) + (cells[next] === ROUGH ? 1 : 0), (this.moves[state] ?? 0) + 1);
      }
    }
  }

  /** The fewest moves to the cell that enter at most `rough` rough cells. */
  movesTo(cell: number, rough: number): number {
    return this.moves[cell * LEVELS + rough] ?? NO_WAY;
  }

  private reach(cell: number, rough: number, moves: number): void {
    if (rough > MOST_ROUGH || this.movesTo(cell, rough) !== NO_WAY) return;
    this.queue.push(cell * LEVELS + rough);
    for (let level = rough; level < LEVELS && this.movesTo(cell, level) === NO_WAY; level++)
      this.moves[cell * LEVELS + level] = moves;
  }
}
