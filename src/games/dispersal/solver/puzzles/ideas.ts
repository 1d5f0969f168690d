// The ideas that a puzzle can demand of every win at par. Seeds that follow one another take them in turn, so that what
// won one day does not win the next.

import { turnOf } from '../../../../core/seed-turns.js';
import { latitudeOf, longitudeOf, nearest, type Place } from './lattice.js';

/**
 * - `make room`: a satellite that starts clear of all the others moves.
 * - `cross a pole`: a satellite takes a way that is shorter than the straight one, and does not have the first move.
 * - `swap`: two satellites would have less far to go if each took the other's end.
 * - `go round`: a satellite goes east or west to the far side of the globe.
 * - `overshoot`: a satellite goes farther than the straight way.
 */
export type Idea = 'make room' | 'cross a pole' | 'swap' | 'go round' | 'overshoot';

const ROTA: readonly Idea[] = ['make room', 'cross a pole', 'go round', 'make room', 'overshoot', 'swap'];
/** The least longitude that a satellite crosses to `go round`. */
const FAR_DEGREES = 120;

/** One free satellite's part in a win. */
export interface Journey {
  readonly start: Place;
  readonly end: Place;
  /** The numbers of its moves among all the moves, from 0. */
  readonly moves: readonly number[];
}

/** A win, and the puzzle that it is played on. */
export interface Line {
  readonly journeys: readonly Journey[];
  /** Where all the satellites start. */
  readonly places: readonly Place[];
  readonly steps: readonly number[];
  /** A distance on the lattice. */
  readonly aim: number;
}

export function ideaOf(seed: string): Idea {
  return ROTA[turnOf(seed, ROTA.length)] as Idea;
}

function longitudeBetween(one: Place, other: Place): number {
  const across = Math.abs(longitudeOf(one) - longitudeOf(other));
  return Math.min(across, 360 - across);
}

/** The degrees of the moves that lead straight from one place to another, over no pole. */
export function straightDegrees(from: Place, to: Place): number {
  return Math.abs(latitudeOf(to) - latitudeOf(from)) + longitudeBetween(from, to);
}

/** How many degrees more than the straight way a satellite went. Over a pole it may be fewer. */
function detourOf({ start, end, moves }: Journey, { steps }: Line): number {
  return moves.reduce((degrees, move) => degrees + (steps[move] ?? 0), 0) - straightDegrees(start, end);
}

function areSwapped(one: Journey, other: Journey): boolean {
  const asPlayed = straightDegrees(one.start, one.end) + straightDegrees(other.start, other.end);
  return straightDegrees(one.start, other.end) + straightDegrees(other.start, one.end) < asPlayed;
}

function makesRoom({ start, end }: Journey, { places, aim }: Line): boolean {
  return start !== end && nearest(start, places.toSpliced(places.indexOf(start), 1)) >= aim;
}

function goesRound(journey: Journey, line: Line): boolean {
  return longitudeBetween(journey.start, journey.end) >= FAR_DEGREES && detourOf(journey, line) === 0;
}

const SHOWS: Readonly<Record<Idea, (journey: Journey, line: Line) => boolean>> = {
  'make room': makesRoom,
  'cross a pole': (journey, line) => journey.moves[0] !== 0 && detourOf(journey, line) < 0,
  swap: (journey, { journeys }) => journey.moves.length > 0 && journeys.some((other) => areSwapped(journey, other)),
  'go round': goesRound,
  overshoot: (journey, line) => detourOf(journey, line) > 0,
};

export const IDEAS = Object.keys(SHOWS) as readonly Idea[];

/** The part of a win that shows an idea, if any does. */
export function journeyWith(idea: Idea, line: Line): Journey | undefined {
  return line.journeys.find((journey) => SHOWS[idea](journey, line));
}

/** If the first move is all that a satellite needs, the green on the map gives it away. */
function isDoneAtOnce({ moves }: Journey): boolean {
  return moves.length === 1 && moves[0] === 0;
}

/** Whether a win lacks the idea, or opens with a move that needs no thought. */
export function isPlain(line: Line, idea: Idea): boolean {
  return line.journeys.some(isDoneAtOnce) || !journeyWith(idea, line);
}
