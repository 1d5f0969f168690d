// Paints the Earth's texture from its land. A page runs this file, since the land is far smaller to download. For
// the commands the build runs it, and they read the pixels.

import { blend, type Colour } from '../../../drawing/colour.js';
import { noiseField } from '../../../drawing/noise.js';
import { Raster } from '../../../drawing/raster.js';
import { DEEP_SEA, SHALLOW_SEA } from './earth.js';
import earth, { type PackedPicture } from './earth-data.js';

const { cover, soil, shallows } = earth;
/** Each pixel of a coarse picture spans 2 to this power of the texture's, each way. */
const COARSE_BITS = Math.log2(cover.width / soil.width);
const COARSE = 1 << COARSE_BITS;
/** The grain of the land repeats after this many pixels. */
const GRAIN = 256;

function unpacked({ width, height, runs }: PackedPicture, colourOf: (value: number) => Colour): Raster {
  const picture = new Raster(width, height);
  for (let index = 0, at = 0; index < runs.length; at += runs[index + 1] as number, index += 2)
    picture.pixels.fill(colourOf(runs[index] as number), at, at + (runs[index + 1] as number));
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

/** A coarse picture that is stretched to the texture's size, one row at a time. */
class Stretched {
  /** The coarse pixels at the height of the row, from the last round to the first again. */
  private readonly line: Int32Array;

  constructor(private readonly picture: Raster) {
    this.line = new Int32Array(picture.width + 2);
  }

  goToRow(y: number): void {
    const { pixels, width, height } = this.picture;
    const down = Math.max(0, y - COARSE / 2);
    const upper = (down >> COARSE_BITS) * width;
    const lower = Math.min(upper + width, (height - 1) * width);
    for (let x = 0; x < width + 2; x++) {
      const column = (x - 1) & (width - 1);
      this.line[x] = blend(pixels[upper + column] as number, pixels[lower + column] as number, shareOf(down));
    }
  }

  at(x: number): Colour {
    const across = x + COARSE / 2;
    const left = this.line[across >> COARSE_BITS] as number;
    const right = this.line[(across >> COARSE_BITS) + 1] as number;
    return blend(left, right, shareOf(across));
  }

  /** The first pixel from `x` on that may have another colour than this. */
  skip(x: number, colour: Colour): number {
    let cell = (x + COARSE / 2) >> COARSE_BITS;
    while (cell + 1 < this.line.length && this.line[cell] === colour && this.line[cell + 1] === colour) cell++;
    return Math.max(x, cell * COARSE - COARSE / 2);
  }
}

/** How far a pixel of the texture is from one coarse pixel to the next, from 0 to 256. */
function shareOf(pixel: number): number {
  return (pixel << (8 - COARSE_BITS)) & 255;
}

/** Most of the Earth is deep sea, so the texture starts as that, and only the rest is painted. */
class TexturePainter {
  private readonly texture = new Raster(cover.width, cover.height).fill(DEEP_SEA);
  private readonly sea = new Stretched(blurred(unpacked(shallows, (share) => blend(DEEP_SEA, SHALLOW_SEA, share))));
  private readonly land = new Stretched(blurred(unpacked(soil, (colour) => colour)));
  private readonly grain = grainOfLand();

  paint(): Raster {
    const { runs, width, height } = cover;
    for (let y = 0, index = 0; y < height; y++) {
      this.sea.goToRow(y);
      this.land.goToRow(y);
      for (let x = 0; x < width; index += 2) {
        const share = runs[index] as number;
        const end = x + (runs[index + 1] as number);
        if (share < 256) this.paintSea(y, x, end);
        if (share > 0) this.paintLand(y, x, end, share);
        x = end;
      }
    }
    return this.texture;
  }

  private paintSea(y: number, from: number, end: number): void {
    const { pixels, width } = this.texture;
    for (let x = this.sea.skip(from, DEEP_SEA); x < end; x = this.sea.skip(x + 1, DEEP_SEA))
      pixels[y * width + x] = this.sea.at(x);
  }

  private paintLand(y: number, from: number, end: number, share: number): void {
    const { pixels, width } = this.texture;
    for (let x = from, at = y * width + from; x < end; x++, at++) {
      const ground = blend(0, this.land.at(x), this.grain[(y % GRAIN) * GRAIN + (x % GRAIN)] as number);
      pixels[at] = share === 256 ? ground : blend(pixels[at] as number, ground, share);
    }
  }
}

export function paintEarth(): Raster {
  return new TexturePainter().paint();
}
