// Where the land is and what colour it has, from Natural Earth's coastlines at 1:50 million. The build runs this file
// and keeps only its result, so that no game waits for it and no page downloads the coastlines.

import { geoEquirectangular } from 'd3-geo';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import atlas from 'world-atlas/land-50m.json' with { type: 'json' };
import type { Colour } from '../../../drawing/colour.js';
import { smoothNoise } from '../../../drawing/noise.js';
import type { Extent } from '../../../drawing/raster.js';
import { landColour } from './earth.js';
import { eachSpan, outlineOf } from './projections.js';

/** A picture of the whole surface, with longitude across and latitude down. */
export interface PackedPicture extends Extent {
  /** Pairs of a value and how many pixels in a row have it. No run goes past the end of a row. */
  readonly runs: readonly number[];
}

const FINE: Extent = { width: 2048, height: 1024 };
/** Colours change slowly, so they are on a coarser grid. */
const COARSE: Extent = { width: 256, height: 128 };
/** Each row of the land is scanned this many times, which smooths the coasts. */
const SCANS = 3;
/** A coast's pixel is land in steps of this many parts of 256. Finer steps would not show, and would pack less well. */
const COVER_STEP = 32;

function packed({ width, height }: Extent, valueAt: (x: number, y: number) => number): PackedPicture {
  const runs: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0, from = 0; x < width; from = x) {
      const value = valueAt(x, y);
      while (x < width && valueAt(x, y) === value) x++;
      runs.push(value, x - from);
    }
  }
  return { width, height, runs };
}

/** How much of each pixel is land, from 0 to 256. */
function landCover(): Float32Array {
  const { width, height } = FINE;
  const topology = atlas as unknown as Topology<{ land: GeometryCollection }>;
  const flat = geoEquirectangular()
    .scale(width / (2 * Math.PI))
    .translate([width / 2, height / 2])
    .precision(0);
  const outline = outlineOf([flat], feature(topology, topology.objects.land));
  const cover = new Float32Array(width * height);
  const stretched = outline.map((value, index) => (index % 2 === 1 ? SCANS * value : value));
  eachSpan(stretched, SCANS * height, (scan, left, right) => {
    const row = Math.floor(scan / SCANS) * width;
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(right, width); x++)
      cover[row + x] = (cover[row + x] as number) + (256 / SCANS) * (Math.min(right, x + 1) - Math.max(left, x));
  });
  return cover.map((share) => COVER_STEP * Math.round(share / COVER_STEP));
}

/** Noise moves the borders between climates, so that they do not follow the parallels. */
function soilAt(x: number, y: number): Colour {
  const { width, height } = COARSE;
  const drift = smoothNoise((x + 0.5) / 4, (y + 0.5) / 4, { width: width / 4, height }) - 0.5;
  return landColour(90 - (180 * (y + 0.5)) / height + 9 * drift, (360 * (x + 0.5)) / width - 180);
}

const cover = landCover();
const coverAt = (x: number, y: number): number => cover[y * FINE.width + x] as number;
const scale = FINE.width / COARSE.width;

export default {
  cover: packed(FINE, coverAt),
  soil: packed(COARSE, soilAt),
  /** Which of the coarse pixels have land in their middle, from 0 to 256. */
  shallows: packed(COARSE, (x, y) => coverAt(scale * (x + 0.5), scale * (y + 0.5))),
};
