// What `dispersal solve` and `dispersal generate` do. A game never loads this file.

import { InputError } from '../../core/checked.js';
import type { Call } from '../../core/definition.js';
import { noteDrawnSeed } from '../../core/random.js';
import { counted, grouped, jsonLine, percent } from '../../core/text.js';
import { puzzleJsonOf } from './puzzle-json.js';
import { dispersal } from './rules/rules.js';
import { ceilingOf, LEVELS, PUZZLE_KINDS } from './rules/setup.js';
import { dispersalProtocol } from './script/protocol.js';
import { planScript } from './solver/planner.js';
import { generatePuzzle } from './solver/puzzles/generator.js';
import { type DispersalFlags, namesGame, startDispersal, startOf } from './start.js';

const TEN_MOVES = /((?:\S+ ){9}\S+) /g;

export function solve({ flags, output }: Call<DispersalFlags>): undefined {
  const start = startOf(flags);
  if (!namesGame(start)) throw new InputError('Say what to solve: --start, or --seed with --level or --puzzle.');
  if (!start.start) noteDrawnSeed(start, output);
  const { setup } = startDispersal(start, start.level ?? LEVELS.min, 1);
  const solution = planScript(setup);
  const { plan, score, par } = solution;
  const worth =
    par === undefined
      ? `scores ${grouped(score)}, ${percent(score / ceilingOf(setup.start.length), 1)} of the ceiling`
      : `wins in ${counted(par, 'move')}, and none is shorter`;
  if (!flags.json) output.err(`This plan ${worth}.\n`);
  output.out(`${flags.json ? jsonLine(solution) : plan.replace(TEN_MOVES, '$1\n')}\n`);
}

export function generate({ flags, output }: Call<DispersalFlags>): undefined {
  if (!flags.puzzle) throw new InputError(`Say which kind to make, with --puzzle: ${PUZZLE_KINDS.join(', ')}.`);
  noteDrawnSeed(flags, output);
  const setup = generatePuzzle(flags.puzzle, flags.seed);
  const { heading, mapText } = dispersalProtocol;
  output.out(
    `${flags.json ? jsonLine(puzzleJsonOf(setup)) : `${heading(setup)}\n\n${mapText(dispersal.start(setup))}`}\n`,
  );
}
