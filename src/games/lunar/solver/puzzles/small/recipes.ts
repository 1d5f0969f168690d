// What each kind of small puzzle has, what is proved of it, and the twists that make one seed's idea differ from the
// next. Any change here, or in the files that this one uses, changes what a seed gives.

import type { Range } from '../../../../../core/numbers.js';
import type { SmallKind } from '../../../rules/setup.js';
import { FULL_TANK } from '../../../rules/terrain.js';
import {
  changesPlan,
  type Demand,
  dawdlesAtMost,
  decoysTempt,
  defeatsHabits,
  departsFrom,
  doublesBack,
  fetchesKit,
  goesRound,
  luresEachAlien,
  needsChase,
  needsEachAlien,
  needsKits,
  saves,
  spendsKits,
  startsAway,
  takes,
  takesNearest,
  temptsByAHair,
  turnsAtMost,
  waitsAtMost,
  withFullTank,
  withNoAliens,
  withNoDamage,
} from './demands.js';
import type { GroundPlan } from './ground-plan.js';
import { nearestFirst } from './habits.js';
import type { Place } from './places.js';

/** What a climb looks for. */
export interface Goal extends GroundPlan {
  readonly places: readonly Place[];
  readonly fuelCells: number;
  readonly kits: number;
  readonly aliens: number;
  /** The gauges that the rover may start with. */
  readonly fuels: readonly number[];
  readonly damages: readonly number[];
  readonly mostPar: number;
  /** The quick ones come first, since judging stops at the first that shows a change to be for the worse. */
  readonly demands: readonly Demand[];
  /** A ground is given up after this many changes in a row that come no closer. */
  readonly patience: number;
}

/** What one seed's puzzle has in place of what its kind has. Its demands are added to the kind's. */
export type Twist = Partial<Goal> & Pick<Goal, 'demands'>;

export interface Recipe extends Goal {
  /** A seed draws from this range the least par that it hopes for. */
  readonly leastPar: Range;
  readonly twists: readonly Twist[];
}

const LOW_TANKS = [12, 14, 16, 18, 20, 22, 24];
const WORN_ARMOUR = [64, 72, 80, 88];

/** Seeds take these groups in turn, so two that follow one another are never set in the same place. */
export const PLACE_GROUPS: readonly (readonly Place[])[] = [
  ['crater', 'ridges', 'mesas', 'gorge', 'canyon'],
  ['twinCraters', 'valley', 'ringedPeak', 'cobraHead', 'ledge'],
  ['ridgeAndCrater', 'craterChain', 'lavaTubes', 'rille'],
];

const ALL_PLACES = PLACE_GROUPS.flat();
/** These have a corridor that an alien can guard. */
const NARROW_PLACES: readonly Place[] = ['gorge', 'canyon', 'cobraHead', 'ledge', 'lavaTubes', 'rille'];

/** A fresh rover and no pieces, on ground that has little rough. */
const PLAIN = {
  fuelCells: 0,
  kits: 0,
  aliens: 0,
  fuels: [FULL_TANK],
  damages: [0],
  fields: [],
  screes: 1,
  mostPar: 45,
};

const FUEL: Recipe = {
  ...PLAIN,
  places: ALL_PLACES,
  passes: 4,
  fuelCells: 4,
  fuels: LOW_TANKS,
  leastPar: { min: 22, max: 28 },
  patience: 200,
  demands: [takes('fuelCells', 2), decoysTempt, saves(8, withFullTank), defeatsHabits],
  twists: [
    // The nearest cell is a trap.
    { demands: [takesNearest('never'), temptsByAHair] },
    // The nearest cell is right, but the order of the next two matters.
    { demands: [takesNearest('first'), takes('fuelCells', 3), temptsByAHair] },
    // A far cell comes first, and begins a chain of three.
    { demands: [takesNearest('never'), takes('fuelCells', 3)] },
    // The nearest cell is right, and pays for a long trip away from the target.
    { demands: [takesNearest('first'), startsAway, temptsByAHair] },
    // A cell must be fetched from well off the way.
    { demands: [doublesBack, temptsByAHair] },
  ],
};

const REPAIR: Recipe = {
  ...PLAIN,
  places: ALL_PLACES.filter((place) => !NARROW_PLACES.includes(place)),
  passes: 2,
  fields: [
    [7, 7],
    [7, 5],
    [5, 7],
  ],
  screes: 3,
  kits: 3,
  damages: WORN_ARMOUR,
  leastPar: { min: 22, max: 30 },
  patience: 250,
  demands: [takes('kits', 2), fetchesKit, spendsKits, decoysTempt, saves(6, withNoDamage), defeatsHabits, needsKits],
  twists: [
    { demands: [takesNearest('never'), temptsByAHair] },
    { demands: [takes('kits', 3), temptsByAHair] },
    { demands: [takesNearest('first'), startsAway, temptsByAHair] },
    { demands: [takesNearest('never'), doublesBack] },
    { demands: [takesNearest('later')] },
  ],
};

const LURE: Recipe = {
  ...PLAIN,
  // One alien in a gorge is always passed by the same trick.
  places: NARROW_PLACES.filter((place) => place !== 'gorge'),
  passes: 0,
  aliens: 1,
  leastPar: { min: 18, max: 26 },
  mostPar: 34,
  patience: 40,
  demands: [dawdlesAtMost(2), turnsAtMost(4), waitsAtMost(2), saves(6, withNoAliens), needsChase(0), needsEachAlien],
  twists: [
    { demands: [goesRound] },
    { demands: [luresEachAlien], aliens: 2, places: NARROW_PLACES },
    { demands: [doublesBack] },
    { demands: [startsAway] },
    { demands: [], aliens: 2, places: NARROW_PLACES },
  ],
};

const MIXED: Recipe = {
  ...PLAIN,
  places: ALL_PLACES,
  passes: 1,
  fields: [
    [7, 5],
    [5, 7],
  ],
  screes: 2,
  fuelCells: 3,
  kits: 2,
  aliens: 1,
  fuels: LOW_TANKS,
  damages: WORN_ARMOUR,
  leastPar: { min: 26, max: 32 },
  patience: 150,
  demands: [
    takes('fuelCells', 1),
    takes('kits', 1),
    dawdlesAtMost(6),
    turnsAtMost(4),
    saves(4, withNoAliens),
    saves(4, withFullTank),
    saves(4, withNoDamage),
  ],
  twists: [
    { demands: [departsFrom(nearestFirst)] },
    { demands: [departsFrom(nearestFirst), changesPlan] },
    { demands: [needsChase(0)], fuelCells: 2, places: NARROW_PLACES },
    { demands: [takes('kits', 2), startsAway], fuelCells: 2 },
    { demands: [needsEachAlien], fuelCells: 2, kits: 1, aliens: 2 },
  ],
};

export const RECIPES: Readonly<Record<SmallKind, Recipe>> = { fuel: FUEL, repair: REPAIR, lure: LURE, mixed: MIXED };
