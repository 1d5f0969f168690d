import { inflateSync } from 'node:zlib';
import { decode } from 'sixel';
import { Raster } from '../../src/drawing/raster.js';
import { CELL } from './answers.js';

const KITTY_CODE =
  /\x1b\[(\d+);(\d+)H((?:\x1b_G[^;\x1b]*m=1;[^\x1b]*\x1b\\)*\x1b_G[^;\x1b]*m=0;[^\x1b]*\x1b\\)|\x1b_Ga=d,d=(?:A|I,i=(\d+))/g;
const SIXEL_CODE = /\x1b\[(\d+);(\d+)H\x1bP[\d;]*q([^\x1b]*)\x1b\\/g;

function placed(row, column, width, height, colourAt) {
  return { x: (column - 1) * CELL.width, y: (row - 1) * CELL.height, width, height, colourAt };
}

/** The images that a kitty terminal holds after this output. */
export function kittyImages(output) {
  const images = new Map();
  for (const [, row, column, chunks, deleted] of output.matchAll(KITTY_CODE)) {
    if (!chunks) deleted ? images.delete(deleted) : images.clear();
    if (!chunks) continue;
    const { i, s, v } = Object.fromEntries(
      chunks
        .slice(3, chunks.indexOf(';'))
        .split(',')
        .map((pair) => pair.split('=')),
    );
    const payloads = [...chunks.matchAll(/;([^\x1b]*)/g)].map(([, payload]) => payload);
    if (payloads.some((payload) => payload.length > 4096)) throw new Error('A chunk is too long.');
    const bytes = inflateSync(Buffer.from(payloads.join(''), 'base64'));
    images.set(
      i,
      placed(row, column, Number(s), Number(v), (at) => bytes.readUIntBE(3 * at, 3)),
    );
  }
  return [...images.values()];
}

/** Every sixel image of this output, the latest last. */
export function sixelImages(output) {
  return [...output.matchAll(SIXEL_CODE)].map(([, row, column, data]) => {
    const { width, height, data32 } = decode(data);
    const bytes = Buffer.from(data32.buffer, data32.byteOffset);
    return placed(row, column, width, height, (at) => bytes.readUIntBE(4 * at, 3));
  });
}

/** The window's pixels, with -1 where there is no image. */
export function windowOf(images, cols = 80, rows = 24) {
  const window = new Raster(cols * CELL.width, rows * CELL.height);
  window.pixels.fill(-1);
  for (const { x, y, width, height, colourAt } of images) {
    for (let at = 0; at < width * height; at++)
      window.pixels[(y + Math.floor(at / width)) * window.width + x + (at % width)] = colourAt(at);
  }
  return window;
}

/** The mean difference of a channel, from 0 to 255. A pixel that only one has counts in full. */
export function meanError({ pixels: a }, { pixels: b }) {
  let sum = 0;
  let count = 0;
  for (let at = 0; at < a.length; at++) {
    if (a[at] < 0 && b[at] < 0) continue;
    for (const shift of [0, 8, 16])
      sum += a[at] < 0 || b[at] < 0 ? 255 : Math.abs(((a[at] >> shift) & 255) - ((b[at] >> shift) & 255));
    count += 3;
  }
  return sum / count;
}
