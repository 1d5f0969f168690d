// A* from one start to a target. `Solver` runs it when the route in the table of bounds does not really win, because it
// runs out of fuel or takes a pickup twice.

import { FATAL_DAMAGE, FULL_TANK, MOVE_COST } from '../rules/terrain.js';
import type { BoundTable } from './bounds.js';
import { type Budget, LABEL_COST } from './budget.js';
import { type Field, GOAL, PICKUP, type Start, WALL } from './field.js';
import {
  BEATEN,
  CELL,
  DAMAGE,
  FUEL,
  LAST_PICKUP,
  type Labels,
  MAX_LABELS,
  MOVES,
  NEXT,
  NONE,
  PARENT,
  USED,
} from './labels.js';
import type { PickupRegions } from './pickup-regions.js';

export interface Query {
  readonly field: Field;
  readonly table: BoundTable;
  readonly start: Start;
  /** Only routes of fewer moves are wanted. */
  readonly limit: number;
  /**
   * With regions the search is a relaxation: it misses no route, but the one it finds may use a pickup twice.
   * Without them it keeps the real rules, but compares states by their gauges alone, so it may miss a route.
   */
  readonly regions?: PickupRegions;
  readonly budget: Budget;
}

/** Of the states with the least estimate the search takes the newest, so that it dives for the target. */
export class ForwardSearch {
  /** The labels still to take up, by their estimate of the whole route less the start's. */
  private readonly open: number[][] = [];
  private readonly floor: number;
  private level = 0;

  constructor(
    private readonly query: Query,
    private readonly labels: Labels,
  ) {
    const { cell, fuel, damage } = query.start;
    labels.clear();
    this.floor = query.table.bound(cell, fuel, damage, query.budget);
    if (this.floor < query.limit) this.enqueue(labels.add(cell, 0, fuel, damage, NONE), this.floor, 0, NONE);
  }

  /** The shortest path of cells, `none` if there is none under the limit, or `spent` if the search had to stop. */
  run(): number[] | 'none' | 'spent' {
    const { labels, open } = this;
    const { field, budget } = this.query;
    while (this.level < open.length) {
      const label = open[this.level]?.pop();
      if (label === undefined) this.level++;
      if (label === undefined || labels.get(label, FUEL) === BEATEN) continue;
      const cell = labels.get(label, CELL);
      if (field.kind(cell) === GOAL) return labels.pathFrom(label).reverse();
      if (budget.isSpent || labels.count > MAX_LABELS) return 'spent';
      budget.spent += 2 * LABEL_COST;
      for (const step of field.steps) if (field.kind(cell + step) !== WALL) this.enter(label, cell + step);
    }
    return 'none';
  }

  private enter(parent: number, cell: number): void {
    const { labels } = this;
    const { field, table, regions, limit, budget } = this.query;
    const remembered = regions ? labels.get(parent, USED) & regions.keptAt(cell) : 0;
    const bit = regions ? regions.bitAt(cell) : 0;
    const isPickup = field.kind(cell) === PICKUP;
    const isSpent = isPickup && (regions ? (remembered & bit) !== 0 : this.hasUsed(parent, cell));
    const fuel = Math.min(FULL_TANK, labels.get(parent, FUEL) + (isSpent ? -MOVE_COST : field.fuel(cell)));
    const damage = Math.max(0, labels.get(parent, DAMAGE) + (isSpent ? 0 : field.damage(cell)));
    if (fuel <= 0 || damage >= FATAL_DAMAGE) return;
    const moves = labels.get(parent, MOVES) + 1;
    const estimate = moves + table.bound(cell, fuel, damage, budget);
    if (estimate >= limit || !this.makeRoom(cell, moves, fuel, damage, remembered | bit)) return;
    const label = labels.add(cell, moves, fuel, damage, parent);
    this.enqueue(label, estimate, remembered | bit, isPickup && !isSpent ? label : labels.get(parent, LAST_PICKUP));
  }

  private hasUsed(label: number, pickup: number): boolean {
    const { labels } = this;
    for (let at = labels.get(label, LAST_PICKUP); at !== NONE; at = labels.get(labels.get(at, PARENT), LAST_PICKUP)) {
      if (labels.get(at, CELL) === pickup) return true;
      this.query.budget.spent++;
    }
    return false;
  }

  /** Returns false if a label of the cell is as good as the new one in every way. Otherwise drops those it beats. */
  private makeRoom(cell: number, moves: number, fuel: number, damage: number, used: number): boolean {
    const { labels } = this;
    const { budget } = this.query;
    let previous = NONE;
    for (let label = labels.first(cell); label !== NONE; label = labels.get(label, NEXT)) {
      const fewerMoves = labels.get(label, MOVES) - moves;
      const moreFuel = fuel - labels.get(label, FUEL);
      const lessDamage = labels.get(label, DAMAGE) - damage;
      const otherUsed = labels.get(label, USED);
      budget.spent++;
      if (fewerMoves <= 0 && moreFuel <= 0 && lessDamage <= 0 && (otherUsed & ~used) === 0) return false;
      if (fewerMoves >= 0 && moreFuel >= 0 && lessDamage >= 0 && (used & ~otherUsed) === 0) {
        labels.set(label, FUEL, BEATEN);
        labels.unlink(label, previous);
      } else previous = label;
    }
    return true;
  }

  private enqueue(label: number, estimate: number, used: number, lastPickup: number): void {
    this.labels.set(label, USED, used);
    this.labels.set(label, LAST_PICKUP, lastPickup);
    const level = Math.max(this.level, estimate - this.floor);
    while (this.open.length <= level) this.open.push([]);
    this.open[level]?.push(label);
  }
}
