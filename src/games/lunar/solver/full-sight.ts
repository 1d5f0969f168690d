import type { Alien } from '../rules/hazards.js';
import { LunarRover } from '../rules/rover.js';
import { lunar } from '../rules/rules.js';
import type { LunarView } from '../rules/state.js';
import { solveUnderHazards } from './hazard-search.js';
import { stateOf } from './known-map.js';
import type { RoverState, Solution } from './solver.js';

/** A game with no fog and no meteors as the player sees it, in plain data that can pass to another thread. */
interface FullSight {
  readonly cells: readonly string[];
  /** Those that can drive. The ones that stand still draw aliens too. */
  readonly rovers: readonly RoverState[];
  /** The index of the one to drive. */
  readonly active: number;
  readonly aliens: readonly Alien[];
}

export function sightOf(view: LunarView, driver: LunarRover): FullSight {
  const living = view.rovers.filter(({ fate }) => !fate);
  return { cells: view.toRows(), rovers: living.map(stateOf), active: living.indexOf(driver), aliens: view.aliens };
}

export function solveInSight({ cells, rovers, active, aliens }: FullSight): Solution {
  return solveUnderHazards({
    ...lunar.start({ board: { name: 'as seen', cells } }),
    rovers: rovers.map(({ position, fuel, damage }) => LunarRover.at(position, fuel, damage)),
    active,
    aliens,
  });
}
