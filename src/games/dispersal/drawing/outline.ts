// A shape on the Earth as straight pieces in pixels, which a painter can stroke or fill.

import { type GeoContext, type GeoPermissibleObjects, type GeoProjection, geoPath } from 'd3-geo';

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

/** Visits the runs of each row that are inside an outline. Testing each pixel with `geoContains` would take seconds. */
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
