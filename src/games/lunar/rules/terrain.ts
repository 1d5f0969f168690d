// The kinds of cell, and what entering each does to a rover. The rules, the legend and the solver all follow `TERRAIN`.

import { flood, positionsOf, sizeOf } from './geometry.js';

export const FULL_TANK = 100;
export const FATAL_DAMAGE = 100;
export const MOVE_COST = 2;

export const SAFE = ' ';
export const ROUGH = '-';
export const FUEL = 'F';
export const TARGET = '$';
export const ROCK = 'X';
export const REPAIR = 'R';
/** Not a terrain: this character shows where an alien starts, on safe ground. */
export const ALIEN = 'A';
/** Not a terrain: in a board file this character shows where the rover lands, on safe ground. */
export const LANDING = '@';

export type Cell = typeof SAFE | typeof ROUGH | typeof FUEL | typeof TARGET | typeof ROCK | typeof REPAIR;

/** What entering a cell does. */
export interface Terrain {
  readonly name: string;
  readonly fuel: number;
  readonly damage: number;
  /** A pickup works once, and leaves safe ground. */
  readonly isPickup?: true;
  readonly outcome?: 'won' | 'crashed';
}

export const TERRAIN: Readonly<Record<Cell, Terrain>> = {
  [SAFE]: { name: 'safe ground', fuel: -MOVE_COST, damage: 0 },
  [ROUGH]: { name: 'rough ground', fuel: -MOVE_COST, damage: 8 },
  [FUEL]: { name: 'fuel cell', fuel: 25, damage: 0, isPickup: true },
  [REPAIR]: { name: 'repair kit', fuel: -MOVE_COST, damage: -25, isPickup: true },
  [TARGET]: { name: 'target', fuel: 0, damage: 0, outcome: 'won' },
  [ROCK]: { name: 'impassable rock', fuel: 0, damage: 0, outcome: 'crashed' },
};

export const CELLS = Object.keys(TERRAIN) as readonly Cell[];
export const CLASSIC_CELLS: readonly Cell[] = [SAFE, ROUGH, ROCK, FUEL, TARGET];

export function hasTarget(cells: readonly string[]): boolean {
  return cells.some((row) => row.includes(TARGET));
}

interface TerrainCounts {
  readonly counts: Readonly<Record<Cell, number>>;
  /** The share of the passable cells that have a path to a target, ignoring fuel and damage. */
  readonly connected: number;
}

export function countTerrain(cells: readonly string[]): TerrainCounts {
  const flat = cells.join('').replaceAll(ALIEN, SAFE);
  const counts = Object.fromEntries(CELLS.map((cell) => [cell, flat.split(cell).length - 1])) as Record<Cell, number>;
  const targets = positionsOf([flat], TARGET).map(({ col }) => col);
  const region = flood(sizeOf(cells), (cell) => flat[cell] !== ROCK, targets);
  return { counts, connected: region.length / (flat.length - counts[ROCK]) };
}
