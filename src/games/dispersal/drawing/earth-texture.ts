// The texture of the Earth: its whole surface as one picture, with longitude across and latitude down.

import { blend, type Colour } from '../../../drawing/colour.js';
import { noiseField } from '../../../drawing/noise.js';
import { Raster } from '../../../drawing/raster.js';
import earth, { type PackedPicture } from './earth-data.js';

export const DEEP_SEA: Colour = 0x0f3468;
export const SHALLOW_SEA: Colour = 0x2a86b8;

const { cover, soil } = earth;
/** Each pixel of a coarse picture spans 2 to this power of the texture's, each way. */
const COARSE_BITS = Math.log2(cover.width / soil.width);
const COARSE = 1 << COARSE_BITS;
/** The grain of the land repeats after this many pixels, a power of 2. */
const GRAIN = 256;

function unpacked({ width, height, runs }: PackedPicture): Raster {
  const picture = new Raster(width, height);
  for (let index = 0, at = 0; index < runs.length; index += 2) {
    const end = at + (runs[index + 1] as number);
    for (; at < end; at++) picture.pixels[at] = runs[index] as number;
  }
  return picture;
}

/** Blurs a picture, so that no steps show. Each pass moves it by half a pixel, and the next moves it back. */
function blurred(picture: Raster): Raster {
  const { width, height, pixels } = picture;
  for (const step of [1, -1, 1, -1]) {
    const before = pixels.slice();
    for (let y = 0; y < height; y++) {
      const row = y * width;
      const other = Math.max(0, Math.min(y + step, height - 1)) * width;
      for (let x = 0; x < width; x++) {
        const beside = (x + step) & (width - 1);
        const own = blend(before[row + x] as number, before[row + beside] as number, 128);
        pixels[row + x] = blend(own, blend(before[other + x] as number, before[other + beside] as number, 128), 128);
      }
    }
  }
  return picture;
}

/** The sea is shallow near land. */
function coarseSea({ pixels: shares, width }: Raster): Raster {
  const sea = new Raster(soil.width, soil.height);
  for (let y = 0, at = 0; y < sea.height; y++) {
    for (let x = 0; x < sea.width; x++)
      sea.pixels[at++] = blend(DEEP_SEA, SHALLOW_SEA, shares[COARSE * ((y + 0.5) * width + x + 0.5)] as number);
  }
  return blurred(sea);
}

/** The light on the land's hills, from 0 to 256. */
function grainOfLand(): Uint8Array {
  const size = { width: GRAIN, height: GRAIN };
  const hills = noiseField(size, { width: GRAIN / 16, height: GRAIN / 16 });
  const stones = noiseField(size, { width: GRAIN / 4, height: GRAIN / 4 });
  const grain = new Uint8Array(hills.length);
  for (let at = 0; at < grain.length; at++)
    grain[at] = 255 * (0.68 + 0.2 * (hills[at] as number) + 0.12 * (stones[at] as number));
  return grain;
}

/** Fills `row` with row `y` of a coarse picture that is stretched to the texture's size. */
function stretchRow({ pixels, width, height }: Raster, y: number, row: Int32Array): void {
  const down = Math.max(0, y - COARSE / 2);
  const upper = (down >> COARSE_BITS) * width;
  const lower = Math.min(upper + width, (height - 1) * width);
  const share = (down << (8 - COARSE_BITS)) & 255;
  let left = blend(pixels[upper + width - 1] as number, pixels[lower + width - 1] as number, share);
  for (let x = 0, at = -COARSE / 2; x < width; x++) {
    const right = blend(pixels[upper + x] as number, pixels[lower + x] as number, share);
    for (let part = 0; part < 256; part += 256 >> COARSE_BITS)
      row[at++ & (row.length - 1)] = left === right ? left : blend(left, right, part);
    left = right;
  }
}

/** Turns a row of the shares of land into colours. */
function colourRow(row: Int32Array, sea: Int32Array, land: Int32Array, grain: Uint8Array): void {
  for (let x = 0; x < row.length; x++) {
    const share = row[x] as number;
    const water = sea[x] as number;
    row[x] = share > 0 ? blend(water, blend(0, land[x] as number, grain[x & (GRAIN - 1)] as number), share) : water;
  }
}

function drawTexture(): Raster {
  const texture = unpacked(cover);
  const { width, height, pixels } = texture;
  const coarse = { sea: coarseSea(texture), land: blurred(unpacked(soil)) };
  const grain = grainOfLand();
  const sea = new Int32Array(width);
  const land = new Int32Array(width);
  for (let y = 0; y < height; y++) {
    stretchRow(coarse.sea, y, sea);
    stretchRow(coarse.land, y, land);
    colourRow(pixels.subarray(y * width, (y + 1) * width), sea, land, grain.subarray((y % GRAIN) * GRAIN));
  }
  return texture;
}

let texture: Raster | undefined;

/** Its width is a power of 2. */
export function earthTexture(): Raster {
  texture ??= drawTexture();
  return texture;
}

/** The colour at a point that is given in 256ths of a pixel, blended from the four nearest. Columns wrap round. */
export function surfaceAt({ pixels, width, height }: Raster, x: number, y: number): Colour {
  const across = x - 128;
  const down = Math.max(0, y - 128);
  const left = (across >> 8) & (width - 1);
  const right = (left + 1) & (width - 1);
  const upper = Math.min(down >> 8, height - 1) * width;
  const lower = Math.min((down >> 8) + 1, height - 1) * width;
  const above = blend(pixels[upper + left] as number, pixels[upper + right] as number, across & 255);
  const below = blend(pixels[lower + left] as number, pixels[lower + right] as number, across & 255);
  return blend(above, below, down & 255);
}
