// The natural plans for a puzzle of pickups: the orders in which a person first tries them, by a habit such as "go to
// the nearest one". Each is driven as well as it can be, and leaves for the target as soon as the gauges allow.

import { stepsBetween } from './grid.js';
import { type Layout, shortestWin } from './search.js';

/** A habit goes next to the pickup that it rates lowest. */
type Habit = (layout: Layout, from: number, pickup: number) => number;

const NEAREST: Habit = ({ ground }, from, pickup) => ground.between(from, pickup);
const NEAREST_TO_LANDING: Habit = ({ ground, from }, _, pickup) => ground.between(from, pickup);
const NEAREST_BY_EYE: Habit = (_, from, pickup) => stepsBetween(from, pickup);
const ON_THE_WAY: Habit = ({ ground, target }, from, pickup) =>
  ground.between(from, pickup) + ground.between(target, pickup);
const SAFEST: Habit = ({ ground }, from, pickup) =>
  ground.cells.length * ground.roughBetween(from, pickup) + ground.between(from, pickup);

/** The pickups that a plan is about. Where there are both kinds, they are the fuel cells. */
export function pickupsOf({ fuelCells, kits }: Layout): readonly number[] {
  return fuelCells.length > 0 ? fuelCells : kits;
}

/** Every order that a habit can go on to, after the pickups that are taken. */
function ordersBy(habit: Habit, layout: Layout, taken: number[]): number[][] {
  const left = pickupsOf(layout).filter((pickup) => !taken.includes(pickup));
  if (left.length <= 1) return [[...taken, ...left]];
  const ratings = left.map((pickup) => habit(layout, taken.at(-1) ?? layout.from, pickup));
  const choices = left.filter((_, index) => ratings[index] === Math.min(...ratings));
  return choices.flatMap((pickup) => ordersBy(habit, layout, [...taken, pickup]));
}

export function nearestFirst(layout: Layout): number[][] {
  return ordersBy(NEAREST, layout, []);
}

/** The orders of every habit, and those that begin with the two pickups nearest to the landing, either way round. */
export function naturalOrders(layout: Layout): number[][] {
  const pairs = ordersBy(NEAREST_TO_LANDING, layout, []).map((order) => order.slice(0, 2));
  const habits = [NEAREST, NEAREST_TO_LANDING, NEAREST_BY_EYE, ON_THE_WAY, ...(layout.kits.length > 0 ? [SAFEST] : [])];
  const orders = [
    ...habits.flatMap((habit) => ordersBy(habit, layout, [])),
    ...[...pairs, ...pairs.map((pair) => pair.toReversed())].flatMap((taken) => ordersBy(NEAREST, layout, taken)),
  ];
  return [...new Map(orders.map((order) => [order.join(), order])).values()];
}

/** Whether one of the orders wins within `limit` moves. The layout has only one kind of pickup. */
export function winsBy(orders: readonly number[][], layout: Layout, limit: number): boolean {
  const pieces = layout.kits.length > 0 ? 'kits' : 'fuelCells';
  return orders.some((order) => shortestWin({ ...layout, [pieces]: order, isInOrder: true }, limit) !== 'none');
}
