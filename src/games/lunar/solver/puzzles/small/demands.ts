// What can be asked of a small puzzle: the conditions that prove its idea is needed, and the qualities that make it
// worth solving. Each demand says how far off a layout is, so that the generator can climb towards it.

import { FATAL_DAMAGE, FULL_TANK, MOVE_COST, REPAIR, ROUGH, TERRAIN } from '../../../rules/terrain.js';
import { naturalOrders, nearestFirst, pickupsOf, winsBy } from './habits.js';
import { type Layout, shortestWin, sightingsOn } from './search.js';

/** A layout with its shortest win. */
export interface Solved {
  readonly layout: Layout;
  /** The cells that the win enters. */
  readonly route: readonly number[];
}

/** How far a layout is from having some quality, roughly in moves. It has the quality at 0. */
export type Demand = (solved: Solved) => number;

function shortfall(value: number, least: number): number {
  return Math.max(0, least - value);
}

export function parAtLeast(moves: number): Demand {
  return ({ route }) => shortfall(route.length, moves) / 2;
}

/** Par is at least `moves` more than on an easier layout. */
export function saves(moves: number, easier: (layout: Layout) => Layout): Demand {
  return ({ layout, route }) => {
    const found = shortestWin(easier(layout), route.length - 2);
    return typeof found === 'string' ? moves : shortfall(route.length - found.length, moves);
  };
}

// Each of these eases a layout as little as its name allows, so what is proved holds for any greater easing too.
export const withFullTank = (layout: Layout): Layout => ({ ...layout, fuel: FULL_TANK, fuelCells: [] });
export const withNoDamage = (layout: Layout): Layout => ({ ...layout, damage: 0, kits: [] });
export const withNoAliens = (layout: Layout): Layout => ({ ...layout, aliens: [] });

/** What a demand adds when it cannot say how far off it is. */
const UNMET = 3;
const ANY_LENGTH = FULL_TANK;

export const needsKits: Demand = ({ layout }) =>
  shortestWin({ ...layout, kits: [], cleared: layout.kits }, ANY_LENGTH) === 'none' ? 0 : UNMET;

/** Aliens that never turned to chase would leave no win within par, or `spare` moves more. */
export function needsChase(spare: number): Demand {
  return ({ layout, route }) => {
    const found = shortestWin({ ...layout, isBlind: true }, route.length + spare);
    if (found === 'none') return 0;
    return found === 'unknown' ? UNMET : 1 + (route.length + spare - found.length) / 2;
  };
}

export const needsEachAlien: Demand = (solved) => {
  const { aliens } = solved.layout;
  if (aliens.length < 2) return 0;
  return Math.max(...aliens.map((alien) => saves(2, (layout) => ({ ...layout, aliens: [alien] }))(solved)));
};

/** Those of the pickups that the win takes, in order. */
function takenBy({ layout, route }: Solved, pickups = pickupsOf(layout)): number[] {
  return [...new Set(route.filter((cell) => pickups.includes(cell)))];
}

export function takes(pieces: 'fuelCells' | 'kits', count: number): Demand {
  return (solved) => UNMET * shortfall(takenBy(solved, solved.layout[pieces]).length, count);
}

/** The win takes its pickups in none of these orders. */
export function departsFrom(ordersOf: (layout: Layout) => number[][]): Demand {
  return (solved) => {
    const taken = takenBy(solved);
    return ordersOf(solved.layout).some((order) => taken.every((cell, index) => cell === order[index])) ? UNMET : 0;
  };
}

/** No natural plan wins at par. A look at the win in hand often spares the searches. */
export const defeatsHabits: Demand = (solved) => {
  const { layout, route } = solved;
  return departsFrom(naturalOrders)(solved) || (winsBy(naturalOrders(layout), layout, route.length) ? 2 : 0);
};

/** "Nearest first" fails by a hair: given two moves' fuel or one rough cell more, it comes within two moves of par. */
export const temptsByAHair: Demand = ({ layout, route }) => {
  const hair =
    layout.kits.length > 0 ? { damage: layout.damage - TERRAIN[ROUGH].damage } : { fuel: layout.fuel + 2 * MOVE_COST };
  return winsBy(nearestFirst(layout), { ...layout, ...hair }, route.length + 2) ? 0 : 1;
};

/** A pickup tempts only if it is this near to the rover at some time. */
const TEMPTING_STEPS = 4;

