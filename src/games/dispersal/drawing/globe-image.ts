// The Earth's texture, wrapped round a lit globe. A turning globe is drawn for every frame, so all that a turn leaves
// alone is in tables.

import { wrap } from '../../../core/numbers.js';
import { blend, type Colour } from '../../../drawing/colour.js';
import type { Raster } from '../../../drawing/raster.js';
import { RADIANS } from '../rules/constellation.js';
import { earthTexture, surfaceAt } from './earth-texture.js';
import { type Facing, SUN } from './projections.js';

export const AIR: Colour = 0x6fb7ff;
/** The bits of colour that a turning globe keeps. */
const ROUGH_BITS = 0xf8fcf8;

/** `Math.atan2` to within 0.00002 radians, which is a hundredth of a pixel of the texture, and several times as fast. */
function angleOf(y: number, x: number): number {
  const isSteep = Math.abs(y) > Math.abs(x);
  const slope = isSteep ? Math.abs(x / y) : Math.abs(y / x) || 0;
  const square = slope * slope;
  const acute =
    slope * (0.999866 + square * (-0.3302995 + square * (0.180141 + square * (-0.085133 + square * 0.0208351))));
  const fromAxis = isSteep ? Math.PI / 2 - acute : acute;
  const angle = x < 0 ? Math.PI - fromAxis : fromAxis;
  return y < 0 ? -angle : angle;
}

/** The sun's reflection, which is `facing` to the power of 40. Multiplying is much faster than `**`. */
function glint(facing: number): number {
  const square = facing * facing;
  const tenth = square * square * square * square * square;
  return tenth * tenth * tenth * tenth;
}

/** A lit globe of one size, which is a multiple of 4. */
export class GlobeImage {
  private readonly texture = earthTexture();
  /** For each row, its first pixel on the disc. The last is as far from the other side. */
  private readonly margins: Int32Array;
  /** For each pixel, from 0 to 255: how much sun it gets, and how much air it is seen through. */
  private readonly light: Uint8Array;
  private readonly haze: Uint8Array;
  /** For each pixel, where it is on the texture while longitude 0 faces the viewer, in 256ths of a pixel. */
  private readonly columns: Int32Array;
  private readonly rows: Int32Array;
  /** The latitude that `columns` and `rows` hold. If they were filled for a turning globe, they have gaps. */
  private tilt: { readonly lat: number; readonly isWhole: boolean } | undefined;

  constructor(private readonly size: number) {
    this.margins = new Int32Array(size);
    this.light = new Uint8Array(size * size);
    this.haze = new Uint8Array(size * size);
    this.columns = new Int32Array(size * size);
    this.rows = new Int32Array(size * size);
    for (let y = 0; y < size; y++) this.lightRow(y);
  }

  /** Fills the disc of a square raster, with `centre` facing the viewer. */
  draw({ pixels }: Raster, { lat, lon, isTurning }: Facing): void {
    const step = isTurning ? 2 : 1;
    const isTilted = this.tilt?.lat === lat && (this.tilt.isWhole || isTurning);
    const turn = Math.round(256 * this.texture.width * (1 + wrap(lon + 180, 360) / 360));
    for (let top = 0; top < this.size; top += step) {
      const y = isTurning && 2 * top >= this.size ? top + 1 : top;
      if (!isTilted) this.tiltRow(y, lat, step);
      if (isTurning) this.drawRoughRows(pixels, turn, y);
      else this.drawSmoothRow(pixels, turn, y);
    }
    if (!isTilted) this.tilt = { lat, isWhole: !isTurning };
  }

  /** From -1 to 1, for the middle of a row or a column. */
  private offsetOf(pixel: number): number {
    return (2 * pixel + 1) / this.size - 1;
  }

  private lightRow(y: number): void {
    const { size, light, haze } = this;
    const down = this.offsetOf(y);
    const margin = Math.ceil((size * (1 - Math.sqrt(1 - down * down)) - 1) / 2);
    this.margins[y] = margin;
    for (let x = margin; x < size - margin; x++) {
      const right = this.offsetOf(x);
      const near = Math.sqrt(Math.max(0, 1 - right * right - down * down));
      const facing = Math.max(0, SUN[0] * right + SUN[1] * down + SUN[2] * near);
      const far = 1 - near;
      light[y * size + x] = 255 * (0.3 + 0.7 * facing);
      haze[y * size + x] = 255 * (0.55 * far * far * far * (0.45 + facing) + 0.1 * glint(facing));
    }
  }

  /** Finds every `step`th pixel of a row on the texture. The left half mirrors the right. */
  private tiltRow(y: number, lat: number, step: number): void {
    const { size, columns, rows } = this;
    const perRadian = (256 * this.texture.height) / Math.PI;
    const sine = Math.sin(lat * RADIANS);
    const cosine = Math.cos(lat * RADIANS);
    const up = -this.offsetOf(y);
    for (let x = (size >> 1) & -step, end = size - (this.margins[y] as number); x < end; x += step) {
      const right = this.offsetOf(x + (step - 1) / 2);
      const near = Math.sqrt(Math.max(0, 1 - right * right - up * up));
      const ahead = near * cosine - up * sine;
      const column = (perRadian * angleOf(right, ahead)) | 0;
      const row = (perRadian * angleOf(Math.sqrt(right * right + ahead * ahead), up * cosine + near * sine)) | 0;
      columns[y * size + x] = column;
      rows[y * size + x] = row;
      columns[(y + 1) * size - step - x] = -column;
      rows[(y + 1) * size - step - x] = row;
    }
  }

  private shaded(ground: Colour, at: number): Colour {
    return blend(blend(0, ground, this.light[at] as number), AIR, this.haze[at] as number);
  }

  private drawSmoothRow(pixels: Int32Array, turn: number, y: number): void {
    const { size, texture, columns, rows } = this;
    const margin = this.margins[y] as number;
    for (let at = y * size + margin, end = (y + 1) * size - margin; at < end; at++)
      pixels[at] = this.shaded(surfaceAt(texture, turn + (columns[at] as number), rows[at] as number), at);
  }

  /**
   * Draws a row and its twin nearer the middle in blocks of 2 by 2, without the last bits of colour. The eye misses
   * nothing on ground that moves. The rim is drawn over the blocks that are left out.
   */
  private drawRoughRows(pixels: Int32Array, turn: number, y: number): void {
    const { size, columns, rows } = this;
    const { pixels: surface, width, height } = this.texture;
    const margin = ((this.margins[y] as number) + 1) & -2;
    for (let at = y * size + margin, end = (y + 1) * size - margin; at < end; at += 2) {
      const column = ((turn + (columns[at] as number)) >> 8) & (width - 1);
      const row = Math.min((rows[at] as number) >> 8, height - 1);
      pixels[at] = this.shaded(surface[row * width + column] as number, at) & ROUGH_BITS;
      pixels[at + 1] = pixels[at] as number;
    }
    pixels.copyWithin((y ^ 1) * size, y * size, (y + 1) * size);
  }
}
