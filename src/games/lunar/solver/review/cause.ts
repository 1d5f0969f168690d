import type { LunarRover } from '../../rules/rover.js';
import { hasHazards, type LunarOutcome, type LunarState } from '../../rules/state.js';
import { ROUGH, SAFE } from '../../rules/terrain.js';
import { UNREACHABLE } from '../bound-table.js';
import { Budget } from '../budget.js';
import { stateOf } from '../known-map.js';
import { wallsAlone } from '../solve-board.js';
import { landedAt, type RoverState, Solver, WORK } from '../solver.js';

/** What stood between a position and a win. `gauges` is fuel and armour together, where either alone would have lasted. */
export type Cause = 'rock' | 'edge' | 'fuel' | 'armour' | 'gauges' | 'hazards';

const ENDING_CAUSES: Partial<Record<LunarOutcome, Cause>> = {
  crashed: 'rock',
  'off-board': 'edge',
  destroyed: 'armour',
  'out-of-fuel': 'fuel',
  caught: 'hazards',
};

/** Finds the cause by lifting one limit at a time. It is asked only of a position that cannot be won. */
export function causeOfLoss({ outcome, surface, rovers, active, aliens, setup }: LunarState): Cause {
  const ending = ENDING_CAUSES[outcome];
  if (ending) return ending;
  const cells = surface.toRows();
  const rover = stateOf(rovers[active] as LunarRover);
  const isLost = (rows: readonly string[], from: RoverState): boolean =>
    new Solver(rows).solve(from).status === 'unwinnable';
  if (isLost(wallsAlone(cells), landedAt(rover.position))) return 'rock';
  if (
    isLost(
      cells.map((row) => row.replaceAll(ROUGH, SAFE)),
      { ...rover, damage: 0 },
    )
  )
    return 'fuel';
  const solver = new Solver(cells);
  const budget = new Budget(WORK);
  solver.prepare(budget);
  if (solver.leastMoves(rover, budget) === UNREACHABLE) return 'armour';
  return hasHazards({ aliens, setup }) && solver.solve(rover).status !== 'unwinnable' ? 'hazards' : 'gauges';
}
