import { stepAfter, TOTAL_MOVES } from './levels.js';
import { type Coordinates, MILES_PER_DEGREE, Satellite } from './satellite.js';

/** A round patch of the sky in which no move may end. */
export interface Zone {
  readonly centre: Coordinates;
  /** From its centre to its edge. The edge itself is allowed. */
  readonly degrees: number;
}

/** What a game allows. The classic game limits only the moves. */
export interface Limits {
  /** The degrees of every move of the game, in order. */
  readonly steps: readonly number[];
  /** The numbers of the satellites that cannot move. */
  readonly pinned?: readonly number[] | undefined;
  readonly zones?: readonly Zone[] | undefined;
}

export const CLASSIC_LIMITS: Limits = { steps: Array.from({ length: TOTAL_MOVES }, (_, moves) => stepAfter(moves)) };

export function isInZone(satellite: Satellite, { centre, degrees }: Zone): boolean {
  return satellite.milesTo(new Satellite(...centre)) < degrees * MILES_PER_DEGREE - 1e-6;
}

/** Why that satellite may not move to that place, or `undefined` if it may. */
export function limitFault({ pinned, zones }: Limits, number: number, place: Satellite): string | undefined {
  if (pinned?.includes(number)) return `Satellite ${number} is pinned, and cannot move.`;
  if (zones?.some((zone) => isInZone(place, zone))) return `That would put satellite ${number} in a forbidden zone.`;
  return undefined;
}
