// The draft of a puzzle: the free satellites are walked backwards from a goal to a start. Played forwards, that walk is
// a win which stays on the flat map.

import type { Random } from '../../../../core/random.js';
import { LATTICE_DEGREES, SPARE_STEPS } from '../../rules/setup.js';
import type { Goal } from './goal.js';
import { coordinatesOf, DEGREE, distance, isOnMap, landings, type Place, separation } from './lattice.js';
import type { Position } from './search.js';
import { isPlain, type Journey, type Twist } from './twists.js';

/** A puzzle with no zones as yet. */
export interface Draft extends Omit<Position, 'isOpen'> {
  /** In degrees. */
  readonly aim: number;
  /** The number of moves in the walk. */
  readonly par: number;
  /** Every place of the start and of the walk. No zone may cover one. */
  readonly trodden: readonly Place[];
  readonly twists: readonly Twist[];
}

export interface Walk {
  readonly par: number;
  readonly mayCrossPole: boolean;
  /** What every win at par must do. */
  readonly twists: readonly Twist[];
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

/** Where a satellite was a step before `start`, or `undefined` if there is no such place. */
function stepBack({ start, end }: Journey, degrees: number, walk: Walk, random: Random): Place | undefined {
  const least = random.fraction() < DETOUR_CHANCE ? 0 : distance(start, end);
  const choices = placesBefore(start, degrees, walk).filter((from) => distance(from, end) > least);
  return choices.length > 0 ? random.pick(choices) : undefined;
}

/** Gives `undefined` if the walk is plain or leaves a satellite out, or if two would start side by side. */
export function drawDraft({ pins, ends, aim }: Goal, walk: Walk, random: Random): Draft | undefined {
  const steps = Array.from({ length: walk.par + SPARE_STEPS }, () => random.pick(STEP_CHOICES));
  const win = ends.map((end): Journey => ({ start: end, end, moves: [] }));
  const trodden = [...pins, ...ends];
  for (let move = walk.par - 1; move >= 0; move--) {
    const index = random.below(win.length);
    const journey = win[index] as Journey;
    const start = stepBack(journey, steps[move] as number, walk, random);
    if (start === undefined) return undefined;
    win[index] = { start, end: journey.end, moves: [move, ...journey.moves] };
    trodden.push(start);
  }
  const starts = win.map(({ start }) => start);
  if (win.some(({ start, end }) => start === end) || isPlain(win, steps, walk.twists)) return undefined;
  if (separation([...pins, ...starts]) < LATTICE_DEGREES * DEGREE) return undefined;
  return { ...numbered(pins, starts), steps, aim, par: walk.par, trodden, twists: walk.twists };
}
