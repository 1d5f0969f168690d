// What each grade promises, and where the generator looks for it. Any change here changes what a seed gives.

import type { Range } from '../../../../core/numbers.js';
import type { PuzzleGrade } from '../../rules/setup.js';

/** The exact pars that each grade serves, for every seed. A seed draws its par from these, so they must not change. */
export const PAR_RANGES: Readonly<Record<PuzzleGrade, Range>> = {
  easy: { min: 20, max: 48 },
  medium: { min: 56, max: 70 },
  hard: { min: 68, max: 80 },
};

/** Where a fuel cell may lie, by the length of the shortest drive through it that the armour survives. */
export type FuelRole = 'anywhere' | 'within-par' | 'near-par' | 'decoy';

export interface Recipe {
  /** The promise: par, less the larger of the shortest wins with endless fuel and with no damage. */
  readonly margin: Range;
  /** The least that damage alone adds to the plain shortest path. */
  readonly detour: number;
  /** Par, less the shortest win with endless fuel, for a landing that is worth trying. */
  readonly fuelDetour: Range;
  /** The target lies in this many columns at either end of the board, which leaves room for a long drive. */
  readonly targetColumns: number;
  readonly fuel: readonly FuelRole[];
}

const PLANNED_FUEL: readonly FuelRole[] = ['within-par', 'near-par', 'near-par', 'near-par', 'decoy', 'decoy'];

export const RECIPES: Readonly<Record<PuzzleGrade, Recipe>> = {
  easy: {
    margin: { min: 0, max: 1 },
    detour: 2,
    fuelDetour: { min: 0, max: 0 },
    targetColumns: 20,
    fuel: ['anywhere', 'anywhere', 'anywhere', 'anywhere'],
  },
  medium: {
    margin: { min: 2, max: 7 },
    detour: 4,
    fuelDetour: { min: 2, max: 7 },
    targetColumns: 8,
    fuel: PLANNED_FUEL,
  },
  hard: {
    margin: { min: 8, max: Number.POSITIVE_INFINITY },
    detour: 4,
    fuelDetour: { min: 8, max: 14 },
    targetColumns: 8,
    fuel: PLANNED_FUEL,
  },
};
