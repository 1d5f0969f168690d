// Makes the large puzzles: `easy`, `medium` and `hard`. A kind, a seed and a par name one puzzle for ever.
//
// The generator draws ground, puts a target on it (a draft), and then moves fuel cells about until some landing has exactly the
// par that is wanted.

import type { Range } from '../../../../../core/numbers.js';
import { Random } from '../../../../../core/random.js';
import { cover, drawLandscape, mainland } from '../../../rules/generator.js';
import { STANDARD_SIZE } from '../../../rules/geometry.js';
import type { LargeKind, Puzzle } from '../../../rules/setup.js';
import { type Cell, FUEL, FULL_TANK, MOVE_COST, ROCK, ROUGH, SAFE, TARGET } from '../../../rules/terrain.js';
import { Approaches, countAt, countMoves, MOST_ROUGH, NO_WAY, positionOf, rowsOf, withCells } from './move-counts.js';

/** The exact pars that each kind serves, for every seed. A seed draws its par from these, so they must not change. */
export const PAR_RANGES: Readonly<Record<LargeKind, Range>> = {
  easy: { min: 20, max: 48 },
  medium: { min: 56, max: 70 },
  hard: { min: 68, max: 80 },
};

/** Where a fuel cell may lie, by the length of the shortest drive through it that the armour survives. */
type FuelRole = 'anywhere' | 'within-par' | 'near-par' | 'decoy';

/** What a kind promises, and where the generator looks for it. Any change to one changes what a seed gives. */
interface Recipe {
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

const RECIPES: Readonly<Record<LargeKind, Recipe>> = {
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

/** The ground is rougher than a random board's, since damage must turn the rover from the shortest path. */
const SHARES = { rock: 0.17, rough: 0.42 };
const GRAIN = 0.05;

/** A board before it has a target or fuel. */
interface Ground {
  readonly cells: readonly Cell[];
  /** The safe cells of its main region. There are none if rock cuts the board apart. */
  readonly sites: readonly number[];
}

function drawGround(random: Random): Ground {
  const { rock, rough } = drawLandscape(STANDARD_SIZE, GRAIN, random);
  const cells = new Array<Cell>(rock.length).fill(SAFE);
  cover(cells, ROCK, SHARES.rock, rock);
  cover(cells, ROUGH, SHARES.rough, rough);
  return { cells, sites: mainland(cells, STANDARD_SIZE).sort((a, b) => a - b) };
}

/** The longest win that needs no fuel cell. */
const TANK_RANGE = FULL_TANK / MOVE_COST;
/** A drive through a `near-par` fuel cell is at most this much shorter than par. */
const NEAR_PAR = 4;
/** A fuel cell with fewer possible places than this has no room to move. */
const LEAST_PLACES = 4;

interface Goal extends Recipe {
  readonly par: number;
}

/** A board with a target and no fuel yet. */
interface Draft {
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
function excess(value: number, { min, max }: Range): number {
  return Math.max(0, min - value, value - max);
}

function pickTarget({ sites }: Ground, { targetColumns }: Goal, random: Random): number | undefined {
  const fromEnd = (col: number): number => Math.min(col, STANDARD_SIZE.cols - 1 - col);
  return random.pick(sites.filter((site) => fromEnd(positionOf(site).col) < targetColumns));
}

/** Whether fuel could make this par of a win of `armour` moves. Fuel lengthens only a drive too long for one tank. */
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
function drawDraft(ground: Ground, goal: Goal, random: Random): Draft | undefined {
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

/** A draft is given up after this many tries in a row that come no closer. */
const PATIENCE = 20;

/** A draft with its fuel. */
interface Layout {
  readonly places: readonly number[];
  readonly cells: readonly Cell[];
  /** In moves, how far the best landings are from the goal. At 0 each of them makes the puzzle. */
  readonly miss: number;
  readonly bestLandings: readonly number[];
}

function judge(draft: Draft, goal: Goal, places: readonly number[]): Layout {
  const cells = withCells(draft.cells, FUEL, places);
  if (new Set(places).size < places.length) return { places, cells, miss: NO_WAY, bestLandings: [] };
  const pars = countMoves(cells, { usesFuel: true, takesDamage: true, limit: goal.par, approaches: draft.approaches });
  const fuel = countMoves(cells, { usesFuel: true, takesDamage: false, limit: goal.par });
  const missAt = (site: number): number => {
    const par = countAt(pars, site);
    if (par === NO_WAY || cells[site] === FUEL) return NO_WAY;
    return goal.par - par + excess(par - Math.max(countAt(draft.armour, site), countAt(fuel, site)), goal.margin);
  };
  const miss = Math.min(...draft.landings.map(missAt));
  return { places, cells, miss, bestLandings: draft.landings.filter((site) => missAt(site) === miss) };
}

/** Moves one fuel cell at a time, and keeps each change that is no worse, until a landing meets the goal. */
function layFuel(draft: Draft, goal: Goal, random: Random): Layout | undefined {
  const first = draft.fuelPlaces.map((places) => random.pick(places));
  let best = judge(draft, goal, first);
  for (let tries = 0; best.miss > 0 && tries < PATIENCE; tries++) {
    const moved = random.below(first.length);
    const layout = judge(draft, goal, best.places.with(moved, random.pick(draft.fuelPlaces[moved] ?? [])));
    if (layout.miss < best.miss) tries = 0;
    if (layout.miss <= best.miss) best = layout;
  }
  return best.miss === 0 ? best : undefined;
}

const TARGETS_PER_GROUND = 6;
const MOST_GROUNDS = 2000;

export function findLargePuzzle(kind: LargeKind, par: number, seed: string): Puzzle | undefined {
  const goal = { ...RECIPES[kind], par };
  const random = new Random(seed, 'puzzle', kind, par);
  for (let grounds = 0; grounds < MOST_GROUNDS; grounds++) {
    const ground = drawGround(random);
    for (let targets = 0; targets < TARGETS_PER_GROUND; targets++) {
      const draft = drawDraft(ground, goal, random);
      const layout = draft && layFuel(draft, goal, random);
      if (layout) return { cells: rowsOf(layout.cells), from: positionOf(random.pick(layout.bestLandings)), par };
    }
  }
  return undefined;
}

export function drawPar(kind: LargeKind, seed: string): number {
  const { min, max } = PAR_RANGES[kind];
  return min + new Random(seed, 'puzzle par', kind).below(max - min + 1);
}
