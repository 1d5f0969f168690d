// Makes the small puzzles: `fuel`, `repair`, `lure` and `mixed`. It draws a place, drops the pieces on it, and then
// moves one piece at a time, keeping each change that leaves the recipe no further off. See docs/solvers.md.

import { Random } from '../../../../../core/random.js';
import { statedGauges } from '../../../rules/gauges.js';
import type { Puzzle, SmallGrade } from '../../../rules/setup.js';
import { ALIEN, TARGET } from '../../../rules/terrain.js';
import { type Ground, positionOf, SIZE, stepsBetween } from './grid.js';
import { drawGround } from './landforms.js';
import { RECIPES, type Recipe, type Twist } from './recipes.js';
import { cellsOf, type Layout, shortestWin } from './search.js';

type Goal = Recipe & Twist;

/** The least steps between the landing and the target, and between any other two pieces. */
const LEAST_DRIVE = 10;
const ROOM = 2;

function isCrowded({ ground, from, target, fuelCells, kits, aliens }: Layout): boolean {
  const pieces = [from, target, ...fuelCells, ...kits, ...aliens];
  const isNear = (piece: number, index: number): boolean =>
    pieces.some((other, otherIndex) => otherIndex < index && stepsBetween(piece, other) < ROOM);
  return ground.between(target, from) < LEAST_DRIVE || pieces.some(isNear);
}

interface Judged {
  readonly layout: Layout;
  readonly par: number;
  /** How far the layout is from the goal. At 0 it is the puzzle. */
  readonly miss: number;
}

const NO_WIN = 100;
const CROWDED = 200;

/** Judging stops as soon as the miss is over `worst`, which spares most of the searches. */
function judge(layout: Layout, goal: Goal, worst: number): Judged {
  if (isCrowded(layout)) return { layout, par: 0, miss: CROWDED };
  const route = shortestWin(layout, goal.par.max);
  if (typeof route === 'string') return { layout, par: 0, miss: NO_WIN };
  let miss = Math.max(0, goal.par.min - route.length) / 2;
  for (const demand of goal.demands) if (miss <= worst) miss += demand({ layout, route });
  return { layout, par: route.length, miss };
}

function scattered(ground: Ground, goal: Goal, random: Random): Layout {
  const anywhere = (): number => random.pick(ground.open);
  return {
    ground,
    from: anywhere(),
    target: anywhere(),
    fuelCells: Array.from({ length: goal.fuelCells }, anywhere),
    kits: Array.from({ length: goal.kits }, anywhere),
    aliens: Array.from({ length: goal.aliens }, anywhere),
    fuel: random.pick(goal.fuels),
    damage: random.pick(goal.damages),
  };
}

/** A cell for a piece to move to: as often one that is a step or two away as any other. */
function movedFrom(cell: number, { open, exits }: Ground, random: Random): number {
  if (random.below(2) === 0) return random.pick(open);
  const next = random.pick(exits[cell] ?? []);
  return random.below(2) === 0 ? next : random.pick(exits[next] ?? []);
}

/** The layout with one piece moved, or one gauge changed. */
function varied(layout: Layout, goal: Goal, random: Random): Layout {
  const moved = (cell: number): number => movedFrom(cell, layout.ground, random);
  const eachOf = (pieces: 'fuelCells' | 'kits' | 'aliens'): (() => Partial<Layout>)[] =>
    layout[pieces].map((cell, index) => () => ({ [pieces]: layout[pieces].with(index, moved(cell)) }));
  const changes: (() => Partial<Layout>)[] = [
    () => ({ from: moved(layout.from) }),
    () => ({ target: moved(layout.target) }),
    ...eachOf('fuelCells'),
    ...eachOf('kits'),
    ...eachOf('aliens'),
    ...(goal.fuels.length > 1 ? [() => ({ fuel: random.pick(goal.fuels) })] : []),
    ...(goal.damages.length > 1 ? [() => ({ damage: random.pick(goal.damages) })] : []),
  ];
  return { ...layout, ...random.pick(changes)() };
}

/** A ground is given up after this many changes in a row that come no closer. */
const PATIENCE = 150;

function climb(ground: Ground, goal: Goal, random: Random): Judged {
  let best = judge(scattered(ground, goal, random), goal, CROWDED);
  for (let tries = 0; best.miss > 0 && tries < PATIENCE; tries++) {
    const next = judge(varied(best.layout, goal, random), goal, best.miss);
    if (next.miss < best.miss) tries = 0;
    if (next.miss <= best.miss) best = next;
  }
  return best;
}

function rowsOf(layout: Layout): string[] {
  const cells: string[] = cellsOf(layout).with(layout.target, TARGET);
  for (const cell of layout.aliens) cells[cell] = ALIEN;
  return Array.from({ length: SIZE.rows }, (_, row) => cells.slice(row * SIZE.cols, (row + 1) * SIZE.cols).join(''));
}

const MOST_GROUNDS = 1000;

export function findSmallPuzzle(grade: SmallGrade, seed: string): Puzzle | undefined {
  const recipe = RECIPES[grade];
  const random = new Random(seed, 'puzzle', grade);
  const twist = random.pick(recipe.twists);
  const goal = { ...recipe, ...twist, demands: [...twist.demands, ...recipe.demands] };
  for (let grounds = 0; grounds < MOST_GROUNDS; grounds++) {
    const ground = drawGround(random.pick(recipe.places), recipe, random);
    const best = ground && climb(ground, goal, random);
    if (best?.miss !== 0) continue;
    const { layout, par } = best;
    return { cells: rowsOf(layout), from: positionOf(layout.from), ...statedGauges(layout), par };
  }
  return undefined;
}
