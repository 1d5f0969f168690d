import type { Budget } from './budget.js';
import { BEATEN, DAMAGE, FUEL, type Labels, MOVES, NEXT, NONE, USED } from './labels.js';

/**
 * The labels of a backward search that no other of their cell is as good as: by the fuel that they need, the damage
 * that they allow and the pickups that they count on. Labels come in order of moves, so moves need no comparing.
 */
export class Frontier {
  constructor(
    private readonly labels: Labels,
    private readonly budget: Budget,
  ) {}

  covers(cell: number, fuel: number, damage: number, used: number): boolean {
    const { data } = this.labels;
    for (let label = this.labels.first(cell); label !== NONE; label = data[label + NEXT] as number) {
      this.budget.spent++;
      if ((data[label + DAMAGE] as number) < damage || (data[label + FUEL] as number) > fuel) continue;
      if (((data[label + USED] as number) & ~used) === 0) return true;
    }
    return false;
  }

  /** Drops the labels that the newest of a cell is as good as. Those with as many moves need not be extended. */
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
