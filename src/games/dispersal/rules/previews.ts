import type { Constellation } from './constellation.js';
import { type DispersalSetup, type DispersalState, dispersal, type Move, stepsLeft } from './rules.js';
import { COMPASS, MILES_PER_DEGREE, type Satellite } from './satellite.js';
import { goalOf } from './score.js';

/** What a move would do, without making it. */
export interface Preview {
  readonly move: Move;
  readonly place: Satellite;
  /** The change in score, or `undefined` if the rules refuse the move. */
  readonly gain: number | undefined;
}

interface Neighbour {
  readonly number: number;
  readonly miles: number;
}

/** A satellite's four moves. */
export function previewsOf(state: DispersalState, satellite: number): Preview[] {
  const { constellation } = state;
  const [degrees] = stepsLeft(state);
  if (degrees === undefined) return [];
  return COMPASS.map((direction) => {
    const move: Move = { kind: 'move', satellite, direction };
    const step = dispersal.step(state, move);
    const gain = step.ok ? step.value.state.constellation.score - constellation.score : undefined;
    return { move, place: constellation.satellite(satellite).moved(direction, degrees), gain };
  });
}

/** The other satellites, the nearest first. */
export function neighboursOf(constellation: Constellation, satellite: number): Neighbour[] {
  const own = constellation.satellite(satellite);
  return constellation.satellites
    .map((other, index) => ({ number: index + 1, miles: own.milesTo(other) }))
    .filter(({ number }) => number !== satellite)
    .sort((a, b) => a.miles - b.miles);
}

/** The radius of each satellite's ring. No two rings overlap just when the game's goal is reached. */
export function ringDegrees(setup: DispersalSetup): number {
  return goalOf(setup) / setup.start.length / MILES_PER_DEGREE / 2;
}
