// Coastlines from Natural Earth (public domain) at 1:110 million, by way of the world-atlas package.
import { type GeoPermissibleObjects, geoGraticule } from 'd3-geo';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import atlas from 'world-atlas/land-110m.json' with { type: 'json' };
import { type Colour, mix } from '../../terminal/colour.js';

const topology = atlas as unknown as Topology<{ land: GeometryCollection }>;

export const LAND: GeoPermissibleObjects = feature(topology, topology.objects.land);
export const SPHERE: GeoPermissibleObjects = { type: 'Sphere' };
export const GRATICULE_STEP = 30;
export const GRATICULE: GeoPermissibleObjects = geoGraticule().step([GRATICULE_STEP, GRATICULE_STEP]).precision(10)();

export const OCEAN: Colour = 0x0d2b52;
const [ICE, TAIGA, GRASS, JUNGLE, SAND] = [0xd8e6ee, 0x5fa878, 0x7cc25a, 0x3fb85a, 0xd9bd72];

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
  const nearest = Math.min(...DESERTS.map(([y, x, high, wide]) => ((lat - y) / high) ** 2 + ((lon - x) / wide) ** 2));
  const green = Math.abs(lat) > 52 ? TAIGA : mix(JUNGLE, GRASS, Math.round(Math.abs(lat) / 12) / 2);
  return mix(green, SAND, Math.round(3 * (1.3 - nearest)) / 3);
}
