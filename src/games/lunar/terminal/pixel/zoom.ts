import { clamp } from '../../../../core/numbers.js';
import type { Extent } from '../../../../drawing/raster.js';
import type { Size } from '../../rules/geometry.js';
import { roomFor } from '../map-frame.js';
import { SPRITE_SETS, type SpriteSet } from './sprites.js';

/** Enough of the board to plan a route in: half of the standard one. */
const PLANNING_ROOM: Size = { rows: 15, cols: 20 };
const FARTHEST = SPRITE_SETS.length - 1;

/** The closest level that leaves room to plan. The farthest has no detail, so it is only ever the player's choice. */
function fittingLevel(area: Extent, board: Size): number {
  const level = SPRITE_SETS.slice(0, FARTHEST).findIndex(({ tile }) => {
    const { rows, cols } = roomFor(area, board, tile);
    return rows >= Math.min(board.rows, PLANNING_ROOM.rows) && cols >= Math.min(board.cols, PLANNING_ROOM.cols);
  });
  return level < 0 ? FARTHEST - 1 : level;
}

/** Which size of sprites the pixel view is drawn in. It fits itself to the board until the player chooses. */
export class Zoom {
  private fitting = 0;
  private chosen: number | undefined;

  spritesFor(area: Extent, board: Size): SpriteSet {
    this.fitting = fittingLevel(area, board);
    return SPRITE_SETS[this.level] as SpriteSet;
  }

  /** Out by that many levels, or in if it is negative. */
  change(levels: number): void {
    this.chosen = clamp(this.level + levels, 0, FARTHEST);
  }

  /** Out by a level, and from the farthest round to the closest. */
  cycle(): void {
    this.chosen = (this.level + 1) % SPRITE_SETS.length;
  }

  private get level(): number {
    return this.chosen ?? this.fitting;
  }
}
