// Encodes images in kitty's graphics protocol.

import type { Raster, Rect } from '../../drawing/raster.js';
import { cursorTo } from '../canvas.js';
import type { ImageEncoder, Patch } from './shown-image.js';

/** The most base 64 that one escape code may hold. */
const CHUNK = 4096;
export const ERASE_ALL = '\x1b_Ga=d,d=A,q=2\x1b\\';

let lastId = 1000;

function bytesOf({ pixels, width: stride }: Raster, { x, y, width, height }: Rect): Uint8Array {
  const bytes = new Uint8Array(3 * width * height);
  for (let row = 0, at = 0; row < height; row++) {
    for (let from = (y + row) * stride + x, end = from + width; from < end; from++) {
      const colour = pixels[from] as number;
      bytes[at++] = colour >> 16;
      bytes[at++] = colour >> 8;
      bytes[at++] = colour;
    }
  }
  return bytes;
}

function inChunks(keys: string, payload: string): string {
  let text = '';
  for (let at = 0; at < payload.length; at += CHUNK) {
    const hasMore = at + CHUNK < payload.length;
    text += `\x1b_G${at === 0 ? `${keys},` : ''}q=2,m=${Number(hasMore)};${payload.slice(at, at + CHUNK)}\x1b\\`;
  }
  return text;
}

/** Each tile is an image of its own, which a new one of the same id replaces. Only kitty itself can edit an image in place. */
export class KittyEncoder implements ImageEncoder {
  private readonly ids = new Map<string, number>();

  constructor(private readonly compress: (bytes: Uint8Array) => string) {}

  encode(raster: Raster, tiles: readonly Patch[]): string {
    return tiles.map((tile) => this.encodeTile(raster, tile)).join('');
  }

  erase(): string {
    return [...this.ids.values()].map((id) => `\x1b_Ga=d,d=I,i=${id},q=2\x1b\\`).join('');
  }

  private encodeTile(raster: Raster, { pixels, cells }: Patch): string {
    const place = cursorTo(cells);
    const id = this.ids.get(place) ?? ++lastId;
    this.ids.set(place, id);
    const keys = `a=T,i=${id},p=1,f=24,o=z,s=${pixels.width},v=${pixels.height},c=${cells.width},r=${cells.height},C=1`;
    return place + inChunks(keys, this.compress(bytesOf(raster, pixels)));
  }
}
