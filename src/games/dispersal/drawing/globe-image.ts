import { wrap } from '../../../core/numbers.js';
import { blend, type Colour } from '../../../drawing/colour.js';
import type { Raster } from '../../../drawing/raster.js';
import { RADIANS } from '../rules/constellation.js';
import { SUN } from '../terminal/maps/globe.js';
import type { Facing } from '../terminal/maps/map-view.js';
import { earthTexture } from './earth-texture.js';

// A turning globe is drawn afresh for every frame, so all that a turn leaves alone is kept in tables.

const ROUGH_BITS = 0xf8fcf8;
export const AIR: Colour = 0x6fb7ff;

/** Gives `visit` each pixel of the disc, and where it is on a ball of radius 1 that faces the viewer. */
function eachPixel(size: number, visit: (at: number, right: number, up: number, near: number) => void): void {
  const radius = size / 2;
  for (let y = 0; y < size; y++) {
    const up = 1 - (y + 0.5) / radius;
    for (let x = 0; x < size; x++) {
      const right = (x + 0.5) / radius - 1;
      const nearSquared = 1 - right * right - up * up;
      if (nearSquared > 0) visit(y * size + x, right, up, Math.sqrt(nearSquared));
    }
  }
}

/** For each pixel, from 0 to 256: how much sun it gets, and how much air it is seen through. 0 light is off the disc. */
function lighting(size: number): { light: Uint16Array; haze: Uint8Array } {
  const light = new Uint16Array(size * size);
  const haze = new Uint8Array(size * size);
  eachPixel(size, (at, right, up, near) => {
    const facing = Math.max(0, SUN[0] * right - SUN[1] * up + SUN[2] * near);
    light[at] = 256 * (0.3 + 0.7 * facing);
    haze[at] = 255 * (0.55 * (1 - near) ** 3 * (0.45 + facing) + 0.1 * facing ** 40);
  });
  return { light, haze };
}

/** Where each pixel is on the texture while longitude 0 faces the viewer. The left half mirrors the right. */
function tilt(size: number, lat: number, { columns, rows }: { columns: Float32Array; rows: Float32Array }): void {
  const { width, height } = earthTexture();
  const sine = Math.sin(lat * RADIANS);
  const cosine = Math.cos(lat * RADIANS);
  eachPixel(size, (at, right, up, near) => {
    if (right < 0) return;
    const mirrored = at - 2 * (at % size) + size - 1;
    columns[at] = (width * Math.atan2(right, near * cosine - up * sine)) / (2 * Math.PI);
    rows[at] = height * (0.5 - Math.asin(Math.min(1, up * cosine + near * sine)) / Math.PI);
    columns[mirrored] = -(columns[at] as number);
    rows[mirrored] = rows[at] as number;
  });
}

function shaded(ground: Colour, light: number, haze: number): Colour {
  return blend(blend(0, ground, light), AIR, haze);
}

/** A lit globe of one size. */
export class GlobeImage {
  private readonly lighting: ReturnType<typeof lighting>;
  private readonly places: { columns: Float32Array; rows: Float32Array };
  private lat: number | undefined;

  constructor(private readonly size: number) {
    this.lighting = lighting(size);
    this.places = { columns: new Float32Array(size * size), rows: new Float32Array(size * size) };
  }

  /** Fills the disc of a square raster, with `centre` facing the viewer. */
  draw({ pixels }: Raster, centre: Facing): void {
    if (centre.lat !== this.lat) tilt(this.size, centre.lat, this.places);
    this.lat = centre.lat;
    const texture = earthTexture();
    const turn = texture.width * (1 + wrap(centre.lon + 180, 360) / 360);
    if (centre.isTurning) for (let y = 0; y < this.size; y += 2) this.drawRoughRows(pixels, texture, turn, y);
    else this.drawSmooth(pixels, texture, turn);
  }

  private drawSmooth(pixels: Int32Array, texture: Raster, turn: number): void {
    const { light, haze } = this.lighting;
    const { columns, rows } = this.places;
    for (let at = 0; at < pixels.length; at++) {
      if (light[at] === 0) continue;
      const ground = texture.sample(turn + (columns[at] as number), rows[at] as number);
      pixels[at] = shaded(ground, light[at] as number, haze[at] as number);
    }
  }

  /**
   * Two rows, in blocks of 2 by 2 and without the last bits of colour. The eye does not miss more on ground that moves,
   * and it is drawn and packed in less than half the time. The rim is drawn over the blocks that are left out.
   */
  private drawRoughRows(pixels: Int32Array, texture: Raster, turn: number, y: number): void {
    const { size } = this;
    const { light, haze } = this.lighting;
    const { columns, rows } = this.places;
    const outerRow = 2 * y < size ? y : y + 1;
    for (let at = outerRow * size, end = at + size; at < end; at += 2) {
      if (light[at] === 0 || light[at + 1] === 0) continue;
      const ground = texture.nearest(turn + (columns[at] as number), rows[at] as number);
      pixels[at] = shaded(ground, light[at] as number, haze[at] as number) & ROUGH_BITS;
      pixels[at + 1] = pixels[at] as number;
    }
    pixels.copyWithin((2 * y + 1 - outerRow) * size, outerRow * size, (outerRow + 1) * size);
  }
}
