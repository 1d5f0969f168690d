// The landscape that a random board is cut from. Only arithmetic that is exact on every platform is used here,
// because a seed names one board for ever.

import type { Random } from '../../../core/random.js';
import type { Size } from './geometry.js';

const CELLS_PER_CRATER = 170;

/** Per cell, row by row, how strongly it asks to be rock, and how strongly to be rough. */
interface Landscape {
  readonly rock: Float64Array;
  readonly rough: Float64Array;
}

/** Smooth values from 0 to 1, with features about `scale` cells across. */
function valueNoise({ rows, cols }: Size, scale: number, random: Random): (row: number, col: number) => number {
  const width = Math.ceil(cols / scale) + 2;
  const lattice = Float64Array.from({ length: width * (Math.ceil(rows / scale) + 2) }, () => random.fraction());
  const ease = (from: number, to: number, share: number): number =>
    from + (to - from) * share * share * (3 - 2 * share);
  return (row, col) => {
    const y = (row + 0.5) / scale;
    const x = (col + 0.5) / scale;
    const corner = Math.floor(y) * width + Math.floor(x);
    const along = (index: number): number => ease(lattice[index] ?? 0, lattice[index + 1] ?? 0, x % 1);
    return ease(along(corner), along(corner + width), y % 1);
  };
}

/** A ring of high ground around a flat floor. */
function addCrater(heights: Float64Array, { rows, cols }: Size, random: Random): void {
  const centreRow = random.below(rows);
  const centreCol = random.below(cols);
  const radius = 2.4 + 2.4 * random.fraction();
  const reach = Math.ceil(radius) + 1;
  for (let row = Math.max(0, centreRow - reach); row <= Math.min(rows - 1, centreRow + reach); row++) {
    for (let col = Math.max(0, centreCol - reach); col <= Math.min(cols - 1, centreCol + reach); col++) {
      const offRim = Math.sqrt((row - centreRow) * (row - centreRow) + (col - centreCol) * (col - centreCol)) - radius;
      if (offRim < 1.3) heights[row * cols + col] = Math.max(0, 1.1 - 0.35 * offRim * offRim);
    }
  }
}

/** Ridges follow a contour of one noise, and a second noise cuts passes through them. `grain` breaks them up. */
export function drawLandscape(size: Size, grain: number, random: Random): Landscape {
  const contour = valueNoise(size, 7, random);
  const passes = valueNoise(size, 3, random);
  const fields = valueNoise(size, 4, random);
  const at = (value: (row: number, col: number, cell: number) => number): Float64Array =>
    new Float64Array(size.rows * size.cols).map((_, cell) =>
      value(Math.floor(cell / size.cols), cell % size.cols, cell),
    );
  const heights = at((row, col) => Math.max(0, 1 - 4 * Math.abs(contour(row, col) - 0.5)));
  for (let craters = Math.ceil(heights.length / CELLS_PER_CRATER); craters > 0; craters--)
    addCrater(heights, size, random);
  return {
    rock: at((row, col, cell) => (heights[cell] ?? 0) + 0.45 * passes(row, col) + grain * random.fraction()),
    rough: at((row, col, cell) => 0.45 * (heights[cell] ?? 0) + fields(row, col) + 0.15 * random.fraction()),
  };
}
