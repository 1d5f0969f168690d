import type { Colour } from '../../drawing/colour.js';
import type { Raster } from '../../drawing/raster.js';
import type { Point, Rect } from '../canvas.js';

/** A picture in true pixels. */
export interface Image {
  /** Its main colours. A terminal with few colours is given shades of these. */
  readonly hues: readonly Colour[];
  /** Draws every pixel. It is not called for a frame that is dropped. */
  draw(raster: Raster): void;
}

/** An image, and the character cells that it covers. */
export interface PlacedImage extends Image {
  readonly rect: Rect;
}

/** The same pixels twice: as a part of a raster, and as cells of the screen. */
export interface Patch {
  readonly pixels: Rect;
  readonly cells: Rect;
}

/** Turns one image into escape codes. */
export interface ImageEncoder {
  /** `tiles` are those that changed, in reading order. */
  encode(raster: Raster, tiles: readonly Patch[], hues: readonly Colour[]): string;
  /** What takes it off the screen, besides writing text in its place. */
  erase(): string;
}

export function cursorTo({ x, y }: Point): string {
  return `\x1b[${y + 1};${x + 1}H`;
}
