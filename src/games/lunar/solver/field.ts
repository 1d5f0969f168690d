// The board as every search sees it, with the starts that they are given and the paths of cells that they find.

import { DIRECTIONS, HEADINGS, type Position, type Size } from '../rules/geometry.js';
import {
  CELLS,
  FATAL_DAMAGE,
  FULL_TANK,
  MOVE_COST,
  REPAIR,
  ROCK,
  SAFE,
  TERRAIN,
  type Terrain,
} from '../rules/terrain.js';

/** A rover's cell and gauges, from which a search starts. */
export interface Start {
  readonly cell: number;
  readonly fuel: number;
  readonly damage: number;
}

export const WALL = 0;
const GROUND = 1;
export const PICKUP = 2;
export const GOAL = 3;

function kindOf({ outcome, isPickup }: Terrain): number {
  if (outcome) return outcome === 'won' ? GOAL : WALL;
  return isPickup ? PICKUP : GROUND;
}

/** A value of each terrain, by its character's code. Any other character is safe ground. */
function byCode(value: (terrain: Terrain) => number): Int8Array {
  const table = new Int8Array(128).fill(value(TERRAIN[SAFE]));
  for (const cell of CELLS) table[cell.charCodeAt(0)] = value(TERRAIN[cell]);
  return table;
}

const KINDS = byCode(kindOf);
const FUELS = byCode(({ fuel }) => fuel);
const DAMAGES = byCode(({ damage }) => damage);

/** A board as one flat array of numbered cells, inside a ring of rock so that no step needs a bounds check. */
export class Field implements Size {
  readonly rows: number;
  readonly cols: number;
  readonly size: number;
  /** What to add to a cell for its neighbour in each of `DIRECTIONS`. */
  readonly steps: readonly number[];
  readonly hasRepairs: boolean;
  private readonly codes: Uint8Array;

  constructor(cells: readonly string[]) {
    this.rows = cells.length;
    this.cols = cells[0]?.length ?? 0;
    const edge = ROCK.repeat(this.cols);
    const text = [edge, ...cells, edge].map((row) => `${ROCK}${row}${ROCK}`).join('');
    this.codes = new TextEncoder().encode(text);
    this.size = this.codes.length;
    this.steps = DIRECTIONS.map((direction) => HEADINGS[direction].row * (this.cols + 2) + HEADINGS[direction].col);
    this.hasRepairs = text.includes(REPAIR);
  }

  kind(cell: number): number {
    return KINDS[this.codes[cell] as number] as number;
  }

  /** What entering the cell adds to the fuel, if it has not been used. */
  fuel(cell: number): number {
    return FUELS[this.codes[cell] as number] as number;
  }

  damage(cell: number): number {
    return DAMAGES[this.codes[cell] as number] as number;
  }

  cellAt({ row, col }: Position): number {
    return (row + 1) * (this.cols + 2) + col + 1;
  }

  positionOf(cell: number): Position {
    const width = this.cols + 2;
    return { row: Math.floor(cell / width) - 1, col: (cell % width) - 1 };
  }

  /** The Manhattan distance. */
  distance(from: number, to: number): number {
    const width = this.cols + 2;
    const down = ((to / width) | 0) - ((from / width) | 0);
    return Math.abs(down) + Math.abs(to - from - down * width);
  }

  /** The keys that drive along a path of cells. */
  routeOf(path: readonly number[]): string {
    return path
      .slice(1)
      .map((cell, index) => DIRECTIONS[this.steps.indexOf(cell - (path[index] ?? 0))])
      .join('');
  }
}

/** What is known so far about one start. */
export interface Findings {
  /** The shortest winning path of cells that has been found. */
  readonly path?: readonly number[] | undefined;
  /** The search has proved that no path is shorter or, without a path, that none wins. */
  readonly isProved: boolean;
}

export const NOTHING: Findings = { isProved: false };

/** The findings that are proved, or else those with the shorter path. */
export function betterOf(first: Findings, second: Findings): Findings {
  if (first.isProved || second.isProved) return first.isProved ? first : second;
  return second.path && (!first.path || second.path.length < first.path.length) ? second : first;
}

/** Whether a path of cells wins when each pickup works once. */
export function pathWins(field: Field, start: Start, path: readonly number[]): boolean {
  const used = new Set<number>();
  let { fuel, damage } = start;
  for (const cell of path.slice(1)) {
    if (field.kind(cell) === GOAL) return true;
    const isSpent = field.kind(cell) === PICKUP && used.has(cell);
    if (field.kind(cell) === PICKUP) used.add(cell);
    fuel = Math.min(FULL_TANK, fuel + (isSpent ? -MOVE_COST : field.fuel(cell)));
    damage = Math.max(0, damage + (isSpent ? 0 : field.damage(cell)));
    if (fuel <= 0 || damage >= FATAL_DAMAGE) return false;
  }
  return field.kind(start.cell) === GOAL;
}
