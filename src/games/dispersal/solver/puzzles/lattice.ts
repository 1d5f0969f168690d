// The places on which a puzzle is played: every 15 degrees of latitude and of longitude. Moves and distances are looked
// up in tables of whole numbers, so a search is quick, and decides the same on every JavaScript engine.

import { COMPASS, type Coordinates, MILES_PER_DEGREE, Satellite } from '../../rules/constellation.js';
import { LATTICE_DEGREES } from '../../rules/setup.js';

/** A point of the lattice. They are numbered along each parallel from the date line, starting at the South Pole. */
export type Place = number;

const COLS = 360 / LATTICE_DEGREES;
const ROWS = 180 / LATTICE_DEGREES + 1;

/** A pole is 24 places, since a satellite there keeps its longitude. */
export const PLACES: readonly Place[] = Array.from({ length: ROWS * COLS }, (_, place) => place);

/** Distances are whole millionths of a degree. */
export const DEGREE = 1_000_000;

/** The Mercator map, here called the flat map, shows every place up to this latitude in the smallest window. */
const MAX_SHOWN_LATITUDE = 60;

export function placeAt([lat, lon]: Coordinates): Place {
  return ((lat + 90) / LATTICE_DEGREES) * COLS + (((lon + 180) / LATTICE_DEGREES) % COLS);
}

export function latitudeOf(place: Place): number {
  return Math.floor(place / COLS) * LATTICE_DEGREES - 90;
}

export function longitudeOf(place: Place): number {
  return (place % COLS) * LATTICE_DEGREES - 180;
}

export function coordinatesOf(place: Place): Coordinates {
  return [latitudeOf(place), longitudeOf(place)];
}

export function isOnMap(place: Place): boolean {
  return Math.abs(latitudeOf(place)) <= MAX_SHOWN_LATITUDE;
}

export const SHOWN_PLACES: readonly Place[] = PLACES.filter(isOnMap);

function satelliteAt(place: Place): Satellite {
  return new Satellite(...coordinatesOf(place));
}

/** A distance depends only on two latitudes and the longitude between them, so one meridian is enough to measure from. */
function measureAll(): Int32Array {
  const satellites = PLACES.map(satelliteAt);
  const table = new Int32Array(PLACES.length ** 2);
  for (let first = 0; first < PLACES.length; first += COLS) {
    const from = satelliteAt(first);
    const row = satellites.map((to) => Math.round((from.milesTo(to) / MILES_PER_DEGREE) * DEGREE));
    for (let col = 0; col < COLS; col++) {
      for (let to = 0; to < PLACES.length; to++)
        table[(first + col) * PLACES.length + to - (to % COLS) + ((to + col) % COLS)] = row[to] as number;
    }
  }
  return table;
}

let distances: Int32Array | undefined;

export function distance(one: Place, other: Place): number {
  distances ??= measureAll();
  return distances[one * PLACES.length + other] as number;
}

/** The distance from a place to the nearest of some others. */
export function nearest(place: Place, others: readonly Place[]): number {
  let least = 180 * DEGREE;
  for (let at = 0; at < others.length; at++) least = Math.min(least, distance(place, others[at] as Place));
  return least;
}

/** Those of `places` that are at least so far from every one of `others`. */
export function clearOf(others: readonly Place[], places: readonly Place[], least: number): Place[] {
  return places.filter((place) => nearest(place, others) >= least);
}

/** The distance between the closest two. */
export function separation(places: readonly Place[]): number {
  let least = 180 * DEGREE;
  for (let one = 1; one < places.length; one++) {
    for (let other = 0; other < one; other++)
      least = Math.min(least, distance(places[one] as Place, places[other] as Place));
  }
  return least;
}

const landingsByStep: (readonly (readonly Place[])[])[] = [];

function listLandings(degrees: number): Place[][] {
  return PLACES.map(satelliteAt).map((from) => COMPASS.map((way) => placeAt(from.moved(way, degrees).coordinates)));
}

/** Where a step of so many degrees leads from a place, in the order of `COMPASS`. */
export function landings(from: Place, degrees: number): readonly Place[] {
  landingsByStep[degrees] ??= listLandings(degrees);
  return landingsByStep[degrees][from] as readonly Place[];
}
