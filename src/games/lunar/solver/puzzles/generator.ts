// Makes the puzzles of `--puzzle` and the daily game. A kind and a seed name one puzzle for ever. See docs/solvers.md.

import { InputError } from '../../../../core/checked.js';
import { isSmall, type Puzzle, type PuzzleKind } from '../../rules/setup.js';
import { drawPar, findLargePuzzle, PAR_RANGES } from './large/generator.js';
import { findSmallPuzzle } from './small/generator.js';

/** Stands in for a seed that finds no puzzle on any of its grounds. Tests show that this one serves every kind. */
export const RESERVE_SEED = 'reserve';

/** Why no puzzle of the grade has the par that is asked for, if none does. */
export function parFault({ grade, par }: PuzzleKind): string | undefined {
  if (par === undefined) return undefined;
  if (isSmall(grade))
    return `the seed alone sets the par of a ${grade} puzzle. Leave out --par, or use easy, medium or hard.`;
  const { min, max } = PAR_RANGES[grade];
  const isServed = Number.isInteger(par) && par >= min && par <= max;
  return isServed ? undefined : `${grade} puzzles have a par from ${min} to ${max}, not ${par}.`;
}

export function checkPar(kind: PuzzleKind): void {
  const fault = parFault(kind);
  if (fault) throw new InputError(`--par: ${fault}`);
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
