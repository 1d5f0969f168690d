// Validates the setup in a save, which anyone may have edited.

import * as v from 'valibot';
import { count, label, optionSchemas } from '../../core/schemas.js';
import { isGrid } from './rules/board.js';
import { LUNAR_OPTIONS, type LunarSetup, PUZZLE_GRADES } from './rules/setup.js';
import { hasTarget } from './rules/terrain.js';

const CELLS = v.pipe(
  v.array(v.string()),
  v.check((cells) => isGrid(cells) && hasTarget(cells)),
);

export const LUNAR_SETUP: v.GenericSchema<unknown, LunarSetup> = v.object({
  board: v.object({ name: v.pipe(v.string(), v.maxLength(4096)), cells: CELLS }),
  from: v.optional(v.object({ row: count, col: count })),
  seed: v.optional(label),
  mission: v.optional(count),
  par: v.optional(count),
  puzzle: v.optional(v.object({ grade: v.picklist(PUZZLE_GRADES), par: v.optional(count) })),
  ...optionSchemas(LUNAR_OPTIONS),
});
