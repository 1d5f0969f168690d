import { type GeoContext, type GeoPermissibleObjects, type GeoProjection, geoPath } from 'd3-geo';
import type { Extent } from '../../../../drawing/raster.js';

/** A character cell is two dots wide and four high, which makes the dots square. */
export const DOTS = { across: 2, down: 4 } as const;

/** The bit of each dot of a cell, row by row, as braille numbers them. */
const BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/** Straight pieces, as four numbers each: the x and y of one end, then of the other. */
export type Outline = readonly number[];

/** Has d3 project, clip and resample a shape. */
export function outlineOf(projections: readonly GeoProjection[], shape: GeoPermissibleObjects): Outline {
  const outline: number[] = [];
  const pen = { startX: 0, startY: 0, x: 0, y: 0 };
  const lineTo = (x: number, y: number): void => {
    outline.push(pen.x, pen.y, x, y);
    pen.x = x;
    pen.y = y;
  };
  const context: GeoContext = {
    beginPath: () => undefined,
    arc: () => undefined,
    moveTo: (x, y) => Object.assign(pen, { startX: x, startY: y, x, y }),
    lineTo,
    closePath: () => lineTo(pen.startX, pen.startY),
  };
  for (const projection of projections) geoPath(projection, context)(shape);
  return outline;
}

export function eachPiece(outline: Outline, visit: (x0: number, y0: number, x1: number, y1: number) => void): void {
  for (let at = 0; at < outline.length; at += 4) {
    visit(outline[at] as number, outline[at + 1] as number, outline[at + 2] as number, outline[at + 3] as number);
  }
}

/** Most rows are crossed twice. Sorting each of them afterwards would add 1 ms to a frame with 18 rings. */
function insertInOrder(numbers: number[], value: number): void {
  let at = numbers.length;
  for (; at > 0 && (numbers[at - 1] as number) > value; at--) numbers[at] = numbers[at - 1] as number;
  numbers[at] = value;
}

/** The runs of each row that are inside an outline. Testing each dot with `geoContains` would take seconds. */
export function eachSpan(
  outline: Outline,
  rows: number,
  visit: (y: number, left: number, right: number) => void,
): void {
  const crossings = new Array<number[] | undefined>(rows);
  eachPiece(outline, (x0, y0, x1, y1) => {
    const bottom = Math.min(rows, Math.max(y0, y1));
    for (let y = Math.max(0, Math.ceil(Math.min(y0, y1) - 0.5)); y + 0.5 < bottom; y++) {
      const xs = crossings[y] ?? [];
      insertInOrder(xs, x0 + ((y + 0.5 - y0) * (x1 - x0)) / (y1 - y0));
      crossings[y] = xs;
    }
  });
  for (let y = 0; y < rows; y++) {
    const xs = crossings[y] ?? [];
    for (let pair = 0; pair + 1 < xs.length; pair += 2) visit(y, xs[pair] as number, xs[pair + 1] as number);
  }
}

/** A one-bit picture, kept as the braille pattern of each character cell. */
export class Dots {
  private readonly cells: Uint8Array;

  constructor(private readonly extent: Extent) {
    this.cells = new Uint8Array(extent.width * extent.height);
  }

  at(x: number, y: number): number {
    return this.cells[y * this.extent.width + x] ?? 0;
  }

  stroke(outline: Outline): this {
    eachPiece(outline, (x0, y0, x1, y1) => {
      const steps = Math.ceil(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1e-9));
      for (let step = 0; step <= steps; step++)
        this.set(x0 + ((x1 - x0) * step) / steps, y0 + ((y1 - y0) * step) / steps);
    });
    return this;
  }

  fill(outline: Outline): this {
    eachSpan(outline, this.extent.height * DOTS.down, (y, left, right) => {
      for (let x = Math.round(left); x + 0.5 <= right; x++) this.set(x, y);
    });
    return this;
  }

  private set(x: number, y: number): void {
    if (x < 0 || y < 0 || x >= this.extent.width * DOTS.across || y >= this.extent.height * DOTS.down) return;
    const index = (y >> 2) * this.extent.width + (x >> 1);
    this.cells[index] = (this.cells[index] ?? 0) | (BITS[(y & 3) * DOTS.across + (x & 1)] ?? 0);
  }
}

export function countDots(pattern: number): number {
  let count = 0;
  for (let rest = pattern; rest > 0; rest >>= 1) count += rest & 1;
  return count;
}

export function braille(pattern: number): string {
  return pattern === 0 ? ' ' : String.fromCharCode(0x2800 + pattern);
}

const UPPER_HALF = 0x1b;

/** The 7-bit character that looks most like a filled pattern. */
export function shading(pattern: number): string {
  const upper = countDots(pattern & UPPER_HALF);
  const lower = countDots(pattern & ~UPPER_HALF);
  if (upper + lower >= 7) return '#';
  if (upper + lower === 0) return ' ';
  if (lower === 0 || upper - lower >= 3) return upper > 2 ? '"' : "'";
  if (upper === 0 || lower - upper >= 3) return lower > 2 ? 'o' : '.';
  return upper + lower >= 5 ? '%' : ':';
}
