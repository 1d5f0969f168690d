// Where a puzzle is meant to end: satellites that are well spread, and an aim that they clear with room to spare.

import type { Random } from '../../../../core/random.js';
import { LATTICE_DEGREES } from '../../rules/setup.js';
import {
  clearOf,
  DEGREE,
  distance,
  isOnMap,
  landings,
  nearest,
  PLACES,
  type Place,
  SHOWN_PLACES,
  separation,
} from './lattice.js';

export interface Layout {
  readonly pinned: number;
  readonly free: number;
  /** So many of the free ones, or more, end in one gap, which is a patch of places that are clear of the pins. */
  readonly sharing: number;
}

export interface Goal {
  readonly pins: readonly Place[];
  /** Where the free satellites end. */
  readonly ends: readonly Place[];
  /** In degrees. */
  readonly aim: number;
  /** The places that are clear of the pins. */
  readonly clear: readonly Place[];
  /** Those of them that leave room for all the other free satellites. */
  readonly mayEnd: readonly Place[];
}

/** An ending that is short of the aim by this much or less nearly wins. It is half a degree, and a little for rounding. */
export const NEAR_MISS = 0.51 * DEGREE;
/** An ending that clears the aim by this much or less only just wins. */
const NARROW_WIN = 3 * DEGREE;
/** An aim is at most this many degrees below what the goal reaches. */
const MAX_SLACK = 10;

/** The lattice is full of right angles, and goals made of them would come up more often than all the others. */
const RIGHT_ANGLE = 90;
/** The pins leave each free satellite this many places at most, so that a person can see where to go. */
const MAX_ROOM = 14;
/** At most this share of the clear places can be part of any win. The rest look right and are not. */
const MAX_USABLE_SHARE = 0.7;
/** Clear places that are this near to each other look like one gap. */
const GAP_STRIDE = 30 * DEGREE;

/**
 * Each satellite is offered this many places for each that is free. With more they would settle on the few best
 * arrangements, and every day would have the same shape.
 */
const OFFERS_PER_FREE = 10;

/** Whether an ending whose closest two are so far apart wins or loses by a hair. */
export function isByHair(apart: number, aim: number): boolean {
  return apart >= aim * DEGREE - NEAR_MISS && apart <= aim * DEGREE + NARROW_WIN;
}

/** Offers each satellite in turn a place nearby or a place anywhere, which it takes if it has more room there. */
function spreadPlaces({ pinned, free }: Layout, random: Random): Place[] {
  const places = Array.from({ length: pinned + free }, () => random.pick(SHOWN_PLACES));
  const offers = OFFERS_PER_FREE * free * places.length;
  for (let made = 0; made < offers; made++) {
    const old = places.shift() as Place;
    const offer = random.pick(random.below(2) === 0 ? landings(old, LATTICE_DEGREES) : SHOWN_PLACES);
    places.push(isOnMap(offer) && nearest(offer, places) > nearest(old, places) ? offer : old);
  }
  return places;
}

/** How far apart the closest two would be, with any one of the free satellites at any of `places`. */
function separationsWith(places: readonly Place[], { pins, ends }: Pick<Goal, 'pins' | 'ends'>): number[] {
  const separations: number[] = [];
  for (const index of ends.keys()) {
    const others = [...pins, ...ends.toSpliced(index, 1)];
    const most = separation(others);
    for (const place of places) separations.push(Math.min(most, nearest(place, others)));
  }
  return separations;
}

/** How many of `ends` are in the gap that holds `end`. */
function sharingWith(end: Place, ends: readonly Place[], clear: readonly Place[]): number {
  const gap = new Set([end]);
  for (const place of gap) {
    for (const other of clear) if (distance(place, other) <= GAP_STRIDE) gap.add(other);
  }
  return ends.filter((other) => gap.has(other)).length;
}

/** Whether so many satellites fit on `places`, at least `apart` from each other. */
function fit(count: number, places: readonly Place[], apart: number): boolean {
  return (
    count === 0 || places.some((place, index) => fit(count - 1, clearOf([place], places.slice(index), apart), apart))
  );
}

function goalOf(pins: readonly Place[], ends: readonly Place[], aim: number, layout: Layout): Goal | undefined {
  const { free, sharing } = layout;
  const apart = aim * DEGREE;
  const clear = clearOf(pins, PLACES, apart);
  if (clear.filter(isOnMap).length > MAX_ROOM * free) return undefined;
  if (ends.every((end) => sharingWith(end, ends, clear) < sharing)) return undefined;
  const mayEnd = clear.filter((place) => fit(free - 1, clearOf([place], clear, apart), apart));
  return mayEnd.length > clear.length * MAX_USABLE_SHARE ? undefined : { pins, ends, aim, clear, mayEnd };
}

/**
 * The aim is the highest that leaves no doubt of any place, once all the other satellites are at their ends. It is
 * never a multiple of 15, which two places can be apart exactly. Gives `undefined` if there is no such aim.
 */
export function drawGoal(layout: Layout, random: Random): Goal | undefined {
  const places = spreadPlaces(layout, random);
  const pins = places.slice(0, layout.pinned);
  const ends = places.slice(layout.pinned);
  const reached = Math.floor(separation(places) / DEGREE);
  if (reached === RIGHT_ANGLE) return undefined;
  const lowest = reached - MAX_SLACK;
  const open = clearOf(pins, PLACES, lowest * DEGREE - NEAR_MISS);
  const separations = separationsWith(open, { pins, ends });
  for (let aim = reached - 1; aim >= lowest; aim--) {
    if (aim % LATTICE_DEGREES === 0 || separations.some((apart) => isByHair(apart, aim))) continue;
    return goalOf(pins, ends, aim, layout);
  }
  return undefined;
}
