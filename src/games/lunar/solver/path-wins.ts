import { FATAL_DAMAGE, FULL_TANK, MOVE_COST } from '../rules/terrain.js';
import { type Field, GOAL, PICKUP, type Start } from './field.js';

/** Whether a path of cells wins when each pickup works once. */
export function pathWins(field: Field, start: Start, path: readonly number[]): boolean {
  const used = new Set<number>();
  let { fuel, damage } = start;
  for (const cell of path.slice(1)) {
    if (field.kind(cell) === GOAL) return true;
    const isSpent = field.kind(cell) === PICKUP && used.has(cell);
    if (field.kind(cell) === PICKUP) used.add(cell);
    fuel = Math.min(FULL_TANK, fuel + (isSpent ? -MOVE_COST : field.fuel(cell)));
    damage = Math.max(0, damage + (isSpent ? 0 : field.damage(cell)));
    if (fuel <= 0 || damage >= FATAL_DAMAGE) return false;
  }
  return field.kind(start.cell) === GOAL;
}
