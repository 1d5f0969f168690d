import type { Bearing, Position } from '../rules/geometry.js';
import type { Alien, Meteor } from '../rules/hazards.js';
import type { LunarRover } from '../rules/rover.js';
import { FOG, type LunarView } from '../rules/state.js';
import { type Mark, withMarks } from '../rules/surface.js';
import { SAFE } from '../rules/terrain.js';
import type { RoverState } from './solver.js';

/** Where the beacon pointed, and from where. */
interface Reading extends Position {
  readonly bearing: Bearing;
}

/** All that a game has shown, as plain data that can pass to another thread. */
export interface KnownMap {
  /** The terrain as it was last seen, with `?` where it never was. */
  readonly cells: readonly string[];
  /** Under fog: `?` where the target may still hide. */
  readonly searched?: readonly string[];
  /** The latest first. */
  readonly readings: readonly Reading[];
  readonly rover: RoverState;
  readonly aliens: readonly Alien[];
  readonly meteors: readonly Meteor[];
}

/** Older readings of the beacon add little, and each costs a pass over the board. */
const MAX_READINGS = 40;

export function stateOf({ position: { row, col }, fuel, damage }: LunarRover): RoverState {
  return { position: { row, col }, fuel, damage };
}

function readingsOf(views: readonly LunarView[]): Reading[] {
  return views
    .slice(-MAX_READINGS)
    .reverse()
    .flatMap(({ rover, bearing }) => (rover && bearing ? [{ ...stateOf(rover).position, bearing }] : []));
}

/** `views` end with the present one, in which `rover` is to move. */
export function knownMapOf(views: readonly LunarView[], rover: LunarRover): KnownMap {
  const view = views.at(-1) as LunarView;
  const present = { rover: stateOf(rover), aliens: view.aliens, meteors: view.meteors, readings: readingsOf(views) };
  if (view.concealment !== 'fog') return { ...present, cells: view.toRows() };
  const seen = views
    .filter(({ concealment }) => concealment === 'fog')
    .flatMap((earlier) => [...earlier.nearby()].map((cell): Mark => [cell, earlier.at(cell) ?? FOG]));
  const fromOrbit = (views[0] ?? view).toRows();
  return {
    ...present,
    cells: withMarks(fromOrbit, seen),
    searched: withMarks(
      fromOrbit.map((row) => row.replaceAll(SAFE, FOG)),
      seen,
    ),
  };
}
