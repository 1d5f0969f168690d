import type { Range } from '../../../../core/numbers.js';
import type { Random } from '../../../../core/random.js';
import { STANDARD_SIZE } from '../../rules/geometry.js';
import { type Cell, FULL_TANK, MOVE_COST, TARGET } from '../../rules/terrain.js';
import { Approaches, MOST_ROUGH, NO_WAY } from './approaches.js';
import { positionOf, withCells } from './grid.js';
import type { Ground } from './ground.js';
import { countAt, countMoves } from './move-counts.js';
import type { FuelRole, Recipe } from './recipes.js';

/** The longest win that needs no fuel cell. */
const TANK_RANGE = FULL_TANK / MOVE_COST;
/** A drive through a `near-par` fuel cell is at most this much shorter than par. */
const NEAR_PAR = 4;
/** Fewer leave a fuel cell no room to move. */
const LEAST_PLACES = 4;

export interface Goal extends Recipe {
  readonly par: number;
}

/** A board with a target and no fuel yet. */
export interface Draft {
  readonly cells: readonly Cell[];
  /** The landings that fuel could turn into the puzzle. */
  readonly landings: readonly number[];
  readonly approaches: Approaches;
  /** By cell, the shortest win with endless fuel. */
  readonly armour: Uint8Array;
  /** For each fuel cell, the places that suit its role. */
  readonly fuelPlaces: readonly (readonly number[])[];
}

/** How far a value lies outside a range. */
export function excess(value: number, { min, max }: Range): number {
  return Math.max(0, min - value, value - max);
}

function pickTarget({ sites }: Ground, { targetColumns }: Goal, random: Random): number | undefined {
  const fromEnd = (col: number): number => Math.min(col, STANDARD_SIZE.cols - 1 - col);
  return random.pick(sites.filter((site) => fromEnd(positionOf(site).col) < targetColumns));
}

/** Fuel can lengthen only a drive that is too long for one tank. */
function suitsPar(armour: number, { par, fuelDetour }: Goal): boolean {
  return excess(par - armour, fuelDetour) === 0 && (armour === par || armour > TANK_RANGE);
}

/** The shortest drive through a cell that the armour survives. */
function movesThrough(cell: number, there: Approaches, back: Approaches): number {
  let least = NO_WAY;
  for (let rough = 0; rough <= MOST_ROUGH; rough++)
    least = Math.min(least, there.movesTo(cell, rough) + back.movesTo(cell, MOST_ROUGH - rough));
  return least;
}

/** A decoy is nearer to the target than the landings are, so it seems on the way, but no best route can take it. */
function suitsRole(role: FuelRole, overPar: number, isAhead: boolean): boolean {
  if (role === 'decoy') return overPar > 0 && isAhead;
  return role === 'anywhere' || (overPar <= 0 && (role === 'within-par' || overPar >= -NEAR_PAR));
}

/** Puts a target on the ground. Gives nothing if it leaves no suitable landing, or no place for some fuel cell. */
export function drawDraft(ground: Ground, goal: Goal, random: Random): Draft | undefined {
  const target = pickTarget(ground, goal, random);
  if (target === undefined) return undefined;
  const cells = withCells(ground.cells, TARGET, [target]);
  const sites = ground.sites.filter((site) => site !== target);
  const walls = countMoves(cells, { usesFuel: false, takesDamage: false, limit: goal.par });
  const armour = countMoves(cells, { usesFuel: false, takesDamage: true, limit: goal.par });
  const landings = sites.filter(
    (site) => suitsPar(countAt(armour, site), goal) && countAt(armour, site) >= countAt(walls, site) + goal.detour,
  );
  if (landings.length === 0) return undefined;
  const approaches = new Approaches(cells, landings);
  const back = new Approaches(cells, [target]);
  const nearest = Math.min(...landings.map((site) => countAt(walls, site)));
  const fuelPlaces = goal.fuel.map((role) =>
    sites.filter((site) =>
      suitsRole(role, movesThrough(site, approaches, back) - goal.par, countAt(walls, site) < nearest),
    ),
  );
  return fuelPlaces.every(({ length }) => length >= LEAST_PLACES)
    ? { cells, landings, approaches, armour, fuelPlaces }
    : undefined;
}
