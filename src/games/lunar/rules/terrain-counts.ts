import { positionsOf } from './geometry.js';
import { flood } from './regions.js';
import { ALIEN, CELLS, type Cell, ROCK, SAFE, TARGET } from './terrain.js';

interface TerrainCounts {
  readonly counts: Readonly<Record<Cell, number>>;
  /** The share of the passable cells that have a path to a target, by walls alone. */
  readonly connected: number;
}

export function countTerrain(cells: readonly string[]): TerrainCounts {
  const flat = cells.join('').replaceAll(ALIEN, SAFE);
  const counts = Object.fromEntries(CELLS.map((cell) => [cell, flat.split(cell).length - 1])) as Record<Cell, number>;
  const targets = positionsOf([flat], TARGET).map(({ col }) => col);

  const region = flood(
    { rows: cells.length, cols: flat.length / cells.length },
    (cell) => flat[cell] !== ROCK,
    targets,
  );
  return { counts, connected: region.length / (flat.length - counts[ROCK]) };
}
