// Where the searches on plain ground keep their states. A label is one way of being at a cell: the moves, fuel, damage
// and pickups of one route through it.
//
// The first constants are the fields of a label.

import type { Budget } from './budget.js';

export const CELL = 0;
export const MOVES = 1;
export const FUEL = 2;
export const DAMAGE = 3;
/** The bits of the pickups that are remembered as used. */
export const USED = 4;
export const PARENT = 5;
/** The next label of the same cell. */
export const NEXT = 6;
/** The latest label of this route that took a pickup. */
export const LAST_PICKUP = 7;
const STRIDE = 8;

/** The array doubles as it grows, so the limit is just under a power of two. So many labels take 128 MB. */
export const MAX_LABELS = 4_190_000;

/** Put in the FUEL field of a label that a better one has replaced. */
export const BEATEN = -1;

/** No label. */
export const NONE = 0;

/**
 * Labels in one typed array, because a search makes millions. A label is its offset in the array, and the labels of
 * a cell form a list, newest first.
 */
export class Labels {
  /** The hottest loops read this array directly. It is replaced when it grows, so it must not be kept across `add`. */
  data: Int32Array;
  private readonly heads: Int32Array;
  private top = STRIDE;

  /** `expected` labels fit without copying. */
  constructor(cells: number, expected: number = 1024) {
    this.data = new Int32Array(STRIDE * 2 ** Math.ceil(Math.log2(Math.min(expected, MAX_LABELS))));
    this.heads = new Int32Array(cells);
  }

  get count(): number {
    return this.top / STRIDE - 1;
  }

  /** The label that was added after `index` others. */
  nth(index: number): number {
    return (index + 1) * STRIDE;
  }

  get(label: number, field: number): number {
    return this.data[label + field] as number;
  }

  set(label: number, field: number, value: number): void {
    this.data[label + field] = value;
  }

  first(cell: number): number {
    return this.heads[cell] as number;
  }

  add(cell: number, moves: number, fuel: number, damage: number, parent: number): number {
    if (this.top === this.data.length) this.enlarge();
    const { data, top: label } = this;
    data[label + CELL] = cell;
    data[label + MOVES] = moves;
    data[label + FUEL] = fuel;
    data[label + DAMAGE] = damage;
    data[label + PARENT] = parent;
    data[label + NEXT] = this.first(cell);
    this.heads[cell] = label;
    this.top += STRIDE;
    return label;
  }

  replace(label: number, fuel: number, damage: number, parent: number): void {
    this.set(label, FUEL, fuel);
    this.set(label, DAMAGE, damage);
    this.set(label, PARENT, parent);
  }

  /** Takes a label out of its cell's list, in which it follows `previous`. */
  unlink(label: number, previous: number): void {
    if (previous === NONE) this.heads[this.get(label, CELL)] = this.get(label, NEXT);
    else this.set(previous, NEXT, this.get(label, NEXT));
  }

  /** The cells from this label back to the first label of its route. */
  pathFrom(label: number): number[] {
    const path: number[] = [];
    for (let at = label; at !== NONE; at = this.get(at, PARENT)) path.push(this.get(at, CELL));
    return path;
  }

  /** Removes every label, in time proportional to the labels, not to the board. */
  clear(): void {
    for (let label = STRIDE; label < this.top; label += STRIDE) this.heads[this.get(label, CELL)] = NONE;
    this.top = STRIDE;
  }

  private enlarge(): void {
    const larger = new Int32Array(2 * this.data.length);
    larger.set(this.data);
    this.data = larger;
  }
}

/**
 * Keeps only the useful labels of a backward search. One label beats another of its cell if it needs no more fuel,
 * allows as much damage and counts on no other pickups. Labels come in order of moves, so moves need no comparing.
 */
export class Frontier {
  constructor(
    private readonly labels: Labels,
    private readonly budget: Budget,
  ) {}

  /** Whether a label of the cell already beats one with these fields. */
  covers(cell: number, fuel: number, damage: number, used: number): boolean {
    const { data } = this.labels;
    for (let label = this.labels.first(cell); label !== NONE; label = data[label + NEXT] as number) {
      this.budget.spent++;
      if ((data[label + DAMAGE] as number) < damage || (data[label + FUEL] as number) > fuel) continue;
      if (((data[label + USED] as number) & ~used) === 0) return true;
    }
    return false;
  }

  /** Drops the labels that the newest one of their cell beats. Those with as many moves need not even be extended. */
  dropBeatenBy(newest: number): void {
    const { labels } = this;
    const { data } = labels;
    const fuel = labels.get(newest, FUEL);
    const damage = labels.get(newest, DAMAGE);
    const used = labels.get(newest, USED);
    let previous = newest;
    for (let label = labels.get(newest, NEXT); label !== NONE; label = data[label + NEXT] as number) {
      this.budget.spent++;
      const hasWorseGauges = (data[label + DAMAGE] as number) <= damage && (data[label + FUEL] as number) >= fuel;
      if (hasWorseGauges && (used & ~(data[label + USED] as number)) === 0) {
        labels.unlink(label, previous);
        if (labels.get(label, MOVES) === labels.get(newest, MOVES)) labels.set(label, FUEL, BEATEN);
      } else previous = label;
    }
  }
}
