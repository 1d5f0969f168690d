// Lets the forward and backward searches forget far-off pickups. Remembering every used pickup would make almost no two
// states comparable, and a proof too slow.

import { type Budget, LABEL_COST } from './budget.js';
import { type Field, PICKUP, WALL } from './field.js';

/** Both sizes are in moves. Smaller regions need more rounds of search, and larger ones more labels in each. */
export interface RegionSizes {
  readonly firstRadius: number;
  readonly growth: number;
}

/**
 * Which pickups a search remembers having used, and how far from each. Outside its region a pickup is forgotten and
 * comes back, so that routes which differ only far behind can be compared (ng-route relaxation). Regions grow only
 * where a route cheated. Pickups whose regions do not touch share a bit, so 32 bits serve any number of them.
 */
export class PickupRegions {
  /** Per cell, the bits that are remembered there. */
  private readonly kept: Int32Array;
  /** Per cell, the bit of its pickup, or 0. */
  private readonly bits: Int32Array;
  private readonly regions = new Map<number, { radius: number; cells: readonly number[] }>();

  constructor(
    private readonly field: Field,
    private readonly sizes: RegionSizes,
  ) {
    this.kept = new Int32Array(field.size);
    this.bits = new Int32Array(field.size);
  }

  keptAt(cell: number): number {
    return this.kept[cell] as number;
  }

  bitAt(cell: number): number {
    return this.bits[cell] as number;
  }

  clear(): void {
    for (const [pickup, { cells }] of this.regions) {
      this.bits[pickup] = 0;
      for (const cell of cells) this.kept[cell] = 0;
    }
    this.regions.clear();
  }

  /** Widens regions so that no pickup of this path works twice. Returns false if the bits run out. */
  forbid(path: readonly number[], budget: Budget): boolean {
    const lastVisits = new Map<number, number>();
    for (const [index, cell] of path.entries()) {
      if (index === 0 || this.field.kind(cell) !== PICKUP) continue;
      const loop = path.slice(lastVisits.get(cell) ?? index, index);
      lastVisits.set(cell, index);
      budget.spent += loop.length;
      const isForgotten = loop.some((step) => (this.keptAt(step) & this.bitAt(cell)) === 0);
      if (isForgotten && !this.widen(cell, loop, budget)) return false;
    }
    return true;
  }

  private widen(pickup: number, loop: readonly number[], budget: Budget): boolean {
    const old = this.regions.get(pickup);
    const region = this.around(pickup, old ? old.radius + this.sizes.growth : this.sizes.firstRadius, loop);
    budget.spent += 4 * LABEL_COST * region.cells.length;
    for (const cell of old?.cells ?? []) this.kept[cell] = this.keptAt(cell) & ~this.bitAt(pickup);
    let taken = 0;
    for (const cell of region.cells) for (const step of [0, ...this.field.steps]) taken |= this.keptAt(cell + step);
    const bit = ~taken & (taken + 1);
    for (const cell of bit === 0 ? [] : region.cells) this.kept[cell] = this.keptAt(cell) | bit;
    this.bits[pickup] = bit;
    this.regions.set(pickup, region);
    return bit !== 0;
  }

  /** The cells within `least` moves of the centre, or as many more as it takes to cover the loop. */
  private around(centre: number, least: number, loop: readonly number[]): { radius: number; cells: number[] } {
    const found = new Set([centre]);
    let radius = 0;
    for (let rim = [centre]; radius < least || !loop.every((cell) => found.has(cell)); radius++) {
      const beyond = rim.flatMap((cell) => this.field.steps.map((step) => cell + step));
      rim = beyond.filter((cell) => this.field.kind(cell) !== WALL && !found.has(cell) && found.add(cell));
    }
    return { radius, cells: [...found] };
  }
}
