// Makes the puzzles of `--puzzle` and the daily game. A kind and a seed name one puzzle for ever. See docs/solvers.md.

import { InputError } from '../../../../core/checked.js';
import { isSmall, type Puzzle, type PuzzleChoice } from '../../rules/setup.js';
import { drawPar, findLargePuzzle, PAR_RANGES } from './large/generator.js';
import { findSmallPuzzle } from './small/generator.js';

/** Stands in for a seed that finds no puzzle on any of its grounds. Tests show that this one serves every kind. */
export const RESERVE_SEED = 'reserve';

/** Why no puzzle of the kind has the par that is asked for, if none does. */
export function parFault({ kind, par }: PuzzleChoice): string | undefined {
  if (par === undefined) return undefined;
  if (isSmall(kind))
    return `the seed alone sets the par of a ${kind} puzzle. Leave out --par, or use easy, medium or hard.`;
  const { min, max } = PAR_RANGES[kind];
  const isServed = Number.isInteger(par) && par >= min && par <= max;
  return isServed ? undefined : `${kind} puzzles have a par from ${min} to ${max}, not ${par}.`;
}

export function checkPar(choice: PuzzleChoice): void {
  const fault = parFault(choice);
  if (fault) throw new InputError(`--par: ${fault}`);
}

/** With no par the seed draws one, and asking for that par gives the same large puzzle. */
export function generatePuzzle(choice: PuzzleChoice, seed: string): Puzzle {
  const { kind, par } = choice;
  checkPar(choice);
  const find = (name: string): Puzzle | undefined =>
    isSmall(kind) ? findSmallPuzzle(kind, name) : findLargePuzzle(kind, par ?? drawPar(kind, seed), name);
  const puzzle = find(seed) ?? find(RESERVE_SEED);
  if (!puzzle) throw new Error(`The reserve seed has no ${kind} puzzle.`);
  return puzzle;
}
