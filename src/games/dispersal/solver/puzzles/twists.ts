// The ideas that a puzzle can demand of every win at par, so that no day is won by walking straight to the nearest gap.

import { coordinatesOf, type Place } from './lattice.js';

/**
 * - `take turns`: a satellite moves again after another has moved.
 * - `turn back`: a satellite overshoots, or goes round.
 * - `swap`: two satellites would have less far to go if each took the other's end.
 * - `cross a pole`: a satellite takes a way that is shorter than the straight one.
 */
export type Twist = 'take turns' | 'turn back' | 'swap' | 'cross a pole';

/** One free satellite's part in a win. */
export interface Journey {
  readonly start: Place;
  readonly end: Place;
  /** The numbers of its moves among all the moves, from 0. */
  readonly moves: readonly number[];
}

/** The degrees of the moves that lead straight from one place to another, over no pole. */
export function straightDegrees(from: Place, to: Place): number {
  const [fromLat, fromLon] = coordinatesOf(from);
  const [lat, lon] = coordinatesOf(to);
  const across = Math.abs(lon - fromLon);
  return Math.abs(lat - fromLat) + Math.min(across, 360 - across);
}

function isInterrupted({ moves }: Journey): boolean {
  return moves.length > 0 && Math.max(...moves) - Math.min(...moves) >= moves.length;
}

/** How many degrees more than the straight way a satellite went. Over a pole it may be fewer. */
function detourOf({ start, end, moves }: Journey, steps: readonly number[]): number {
  return moves.reduce((degrees, move) => degrees + (steps[move] ?? 0), 0) - straightDegrees(start, end);
}

function areSwapped(one: Journey, other: Journey): boolean {
  const asPlayed = straightDegrees(one.start, one.end) + straightDegrees(other.start, other.end);
  return straightDegrees(one.start, other.end) + straightDegrees(other.start, one.end) < asPlayed;
}

const HAS_TWIST: Readonly<Record<Twist, (win: readonly Journey[], steps: readonly number[]) => boolean>> = {
  'take turns': (win) => win.some(isInterrupted),
  'turn back': (win, steps) => win.some((journey) => detourOf(journey, steps) > 0),
  'cross a pole': (win, steps) => win.some((journey) => detourOf(journey, steps) < 0),
  swap: (win) => win.some((one) => win.some((other) => areSwapped(one, other))),
};

/** If the first move is all that a satellite needs, the green on the map gives it away. */
function isDoneAtOnce({ moves }: Journey): boolean {
  return moves.length === 1 && moves[0] === 0;
}

/** Whether a win lacks one of the twists, or opens with a move that needs no thought. */
export function isPlain(win: readonly Journey[], steps: readonly number[], twists: readonly Twist[]): boolean {
  return win.some(isDoneAtOnce) || !twists.every((twist) => HAS_TWIST[twist](win, steps));
}
