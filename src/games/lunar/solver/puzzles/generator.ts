// A grade, a seed and a par name one puzzle for ever. See docs/solvers.md.

import { checkWhole } from '../../../../core/arguments.js';
import { Random } from '../../../../core/random.js';
import type { Position } from '../../rules/geometry.js';
import type { PuzzleGrade, PuzzleKind } from '../../rules/setup.js';
import { drawDraft } from './draft.js';
import { layFuel } from './fuel-layout.js';
import { positionOf, rowsOf } from './grid.js';
import { drawGround } from './ground.js';
import { PAR_RANGES } from './pars.js';
import { RECIPES } from './recipes.js';

const TARGETS_PER_GROUND = 6;
const MOST_GROUNDS = 2000;

/** A test shows that this seed serves every par. It stands in for a seed that runs out of grounds. */
export const RESERVE_SEED = 'reserve';

export interface Puzzle {
  readonly cells: readonly string[];
  readonly from: Position;
  readonly par: number;
}

function findPuzzle(grade: PuzzleGrade, par: number, seed: string): Puzzle | undefined {
  const goal = { ...RECIPES[grade], par };
  const random = new Random(seed, 'puzzle', grade, par);
  for (let grounds = 0; grounds < MOST_GROUNDS; grounds++) {
    const ground = drawGround(random);
    for (let targets = 0; targets < TARGETS_PER_GROUND; targets++) {
      const draft = drawDraft(ground, goal, random);
      const layout = draft && layFuel(draft, goal, random);
      if (layout) return { cells: rowsOf(layout.cells), from: positionOf(random.pick(layout.bestLandings)), par };
    }
  }
  return undefined;
}

function drawPar(grade: PuzzleGrade, seed: string): number {
  const { min, max } = PAR_RANGES[grade];
  return min + new Random(seed, 'puzzle par', grade).below(max - min + 1);
}

/** With no par the seed draws one, and asking for that par gives the same puzzle. */
export function generatePuzzle({ grade, par: asked }: PuzzleKind, seed: string): Puzzle {
  const par = asked ?? drawPar(grade, seed);
  checkWhole(par, `The par of ${grade} puzzles`, PAR_RANGES[grade]);
  const puzzle = findPuzzle(grade, par, seed) ?? findPuzzle(grade, par, RESERVE_SEED);
  if (!puzzle) throw new Error(`The reserve seed has no ${grade} puzzle of par ${par}.`);
  return puzzle;
}
