// Tables of the fewest moves that a win could take from each state. They are built once for a board, by searching
// backwards from its targets, and then guide and cut short the other searches. `BoundTable` serves every board.
// `PickupTable` is tighter, and is used among aliens and meteors if the board has few pickups.

import { FATAL_DAMAGE, FULL_TANK, MOVE_COST } from '../rules/terrain.js';
import { type Budget, LABEL_COST } from './budget.js';
import { type Changes, cellOf, kindOf, TAKEN } from './drive-model.js';
import { type Field, GOAL, PICKUP, type Start, WALL } from './field.js';
import { CELL, DAMAGE, Frontier, FUEL, Labels, MAX_LABELS, MOVES, NEXT, NONE, USED } from './labels.js';

export const UNREACHABLE = 0x3fffffff;
const TOO_MUCH_FUEL = FULL_TANK + 1;

/**
 * A search backwards from the targets, as if pickups came back after use. Each label says: from this cell, with at
 * least this fuel and at most this damage, the target is so many moves away. No real route is shorter, so the table
 * bounds every search on the board, and a state that it lacks cannot win.
 *
 * A table that does not count fuel is much smaller. It still notes the fuel that its routes need.
 */
export class BoundTable {
  private readonly labels: Labels;
  /** How many labels have been extended to their neighbours. */
  private extended = 0;

  constructor(
    private readonly field: Field,
    private readonly countsFuel: boolean,
  ) {
    this.labels = new Labels(field.size, 4 * field.size);
    for (let cell = 0; cell < field.size; cell++) {
      if (field.kind(cell) === GOAL) this.labels.add(cell, 0, 1, FATAL_DAMAGE - 1, NONE);
    }
  }

  /** A number of moves that no win from this state can beat. */
  bound(cell: number, fuel: number, damage: number, budget: Budget): number {
    const label = this.find(cell, fuel, damage, budget);
    if (label !== NONE) return this.labels.get(label, MOVES);
    return this.extended === this.labels.count ? UNREACHABLE : this.depth + 1;
  }

  /** Grows the table until it has the start, or to its end if none is given, as far as the budget and memory allow. */
  grow(budget: Budget, start?: Start): void {
    const canGrow = (): boolean =>
      this.extended < this.labels.count && this.labels.count < MAX_LABELS && !budget.isSpent;
    while (canGrow() && !(start && this.find(start.cell, start.fuel, start.damage, budget))) {
      const { depth } = this;
      while (canGrow() && this.depth === depth) this.extend(this.labels.nth(this.extended++), budget);
    }
  }

  /** Whether the table's own route from the start has fuel enough, if its pickups do come back. */
  hasFuelFor({ cell, fuel, damage }: Start, budget: Budget): boolean {
    const label = this.find(cell, fuel, damage, budget);
    // A label beyond the depth may yet be replaced by one that needs more fuel.
    return label !== NONE && this.labels.get(label, MOVES) <= this.depth && this.labels.get(label, FUEL) <= fuel;
  }

  pathFrom({ cell, fuel, damage }: Start, budget: Budget): number[] {
    return this.labels.pathFrom(this.find(cell, fuel, damage, budget));
  }

  /** Every state within this many moves of a target is in the table. */
  private get depth(): number {
    return this.extended < this.labels.count ? this.labels.get(this.labels.nth(this.extended), MOVES) : UNREACHABLE;
  }

  /** Of the labels whose fuel and damage the state meets, the one with the fewest moves, which is the last listed. */
  private find(cell: number, fuel: number, damage: number, budget: Budget): number {
    const { labels } = this;
    const tank = this.countsFuel ? fuel : TOO_MUCH_FUEL;
    let found = NONE;
    for (let label = labels.first(cell); label !== NONE; label = labels.get(label, NEXT)) {
      if (labels.get(label, FUEL) <= tank && labels.get(label, DAMAGE) >= damage) found = label;
      budget.spent++;
    }
    return found;
  }

  private extend(label: number, budget: Budget): void {
    const { field } = this;
    const { data } = this.labels;
    const cell = data[label + CELL] as number;
    const needed = data[label + FUEL] as number;
    const fuel = needed > FULL_TANK ? needed : Math.min(TOO_MUCH_FUEL, Math.max(1, needed - field.fuel(cell)));
    const damage = Math.min(FATAL_DAMAGE - 1, (data[label + DAMAGE] as number) - field.damage(cell));
    budget.spent += LABEL_COST;
    if (damage < 0 || (this.countsFuel && fuel > FULL_TANK)) return;
    for (let way = 0; way < 4; way++) this.offer(cell + (field.steps[way] as number), fuel, damage, label, budget);
  }

  /** Adds a label unless an earlier one is as good. The new label replaces a worse one with as many moves. */
  private offer(cell: number, fuel: number, damage: number, parent: number, budget: Budget): void {
    const { labels, countsFuel } = this;
    const { data } = labels;
    const kind = this.field.kind(cell);
    if (kind === WALL || kind === GOAL) return;
    const moves = (data[parent + MOVES] as number) + 1;
    let beaten = NONE;
    for (let label = labels.first(cell); label !== NONE; label = data[label + NEXT] as number) {
      const otherFuel = data[label + FUEL] as number;
      const otherDamage = data[label + DAMAGE] as number;
      const isPeer = data[label + MOVES] === moves;
      budget.spent++;
      if (otherDamage >= damage && (otherFuel <= fuel || (!countsFuel && (!isPeer || otherDamage > damage)))) return;
      if (isPeer && otherDamage <= damage && (otherFuel >= fuel || !countsFuel)) beaten = label;
      // By damage alone, the newest label of a cell is its best.
      if (!countsFuel) break;
    }
    if (beaten === NONE) labels.add(cell, moves, fuel, damage, parent);
    else labels.replace(beaten, fuel, damage, parent);
  }
}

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

  /** A number of moves that no win can beat, from this state, without the pickups that `changes` has taken. */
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
    // Entering a pickup takes it, so the rest of the route cannot count on this one.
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
