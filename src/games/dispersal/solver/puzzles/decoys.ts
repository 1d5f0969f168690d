// The endings that a person tries first: the far tips of the gaps, and the ends that are nearest. In a puzzle with
// decoys, neither can be reached at par.

import { DEGREE, nearest, type Place, separation } from './lattice.js';
import { straightDegrees } from './twists.js';

/** A place for each free satellite. */
export type Ending = readonly Place[];

/** Ends that are this nearly as far apart as any can be look like the tips too. */
const TIP_LIKENESS = 4 * DEGREE;

/** Every way to put so many satellites on `places`, at least `aim` from each other. */
export function endingsOn(places: readonly Place[], count: number, aim: number): Ending[] {
  if (count === 0) return [[]];
  return endingsOn(places, count - 1, aim).flatMap((ends) =>
    places.filter((place) => nearest(place, ends) >= aim).map((place) => [...ends, place]),
  );
}

/** Gives a test of whether an ending is as widely spread as the widest of `endings`. */
export function tipsTest(endings: readonly Ending[]): (ends: Ending) => boolean {
  const widest = endings.reduce((most, ends) => Math.max(most, separation(ends)), 0);
  return (ends) => separation(ends) >= widest - TIP_LIKENESS;
}

/** Gives a test of whether an ending is as near to `starts` as the nearest of `endings`. */
export function nearestTest(endings: readonly Ending[], starts: readonly Place[]): (ends: Ending) => boolean {
  const degreesTo = (ends: Ending): number =>
    ends.reduce((sum, end, index) => sum + straightDegrees(starts[index] as Place, end), 0);
  const least = endings.reduce((fewest, ends) => Math.min(fewest, degreesTo(ends)), Number.POSITIVE_INFINITY);
  return (ends) => degreesTo(ends) === least;
}
