// Makes the small puzzles: `fuel`, `repair`, `lure` and `mixed`. Seeds take twists and places in turn, and pieces are
// moved about on grounds of the place until every demand is met. Work is counted in steps, never by a clock.

import { Random } from '../../../../../core/random.js';
import { turnOf } from '../../../../../core/seed-turns.js';
import { statedGauges } from '../../../rules/gauges.js';
import type { Puzzle, SmallKind } from '../../../rules/setup.js';
import { ALIEN, TARGET } from '../../../rules/terrain.js';
import { Climb, type Judged } from './climb.js';
import { parAtLeast } from './demands.js';
import { positionOf, SIZE } from './grid.js';
import { drawGround } from './ground-plan.js';
import type { Place } from './places.js';
import { type Goal, PLACE_GROUPS, RECIPES, type Recipe, type Twist } from './recipes.js';
import { piecesOf } from './search.js';

/** A goal, which is pursued until the effort for the puzzle comes to `mostSteps`. */
interface Stage {
  readonly goal: Goal;
  readonly mostSteps: number;
}

/** A seed that has had no luck takes any place of its group, and then gives up its twist, but never its kind's demands. */
function drawStages(recipe: Recipe, seed: string, random: Random): Stage[] {
  const twist = recipe.twists[turnOf(seed, recipe.twists.length)] as Twist;
  const group = PLACE_GROUPS[turnOf(seed, PLACE_GROUPS.length)] as readonly Place[];
  const goalOf = ({ demands, places = recipe.places, ...rest }: Twist, leastPar: number): Goal => ({
    ...recipe,
    ...rest,
    places: group.filter((place) => places.includes(place)),
    demands: [parAtLeast(leastPar), ...demands, ...recipe.demands],
  });
  const { min, max } = recipe.leastPar;
  const hoped = goalOf(twist, min + random.below(max - min + 1));
  return [
    { goal: { ...hoped, places: [random.pick(hoped.places)] }, mostSteps: 150_000 },
    { goal: goalOf(twist, min), mostSteps: 400_000 },
    { goal: goalOf({ demands: [] }, min), mostSteps: 20_000_000 },
  ];
}

/** Drawing a ground takes about as long as this many steps of a search. */
const GROUND_STEPS = 3000;

function findLayout(kind: SmallKind, seed: string): Judged | undefined {
  const random = new Random(seed, 'puzzle', kind);
  const effort = { steps: 0 };
  for (const { goal, mostSteps } of drawStages(RECIPES[kind], seed, random)) {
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
