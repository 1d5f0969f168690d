// How a person first tries a puzzle of pickups: by a habit, such as "go to the nearest one". The generator uses this to
// find layouts on which the habits fail. It counts one gauge only, and proves nothing.

import { FATAL_DAMAGE, FUEL, MOVE_COST, REPAIR, ROUGH, TERRAIN } from '../../../rules/terrain.js';
import type { Layout } from './search.js';

/** One gauge of a layout, and the pickups that restore it. */
export interface Supply {
  readonly layout: Layout;
  readonly pickups: readonly number[];
  /** The rover is lost when it has spent this much. */
  readonly start: number;
  readonly gain: number;
  /** The least that is spent on the cells between two places. */
  cost(from: number, to: number): number;
}

export function fuelOf(layout: Layout): Supply {
  const cost = (from: number, to: number): number => MOVE_COST * (layout.ground.between(from, to) - 1);
  return { layout, pickups: layout.fuelCells, start: layout.fuel, gain: TERRAIN[FUEL].fuel, cost };
}

export function armourOf(layout: Layout): Supply {
  const cost = (from: number, to: number): number => TERRAIN[ROUGH].damage * layout.ground.roughBetween(from, to);
  return { layout, pickups: layout.kits, start: FATAL_DAMAGE - layout.damage, gain: -TERRAIN[REPAIR].damage, cost };
}

/** Where the rover stands after some pickups, and what it has left. */
interface Stop {
  readonly cell: number;
  readonly left: number;
  readonly taken: readonly number[];
}

function landing({ layout, start }: Supply): Stop {
  return { cell: layout.from, left: start, taken: [] };
}

function canFinish({ layout, cost }: Supply, { cell, left }: Stop): boolean {
  return cost(cell, layout.target) < left;
}

function nextStops({ pickups, gain, cost }: Supply, { cell, left, taken }: Stop): Stop[] {
  return pickups
    .filter((pickup) => !taken.includes(pickup) && cost(cell, pickup) < left)
    .map((pickup) => ({ cell: pickup, left: left - cost(cell, pickup) + gain, taken: [...taken, pickup] }));
}

/** Every order of pickups that can be driven, up to where the target is in reach or nothing is. */
export function plansOf(supply: Supply, stop: Stop = landing(supply)): (readonly number[])[] {
  const next = canFinish(supply, stop) ? [] : nextStops(supply, stop);
  return next.length === 0 ? [stop.taken] : next.flatMap((later) => plansOf(supply, later));
}

/** A habit goes to the pickup in reach that it rates lowest. */
export type Habit = (layout: Layout, from: number, pickup: number) => number;

export const NEAREST: Habit = ({ ground }, from, pickup) => ground.between(from, pickup);
export const FURTHEST_ON: Habit = ({ ground, target }, _, pickup) => ground.between(target, pickup);
export const ON_THE_WAY: Habit = (...choice) => NEAREST(...choice) + FURTHEST_ON(...choice);

/** The pickups that a habit takes, and whether it then reaches the target. */
export function follow(supply: Supply, habit: Habit): { readonly taken: readonly number[]; readonly wins: boolean } {
  let stop = landing(supply);
  while (!canFinish(supply, stop)) {
    const choices = nextStops(supply, stop);
    const ratings = choices.map(({ cell }) => habit(supply.layout, stop.cell, cell));
    const chosen = choices[ratings.indexOf(Math.min(...ratings))];
    if (!chosen) return { taken: stop.taken, wins: false };
    stop = chosen;
  }
  return { taken: stop.taken, wins: true };
}
