import type { Random } from '../../../../core/random.js';
import { type Cell, FUEL } from '../../rules/terrain.js';
import { NO_WAY } from './approaches.js';
import { type Draft, excess, type Goal } from './draft.js';
import { withCells } from './grid.js';
import { countAt, countMoves } from './move-counts.js';

/** A draft is given up after this many tries in a row that come no closer. */
const PATIENCE = 20;

/** A draft with its fuel. */
export interface Layout {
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
export function layFuel(draft: Draft, goal: Goal, random: Random): Layout | undefined {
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
