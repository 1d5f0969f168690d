// The places that small puzzles are set in, each made of a few landforms.

import { ROCK, SAFE } from '../../../rules/terrain.js';
import { cellsAt, rimOf, SIZE } from './grid.js';
import { ellipse, type Landscape } from './landforms.js';

/** Each place draws its rock. It is then mirrored at random, so it need only be drawn one way round. */
export const PLACES = {
  crater(land: Landscape): void {
    land.crater({ row: land.between(3, 4), col: land.between(8, 10) }, 5, land.random.pick([5, 7]));
    land.mesa({ row: land.between(1, 7), col: land.between(1, 2) });
  },
  twinCraters(land: Landscape): void {
    land.crater({ row: land.between(2, 3), col: land.between(3, 4) }, 3, land.random.pick([3, 5]));
    land.crater({ row: land.between(5, 6), col: land.between(10, 11) }, land.random.pick([3, 5]), 5);
  },
  ridgeAndCrater(land: Landscape): void {
    land.ridge(land.between(3, 4));
    land.crater({ row: land.between(2, 5), col: land.between(10, 11) }, 3, land.random.pick([3, 5]));
  },
  ridges(land: Landscape): void {
    land.ridge(land.between(3, 4));
    land.ridge(land.between(9, 11));
    land.spur(land.between(3, 5), land.between(3, 7), false);
  },
  valley(land: Landscape): void {
    land.spur(2, land.between(9, 12), true);
    land.spur(6, land.between(9, 12), false);
  },
  mesas(land: Landscape): void {
    land.mesa({ row: land.between(1, 3), col: land.between(2, 3) });
    land.mesa({ row: land.between(5, 7), col: land.between(5, 7) });
    land.mesa({ row: land.between(1, 2), col: land.between(8, 9) });
    land.mesa({ row: land.between(4, 6), col: land.between(11, 12) });
  },
  rille(land: Landscape): void {
    const col = land.between(5, 10);
    land.paint(cellsAt(land.line(col, 'down')), ROCK);
    land.rille(land.between(2, 4));
  },
  ringedPeak(land: Landscape): void {
    const centre = { row: land.between(3, 4), col: land.between(6, 8) };
    const peak = ellipse(centre, 3, land.random.pick([5, 7]));
    land.paint(cellsAt(land.line(centre.col, 'down')), ROCK);
    land.walled(rimOf(peak));
  },
  /** A crater whose one way out is a rille. */
  cobraHead(land: Landscape): void {
    const row = land.between(3, 5);
    const channel = cellsAt(land.line(row, 'across').filter(({ col }) => col >= 3 && col <= 11));
    const bay = land.random.pick(channel.slice(3)) + land.random.pick([-SIZE.cols, SIZE.cols]);
    land.walled([...ellipse({ row, col: 2 }, 5, 3), ...channel, bay]);
    land.paint([(channel.at(-1) ?? 0) + 1], SAFE);
  },
  /** A mountain that leaves only a ledge along the edge of the board. */
  ledge(land: Landscape): void {
    const col = land.between(6, 8);
    land.paint(ellipse({ row: 1, col }, 7, land.random.pick([9, 11])), ROCK);
    land.paint(cellsAt(land.line(col, 'down')), ROCK);
    land.paint(
      [...ellipse({ row: 0, col }, 1, 33), ...ellipse({ row: 1, col: col + land.between(-2, 2) }, 3, 1)],
      SAFE,
    );
  },
  /** A range from side to side, with a gorge through it. */
  gorge(land: Landscape): void {
    const col = land.between(5, 9);
    const gorge = ellipse({ row: 4, col }, 19, 1);
    land.paint([...cellsAt(land.line(4, 'across')), ...ellipse({ row: 4, col }, 7, 9)], ROCK);
    land.paint([...gorge, ...ellipse({ row: land.between(3, 5), col: col + land.random.pick([-1, 1]) }, 1, 3)], SAFE);
  },
  /** A range from top to bottom, with a canyon through it that has a side canyon. */
  canyon(land: Landscape): void {
    const centre = { row: land.between(2, 5), col: land.between(6, 8) };
    const side = { row: centre.row + 1, col: centre.col + land.between(-3, 3) };
    land.paint([...cellsAt(land.line(centre.col, 'down')), ...ellipse(centre, 7, 13)], ROCK);
    land.paint([...ellipse(centre, 1, 33), ...ellipse(side, 3, 1)], SAFE);
  },
  craterChain(land: Landscape): void {
    land.crater({ row: land.between(1, 2), col: 2 }, 3, 3);
    land.crater({ row: land.between(6, 7), col: 12 }, 3, land.random.pick([3, 5]));
    land.crater({ row: land.between(3, 5), col: 7 }, land.random.pick([3, 5]), 5);
  },
  /** A mountain with two tubes in it, which meet at a corner. Each runs on a little, to a dead end. */
  lavaTubes(land: Landscape): void {
    const corner = { row: land.between(1, 2), col: land.between(4, 6) };
    land.paint(ellipse({ row: 3, col: 7 }, 13, 11), ROCK);
    const across = ellipse({ ...corner, col: corner.col + 7 }, 1, land.random.pick([17, 19]));
    land.paint([...across, ...ellipse(corner, 19, 1), ...ellipse({ row: 8, col: 2 }, 3, 11)], SAFE);
  },
};

export type Place = keyof typeof PLACES;
