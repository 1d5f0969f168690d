// Validates the setup in a save, which anyone may have edited.

import * as v from 'valibot';
import { count, label, optionSchemas } from '../../core/schemas.js';
import { isGrid } from './rules/board.js';
import { LUNAR_OPTIONS, type LunarSetup, PUZZLE_GRADES } from './rules/setup.js';
import { TARGET } from './rules/terrain.js';

function isBoard(cells: readonly string[]): boolean {
  return isGrid(cells) && cells.some((row) => row.includes(TARGET));
}

export const LUNAR_SETUP: v.GenericSchema<unknown, LunarSetup> = v.object({
  board: v.object({
    name: v.pipe(v.string(), v.maxLength(4096)),
    cells: v.pipe(
      v.array(v.string()),

      v.check((cells) => isBoard(cells)),
    ),
  }),
  from: v.optional(v.object({ row: count, col: count })),
  seed: v.optional(label),
  mission: v.optional(count),
  par: v.optional(count),
  puzzle: v.optional(v.object({ grade: v.picklist(PUZZLE_GRADES), par: v.optional(count) })),
  ...optionSchemas(LUNAR_OPTIONS),
});
