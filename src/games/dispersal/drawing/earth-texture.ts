// The texture of the Earth: its whole surface as one picture, with longitude across and latitude down.

import { blend, type Colour } from '../../../drawing/colour.js';
import type { Raster } from '../../../drawing/raster.js';
import { paintEarth } from './earth-painter.js';

export type Texture = Pick<Raster, 'width' | 'height' | 'pixels'>;

let texture: Texture | undefined;

/** Its width is a power of 2. */
export function earthTexture(): Texture {
  texture ??= paintEarth();
  return texture;
}

/** The colour at a point that is given in 256ths of a pixel, blended from the four nearest. Columns wrap round. */
export function surfaceAt({ pixels, width, height }: Texture, x: number, y: number): Colour {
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
