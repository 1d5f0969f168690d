import { geoCircle } from 'd3-geo';
import type { MultiLineString } from 'geojson';
import { RADIANS } from '../../rules/constellation.js';
import type { Place } from './map-view.js';
import type { SatelliteScene } from './scene.js';

// Rings and zones are circles on the sphere. A map only says where its cells are, so they are true in every view.

/** A place as a point on the sphere of radius 1. */
export type Vector = readonly [number, number, number];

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

/** Their edges, as lines: a polygon would also be outlined where the map cuts it. */
export function edgesOf(circles: readonly Circle[], step: number = CORNER_STEP): MultiLineString {
  const edgeOf = ({ centre, degrees }: Circle): number[][] =>
    geoCircle().center([centre.lon, centre.lat]).radius(degrees).precision(step)().coordinates[0] ?? [];
  return { type: 'MultiLineString', coordinates: circles.map(edgeOf) };
}

/** Gives a function that finds the indexes of the circles that hold a point. */
export function finderOf(circles: readonly Circle[]): (point: Vector) => number[] {
  const centres = circles.map(({ centre }) => vectorOf(centre));
  const leastCosines = circles.map(({ degrees }) => Math.cos(degrees * RADIANS));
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
