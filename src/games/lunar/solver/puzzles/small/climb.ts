// Drops the pieces of a small puzzle on a ground, and then moves one at a time, keeping each change that leaves the
// demands no further off.

import type { Random } from '../../../../../core/random.js';
import { HEADINGS } from '../../../rules/geometry.js';
import { startingAlien } from '../../../rules/hazards.js';
import { ALL_CELLS, type Ground, positionOf, SIZE, stepsBetween } from './grid.js';
import type { Goal } from './recipes.js';
import { type Effort, type Layout, shortestWin } from './search.js';

/** The least path from the landing to the target, and the least steps between any two pieces. */
const LEAST_DRIVE = 10;
const ROOM = 2;
/** The least steps from the landing to an alien, so that the first move is free. */
const LANDING_ROOM = 3;

function isCrowded({ ground, from, target, fuelCells, kits, aliens }: Layout): boolean {
  const pieces = [from, target, ...fuelCells, ...kits, ...aliens];
  const isNear = (piece: number, index: number): boolean =>
    pieces.some((other, otherIndex) => otherIndex < index && stepsBetween(piece, other) < ROOM);
  const isAmbushed = aliens.some((alien) => stepsBetween(from, alien) < LANDING_ROOM);
  return ground.between(target, from) < LEAST_DRIVE || isAmbushed || pieces.some(isNear);
}

/** An alien is hard to pass only if it patrols at least this many cells of corridor. */
const LEAST_CORRIDOR = 4;

/** The cells from which an alien would patrol a corridor, or all the open ones if there is no such cell. */
function postsOn(ground: Ground): readonly number[] {
  const hasCorridor = (axis: 'row' | 'col', index: number): boolean =>
    ground.corridorsOn(ALL_CELLS.filter((cell) => positionOf(cell)[axis] === index)) >= LEAST_CORRIDOR;
  const rows = Array.from({ length: SIZE.rows }, (_, row) => hasCorridor('row', row));
  const cols = Array.from({ length: SIZE.cols }, (_, col) => hasCorridor('col', col));
  const posts = ground.open.filter((cell) => {
    const { row, col, facing } = startingAlien(positionOf(cell), SIZE);
    return HEADINGS[facing].row === 0 ? rows[row] : cols[col];
  });
  return posts.length > 0 ? posts : ground.open;
}

export interface Judged {
  readonly layout: Layout;
  readonly par: number;
  /** How far the layout is from the goal. At 0 it is the puzzle. */
  readonly miss: number;
}

const NO_WIN = 100;
const CROWDED = 200;

export class Climb {
  private readonly posts: readonly number[];

  constructor(
    private readonly ground: Ground,
    private readonly goal: Goal,
    private readonly random: Random,
    private readonly effort: Effort,
  ) {
    this.posts = goal.aliens > 0 ? postsOn(ground) : [];
  }

  /** Gives nothing if the goal's patience runs out, or once the effort comes to `mostSteps`. */
  run(mostSteps: number): Judged | undefined {
    let best = this.judge(this.scattered(), CROWDED);
    for (let tries = 0; best.miss > 0; tries++) {
      if (tries === this.goal.patience || this.effort.steps >= mostSteps) return undefined;
      const next = this.judge(this.varied(best.layout), best.miss);
      if (next.miss < best.miss) tries = 0;
      if (next.miss <= best.miss) best = next;
    }
    return best;
  }

  /** Judging stops as soon as the miss is over `worst`, which spares most of the searches. */
  private judge(layout: Layout, worst: number): Judged {
    if (isCrowded(layout)) return { layout, par: 0, miss: CROWDED };
    const route = this.isHopeless(layout) ? 'none' : shortestWin(layout, this.goal.mostPar);
    if (typeof route === 'string') return { layout, par: 0, miss: NO_WIN };
    let miss = 0;
    for (const demand of this.goal.demands) if (miss <= worst) miss += demand({ layout, route });
    return { layout, par: route.length, miss };
  }

  /** Whether the gauges alone leave no win. That is much quicker to find out without the aliens. */
  private isHopeless(layout: Layout): boolean {
    if (layout.aliens.length === 0 || layout.fuelCells.length === 0) return false;
    return shortestWin({ ...layout, aliens: [], cleared: layout.aliens }, this.goal.mostPar) === 'none';
  }

  private scattered(): Layout {
    const { ground, goal, random, effort } = this;
    const anywhere = (): number => random.pick(ground.open);
    return {
      ground,
      effort,
      from: anywhere(),
      target: anywhere(),
      fuelCells: Array.from({ length: goal.fuelCells }, anywhere),
      kits: Array.from({ length: goal.kits }, anywhere),
      aliens: Array.from({ length: goal.aliens }, () => random.pick(this.posts)),
      fuel: random.pick(goal.fuels),
      damage: random.pick(goal.damages),
    };
  }

  /** The layout with one piece moved, or one gauge changed. */
  private varied(layout: Layout): Layout {
    const { goal, random, ground, posts } = this;
    const eachOf = (pieces: 'fuelCells' | 'kits' | 'aliens', sites: readonly number[]): (() => Partial<Layout>)[] =>
      layout[pieces].map((cell, index) => () => ({ [pieces]: layout[pieces].with(index, this.moved(cell, sites)) }));
    const changes: (() => Partial<Layout>)[] = [
      () => ({ from: this.moved(layout.from, ground.open) }),
      () => ({ target: this.moved(layout.target, ground.open) }),
      ...eachOf('fuelCells', ground.open),
      ...eachOf('kits', ground.open),
      ...eachOf('aliens', ground.open),
      ...eachOf('aliens', posts),
      ...(goal.fuels.length > 1 ? [(): Partial<Layout> => ({ fuel: random.pick(goal.fuels) })] : []),
      ...(goal.damages.length > 1 ? [(): Partial<Layout> => ({ damage: random.pick(goal.damages) })] : []),
    ];
    return { ...layout, ...random.pick(changes)() };
  }

  /** Where a piece moves to: half the time to any of the sites, and otherwise a step or two. */
  private moved(cell: number, sites: readonly number[]): number {
    const { random, ground } = this;
    if (random.below(2) === 0) return random.pick(sites);
    const next = random.pick(ground.exits[cell] ?? []);
    return random.below(2) === 0 ? next : random.pick(ground.exits[next] ?? []);
  }
}
