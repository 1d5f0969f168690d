// Coastlines from Natural Earth (public domain) at 1:110 million, by way of the world-atlas package.
import { type GeoPermissibleObjects, geoGraticule } from 'd3-geo';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import atlas from 'world-atlas/land-110m.json' with { type: 'json' };
import type { Colour } from '../../terminal/colour.js';

const topology = atlas as unknown as Topology<{ land: GeometryCollection }>;

export const LAND: GeoPermissibleObjects = feature(topology, topology.objects.land);
export const SPHERE: GeoPermissibleObjects = { type: 'Sphere' };
export const GRATICULE_STEP = 30;
export const GRATICULE: GeoPermissibleObjects = geoGraticule().step([GRATICULE_STEP, GRATICULE_STEP]).precision(10)();

export const OCEAN: Colour = 0x0d2b52;
const [ICE, TAIGA, GRASS, JUNGLE, SAND] = [0xd8e6ee, 0x5fa878, 0x7cc25a, 0x3fb85a, 0xd9bd72];

/** South, north, west and east, in degrees: the Sahara to Iran, the Gobi, the Outback, the Kalahari, the Sonora. */
const DESERTS = [
  [14, 35, -18, 72],
  [35, 47, 52, 110],
  [-32, -19, 114, 144],
  [-31, -18, 12, 26],
  [24, 40, -118, -102],
] as const;

/** A rough natural colour for land, which helps the eye to name the continents. */
export function landColour(lat: number, lon: number): Colour {
  const isGreenland = lat > 60 && lon > -58 && lon < -25;
  if (lat > 71 || lat < -60 || isGreenland) return ICE;
  if (DESERTS.some(([south, north, west, east]) => lat > south && lat < north && lon > west && lon < east)) return SAND;
  if (Math.abs(lat) > 52) return TAIGA;
  return Math.abs(lat) > 14 ? GRASS : JUNGLE;
}
