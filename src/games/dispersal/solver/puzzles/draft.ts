// The draft of a puzzle: the free satellites are walked backwards from a goal to a start. Played forwards, that walk is
// a win which stays on the flat map.

import type { Random } from '../../../../core/random.js';
import { LATTICE_DEGREES, SPARE_STEPS } from '../../rules/setup.js';
import type { Goal } from './goal.js';
import { coordinatesOf, DEGREE, distance, isOnMap, landings, type Place, separation } from './lattice.js';
import type { Position } from './search.js';

/** A puzzle with no zones as yet. */
export interface Draft extends Omit<Position, 'isOpen'> {
  /** In degrees. */
  readonly aim: number;
  /** The number of moves in the walk. */
  readonly par: number;
  /** Every place of the start and of the walk. No zone may cover one. */
  readonly trodden: readonly Place[];
}

export interface Walk {
  readonly par: number;
  readonly mayCrossPole: boolean;
}

const STEP_CHOICES: readonly number[] = [15, 15, 30, 30, 30, 45, 45, 60, 60];
/** Most moves of the walk bring a satellite nearer to its end. This share of them may go any way. */
const DETOUR_CHANCE = 0.4;

/** The places on the map from which a step leads to `place`. Every move can be taken back by one of the same size. */
function placesBefore(place: Place, degrees: number, { mayCrossPole }: Walk): Place[] {
  const [, lon] = coordinatesOf(place);
  const isOverPole = (from: Place, way: number): boolean => way < 2 && coordinatesOf(from)[1] !== lon;
  return landings(place, degrees).filter((from, way) => isOnMap(from) && (mayCrossPole || !isOverPole(from, way)));
}

/** Satellites are numbered from west to east, so that a number says nothing of a satellite's part. */
function numbered(pins: readonly Place[], starts: readonly Place[]): Pick<Draft, 'places' | 'free'> {
  const places = [...pins, ...starts].sort((a, b) => coordinatesOf(a)[1] - coordinatesOf(b)[1] || b - a);
  return { places, free: [...places.keys()].filter((index) => !pins.includes(places[index] as Place)) };
}

/** Gives `undefined` if the walk comes to a stop or leaves a satellite out, or if two would start on top of each other. */
export function drawDraft({ pins, ends, aim }: Goal, walk: Walk, random: Random): Draft | undefined {
  const steps = Array.from({ length: walk.par + SPARE_STEPS }, () => random.pick(STEP_CHOICES));
  const starts = [...ends];
  const trodden = [...pins, ...ends];
  for (const degrees of steps.slice(0, walk.par).reverse()) {
    const index = random.below(ends.length);
    const place = starts[index] as Place;
    const end = ends[index] as Place;
    const least = random.fraction() < DETOUR_CHANCE ? 0 : distance(place, end);
    const choices = placesBefore(place, degrees, walk).filter((from) => distance(from, end) > least);
    if (choices.length === 0) return undefined;
    starts[index] = random.pick(choices);
    trodden.push(starts[index]);
  }
  if (starts.some((start, index) => start === ends[index])) return undefined;
  if (separation([...pins, ...starts]) < LATTICE_DEGREES * DEGREE) return undefined;
  return { ...numbered(pins, starts), steps, aim, par: walk.par, trodden };
}
