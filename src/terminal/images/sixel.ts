import { FINALIZER, introducer, sixelEncodeIndexed } from 'sixel/lib/SixelEncoder.js';
import { type Colour, channels } from '../../drawing/colour.js';
import type { Raster } from '../../drawing/raster.js';
import type { Rect } from '../canvas.js';
import { FixedPalette } from './fixed-palette.js';
import { cursorTo, type ImageEncoder, type Patch } from './image.js';

/** xterm cuts off an image that is larger than this either way. */
const MAX_SIDE = 1000;
/** The rows that fill up an image's last band of six keep what was there. */
const KEEPS_BACKGROUND = 1;

const palettes = new WeakMap<readonly Colour[], FixedPalette>();

function around(a: Rect, b: Rect): Rect {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

function touches(a: Rect, b: Rect): boolean {
  const both = around(a, b);
  return both.width <= a.width + b.width && both.height <= a.height + b.height;
}

/** Each image carries its own colours, and terminals keep only so many images. So tiles that touch go as one. */
function joined(tiles: readonly Patch[]): Patch[] {
  const patches: Patch[] = [];
  const blockOf = ({ pixels }: Patch): string =>
    [pixels.x, pixels.y].map((at) => Math.floor(at / (0.8 * MAX_SIDE))).join();
  for (const tile of tiles) {
    const index = patches.findIndex((patch) => touches(patch.cells, tile.cells) && blockOf(patch) === blockOf(tile));
    const patch = patches[index];
    if (patch) patches[index] = { pixels: around(patch.pixels, tile.pixels), cells: around(patch.cells, tile.cells) };
    else patches.push(tile);
  }
  return patches;
}

/** Only the colours that the patch uses are sent. */
function encodePatch(raster: Raster, { x, y, width, height }: Rect, palette: FixedPalette): string {
  const indices = new Uint16Array(width * height);
  const places = new Int16Array(palette.colours.length).fill(-1);
  const used: [number, number, number][] = [];
  for (let row = y, at = 0; row < y + height; row++) {
    for (let column = x; column < x + width; column++) {
      const index = palette.indexAt(raster.pixels[row * raster.width + column] as number, column, row);
      if (places[index] === -1) places[index] = used.push(channels(palette.colours[index] as Colour)) - 1;
      indices[at++] = places[index] as number;
    }
  }
  return (
    introducer(KEEPS_BACKGROUND) + sixelEncodeIndexed(indices, width, height, used).replaceAll('\n', '') + FINALIZER
  );
}

/** A sixel image is part of the cells that it covers, so text or a new image in their place replaces it. */
export const SIXEL_ENCODER: ImageEncoder = {
  encode(raster, tiles, hues) {
    const palette = palettes.get(hues) ?? new FixedPalette(hues);
    palettes.set(hues, palette);
    return joined(tiles)
      .map(({ pixels, cells }) => cursorTo(cells) + encodePatch(raster, pixels, palette))
      .join('');
  },
  erase: () => '',
};
