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

/** The cosine and the sine of the bearing of each corner of a border, which are 1.5 degrees apart. */
const BEARINGS = Array.from({ length: 241 }, (_, index) => vectorOf({ lat: 0, lon: 1.5 * index }));

function eachCorner({ centre: { lat, lon }, degrees }: Circle, visit: (corner: Vector) => void): void {
  const [near, far] = vectorOf({ lat: 0, lon: degrees });
  const middle = vectorOf({ lat, lon });
  const north = vectorOf({ lat: lat + 90, lon });
  const east = vectorOf({ lat: 0, lon: lon + 90 });
  for (const bearing of BEARINGS) {
    const up = far * bearing[0];
    const right = far * bearing[1];
    const x = near * middle[0] + up * north[0] + right * east[0];
    const y = near * middle[1] + up * north[1] + right * east[1];
    visit([x, y, near * middle[2] + up * north[2]]);
  }
}

/** The parts of the circles' edges that no other circle holds. */
export function borderOf({ outside }: Shade): MultiLineString {
  const circlesAt = finderOf(outside);
  const lines: number[][][] = [];
  for (const circle of outside) {
    lines.push([]);
    eachCorner(circle, (corner) => {
      const line = lines.at(-1) as number[][];
      if (circlesAt(corner).length === 0) line.push(coordinatesOf(corner));
      else if (line.length > 0) lines.push([]);
    });
  }
  return { type: 'MultiLineString', coordinates: lines.filter((line) => line.length > 1) };
}

/** The longitude and the latitude, as GeoJSON has them. */
function coordinatesOf([x, y, z]: Vector): number[] {
  return [Math.atan2(y, x) / RADIANS, Math.atan2(z, Math.sqrt(x * x + y * y)) / RADIANS];
}
