// What each kind of small puzzle has, what is proved of it, and the twists that make one seed differ from the next. Any
// change here changes what a seed gives.

import type { Range } from '../../../../../core/numbers.js';
import type { SmallGrade } from '../../../rules/setup.js';
import { FULL_TANK } from '../../../rules/terrain.js';
import { ALL_PLACES, type GroundPlan, type Place } from './landforms.js';
import { type Layout, shortestWin } from './search.js';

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

/** Par is at least `moves` more than on an easier layout. */
function saves(moves: number, easier: (layout: Layout) => Layout): Demand {
  return ({ layout, route }) => {
    const found = shortestWin(easier(layout), route.length - 2);
    return typeof found === 'string' ? moves : shortfall(route.length - found.length, moves);
  };
}

// Each of these eases a layout as little as its name allows, so what is proved holds for any greater easing too.
const withFullTank = (layout: Layout): Layout => ({ ...layout, fuel: FULL_TANK, fuelCells: [] });
const withNoDamage = (layout: Layout): Layout => ({ ...layout, damage: 0, kits: [] });
const withNoAliens = (layout: Layout): Layout => ({ ...layout, aliens: [] });

const ANY_LENGTH = 255;

const needsKits: Demand = ({ layout }) => {
  const bare = { ...layout, kits: [], fuelCells: [] };
  return shortestWin(bare, ANY_LENGTH) === 'none' ? 0 : 4;
};

/** Aliens that never turned to chase would leave no win within par. */
const needsChase: Demand = ({ layout, route }) => {
  const found = shortestWin({ ...layout, isBlind: true }, route.length);
  if (found === 'none') return 0;
  return found === 'unknown' ? 4 : 2 + (route.length - found.length) / 2;
};

/** Each alien lengthens par. */
const needsEachAlien: Demand = (solved) => {
  const { aliens } = solved.layout;
  if (aliens.length < 2) return 0;
  return Math.max(...aliens.map((alien) => saves(2, (layout) => ({ ...layout, aliens: [alien] }))(solved)));
};

/** A shorter route fails by a hair: by two moves' fuel, or by one rough cell. */
const temptsWithFuel = saves(2, (layout) => ({ ...layout, fuel: layout.fuel + 4 }));
const temptsWithArmour = saves(2, (layout) => ({ ...layout, damage: layout.damage - 8 }));

function pickupsOf({ fuelCells, kits }: Layout): number[] {
  return [...fuelCells, ...kits];
}

/** The pickups that the win takes, in order. */
function takenBy({ layout, route }: Solved): number[] {
  const pickups = pickupsOf(layout);
  return [...new Set(route.filter((cell) => pickups.includes(cell)))];
}

function takes(count: number): Demand {
  return (solved) => 3 * shortfall(takenBy(solved).length, count);
}

/** The win passes up the pickup that is best by some measure, or at least does not take it first. */
function shuns(cost: (layout: Layout, pickup: number) => number, isEver: boolean): Demand {
  return (solved) => {
    const { layout } = solved;
    const taken = takenBy(solved).slice(0, isEver ? undefined : 1);
    const least = (pickups: readonly number[]): number =>
      Math.min(ANY_LENGTH, ...pickups.map((cell) => cost(layout, cell)));
    const others = pickupsOf(layout).filter((cell) => !taken.includes(cell));
    return Math.min(4, shortfall(least(taken) - least(others), 1));
  };
}

const fromLanding = ({ ground, from }: Layout, cell: number): number => ground.between(from, cell);
const byWayOf = ({ ground, from, target }: Layout, cell: number): number =>
  ground.between(from, cell) + ground.between(target, cell);

/** The nearest pickup is a decoy, or must wait. */
const passesNearest = shuns(fromLanding, false);
/** The pickup that is most on the way is a decoy. */
const passesHandiest = shuns(byWayOf, true);

/** The win goes well away from the target, farther than where it began. */
const startsAway: Demand = ({ layout: { ground, from, target }, route }) =>
  shortfall(Math.max(...route.map((cell) => ground.between(target, cell))) - ground.between(target, from), 3);

