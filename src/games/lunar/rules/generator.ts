import { accept, type Checked, refuse } from '../../../core/checked.js';
import { Random } from '../../../core/random.js';
import { quote } from '../../../core/text.js';
import type { Board } from './board.js';
import { formatSize, MAX_SIDE, type Size, STANDARD_SIZE } from './geometry.js';
import { drawLandscape } from './landscape.js';
import { flood } from './regions.js';
import { type Cell, FUEL, ROCK, ROUGH, SAFE, TARGET } from './terrain.js';

const MIN_SIDE = 10;
const SHARES = { rock: 0.2, rough: 0.3, fuel: 0.1 };

/** The rules ask for more than half. A board with less than this is dull to play. */
const MAINLAND_SHARE = 0.8;

export function parseSize(text: string): Checked<Size> {
  const [rows = 0, cols = 0] = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text.trim())?.slice(1).map(Number) ?? [];
  if ([rows, cols].every((side) => side >= MIN_SIDE && side <= MAX_SIDE)) return accept({ rows, cols });
  return refuse(`A size is rows x columns, each from ${MIN_SIDE} to ${MAX_SIDE}, such as 15x40, not ${quote(text)}.`);
}

/** Gives a share of the board to the safe cells that ask for it most, so the mix is exact at any size. */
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

/** A board file of 15 rows with only spaces past column 40 is read as 15x40. */
function readsBack(rows: readonly string[]): boolean {
  const margin = rows.map((row) => row.slice(STANDARD_SIZE.cols)).join('');
  return rows.length !== STANDARD_SIZE.rows || !/^ +$/.test(margin);
}

function asChecked(size: Size, grain: number, random: Random): string[] | undefined {
  const { rock, rough } = drawLandscape(size, grain, random);
  const cells = new Array<Cell>(rock.length).fill(SAFE);
  cover(cells, ROCK, SHARES.rock, rock);
  cover(cells, ROUGH, SHARES.rough, rough);
  cover(
    cells,
    FUEL,
    SHARES.fuel,
    rock.map(() => random.fraction()),
  );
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

/** A seed and a size name one board for ever. Each failed attempt makes the ridges more broken, so one succeeds. */
export function generateBoard(seed: string, size: Size = STANDARD_SIZE): Board {
  for (let attempts = 0; ; attempts++) {
    const cells = asChecked(size, 0.05 + 0.1 * attempts, new Random(seed, 'board', formatSize(size), attempts));
    if (cells) return { name: randomName(size), cells };
  }
}
