import type { Extent, Point, Rect } from '../terminal/canvas.js';
import type { Colour } from './colour.js';

/** `from` at a share of 0 and `to` at 256. It is `mix` for the inner loops: two channels go in one multiplication. */
export function blend(from: Colour, to: Colour, share: number): Colour {
  const rest = 256 - share;
  const redAndBlue = (Math.imul(from & 0xff00ff, rest) + Math.imul(to & 0xff00ff, share)) >>> 8;
  const green = ((from & 0xff00) * rest + (to & 0xff00) * share) >>> 8;
  return (redAndBlue & 0xff00ff) | (green & 0xff00);
}

/** Darker below a light of 1, and towards white above it. */
export function lit(colour: Colour, light: number): Colour {
  if (light > 1) return blend(colour, 0xffffff, Math.min(256, (light - 1) * 128) | 0);
  return blend(0, colour, light > 0 ? (light * 256) | 0 : 0);
}

/** A picture in true pixels, row by row. */
export class Raster implements Extent {
  readonly pixels: Int32Array;
  /** Shapes are drawn only inside it. */
  clip: Rect;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Int32Array(width * height);
    this.clip = this.bounds;
  }

  get bounds(): Rect {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  /** Lays colour over a box, at each pixel's centre by its `cover`, from 0 to 1. */
  shade(box: Rect, colour: Colour, cover: (x: number, y: number) => number): void {
    const { pixels, clip, width } = this;
    const left = Math.max(clip.x, Math.floor(box.x));
    const right = Math.min(clip.x + clip.width, box.x + box.width);
    const bottom = Math.min(clip.y + clip.height, box.y + box.height);
    for (let y = Math.max(clip.y, Math.floor(box.y)); y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const share = cover(x + 0.5, y + 0.5);
        if (share > 0) pixels[y * width + x] = blend(pixels[y * width + x] as number, colour, (share * 256) | 0);
      }
    }
  }

  nearest(x: number, y: number): Colour {
    return this.pixels[Math.min(y | 0, this.height - 1) * this.width + ((x | 0) % this.width)] as number;
  }

  /** Between the four nearest pixels. Columns wrap round, and rows end at the edges. */
  sample(x: number, y: number): Colour {
    const { pixels, width, height } = this;
    const across = ((x + width - 0.5) * 256) | 0;
    const down = Math.max(0, (y - 0.5) * 256) | 0;
    const left = (across >> 8) % width;
    const right = left + 1 === width ? 0 : left + 1;
    const upper = Math.min(down >> 8, height - 1) * width;
    const lower = Math.min((down >> 8) + 1, height - 1) * width;
    const above = blend(pixels[upper + left] as number, pixels[upper + right] as number, across & 255);
    const below = blend(pixels[lower + left] as number, pixels[lower + right] as number, across & 255);
    return blend(above, below, down & 255);
  }

  /** Copies a smaller raster in, with its corner at a point. */
  stamp(source: Raster, { x, y }: Point): void {
    for (let row = 0; row < source.height; row++) {
      const from = row * source.width;
      this.pixels.set(source.pixels.subarray(from, from + source.width), (y + row) * this.width + x);
    }
  }
}

/** Keeps what was last made, for as long as it is asked for by the same key. */
export function keepingLast<Value>(): (key: string, make: () => Value) => Value {
  let last: { readonly key: string; readonly value: Value } | undefined;
  return (key, make) => {
    if (last?.key !== key) last = { key, value: make() };
    return last.value;
  };
}
