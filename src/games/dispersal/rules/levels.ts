import type { Checked } from '../../../core/checked.js';
import { parseWhole, type Range } from '../../../core/numbers.js';
import { EARTH_RADIUS_MILES, RADIANS } from './satellite.js';

export const LEVELS: Range = { min: 2, max: 18 };
export const FIRST_HONOURS_LEVEL = 9;

/** Degrees per move: each step lasts ten moves. */
export const STEPS: readonly number[] = [20, 15, 10, 5, 1];
export const MOVES_PER_STEP = 10;
export const TOTAL_MOVES = STEPS.length * MOVES_PER_STEP;

export const SECONDS_PER_SATELLITE = 30;

/** The best known smallest separation in degrees, from level 2 up: N. J. A. Sloane's tables of spherical codes. */
const BEST_SEPARATIONS: readonly number[] = [
  180, 120, 109.4712206, 90, 90, 77.8695421, 74.8584922, 70.5287794, 66.146822, 63.4349488, 63.4349488, 57.1367031,
  55.67057, 53.6578501, 52.2443957, 51.0903285, 49.5566548,
];

/** The size of the move that follows `moves` moves; 0 once they are all made. */
export function stepAfter(moves: number): number {
  return STEPS[Math.floor(moves / MOVES_PER_STEP)] ?? 0;
}

/** The best score that any arrangement is known to give. */
export function ceilingOf(level: number): number {
  return Math.round(level * EARTH_RADIUS_MILES * RADIANS * (BEST_SEPARATIONS[level - LEVELS.min] ?? Number.NaN));
}

export function parseLevel(text: string): Checked<number> {
  return parseWhole(text, 'The level', LEVELS);
}
