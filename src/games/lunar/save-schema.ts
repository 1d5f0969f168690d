import * as v from 'valibot';
import type { SaveSchema } from '../../storage/save-format.js';
import { count, label, optionSchemas } from '../../storage/schemas.js';
import { isGrid } from './rules/board.js';
import { lunar } from './rules/rules.js';
import { LUNAR_OPTIONS, PUZZLE_GRADES } from './rules/setup.js';
import type { Lunar } from './rules/state.js';
import { TARGET } from './rules/terrain.js';

function isBoard(cells: readonly string[]): boolean {
  return isGrid(cells) && cells.some((row) => row.includes(TARGET));
}

export const LUNAR_SAVE_SCHEMA: SaveSchema<Lunar> = {
  game: lunar,
  setup: v.object({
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
  }),
};
