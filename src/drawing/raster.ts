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

  fillOutsideClip(colour: Colour): void {
    const { pixels, clip, width } = this;
    let from = 0;
    for (let y = clip.y; y < clip.y + clip.height; y++) {
      pixels.fill(colour, from, y * width + clip.x);
      from = y * width + clip.x + clip.width;
    }
    pixels.fill(colour, from);
  }

  /** Copies another raster in, with its corner at a point, as far as the clip allows. */
  stamp(source: Raster, { x, y }: Point): void {
    const { clip } = this;
    const left = Math.max(x, clip.x);
    const right = Math.min(x + source.width, clip.x + clip.width);
    for (let row = Math.max(y, clip.y); row < Math.min(y + source.height, clip.y + clip.height); row++) {
      const from = (row - y) * source.width - x;
      this.pixels.set(source.pixels.subarray(from + left, from + right), row * this.width + left);
    }
  }
}

/** A picture that is ready to be drawn. */
export interface Image {
  /** Its main colours. A display with few colours is given shades of these. */
  readonly hues: readonly Colour[];
  /** Draws every pixel. This is the slow part, and is not called for a frame that is dropped. */
  draw(raster: Raster): void;
  /**
   * Does a small part of the work of `draw` ahead of it, and says whether there was any. In spare time it also does what
   * later pictures are likely to need.
   */
  prepare?(isSpareTime: boolean): boolean;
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
