// The raster, a block of pixels that every painter draws on. It knows nothing of where it will be shown.

import { blend, type Colour } from './colour.js';

export interface Extent {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Extent, Point {}

/** Pixels, row by row. */
export class Raster implements Extent {
  readonly pixels: Int32Array;
  /** Shapes are drawn only inside this box. */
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

  fill(colour: Colour): this {
    this.pixels.fill(colour);
    return this;
  }

  /** Colours the pixel that holds a point. A point outside the raster is ignored. */
  set(x: number, y: number, colour: Colour): void {
    if (x >= 0 && x < this.width && y >= 0 && y < this.height)
      this.pixels[Math.floor(y) * this.width + Math.floor(x)] = colour;
  }

  /** Lays colour over a box. `cover` is given each pixel's centre, and says how opaque it is there, from 0 to 1. */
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

  /** Copies a smaller raster in, with its corner at a point. */
  stamp(source: Raster, { x, y }: Point): void {
    for (let row = 0; row < source.height; row++) {
      const from = row * source.width;
      this.pixels.set(source.pixels.subarray(from, from + source.width), (y + row) * this.width + x);
    }
  }
}

/** A picture that is ready to be drawn. */
export interface Image {
  /** Its main colours. A display with few colours is given shades of these. */
  readonly hues: readonly Colour[];
  /** Draws every pixel. This is the slow part, and is not called for a frame that is dropped. */
  draw(raster: Raster): void;
}

/** What an animation needs from the frame that it is drawn in. */
export interface FrameClock {
  /** Milliseconds on a monotonic clock. */
  readonly now: number;
  /** Asks for another frame soon. */
  animate(): void;
}

/** A cache of one value, which is made again whenever the key changes. */
export function keepingLast<Value>(): (key: string, make: () => Value) => Value {
  let last: { readonly key: string; readonly value: Value } | undefined;
  return (key, make) => {
    if (last?.key !== key) last = { key, value: make() };
    return last.value;
  };
}
