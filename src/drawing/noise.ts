// Noise that is the same on every run, for textures, stars and sparks.

import { clamp } from '../core/numbers.js';
import type { Extent } from './raster.js';

/** A repeatable value from 0 to 1 for a place, for texture and stars. */
export function noiseAt(x: number, y: number): number {
  const mixed = Math.imul(x + 17, 0x27d4eb2d) ^ Math.imul(y + 31, 0x165667b1);
  const spread = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return ((spread ^ (spread >>> 13)) >>> 0) / 2 ** 32;
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

/** From 0 at `from` to 1 at `to`, with no corner at either. */
export function smoothStep(from: number, to: number, value: number): number {
  return ease(clamp((value - from) / (to - from), 0, 1));
}

/** Rolling values from 0 to 1, with hills about 1 apart. They repeat after `period`, whose sides are whole numbers. */
export function smoothNoise(x: number, y: number, period: Extent): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const right = (left + 1) % period.width;
  const bottom = (top + 1) % period.height;
  const across = ease(x - left);
  const above = noiseAt(left, top) * (1 - across) + noiseAt(right, top) * across;
  const below = noiseAt(left, bottom) * (1 - across) + noiseAt(right, bottom) * across;
  return above + (below - above) * ease(y - top);
}

/** `smoothNoise` for every pixel of a picture that holds one `period`, row by row. */
export function noiseField({ width, height }: Extent, period: Extent): Float32Array {
  const lines = Array.from({ length: period.height }, (_, top) => {
    const line = new Float32Array(width);
    for (let x = 0; x < width; x++) line[x] = smoothNoise((x * period.width) / width, top, period);
    return line;
  });
  const field = new Float32Array(width * height);
  for (let y = 0; y < height; y++) {
    const down = (y * period.height) / height;
    const above = lines[Math.floor(down)] as Float32Array;
    const below = lines[(Math.floor(down) + 1) % period.height] as Float32Array;
    const share = ease(down % 1);
    for (let x = 0; x < width; x++)
      field[y * width + x] = (above[x] as number) * (1 - share) + (below[x] as number) * share;
  }
  return field;
}
