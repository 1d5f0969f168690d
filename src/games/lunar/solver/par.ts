// Par: the shortest win from where the rovers landed, under the game's own hazards. It is found when a result is first
// scored, and then remembered.

import type { Board } from '../rules/board.js';
import { startingGauges } from '../rules/gauges.js';
import { formatPosition, type Position } from '../rules/geometry.js';
import { LunarRover } from '../rules/rover.js';
import { lunar } from '../rules/rules.js';
import { type ScoredResult, scored } from '../rules/score.js';
import { fleetSize, type LunarSetup } from '../rules/setup.js';
import { hasHazards, type LunarState } from '../rules/state.js';
import type { Cell } from '../rules/terrain.js';
import { activeRover } from './drive-model.js';
import { solveUnderHazards } from './hazard-solver.js';
import { landedAt, type Solution, Solver } from './solver.js';

/** Where each rover came down, and the index of the one whose par is wanted. */
export interface Landing {
  readonly sites: readonly Position[];
  readonly active: number;
}

export type Par = Pick<Solution, 'status' | 'moves'>;

export function landingOf({ rovers, active }: Pick<LunarState, 'rovers' | 'active'>): Landing {
  return { sites: rovers.map(({ site: { row, col } }) => ({ row, col })), active };
}

/** The game just after this landing. No rover of `start` has moved, and any that have landed are replaced. */
export function afterLanding(start: LunarState, { sites, active }: Landing): LunarState {
  const gauges = startingGauges(start.setup.board);
  const rovers = sites.map((site) => LunarRover.land(site, start.surface.at(site) as Cell, gauges));
  return { ...start, rovers, active, outcome: rovers[active]?.fate ?? 'unfinished' };
}

/** The game once its one rover, or its whole fleet, has landed on the site. */
export function allLandedOn(start: LunarState, site: Position): LunarState {
  return afterLanding(start, { sites: new Array(fleetSize(start.setup)).fill(site), active: 0 });
}

/** Games on one board that have the same key have the same par. Under hazards the other rovers' sites count too. */
export function parKey(state: LunarState): string {
  if (!hasHazards(state)) return formatPosition(activeRover(state).site);
  const { seed, aliens, dynamic, from, rovers, keepsPickups } = state.setup;
  return JSON.stringify([landingOf(state), seed, aliens, dynamic, from, rovers, keepsPickups]);
}

/** The pars found so far. A trace asks for the same one after every move, and a class of scripts for the same few. */
const KNOWN = new WeakMap<Board, Map<string, Solution>>();

/** A solver is large, and a class may have a board for each student, so only the latest is kept. */
let latest: { readonly board: Board; readonly solver: Solver } | undefined;

function solveFromLanding(state: LunarState): Solution {
  const { setup } = state;
  if (hasHazards(state)) return solveUnderHazards(afterLanding(lunar.start(setup), landingOf(state)));
  if (latest?.board !== setup.board) latest = { board: setup.board, solver: new Solver(setup.board.cells) };
  return latest.solver.solve(landedAt(activeRover(state).site, setup.board));
}

/** The best win known from the landing of the active rover, however far the game has gone since. */
export function bestFromLanding(state: LunarState): Solution {
  const known = KNOWN.get(state.setup.board) ?? new Map<string, Solution>();
  const key = parKey(state);
  const best = known.get(key) ?? solveFromLanding(state);
  KNOWN.set(state.setup.board, known.set(key, best));
  return best;
}

/** The par that a mission states, which takes the place of the solver's. */
export function statedPar({ par }: LunarSetup): Par | undefined {
  return par === undefined ? undefined : { status: 'optimal', moves: par };
}

/** The result with its par and score. Par is left out while part of the board is hidden, as it would be a clue. */
export function scoreGame(state: LunarState): ScoredResult {
  const hasPar = state.rovers.length > 0 && !lunar.view(state).concealment;
  return scored(lunar.result(state), hasPar ? (statedPar(state.setup) ?? bestFromLanding(state)) : undefined);
}
