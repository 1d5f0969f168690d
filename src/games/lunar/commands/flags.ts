import { InputError, orThrow } from '../../../core/checked.js';
import { choiceFlag, type Flag, optionFlags, SEED_FLAG } from '../../../core/flags.js';
import { parseWhole } from '../../../core/numbers.js';
import type { Seeded } from '../../../core/random.js';
import type { Call } from '../../../game-definition.js';
import { findBoard, withNotesShown } from '../board-files.js';
import type { Board } from '../rules/board.js';
import { parseSize } from '../rules/generator.js';
import { isStandard, parsePosition } from '../rules/geometry.js';
import { LUNAR_OPTIONS, PUZZLE_GRADES, type PuzzleGrade, type PuzzleKind } from '../rules/setup.js';
import { PAR_RANGES } from '../solver/puzzles/recipes.js';
import type { LunarStart } from '../start.js';

export interface LunarFlags extends Partial<Omit<LunarStart, 'puzzle'>> {
  readonly puzzle?: PuzzleGrade;
  readonly par?: number;
  readonly basic?: boolean;
  readonly all?: boolean;
}

export const BOARD_FLAGS: readonly Flag[] = [
  { syntax: '--pad', help: 'fill short rows with safe ground' },
  { syntax: '--classic', help: 'accept only 15x40 boards of the five classic cells' },
];

export const SIZE_FLAG: Flag = {
  syntax: '--size <RxC>',
  help: 'rows and columns of the random board (default: 15x40)',
  parse: parseSize,
};

export const PUZZLE_FLAGS: readonly Flag[] = [
  choiceFlag('--puzzle <grade>', 'use a puzzle, with a fixed landing and a proved par', PUZZLE_GRADES),
  {
    syntax: '--par <N>',
    help: 'the exact par of the puzzle',
    parse: (text) => parseWhole(text, 'Par', { min: 0, max: 1e9 }),
  },
];

export const SETUP_FLAGS: readonly Flag[] = [
  ...BOARD_FLAGS,
  { syntax: '--random', help: 'use a random board' },
  SIZE_FLAG,
  ...PUZZLE_FLAGS,
  SEED_FLAG,
  ...optionFlags(LUNAR_OPTIONS),
];

export function fromFlag(help: string): Flag {
  return { syntax: '--from <row,col>', help, parse: parsePosition };
}

function puzzleKindOf(
  path: string | undefined,
  { puzzle: grade, par, random, size, from }: LunarFlags,
): PuzzleKind | undefined {
  if (!grade && par !== undefined)
    throw new InputError('--par is the par of a puzzle. Add its grade, such as --puzzle easy.');
  if (!grade) return undefined;
  if (path !== undefined || random || size || from)
    throw new InputError(
      'A puzzle has its own board and landing. Leave out the board file, --random, --size and --from, or --puzzle.',
    );
  const { min, max } = PAR_RANGES[grade];
  if (par !== undefined && (par < min || par > max))
    throw new InputError(`--par: ${grade} puzzles have a par from ${min} to ${max}, not ${par}.`);
  return par === undefined ? { grade } : { grade, par };
}

/** A size is of use only to a random board, so it asks for one. */
export function startOf(path: string | undefined, flags: LunarFlags & Seeded): LunarStart {
  const puzzle = puzzleKindOf(path, flags);
  const random = flags.random || flags.size !== undefined;
  if (random && path !== undefined)
    throw new InputError('--random and --size make a board, so leave out the board file, or them.');
  if (flags.classic && flags.size && !isStandard(flags.size))
    throw new InputError('--classic boards are 15x40. Leave out --size, or --classic.');
  return { ...flags, path, random, puzzle };
}

export function openBoard(path: string, { files, flags, output }: Call<LunarFlags>): Board {
  return orThrow(withNotesShown(findBoard(files, path, flags), output));
}
