// Validates the setup in a save, which anyone may have edited.

import * as v from 'valibot';
import { count, label, optionSchemas, wholeWithin } from '../../core/schemas.js';
import { type Board, isGrid, landsOnSafeGround } from './rules/board.js';
import { STARTING_RANGES } from './rules/gauges.js';
import { LUNAR_OPTIONS, type LunarSetup, PUZZLE_KINDS } from './rules/setup.js';
import { hasTarget } from './rules/terrain.js';

const SITE = v.optional(v.object({ row: count, col: count }));

/** A board that may lack a target, as one in the editor may. */
export const DRAWN_BOARD: v.GenericSchema<unknown, Board> = v.pipe(
  v.object({
    name: v.pipe(v.string(), v.maxLength(4096)),
    cells: v.pipe(
      v.array(v.string()),
      v.check((cells) => isGrid(cells)),
    ),
    from: SITE,
    fuel: v.optional(wholeWithin(STARTING_RANGES.fuel)),
    damage: v.optional(wholeWithin(STARTING_RANGES.damage)),
  }),
  v.check((board) => landsOnSafeGround(board)),
);

const BOARD = v.pipe(
  DRAWN_BOARD,
  v.check(({ cells }) => hasTarget(cells)),
);

const PUZZLE = v.object({ kind: v.picklist(PUZZLE_KINDS), par: v.optional(count) });

const PUZZLE_OF_VERSION_1 = v.pipe(
  v.object({ grade: PUZZLE.entries.kind, par: PUZZLE.entries.par }),
  v.transform(({ grade, ...rest }) => ({ kind: grade, ...rest })),
);

export const LUNAR_SETUP: v.GenericSchema<unknown, LunarSetup> = v.object({
  board: BOARD,
  from: SITE,
  seed: v.optional(label),
  mission: v.optional(count),
  par: v.optional(count),
  puzzle: v.optional(v.union([PUZZLE, PUZZLE_OF_VERSION_1])),
  ...optionSchemas(LUNAR_OPTIONS),
});
