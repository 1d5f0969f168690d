// What each kind of small puzzle has, what is proved of it, and the twists that make one seed's idea differ from the
// next. Any change here, or in the files that this one uses, changes what a seed gives.

import type { Range } from '../../../../../core/numbers.js';
import type { SmallKind } from '../../../rules/setup.js';
import { FULL_TANK } from '../../../rules/terrain.js';
import {
  beats,
  changesPlan,
  type Demand,
  dawdlesAtMost,
  detoursLate,
  doublesBack,
  fetchesKit,
  goesRound,
  luresAcrossRock,
  luresEachAlien,
  misleads,
  needsChase,
  needsEachAlien,
  needsKits,
  offersPlans,
  saves,
  spendsKits,
  startsAway,
  strands,
  takes,
  temptsWithArmour,
  temptsWithFuel,
  turnsAtMost,
  withFullTank,
  withNoAliens,
  withNoDamage,
} from './demands.js';
import type { GroundPlan } from './ground-plan.js';
import { FURTHEST_ON, NEAREST, ON_THE_WAY } from './habits.js';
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
type Twist = Partial<Goal> & Pick<Goal, 'demands'>;

export interface Recipe extends Goal {
  /** A seed draws the least par that it will take from this range. */
  readonly leastPar: Range;
  readonly twists: readonly Twist[];
}

const LOW_TANKS = [10, 12, 14, 16, 18, 20, 22, 24];
const WORN_ARMOUR = [64, 72, 80, 88];

const OPEN_PLACES: readonly Place[] = [
  'crater',
  'twinCraters',
  'ridgeAndCrater',
  'ridges',
  'valley',
  'mesas',
  'craterChain',
];
const NARROW_PLACES: readonly Place[] = ['rille', 'lavaTubes', 'ringedPeak', 'canyon', 'cobraHead', 'ledge', 'gorge'];

const ALL_PLACES = [...OPEN_PLACES, ...NARROW_PLACES];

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
  passes: 2,
  fuelCells: 4,
  fuels: LOW_TANKS,
  leastPar: { min: 22, max: 28 },
  patience: 400,
  demands: [
    takes('fuelCells', 2),
    offersPlans(3),
    beats(NEAREST),
    beats(ON_THE_WAY),
    saves(8, withFullTank),
    temptsWithFuel,
  ],
  twists: [
    { demands: [strands(NEAREST)] },
    { demands: [strands(FURTHEST_ON)] },
    { demands: [doublesBack], fuelCells: 3 },
    { demands: [beats(FURTHEST_ON), startsAway] },
    { demands: [beats(FURTHEST_ON), goesRound] },
    { demands: [takes('fuelCells', 3)] },
    { demands: [detoursLate] },
    { demands: [detoursLate, takes('fuelCells', 3)] },
  ],
};

const REPAIR: Recipe = {
  ...PLAIN,
  places: [...OPEN_PLACES, 'rille', 'ringedPeak', 'cobraHead'],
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
  demands: [
    takes('kits', 2),
    fetchesKit,
    spendsKits,
    misleads(NEAREST),
    saves(6, withNoDamage),
    needsKits,
    temptsWithArmour,
  ],
  twists: [
    { demands: [offersPlans(3), strands(NEAREST)] },
    { demands: [offersPlans(3), strands(FURTHEST_ON), doublesBack] },
    { demands: [offersPlans(3), strands(ON_THE_WAY), startsAway] },
    { demands: [offersPlans(2), strands(ON_THE_WAY), goesRound] },
    { demands: [misleads(ON_THE_WAY), takes('kits', 3)] },
    { demands: [startsAway], kits: 2 },
  ],
};

/** A gorge makes a lure so readily that it would crowd out these, so only a seed that gives up its twist may take it. */
const LURE_PLACES: readonly Place[] = [
  'rille',
  'rille',
  'cobraHead',
  'cobraHead',
  'ledge',
  'canyon',
  'ringedPeak',
  'lavaTubes',
];

const LURE: Recipe = {
  ...PLAIN,
  places: ['gorge', 'rille', 'cobraHead', 'ledge'],
  passes: 0,
  aliens: 1,
  leastPar: { min: 18, max: 26 },
  mostPar: 38,
  patience: 60,
  demands: [dawdlesAtMost(3), turnsAtMost(4), saves(6, withNoAliens), needsChase(2), needsEachAlien],
  twists: [
    { demands: [goesRound], places: LURE_PLACES },
    { demands: [luresAcrossRock], places: LURE_PLACES },
    { demands: [doublesBack], places: LURE_PLACES },
    { demands: [luresAcrossRock], aliens: 2, places: LURE_PLACES },
    { demands: [luresEachAlien], aliens: 2, places: LURE_PLACES },
    { demands: [startsAway], aliens: 2, places: LURE_PLACES },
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
    { demands: [offersPlans(2), misleads(NEAREST)] },
    { demands: [misleads(NEAREST), changesPlan] },
    { demands: [needsChase(0)], fuelCells: 2, places: ['rille', 'cobraHead', 'ledge', 'gorge'] },
    { demands: [takes('kits', 2), startsAway], fuelCells: 2 },
    { demands: [needsEachAlien], fuelCells: 2, kits: 1, aliens: 2 },
  ],
};

export const RECIPES: Readonly<Record<SmallKind, Recipe>> = { fuel: FUEL, repair: REPAIR, lure: LURE, mixed: MIXED };
