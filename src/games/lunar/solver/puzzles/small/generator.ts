// Makes the small puzzles: `fuel`, `repair`, `lure` and `mixed`. A seed draws a place and a twist, and pieces are moved
// about on grounds of that place until every demand is met. Work is counted in steps of the search, never by a clock.

import { Random } from '../../../../../core/random.js';
import { statedGauges } from '../../../rules/gauges.js';
import type { Puzzle, SmallKind } from '../../../rules/setup.js';
import { ALIEN, TARGET } from '../../../rules/terrain.js';
import { Climb, type Judged } from './climb.js';
import { parAtLeast } from './demands.js';
import { positionOf, SIZE } from './grid.js';
import { drawGround } from './ground-plan.js';
import { type Goal, RECIPES, type Recipe } from './recipes.js';
import { piecesOf } from './search.js';

/** A goal, which is pursued until the effort for the puzzle comes to `mostSteps`. */
interface Stage {
  readonly goal: Goal;
  readonly mostSteps: number;
}

/** A seed that has had no luck gives up its place, and then its twist. It never gives up what its kind demands. */
function drawStages(recipe: Recipe, random: Random): Stage[] {
  const { demands, ...twist } = random.pick(recipe.twists);
  const { min, max } = recipe.leastPar;
  const leastPar = min + random.below(max - min + 1);
  const twisted = { ...recipe, ...twist, demands: [parAtLeast(leastPar), ...demands, ...recipe.demands] };
  return [
    { goal: { ...twisted, places: [random.pick(twisted.places)] }, mostSteps: 250_000 },
    { goal: twisted, mostSteps: 450_000 },
    { goal: { ...recipe, demands: [parAtLeast(min), ...recipe.demands] }, mostSteps: 20_000_000 },
  ];
}

/** Drawing a ground takes about as long as this many steps of a search. */
const GROUND_STEPS = 3000;

function findLayout(kind: SmallKind, seed: string): Judged | undefined {
  const random = new Random(seed, 'puzzle', kind);
  const effort = { steps: 0 };
  for (const { goal, mostSteps } of drawStages(RECIPES[kind], random)) {
    for (; effort.steps < mostSteps; effort.steps += GROUND_STEPS) {
      const ground = drawGround(random.pick(goal.places), goal, random);
      const found = ground && new Climb(ground, goal, random, effort).run(mostSteps);
      if (found) return found;
    }
  }
  return undefined;
}

function puzzleOf({ layout, par }: Judged): Puzzle {
  const all: string[] = layout.ground.cells.with(layout.target, TARGET);
  for (const [cell, piece] of piecesOf(layout)) all[cell] = piece;
  for (const cell of layout.aliens) all[cell] = ALIEN;
  const { rows, cols } = SIZE;
  const cells = Array.from({ length: rows }, (_, row) => all.slice(row * cols, (row + 1) * cols).join(''));
  return { cells, from: positionOf(layout.from), ...statedGauges(layout), par };
}

export function findSmallPuzzle(kind: SmallKind, seed: string): Puzzle | undefined {
  const found = findLayout(kind, seed);
  return found && puzzleOf(found);
}
