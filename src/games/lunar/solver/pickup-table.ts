import { FATAL_DAMAGE, FULL_TANK, MOVE_COST } from '../rules/terrain.js';
import { UNREACHABLE } from './bound-table.js';
import { type Budget, LABEL_COST } from './budget.js';
import { type Field, GOAL, PICKUP, type Start, WALL } from './field.js';
import { Frontier } from './frontier.js';
import { type Changes, cellOf, kindOf, TAKEN } from './ground-changes.js';
import { CELL, DAMAGE, FUEL, Labels, MAX_LABELS, MOVES, NEXT, NONE, USED } from './labels.js';

/** The table grows with the subsets of the pickups, so it serves only a board with at most this many. */
const MAX_PICKUPS = 8;

/**
 * As a `BoundTable`, but each pickup works once: a label also holds the pickups that its route counts on. So a rover
 * that has wasted fuel, or taken a pickup too soon, is seen to be lost.
 */
export class PickupTable {
  private readonly labels: Labels;
  /** Every state within this many moves of a target is in the table. */
  private depth = 0;
  /** A cell has hundreds of labels, and a search asks the same question many times. */
  private readonly answers = new Map<number, number>();

  private constructor(
    private readonly field: Field,
    private readonly bitByCell: ReadonlyMap<number, number>,
  ) {
    this.labels = new Labels(field.size);
  }

  /** As much of the table as the budget allows, or none if the board has too many pickups. */
  static build(field: Field, budget: Budget): PickupTable | undefined {
    const bitByCell = new Map<number, number>();
    for (let cell = 0; cell < field.size && bitByCell.size <= MAX_PICKUPS; cell++)
      if (field.kind(cell) === PICKUP) bitByCell.set(cell, 1 << bitByCell.size);
    if (bitByCell.size > MAX_PICKUPS) return undefined;
    const table = new PickupTable(field, bitByCell);
    table.grow(budget);
    return table;
  }

  /** A number of moves that no win can beat, from this state with the pickups gone that the changes say. */
  bound(start: Start, changes: Changes, budget: Budget): number {
    let taken = 0;
    for (const change of changes) if (kindOf(change) === TAKEN) taken |= this.bitByCell.get(cellOf(change)) ?? 0;
    const key = ((start.cell * (FULL_TANK + 1) + start.fuel) * FATAL_DAMAGE + start.damage) * 2 ** MAX_PICKUPS + taken;
    const known = this.answers.get(key);
    if (known !== undefined) return known;
    const moves = this.lookUp(start, taken, budget);
    this.answers.set(key, moves);
    return moves;
  }

  /** The labels of a cell are listed from the most moves to the fewest. */
  private lookUp({ cell, fuel, damage }: Start, taken: number, budget: Budget): number {
    const { labels } = this;
    let moves = Math.min(UNREACHABLE, this.depth + 1);
    for (let label = labels.first(cell); label !== NONE; label = labels.get(label, NEXT)) {
      const hasGauges = labels.get(label, FUEL) <= fuel && labels.get(label, DAMAGE) >= damage;
      if (hasGauges && (labels.get(label, USED) & taken) === 0) moves = labels.get(label, MOVES);
      budget.spent++;
    }
    return moves;
  }

  private grow(budget: Budget): void {
    const { field, labels } = this;
    const frontier = new Frontier(labels, budget);
    for (let cell = 0; cell < field.size; cell++)
      if (field.kind(cell) === GOAL) labels.add(cell, 0, 1, FATAL_DAMAGE - 1, NONE);
    for (let extended = 0; extended < labels.count; extended++) {
      const label = labels.nth(extended);
      this.depth = labels.get(label, MOVES);
      if (budget.isSpent || labels.count >= MAX_LABELS) return;
      budget.spent += 2 * LABEL_COST;
      this.extend(label, frontier);
    }
    this.depth = UNREACHABLE;
  }

  /** A pickup is either taken on this visit, or crossed as safe ground. */
  private extend(label: number, frontier: Frontier): void {
    const { field, labels } = this;
    const cell = labels.get(label, CELL);
    const used = labels.get(label, USED);
    const bit = this.bitByCell.get(cell) ?? 0;
    // To come this way and take it only later is not possible.
    if ((used & bit) !== 0) return;
    if (bit !== 0) this.stepBack(label, -MOVE_COST, 0, used, frontier);
    this.stepBack(label, field.fuel(cell), field.damage(cell), used | bit, frontier);
  }

  private stepBack(parent: number, addedFuel: number, addedDamage: number, used: number, frontier: Frontier): void {
    const { field, labels } = this;
    const fuel = Math.max(1, labels.get(parent, FUEL) - addedFuel);
    const damage = Math.min(FATAL_DAMAGE - 1, labels.get(parent, DAMAGE) - addedDamage);
    if (fuel > FULL_TANK || damage < 0) return;
    for (const step of field.steps) {
      const cell = labels.get(parent, CELL) + step;
      if (field.kind(cell) === WALL || field.kind(cell) === GOAL || frontier.covers(cell, fuel, damage, used)) continue;
      labels.set(labels.add(cell, labels.get(parent, MOVES) + 1, fuel, damage, parent), USED, used);
    }
  }
}
