// The exact shortest win on a small puzzle, by A* on the distance by walls. It shares no table or budget with the
// general solver, so that tuning that solver cannot change what a seed gives.

import { DIRECTIONS, type Direction } from '../../../rules/geometry.js';
import { type Alien, fly, isInSight, startingAlien } from '../../../rules/hazards.js';
import { type Cell, FATAL_DAMAGE, FUEL, FULL_TANK, REPAIR, SAFE, TERRAIN } from '../../../rules/terrain.js';
import { ALL_CELLS, cellAt, type Ground, positionOf, SIZE } from './grid.js';

/** A small puzzle. Each piece is the number of its cell. */
export interface Layout {
  readonly ground: Ground;
  readonly from: number;
  readonly target: number;
  readonly fuelCells: readonly number[];
  readonly kits: readonly number[];
  /** At most two. */
  readonly aliens: readonly number[];
  readonly fuel: number;
  readonly damage: number;
  /** The aliens never turn to chase. No game is like that: it is a question that the generator asks. */
  readonly isBlind?: boolean;
}

/** The cells of a layout, with safe ground where the rover and the aliens start. */
export function cellsOf({ ground, from, fuelCells, kits, aliens }: Layout): Cell[] {
  const cells = [...ground.cells];
  for (const cell of [from, ...aliens]) cells[cell] = SAFE;
  for (const cell of fuelCells) cells[cell] = FUEL;
  for (const cell of kits) cells[cell] = REPAIR;
  return cells;
}

// An alien is packed into one number: four times its cell, plus the index of its facing.
const FACINGS = DIRECTIONS.length;
const NO_ALIEN = FACINGS * ALL_CELLS.length;

function packed(alien: Alien): number {
  return FACINGS * cellAt(alien) + DIRECTIONS.indexOf(alien.facing);
}

/** By packed alien and the cell that the rover drives onto, what the rules make of the alien. It fills as needed. */
const flights: number[][] = [];

/** Stands for the rover's cell where the aliens are blind. */
const UNSEEN = ALL_CELLS.length;

function flightsOf(alien: number): number[] {
  const start = { ...positionOf(alien >> 2), facing: DIRECTIONS[alien % FACINGS] as Direction };
  const straight = new Array<number>(UNSEEN + 1).fill(packed(fly(start, [], SIZE)));
  for (const rover of ALL_CELLS.map(positionOf))
    if (isInSight(start, rover)) straight[cellAt(rover)] = packed(fly(start, [rover], SIZE));
  return straight;
}

const CAUGHT = -1;

/** The packed alien after a rover has driven onto a cell, or `CAUGHT`. */
function flown(alien: number, rover: number, isBlind: boolean): number {
  if (alien === NO_ALIEN) return alien;
  flights[alien] ??= flightsOf(alien);
  const next = flights[alien][isBlind ? UNSEEN : rover] as number;
  return alien >> 2 === rover || next >> 2 === rover ? CAUGHT : next;
}

/** How things stand after some moves. */
interface Step {
  readonly cell: number;
  readonly moves: number;
  readonly fuel: number;
  readonly damage: number;
  /** One bit for each pickup that is used up. */
  readonly taken: number;
  readonly firstAlien: number;
  readonly secondAlien: number;
  readonly before: Step | undefined;
}

/** A search gives up after this many steps. Changing it changes what a seed gives. */
const MOST_STEPS = 3000;

/** The cells that a shortest win enters, or that no win is within the limit, or that the search gave up. */
export type Finding = readonly number[] | 'none' | 'unknown';

function routeTo(last: Step, target: number): number[] {
  const route = [target];
  for (let step = last; step.before; step = step.before) route.push(step.cell);
  return route.reverse();
}

class Search {
  private readonly cells: readonly Cell[];
  private readonly pickups: readonly number[];
  private readonly toTarget: Uint8Array;
  /** The latest step that was followed up, for each place of the rover and the aliens, and each set of pickups. */
  private readonly followed = new Map<number, Step>();
  /** A move goes a cell nearer to the target or a cell farther, so two lists serve as the queue. */
  private nearer: Step[] = [];
  private farther: Step[] = [];

  constructor(private readonly layout: Layout) {
    this.cells = cellsOf(layout);
    this.pickups = [...layout.fuelCells, ...layout.kits];
    this.toTarget = layout.ground.distancesFrom(layout.target);
  }

  run(limit: number): Finding {
    const { from, target, fuel, damage, aliens } = this.layout;
    const [firstAlien = NO_ALIEN, secondAlien = NO_ALIEN] = aliens.map((cell) =>
      packed(startingAlien(positionOf(cell), SIZE)),
    );
    this.nearer.push({ cell: from, moves: 0, fuel, damage, taken: 0, firstAlien, secondAlien, before: undefined });
    for (let length = this.toTarget[from] ?? 0; length <= limit; length += 2) {
      for (let step = this.nearer.pop(); step; step = this.nearer.pop()) {
        if (this.toTarget[step.cell] === 1) return routeTo(step, target);
        if (this.isNew(step)) this.followUp(step);
      }
      if (this.followed.size > MOST_STEPS) return 'unknown';
      this.nearer = this.farther;
      this.farther = [];
    }
    return 'none';
  }

  /** Steps to one cell come in order of their moves, so one that betters neither gauge of an earlier one is no use. */
  private isNew(step: Step): boolean {
    const aliens = step.firstAlien * (NO_ALIEN + 1) + step.secondAlien;
    const key = (aliens * ALL_CELLS.length + step.cell) * (1 << this.pickups.length) + step.taken;
    const earlier = this.followed.get(key);
    if (earlier && earlier.fuel >= step.fuel && earlier.damage <= step.damage) return false;
    this.followed.set(key, step);
    return true;
  }

  private followUp(step: Step): void {
    const distance = this.toTarget[step.cell] ?? 0;
    for (const cell of this.layout.ground.exits[step.cell] ?? []) {
      const next = this.driven(step, cell);
      if (next) ((this.toTarget[cell] ?? 0) < distance ? this.nearer : this.farther).push(next);
    }
  }

  /** The step after driving onto a cell, if the rover survives it. */
  private driven(before: Step, cell: number): Step | undefined {
    const pickup = this.pickups.indexOf(cell);
    const bit = pickup < 0 ? 0 : 1 << pickup;
    const terrain = TERRAIN[before.taken & bit ? SAFE : (this.cells[cell] as Cell)];
    const fuel = Math.min(FULL_TANK, before.fuel + terrain.fuel);
    const damage = Math.max(0, before.damage + terrain.damage);
    if (fuel <= 0 || damage >= FATAL_DAMAGE) return undefined;
    const isBlind = this.layout.isBlind === true;
    const firstAlien = flown(before.firstAlien, cell, isBlind);
    const secondAlien = flown(before.secondAlien, cell, isBlind);
    if (firstAlien === CAUGHT || secondAlien === CAUGHT) return undefined;
    return { cell, moves: before.moves + 1, fuel, damage, taken: before.taken | bit, firstAlien, secondAlien, before };
  }
}

/** Looks for the shortest win of at most `limit` moves. */
export function shortestWin(layout: Layout, limit: number): Finding {
  return new Search(layout).run(limit);
}
