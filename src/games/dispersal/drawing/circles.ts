// The circles of a scene, as they lie on the sphere: rings, zones, and those that leave the selected satellite its green.

import { geoCircle } from 'd3-geo';
import type { MultiLineString } from 'geojson';
import { RADIANS } from '../rules/constellation.js';
import type { Place } from './projections.js';
import type { SatelliteScene } from './scene.js';

/** A place as a point on the sphere of radius 1. */
export type Vector = readonly [number, number, number];

/** A ring or a zone. It is a circle on the sphere, so that it is true in every view. */
export interface Circle {
  readonly centre: Place;
  readonly degrees: number;
}

/** Degrees between the corners of a drawn circle. */
const CORNER_STEP = 12;

export function vectorOf({ lat, lon }: Place): Vector {
  const across = Math.cos(lat * RADIANS);
  return [across * Math.cos(lon * RADIANS), across * Math.sin(lon * RADIANS), Math.sin(lat * RADIANS)];
}

export function ringsOf({ constellation, ringDegrees: degrees }: SatelliteScene): Circle[] {
  return degrees === undefined ? [] : constellation.satellites.map((centre) => ({ centre, degrees }));
}

export function zonesOf({ zones = [] }: SatelliteScene): Circle[] {
  return zones.map(({ centre: [lat, lon], degrees }) => ({ centre: { lat, lon }, degrees }));
}

/** Ground that lies outside all of some circles. */
export interface Shade {
  /** `clear` has room now. `promising` is clear of a puzzle's pins, and so has room if other satellites move. */
  readonly kind: 'clear' | 'promising';
  readonly outside: readonly Circle[];
}

/** Where the selected satellite has room, the better ground first. */
export function shadesOf(scene: SatelliteScene): Shade[] {
  const { constellation, selected, clearDegrees: degrees, pinned = [], puzzle } = scene;
  if (degrees === undefined) return [];
  const shade = (kind: Shade['kind'], isAvoided: (number: number) => boolean): Shade => {
    const avoided = constellation.satellites.filter((_, index) => isAvoided(index + 1));
    return { kind, outside: [...avoided.map((centre) => ({ centre, degrees })), ...zonesOf(scene)] };
  };
  const clear = shade('clear', (number) => number !== selected);
  return puzzle ? [clear, shade('promising', (number) => pinned.includes(number))] : [clear];
}

/** Gives a function that finds the best shade at a point. */
export function shadeFinderOf(scene: SatelliteScene): (point: Vector) => Shade['kind'] | undefined {
  const shades = shadesOf(scene).map(({ kind, outside }) => ({ kind, circlesAt: finderOf(outside) }));
  return (point) => shades.find(({ circlesAt }) => circlesAt(point).length === 0)?.kind;
}

/** The edges of circles, as lines: a polygon would also be outlined where the map cuts it. */
export function edgesOf(circles: readonly Circle[], step: number = CORNER_STEP): MultiLineString {
  const edgeOf = ({ centre, degrees }: Circle): number[][] =>
    geoCircle().center([centre.lon, centre.lat]).radius(degrees).precision(step)().coordinates[0] ?? [];
  return { type: 'MultiLineString', coordinates: circles.map(edgeOf) };
}

/** Gives a function that finds the indexes of the circles that hold a point. None holds its own edge. */
export function finderOf(circles: readonly Circle[]): (point: Vector) => number[] {
  const centres = circles.map(({ centre }) => vectorOf(centre));
  const leastCosines = circles.map(({ degrees }) => Math.cos(degrees * RADIANS) + 1e-10);
  return (point) => {
    const found: number[] = [];
    for (let index = 0; index < centres.length; index++) {
      const centre = centres[index] as Vector;
      const cosine = point[0] * centre[0] + point[1] * centre[1] + point[2] * centre[2];
      if (cosine > Number(leastCosines[index])) found.push(index);
    }
    return found;
  };
}
