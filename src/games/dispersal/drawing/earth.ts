// The land, the grid lines and the colours of the Earth.
// Coastlines from Natural Earth (public domain) at 1:110 million, by way of the world-atlas package.

import { type GeoPermissibleObjects, geoArea, geoGraticule } from 'd3-geo';
import type { MultiPolygon } from 'geojson';
import { feature } from 'topojson-client';
import { presimplify, simplify, sphericalTriangleArea } from 'topojson-simplify';
import type { GeometryCollection, Topology } from 'topojson-specification';
import atlas from 'world-atlas/land-110m.json' with { type: 'json' };
import { type Colour, mix } from '../../../drawing/colour.js';

const topology = atlas as unknown as Topology<{ land: GeometryCollection }>;

/** The area of the smallest bend in a coast that is kept, in pixels. */
const SMALLEST_BEND = 1.5;

export const LAND: GeoPermissibleObjects = feature(topology, topology.objects.land);

let weighed: typeof topology | undefined;
let coarse: { readonly pixel: number; readonly land: GeoPermissibleObjects } | undefined;

/** The land without the bends that are too small to show, where a pixel spans `pixel` radians. It saves 5 ms a frame. */
export function coarseLand(pixel: number): GeoPermissibleObjects {
  if (coarse?.pixel === pixel) return coarse.land;
  weighed ??= presimplify(topology, sphericalTriangleArea);
  const simple = simplify(weighed, SMALLEST_BEND * pixel * pixel);
  const polygons = feature(simple, simple.objects.land).features.flatMap(
    ({ geometry }) => (geometry as MultiPolygon).coordinates,
  );
  // An island that is left with no area, or turned inside out, would cover the whole sphere.
  const coordinates = polygons.filter((rings) => {
    const area = geoArea({ type: 'Polygon', coordinates: rings });
    return area > pixel * pixel && area < Math.PI;
  });
  coarse = { pixel, land: { type: 'MultiPolygon', coordinates } };
  return coarse.land;
}

export const SPHERE: GeoPermissibleObjects = { type: 'Sphere' };
export const GRATICULE_STEP = 30;
export const GRATICULE: GeoPermissibleObjects = geoGraticule().step([GRATICULE_STEP, GRATICULE_STEP]).precision(10)();

export const OCEAN: Colour = 0x0d2b52;
export const DEEP_SEA: Colour = 0x0f3468;
export const SHALLOW_SEA: Colour = 0x2a86b8;
const ICE = 0xd8e6ee;
const TAIGA = 0x5fa878;
const GRASS = 0x7cc25a;
const JUNGLE = 0x3fb85a;
const SAND = 0xd9bd72;

/** Centre and reach in degrees of latitude and longitude: Sahara, Arabia, Gobi, Outback, Kalahari, Sonora. */
const DESERTS = [
  [23, 8, 13, 34],
  [28, 52, 17, 24],
  [42, 88, 9, 32],
  [-25, 130, 11, 19],
  [-25, 19, 9, 9],
  [32, -110, 11, 11],
] as const;

/** A rough natural colour for land, which helps the eye to name the continents. It changes in steps, to draw in runs. */
export function landColour(lat: number, lon: number): Colour {
  const isGreenland = lat > 60 && lon > -58 && lon < -25;
  if (lat > 73 || lat < -60 || isGreenland) return ICE;
  let nearest = Number.POSITIVE_INFINITY;
  for (const desert of DESERTS)
    nearest = Math.min(nearest, ((lat - desert[0]) / desert[2]) ** 2 + ((lon - desert[1]) / desert[3]) ** 2);
  const green = Math.abs(lat) > 52 ? TAIGA : mix(JUNGLE, GRASS, Math.round(Math.abs(lat) / 12) / 2);
  return mix(green, SAND, Math.round(3 * (1.3 - nearest)) / 3);
}
