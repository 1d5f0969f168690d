// Validates the setup in a save, which anyone may have edited.

import * as v from 'valibot';
import { count, label, optionSchemas, wholeWithin } from '../../core/schemas.js';
import { isGrid, landsOnSafeGround } from './rules/board.js';
import { STARTING_RANGES } from './rules/gauges.js';
import { LUNAR_OPTIONS, type LunarSetup, PUZZLE_GRADES } from './rules/setup.js';
import { hasTarget } from './rules/terrain.js';

const CELLS = v.pipe(
  v.array(v.string()),
  v.check((cells) => isGrid(cells) && hasTarget(cells)),
);

const SITE = v.optional(v.object({ row: count, col: count }));

const BOARD = v.pipe(
  v.object({
    name: v.pipe(v.string(), v.maxLength(4096)),
    cells: CELLS,
    from: SITE,
    fuel: v.optional(wholeWithin(STARTING_RANGES.fuel)),
    damage: v.optional(wholeWithin(STARTING_RANGES.damage)),
  }),
  v.check((board) => landsOnSafeGround(board)),
);

export const LUNAR_SETUP: v.GenericSchema<unknown, LunarSetup> = v.object({
  board: BOARD,
  from: SITE,
  seed: v.optional(label),
  mission: v.optional(count),
  par: v.optional(count),
  puzzle: v.optional(v.object({ grade: v.picklist(PUZZLE_GRADES), par: v.optional(count) })),
  ...optionSchemas(LUNAR_OPTIONS),
});
