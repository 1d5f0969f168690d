// Where a puzzle is meant to end: satellites that are well spread, and an aim that they clear with room to spare.

import type { Random } from '../../../../core/random.js';
import { LATTICE_DEGREES } from '../../rules/setup.js';
import { endingsOn, tipsTest } from './decoys.js';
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
  /** A gap is a patch of places that are clear of the pins. With `several`, the free ones do not all end in one. */
  readonly gaps: 'any' | 'several';
  /** The endings that a person tries first cannot be reached at par. */
  readonly hasDecoys: boolean;
}

export interface Goal {
  readonly pins: readonly Place[];
  /** Where the free satellites end. */
  readonly ends: readonly Place[];
  /** In degrees. */
  readonly aim: number;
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
function separationsWith(places: readonly Place[], { pins, ends }: Omit<Goal, 'aim'>): number[] {
  const separations: number[] = [];
  for (const index of ends.keys()) {
    const others = [...pins, ...ends.toSpliced(index, 1)];
    const most = separation(others);
    for (const place of places) separations.push(Math.min(most, nearest(place, others)));
  }
  return separations;
}

function isOneGap(ends: readonly Place[], clear: readonly Place[]): boolean {
  const gap = new Set(ends.slice(0, 1));
  for (const place of gap) {
    for (const other of clear) if (distance(place, other) <= GAP_STRIDE) gap.add(other);
  }
  return ends.every((end) => gap.has(end));
}

function suits({ pins, ends, aim }: Goal, { free, gaps }: Layout): boolean {
  const clear = clearOf(pins, PLACES, aim * DEGREE);
  return clear.filter(isOnMap).length <= MAX_ROOM * free && (gaps === 'any' || !isOneGap(ends, clear));
}

/** The goal with other ends, which clear the aim well and are not the tips of the gaps. */
function offTheTips({ pins, ends, aim }: Goal, random: Random): Goal | undefined {
  const endings = endingsOn(clearOf(pins, PLACES, aim * DEGREE), ends.length, aim * DEGREE);
  const isTips = tipsTest(endings);
  const others = endings.filter(
    (other) => other.every(isOnMap) && !isTips(other) && !isByHair(separation([...pins, ...other]), aim),
  );
  return others.length > 0 ? { pins, ends: random.pick(others), aim } : undefined;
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
    const goal = { pins, ends, aim };
    if (!suits(goal, layout)) return undefined;
    return layout.hasDecoys ? offTheTips(goal, random) : goal;
  }
  return undefined;
}
