// Makes the puzzles of `--puzzle` and the daily game. A kind and a seed name one puzzle for ever. See docs/solvers.md.

import { InputError } from '../../../../core/checked.js';
import { isSmall, type Puzzle, type PuzzleKind } from '../../rules/setup.js';
import { drawPar, findLargePuzzle, PAR_RANGES } from './large/generator.js';
import { findSmallPuzzle } from './small/generator.js';

/** Stands in for a seed that finds no puzzle on any of its grounds. Tests show that this one serves every kind. */
export const RESERVE_SEED = 'reserve';

/** Refuses a par that the grade does not serve. */
export function checkPar({ grade, par }: PuzzleKind): void {
  if (par === undefined) return;
  if (isSmall(grade))
    throw new InputError(
      `--par: the seed alone sets the par of a ${grade} puzzle. Leave out --par, or use easy, medium or hard.`,
    );
  const { min, max } = PAR_RANGES[grade];
  if (!Number.isInteger(par) || par < min || par > max)
    throw new InputError(`--par: ${grade} puzzles have a par from ${min} to ${max}, not ${par}.`);
}

/** With no par the seed draws one, and asking for that par gives the same large puzzle. */
export function generatePuzzle(kind: PuzzleKind, seed: string): Puzzle {
  const { grade, par } = kind;
  checkPar(kind);
  const find = (name: string): Puzzle | undefined =>
    isSmall(grade) ? findSmallPuzzle(grade, name) : findLargePuzzle(grade, par ?? drawPar(grade, seed), name);
  const puzzle = find(seed) ?? find(RESERVE_SEED);
  if (!puzzle) throw new Error(`The reserve seed has no ${grade} puzzle.`);
  return puzzle;
}
