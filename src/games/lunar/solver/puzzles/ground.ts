import type { Random } from '../../../../core/random.js';
import { cover, drawLandscape, mainland } from '../../rules/generator.js';
import { STANDARD_SIZE } from '../../rules/geometry.js';
import { type Cell, ROCK, ROUGH, SAFE } from '../../rules/terrain.js';

/** Rougher than a random board, since damage must turn the rover from the shortest path. */
const SHARES = { rock: 0.17, rough: 0.42 };
const GRAIN = 0.05;

/** A board before it has a target or fuel. */
export interface Ground {
  readonly cells: readonly Cell[];
  /** The safe cells of its main region. There are none if rock cuts the board apart. */
  readonly sites: readonly number[];
}

export function drawGround(random: Random): Ground {
  const { rock, rough } = drawLandscape(STANDARD_SIZE, GRAIN, random);
  const cells = new Array<Cell>(rock.length).fill(SAFE);
  cover(cells, ROCK, SHARES.rock, rock);
  cover(cells, ROUGH, SHARES.rough, rough);
  return { cells, sites: mainland(cells, STANDARD_SIZE).sort((a, b) => a - b) };
}
