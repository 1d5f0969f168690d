// The exact search that the puzzle generator measures its boards with. It has no budget and gives counts, never routes,
// and it is apart from the general solver so that no change there can change a puzzle. It is quick only because a
// puzzle has few fuel cells. Cells are numbered row by row.

import { type Position, STANDARD_SIZE } from '../../../rules/geometry.js';
import {
  type Cell,
  FATAL_DAMAGE,
  FUEL,
  FULL_TANK,
  MOVE_COST,
  ROCK,
  ROUGH,
  TARGET,
  TERRAIN,
} from '../../../rules/terrain.js';

const { rows: ROWS, cols: COLS } = STANDARD_SIZE;
const CELL_COUNT = ROWS * COLS;

const NEIGHBOURS: readonly (readonly number[])[] = Array.from({ length: CELL_COUNT }, (_, cell) =>
  [cell - COLS, cell + COLS, cell % COLS > 0 ? cell - 1 : -1, cell % COLS < COLS - 1 ? cell + 1 : -1].filter(
    (next) => next >= 0 && next < CELL_COUNT,
  ),
);

export function positionOf(cell: number): Position {
  return { row: Math.floor(cell / COLS), col: cell % COLS };
}

export function rowsOf(cells: readonly Cell[]): string[] {
  return Array.from({ length: ROWS }, (_, row) => cells.slice(row * COLS, (row + 1) * COLS).join(''));
}

export function withCells(cells: readonly Cell[], cell: Cell, places: readonly number[]): Cell[] {
  const changed = [...cells];
  for (const place of places) changed[place] = cell;
  return changed;
}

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

interface Problem {
  readonly usesFuel: boolean;
  readonly takesDamage: boolean;
  /** A longer win counts as none. */
  readonly limit: number;
  /** With approaches the search is quicker, but its counts hold only for the landings that they were made for. */
  readonly approaches?: Approaches;
}

/** The rest of a winning drive, seen from the cell where it begins. */
interface Tail {
  readonly cell: number;
  /** The least fuel that the tail can begin with. */
  readonly fuel: number;
  /** How many rough cells the tail enters. */
  readonly rough: number;
  /** One bit for each fuel cell that the tail counts on, which the rover must not have entered before. */
  readonly pickups: number;
  /** The tail that was found before this one on the same cell. */
  readonly earlier: Tail | undefined;
}

const LEAST_FUEL = 1;
const REFILL = TERRAIN[FUEL].fuel;

/** Goes backwards from the target, breadth first, so one search serves every landing. */
class CountSearch {
  private readonly counts = new Uint8Array(CELL_COUNT).fill(NO_WAY);
  private readonly latest = new Array<Tail | undefined>(CELL_COUNT).fill(undefined);
  private readonly pickupBits = new Int32Array(CELL_COUNT);
  private layer: Tail[] = [];
  private moves = 1;
  private fuelFloor = LEAST_FUEL;

  constructor(
    private readonly cells: readonly Cell[],
    private readonly problem: Problem,
  ) {
    let found = 0;
    for (let cell = cells.indexOf(FUEL); problem.usesFuel && cell >= 0; cell = cells.indexOf(FUEL, cell + 1))
      this.pickupBits[cell] = 1 << found++;
  }

  run(): Uint8Array {
    const { limit } = this.problem;
    this.spread(this.cells.indexOf(TARGET), LEAST_FUEL, 0, 0);
    for (this.moves = 2; this.moves <= limit; this.moves++) {
      const tails = this.layer;
      this.layer = [];
      // Any need that a full tank meets after all the moves that are left is as good as a smaller one.
      this.fuelFloor = Math.max(LEAST_FUEL, FULL_TANK - MOVE_COST * (limit - this.moves));
      for (const tail of tails) this.extend(tail);
    }
    return this.counts;
  }

  /** Puts in front of a tail the move that enters its cell. A fuel cell may have been emptied earlier. */
  private extend({ cell, fuel, rough, pickups }: Tail): void {
    const bit = this.pickupBits[cell] ?? 0;
    const harm = this.problem.takesDamage && this.cells[cell] === ROUGH ? 1 : 0;
    if (bit !== 0) this.spread(cell, fuel - REFILL, rough, pickups | bit);
    this.spread(cell, this.problem.usesFuel ? fuel + MOVE_COST : fuel, rough + harm, pickups);
  }

  private spread(entered: number, need: number, rough: number, pickups: number): void {
    const fuel = Math.max(need, this.fuelFloor);
    if (fuel > FULL_TANK || rough > MOST_ROUGH) return;
    for (const cell of NEIGHBOURS[entered] ?? []) {
      if (!this.isInReach(cell, rough) || !this.isOpen(cell, pickups) || this.isBeaten(cell, fuel, rough, pickups))
        continue;
      const tail = { cell, fuel, rough, pickups, earlier: this.latest[cell] };
      if (!tail.earlier) this.counts[cell] = this.moves;
      this.latest[cell] = tail;
      this.layer.push(tail);
    }
  }

  private isInReach(cell: number, rough: number): boolean {
    const { approaches, limit } = this.problem;
    return !approaches || approaches.movesTo(cell, MOST_ROUGH - rough) + this.moves <= limit;
  }

  private isOpen(cell: number, pickups: number): boolean {
    return this.cells[cell] !== ROCK && this.cells[cell] !== TARGET && (pickups & (this.pickupBits[cell] ?? 0)) === 0;
  }

  /** Whether the cell already has a tail, as short or shorter, that needs no more fuel, armour or pickups. */
  private isBeaten(cell: number, fuel: number, rough: number, pickups: number): boolean {
    for (let other = this.latest[cell]; other; other = other.earlier) {
      if (other.fuel <= fuel && other.rough <= rough && (other.pickups & ~pickups) === 0) return true;
    }
    return false;
  }
}

/** For each safe cell of a standard board with one target, row by row: the fewest moves that win from a landing there. */
export function countMoves(cells: readonly Cell[], problem: Problem): Uint8Array {
  return new CountSearch(cells, problem).run();
}

export function countAt(counts: Uint8Array, cell: number): number {
  return counts[cell] ?? NO_WAY;
}