export const decoysTempt: Demand = ({ layout, route }) => {
  const gaps = pickupsOf(layout).map((pickup) => Math.min(...route.map((cell) => layout.ground.between(pickup, cell))));
  return shortfall(TEMPTING_STEPS, Math.max(...gaps)) / 2;
};

/** When the win takes the pickup that is nearest to the landing. */
export function takesNearest(when: 'first' | 'later' | 'never'): Demand {
  return (solved) => {
    const { ground, from } = solved.layout;
    const least = Math.min(...pickupsOf(solved.layout).map((pickup) => ground.between(from, pickup)));
    const index = takenBy(solved).findIndex((pickup) => ground.between(from, pickup) === least);
    return { first: index === 0, later: index > 0, never: index < 0 }[when] ? 0 : 2 * UNMET;
  };
}

/** The win goes well away from the target, farther than where it began. */
export const startsAway: Demand = ({ layout: { ground, from, target }, route }) =>
  shortfall(Math.max(...route.map((cell) => ground.between(target, cell))) - ground.between(target, from), 3);

/** The win takes another way altogether, and hardly doubles back. */
export const goesRound: Demand = ({ route }) => shortfall(new Set(route).size, route.length - 1) / 2;

/** The win goes back over a good stretch of its own track. */
export const doublesBack: Demand = ({ route }) =>
  shortfall(new Set(route.filter((cell, index) => route.indexOf(cell) < index)).size, 4);

/** Some kit lies well off the way between the stops before and after it. */
export const fetchesKit: Demand = (solved) => {
  const { ground, from, target, kits } = solved.layout;
  const stops = [from, ...takenBy(solved, kits), target];
  const between = (first: number, second: number): number =>
    ground.between(stops[first] as number, stops[second] as number);
  const asides = stops
    .slice(2)
    .map((_, before) => between(before, before + 1) + between(before + 1, before + 2) - between(before, before + 2));
  return shortfall(Math.max(0, ...asides), 6) / 2;
};

/** The win could not spare one of the kits that it takes. */
export const spendsKits: Demand = (solved) => {
  const { layout, route } = solved;
  const pieces = [layout.from, layout.target, ...layout.kits];
  const rough = route.filter((cell) => layout.ground.cells[cell] === ROUGH && !pieces.includes(cell)).length;
  const mended = TERRAIN[REPAIR].damage * (takenBy(solved, layout.kits).length - 1);
  return Math.ceil(
    shortfall(layout.damage + TERRAIN[ROUGH].damage * rough + mended, FATAL_DAMAGE) / TERRAIN[ROUGH].damage,
  );
};

/** A move dawdles if the rover was on its cell this many moves earlier, or fewer. */
const LATELY = 4;

export function dawdlesAtMost(count: number): Demand {
  return ({ layout, route }) => {
    const track = [layout.from, ...route];
    const dawdles = track.filter((cell, index) => track.slice(Math.max(0, index - LATELY), index).includes(cell));
    return shortfall(count, dawdles.length) / 2;
  };
}

/** From each turn of an alien to the next, the win drives straight on, but for this many moves in all. */
export function waitsAtMost(count: number): Demand {
  return ({ layout, route }) => {
    const stops = [layout.from, ...sightingsOn(layout, route).map(({ rover }) => rover), layout.target];
    const legs = stops.slice(1).map((stop, index) => layout.ground.between(stops[index] as number, stop));
    return shortfall(count, route.length - legs.reduce((sum, leg) => sum + leg)) / 2;
  };
}

/** The aliens change which pickups the win takes, or their order. */
export const changesPlan: Demand = (solved) => {
  const { layout, route } = solved;
  const calm = shortestWin(withNoAliens(layout), route.length);
  const order = (cells: readonly number[]): string =>
    takenBy({ layout, route: cells }, [...layout.fuelCells, ...layout.kits]).join();
  return typeof calm === 'string' || order(calm) === order(route) ? UNMET : 0;
};

/** Aliens turn to the rover no more often than a person can plan for. */
export function turnsAtMost(count: number): Demand {
  return ({ layout, route }) => shortfall(count, sightingsOn(layout, route).length);
}

export const luresEachAlien: Demand = ({ layout, route }) =>
  shortfall(new Set(sightingsOn(layout, route).map(({ alien }) => alien)).size, layout.aliens.length);
