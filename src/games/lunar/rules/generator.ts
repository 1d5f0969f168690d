// Random boards. A landscape of ridges and craters is drawn first, and rock and rough ground are cut from it. A seed
// names one board for ever, so only arithmetic that is exact on every platform is used.

import { accept, type Checked, refuse } from '../../../core/checked.js';
import type { Range } from '../../../core/numbers.js';
import { Random } from '../../../core/random.js';
import { quote } from '../../../core/text.js';
import type { Board } from './board.js';
import { flood, formatSize, MAX_SIDE, type Size, STANDARD_SIZE } from './geometry.js';
import { type Cell, FUEL, ROCK, ROUGH, SAFE, TARGET } from './terrain.js';

export const RANDOM_SIDES: Range = { min: 10, max: MAX_SIDE };

const SHARES = { rock: 0.2, rough: 0.3, fuel: 0.1 };

/** The share of the passable cells that must be connected. The rules ask for over half, but so few are dull to play. */
const MAINLAND_SHARE = 0.8;

const CELLS_PER_CRATER = 170;

/** Two scores for each cell, row by row. The cells that score highest become rock, and rough ground. */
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

export function parseSize(text: string, { min, max }: Range = RANDOM_SIDES): Checked<Size> {
  const [rows = 0, cols = 0] = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text.trim())?.slice(1).map(Number) ?? [];
  if ([rows, cols].every((side) => side >= min && side <= max)) return accept({ rows, cols });
  return refuse(`A size is rows x columns, each from ${min} to ${max}, such as 15x40, not ${quote(text)}.`);
}

/** Turns the safe cells with the highest claims into `cell`, up to a share of the board, so the mix is always exact. */
export function cover(cells: Cell[], cell: Cell, share: number, claims: Float64Array): void {
  let left = Math.round(share * cells.length);
  const least =
    claims
      .filter((_, index) => cells[index] === SAFE)
      .sort()
      .at(-left) ?? 0;
  for (let index = 0; index < cells.length && left > 0; index++) {
    if (cells[index] !== SAFE || (claims[index] ?? 0) < least) continue;
    cells[index] = cell;
    left--;
  }
}

/** The safe cells of the region that holds most of the passable ones, if there is such a region. */
export function mainland(cells: readonly Cell[], size: Size): number[] {
  const isOpen = (index: number): boolean => cells[index] !== ROCK;
  const most = MAINLAND_SHARE * cells.filter((cell) => cell !== ROCK).length;
  const seen = new Uint8Array(cells.length);
  for (let index = 0; index < cells.length; index++) {
    const region = seen[index] ? [] : flood(size, isOpen, [index], seen);
    if (region.length > most) return region.filter((member) => cells[member] === SAFE);
  }
  return [];
}

/** Whether the rows survive being written and read. 15 rows with only spaces past column 40 would be read as 15x40. */
function readsBack(rows: readonly string[]): boolean {
  const margin = rows.map((row) => row.slice(STANDARD_SIZE.cols)).join('');
  return rows.length !== STANDARD_SIZE.rows || !/^ +$/.test(margin);
}

function drawCells(size: Size, grain: number, random: Random): string[] | undefined {
  const { rock, rough } = drawLandscape(size, grain, random);
  const cells = new Array<Cell>(rock.length).fill(SAFE);
  cover(cells, ROCK, SHARES.rock, rock);
  cover(cells, ROUGH, SHARES.rough, rough);
  const fuel = rock.map(() => random.fraction());
  cover(cells, FUEL, SHARES.fuel, fuel);
  const sites = mainland(cells, size);
  if (sites.length === 0) return undefined;
  cells[random.pick(sites)] = TARGET;
  const rows = Array.from({ length: size.rows }, (_, row) =>
    cells.slice(row * size.cols, (row + 1) * size.cols).join(''),
  );
  return readsBack(rows) ? rows : undefined;
}

export function randomName(size: Size): string {
  return `random ${formatSize(size)}`;
}

/** The board of a seed and a size. Each failed try makes the ridges more broken, so one succeeds in the end. */
export function generateBoard(seed: string, size: Size = STANDARD_SIZE): Board {
  for (let tries = 0; ; tries++) {
    const cells = drawCells(size, 0.05 + 0.1 * tries, new Random(seed, 'board', formatSize(size), tries));
    if (cells) return { name: randomName(size), cells };
  }
}
