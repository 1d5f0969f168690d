// The next move where nothing can be proved: under fog, under meteors, or among too many aliens to search.

import { orThrow } from '../../../core/checked.js';
import { bearingOf, cellsIn, DIRECTIONS, type Direction, distance, type Position } from '../rules/geometry.js';
import { LunarRover } from '../rules/rover.js';
import { lunar } from '../rules/rules.js';
import { FOG, type LunarState } from '../rules/state.js';
import { withMarks } from '../rules/surface.js';
import { FATAL_DAMAGE, FUEL, FULL_TANK, MOVE_COST, SAFE, TARGET, TERRAIN } from '../rules/terrain.js';
import { UNREACHABLE } from './bound-table.js';
import { Budget } from './budget.js';
import { type KnownMap, stateOf } from './known-map.js';
import { type RoverState, Solver, WORK } from './solver.js';

/** Moves that are tried out against aliens and meteors. */
const LOOKAHEAD = 5;
/** For each question to the solver. One hint may ask dozens. */
const QUESTION_WORK = WORK / 100;
/** While the target is still to be found, this many extra moves are worth it to keep off rough ground. */
const DETOUR = 6;
/** And this many to reach fuel, if the tank has room for all of it. */
const FUEL_DETOUR = 3;
/** The target is looked for this near to the rover first. */
const SEARCH_RADIUS = 60;

/** The unsearched cells that fit the beacon. Readings that contradict later ones were of another target. */
function hidingPlaces({ searched = [], readings, rover }: KnownMap, radius: number): Position[] {
  const row = rover.position.row - radius;
  const col = rover.position.col - radius;
  let places = [...cellsIn({ row, col, rows: 2 * radius + 1, cols: 2 * radius + 1 })].filter(
    (cell) => searched[cell.row]?.[cell.col] === FOG,
  );
  for (const reading of readings) {
    const fitting = places.filter((place) => bearingOf(reading, place) === reading.bearing);
    if (fitting.length > 0) places = fitting;
  }
  return places;
}

/** The board to plan on. Fog is taken for safe ground, and wherever the target may hide, for a target. */
function believedBoard(known: KnownMap): string[] {
  const guesses = known.cells.some((row) => row.includes(TARGET)) ? [] : hidingPlaces(known, SEARCH_RADIUS);
  return withMarks(
    known.cells.map((row) => row.replaceAll(FOG, SAFE)),
    guesses.map((place) => [place, TARGET]),
  );
}

function routeFrom(solver: Solver, rover: RoverState): string | undefined {
  return solver.solve(rover, new Budget(QUESTION_WORK + 100 * solver.field.size)).route ?? undefined;
}

/** The target may be far, so a search spares the armour and keeps the tank full. */
function searchRoute(solver: Solver, { cells, rover }: KnownMap): string | undefined {
  const unarmoured = { ...rover, damage: FATAL_DAMAGE - 1 };
  if (rover.fuel + TERRAIN[FUEL].fuel <= FULL_TANK) {
    const depots = new Solver(cells.map((row) => row.split(FUEL).join(TARGET)));
    const refuelling = routeFrom(depots, { ...unarmoured, fuel: Math.min(rover.fuel, MOVE_COST * FUEL_DETOUR) });
    if (refuelling) return refuelling;
  }
  const direct = routeFrom(solver, rover);
  const smooth = routeFrom(solver, unarmoured);
  return direct && smooth && smooth.length <= direct.length + DETOUR ? smooth : direct;
}

/** The state after a move that neither ends the rover nor puts it under a meteor. */
function survive(state: LunarState, direction: Direction): LunarState | undefined {
  if (state.outcome === 'won') return state;
  const { state: next, events } = orThrow(lunar.step(state, { kind: 'drive', direction }));
  return ['won', 'unfinished'].includes(next.outcome) && events.every(({ kind }) => kind !== 'hit') ? next : undefined;
}

type Line = { readonly first: Direction; readonly state: LunarState };

/** The ways to survive the longest, up to the lookahead, with one for each first move and end. */
function escapes(lines: readonly Line[], depth: number = 1): readonly Line[] {
  const longer = new Map<string, Line>();
  for (const { first, state } of depth < LOOKAHEAD ? lines : []) {
    for (const next of DIRECTIONS.flatMap((direction) => survive(state, direction) ?? [])) {
      const { position, damage } = lunar.result(next);
      longer.set(JSON.stringify([first, position, damage, next.aliens]), { first, state: next });
    }
  }
  return longer.size > 0 ? escapes([...longer.values()], depth + 1) : lines;
}

function dodge(start: LunarState, solver: Solver): Direction | undefined {
  const lines = escapes(
    DIRECTIONS.flatMap((first) => [survive(start, first) ?? []].flat().map((state) => ({ first, state }))),
  );
  const costs = lines.map(({ state }) => {
    const rover = stateOf(state.rovers[0] as LunarRover);
    return state.moves + (routeFrom(solver, rover)?.length ?? UNREACHABLE) + rover.damage / FATAL_DAMAGE;
  });
  return lines[costs.indexOf(Math.min(...costs))]?.first;
}

/** The real rules on what is known, so that danger is foreseen just as it will come. */
function stateAsKnown({ cells, rover, aliens, meteors }: KnownMap): LunarState {
  const board = { name: 'as remembered', cells: cells.map((row) => row.replaceAll(FOG, SAFE)) };
  const near = aliens.filter((alien) => distance(alien, rover.position) <= 2 * LOOKAHEAD);
  return {
    ...lunar.start({ board }),
    rovers: [LunarRover.at(rover.position, rover.fuel, rover.damage)],
    aliens: near,
    meteors,
  };
}

/** A move towards the target that steers clear of known danger, or `undefined` if no way is in sight. */
export function guessMove(known: KnownMap): Direction | undefined {
  const solver = new Solver(believedBoard(known));
  const isSearching = !known.cells.some((row) => row.includes(TARGET));
  const route = isSearching ? searchRoute(solver, known) : routeFrom(solver, known.rover);
  // Fog may hide fuel, so there the rover drives on even with no route.
  if (!route && !known.searched) return undefined;
  const start = stateAsKnown(known);
  const moves = [...(route ?? '').slice(0, LOOKAHEAD)] as Direction[];
  const end = moves.reduce<LunarState | undefined>((state, direction) => state && survive(state, direction), start);
  return (end && moves[0]) ?? dodge(start, solver);
}