/** The win takes another way altogether, and hardly ever doubles back. */
const goesRound: Demand = ({ route }) => shortfall(new Set(route).size, route.length - 1);

/** The win goes back over a good stretch of its own track. */
const doublesBack: Demand = ({ route }) =>
  shortfall(new Set(route.filter((cell, index) => route.indexOf(cell) < index)).size, 4);

/** What one seed's puzzle has, beyond what its kind has. */
export interface Twist {
  readonly fuelCells: number;
  readonly kits: number;
  readonly aliens: number;
  readonly demands: readonly Demand[];
}

function twist(pieces: Partial<Omit<Twist, 'demands'>>, ...demands: Demand[]): Twist {
  return { fuelCells: 0, kits: 0, aliens: 0, ...pieces, demands };
}

export interface Recipe extends GroundPlan {
  readonly places: readonly Place[];
  readonly par: Range;
  /** The gauges that the rover may start with. */
  readonly fuels: readonly number[];
  readonly damages: readonly number[];
  readonly demands: readonly Demand[];
  readonly twists: readonly Twist[];
}

const LOW_TANKS = [10, 12, 14, 16, 18, 20, 22, 24];
const WORN_ARMOUR = [64, 72, 80, 88];

export const RECIPES: Readonly<Record<SmallGrade, Recipe>> = {
  fuel: {
    places: ALL_PLACES,
    passes: 2,
    fields: [
      [3, 3],
      [3, 5],
    ],
    par: { min: 24, max: 45 },
    fuels: LOW_TANKS,
    damages: [0],
    demands: [takes(2), saves(8, withFullTank), temptsWithFuel],
    twists: [
      twist({ fuelCells: 4 }, passesNearest),
      twist({ fuelCells: 3 }, passesNearest, doublesBack),
      twist({ fuelCells: 4 }, passesHandiest, startsAway),
      twist({ fuelCells: 4 }, passesHandiest, goesRound),
      twist({ fuelCells: 4 }, passesNearest, takes(3)),
    ],
  },
  repair: {
    places: ALL_PLACES,
    passes: 2,
    fields: [
      [7, 7],
      [7, 5],
      [5, 7],
      [3, 5],
    ],
    par: { min: 22, max: 45 },
    fuels: [FULL_TANK],
    damages: WORN_ARMOUR,
    demands: [takes(2), saves(6, withNoDamage), needsKits, temptsWithArmour],
    twists: [
      twist({ kits: 3 }, passesNearest),
      twist({ kits: 2 }, passesNearest),
      twist({ kits: 3 }, passesHandiest, startsAway),
      twist({ kits: 3 }, passesHandiest, goesRound),
      twist({ kits: 3 }, passesNearest, takes(3)),
    ],
  },
  lure: {
    places: ALL_PLACES,
    passes: 0,
    fields: [
      [3, 3],
      [3, 5],
    ],
    par: { min: 18, max: 36 },
    fuels: [FULL_TANK],
    damages: [0],
    demands: [saves(6, withNoAliens), needsChase, needsEachAlien],
    twists: [
      twist({ aliens: 1 }),
      twist({ aliens: 2 }),
      twist({ aliens: 2 }, startsAway),
      twist({ aliens: 2 }, doublesBack),
    ],
  },
  mixed: {
    places: ALL_PLACES,
    passes: 1,
    fields: [
      [7, 5],
      [5, 7],
      [3, 5],
    ],
    par: { min: 24, max: 45 },
    fuels: LOW_TANKS,
    damages: WORN_ARMOUR,
    demands: [saves(4, withNoAliens), saves(4, withFullTank), saves(4, withNoDamage)],
    twists: [
      twist({ fuelCells: 3, kits: 2, aliens: 1 }),
      twist({ fuelCells: 2, kits: 2, aliens: 1 }),
      twist({ fuelCells: 2, kits: 1, aliens: 2 }),
    ],
  },
};
