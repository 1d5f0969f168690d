// The Earth's surface as one picture, with longitude across and latitude down. Coastlines: Natural Earth at 1:50 million.

import { geoEquirectangular } from 'd3-geo';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import atlas from 'world-atlas/land-50m.json' with { type: 'json' };
import { blend, type Colour, lit } from '../../../drawing/colour.js';
import { smoothNoise } from '../../../drawing/noise.js';
import { type Extent, Raster } from '../../../drawing/raster.js';
import { eachSpan, outlineOf } from '../terminal/maps/dots.js';
import { landColour } from '../terminal/maps/earth.js';
import type { Place } from '../terminal/maps/map-view.js';

const SIZE: Extent = { width: 2048, height: 1024 };
/** Colours change slowly, so they are worked out on a grid that is this much coarser. */
const COARSE = 8;
/** Each row of the land is scanned this many times, which smooths the coasts. */
const SCANS = 3;
export const DEEP_SEA: Colour = 0x0f3468;
export const SHALLOW_SEA: Colour = 0x2a86b8;

/** How much of each pixel is land, from 0 to 255. */
function landCover(): Uint8ClampedArray {
  const { width, height } = SIZE;
  const topology = atlas as unknown as Topology<{ land: GeometryCollection }>;
  const flat = geoEquirectangular()
    .scale(width / (2 * Math.PI))
    .translate([width / 2, height / 2])
    .precision(0);
  const outline = outlineOf([flat], feature(topology, topology.objects.land));
  const cover = new Uint8ClampedArray(width * height);
  const stretched = outline.map((value, index) => (index % 2 === 1 ? SCANS * value : value));
  eachSpan(stretched, SCANS * height, (scan, left, right) => {
    const row = Math.floor(scan / SCANS) * width;
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(right, width); x++) {
      cover[row + x] = (cover[row + x] as number) + (255 / SCANS) * (Math.min(right, x + 1) - Math.max(left, x));
    }
  });
  return cover;
}

/** A coarse picture of `colourAt`, which is given a pixel of the fine one. It is blurred, so that no steps show. */
function coarseField(colourAt: (x: number, y: number) => Colour, blurs: number): Raster {
  const field = new Raster(SIZE.width / COARSE, SIZE.height / COARSE);
  const { width, pixels } = field;
  pixels.set(pixels.map((_, at) => colourAt(((at % width) + 0.5) * COARSE, (Math.floor(at / width) + 0.5) * COARSE)));
  // Each pass moves the picture by half a pixel, and the next moves it back.
  for (let pass = 0; pass < blurs; pass++)
    pixels.set(pixels.map((_, at) => field.sample((at % width) + (pass % 2), Math.floor(at / width) + (pass % 2))));
  return field;
}

function roughness(x: number, y: number, size: number): number {
  return smoothNoise(x / size, y / size, { width: SIZE.width / size, height: SIZE.height }) - 0.5;
}

function soilAt(x: number, y: number): Colour {
  const lat = 90 - (180 * y) / SIZE.height + 9 * roughness(x, y, 32);
  return landColour(lat, (360 * x) / SIZE.width - 180);
}

function draw(): Raster {
  const cover = landCover();
  const soil = coarseField(soilAt, 4);
  const sea = coarseField((x, y) => blend(DEEP_SEA, SHALLOW_SEA, cover[y * SIZE.width + x] as number), 4);
  const texture = new Raster(SIZE.width, SIZE.height);
  for (let y = 0, at = 0; y < SIZE.height; y++) {
    for (let x = 0; x < SIZE.width; x++, at++) {
      const share = cover[at] as number;
      const water = share < 255 ? sea.sample(x / COARSE, y / COARSE) : 0;
      const light = share > 0 ? 0.84 + 0.2 * roughness(x, y, 16) + 0.12 * roughness(x, y, 4) : 0;
      texture.pixels[at] = share > 0 ? blend(water, lit(soil.sample(x / COARSE, y / COARSE), light), share + 1) : water;
    }
  }
  return texture;
}

let texture: Raster | undefined;

export function earthTexture(): Raster {
  texture ??= draw();
  return texture;
}

export function surfaceAt({ lat, lon }: Place): Colour {
  return earthTexture().sample(((lon + 180) / 360) * SIZE.width, ((90 - lat) / 180) * SIZE.height);
}
