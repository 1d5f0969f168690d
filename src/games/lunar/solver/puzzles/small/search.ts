// The exact shortest win on a small puzzle, by A* on the distance by walls. It shares no table or budget with the
// general solver, so that tuning that solver cannot change what a seed gives.

import { DIRECTIONS, type Direction } from '../../../rules/geometry.js';
import { type Alien, fly, isInSight, startingAlien } from '../../../rules/hazards.js';
import {
  type Cell,
  FATAL_DAMAGE,
  FUEL,
  FULL_TANK,
  REPAIR,
  SAFE,
  TERRAIN,
  type Terrain,
} from '../../../rules/terrain.js';
import { ALL_CELLS, cellAt, type Ground, positionOf, SIZE } from './grid.js';

/** Counts the work of all the searches for one puzzle. */
export interface Effort {
  steps: number;
}

/** A small puzzle. Each piece is the number of its cell. */
export interface Layout {
  readonly ground: Ground;
  readonly effort: Effort;
  readonly from: number;
  readonly target: number;
  readonly fuelCells: readonly number[];
  readonly kits: readonly number[];
  /** At most two. */
  readonly aliens: readonly number[];
  readonly fuel: number;
  readonly damage: number;
  /** Cells that are safe whatever the ground has there, where a piece has been taken away. */
  readonly cleared?: readonly number[];
  /** The aliens never turn to chase. No game is like that: it is a question that the generator asks. */
  readonly isBlind?: boolean;
  /** The pickups may be taken only in the order of their list. That too is a question of the generator's. */
  readonly isInOrder?: boolean;
}

/** The cells that the pieces put on the ground, but for the target. The rover and the aliens start on safe ground. */
export function piecesOf({ from, fuelCells, kits, aliens, cleared = [] }: Layout): [number, Cell][] {
  const all = (cells: readonly number[], piece: Cell): [number, Cell][] => cells.map((cell) => [cell, piece]);
  return all([from, ...aliens, ...cleared], SAFE).concat(all(fuelCells, FUEL), all(kits, REPAIR));
}

const BARE = TERRAIN[SAFE];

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

function packedAliens({ aliens }: Layout): number[] {
  return aliens.map((cell) => packed(startingAlien(positionOf(cell), SIZE)));
}

/** An alien, by its index, turns to the rover's cell. */
interface Sighting {
  readonly alien: number;
  readonly rover: number;
}

/** Each time that an alien turns to the rover during a win, in order. */
export function sightingsOn(layout: Layout, route: readonly number[]): Sighting[] {
  const aliens = packedAliens(layout);
  const sightings: Sighting[] = [];
  for (const rover of route.slice(0, -1)) {
    for (const [alien, before] of aliens.entries()) {
      aliens[alien] = flown(before, rover, false);
      if (aliens[alien] !== flown(before, rover, true)) sightings.push({ alien, rover });
    }
  }
  return sightings;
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
const MOST_STEPS = 1500;

/** The cells that a shortest win enters, or that no win is within the limit, or that the search gave up. */
export type Finding = readonly number[] | 'none' | 'unknown';

function routeTo(last: Step, target: number): number[] {
  const route = [target];
  for (let step = last; step.before; step = step.before) route.push(step.cell);
  return route.reverse();
}

class Search {
  /** By cell, what entering it does, and its bit in `taken` if it is a pickup. */
  private readonly terrain: Terrain[];
  private readonly bits = new Array<number>(ALL_CELLS.length).fill(0);
  private readonly setsOfPickups: number;
  private readonly exits: Ground['exits'];
  private readonly isBlind: boolean;
  private readonly isInOrder: boolean;
  private readonly toTarget: Uint8Array;
  /** The latest step that was followed up, for each place of the rover and the aliens, and each set of pickups. */
  private readonly followed = new Map<number, Step>();
  /** A move goes a cell nearer to the target or a cell farther, so two lists serve as the queue. */
  private nearer: Step[] = [];
  private farther: Step[] = [];

  constructor(private readonly layout: Layout) {
    const pickups = [...layout.fuelCells, ...layout.kits];
    this.terrain = layout.ground.terrain.slice();
    for (const [index, cell] of pickups.entries()) this.bits[cell] = 1 << index;
    for (const [cell, piece] of piecesOf(layout)) this.terrain[cell] = TERRAIN[piece];
    this.setsOfPickups = 1 << pickups.length;
    this.exits = layout.ground.exits;
    this.isBlind = layout.isBlind === true;
    this.isInOrder = layout.isInOrder === true;
    this.toTarget = layout.ground.distancesFrom(layout.target);
  }

  get steps(): number {
    return this.followed.size;
  }

  run(limit: number): Finding {
    const { from, target, fuel, damage } = this.layout;
    const [firstAlien = NO_ALIEN, secondAlien = NO_ALIEN] = packedAliens(this.layout);
    this.nearer.push({ cell: from, moves: 0, fuel, damage, taken: 0, firstAlien, secondAlien, before: undefined });
    for (let length = this.toTarget[from] ?? 0; length <= limit; length += 2) {
      for (let step = this.nearer.pop(); step; step = this.nearer.pop()) {
        if (this.toTarget[step.cell] === 1) return routeTo(step, target);
        if (this.isNew(step)) this.followUp(step, limit);
      }
      if (this.farther.length === 0) break;
      if (this.followed.size > MOST_STEPS) return 'unknown';
      this.nearer = this.farther;
      this.farther = [];
    }
    return 'none';
  }

  /** Steps to one cell come in order of their moves, so one that betters neither gauge of an earlier one is no use. */
  private isNew(step: Step): boolean {
    const aliens = step.firstAlien * (NO_ALIEN + 1) + step.secondAlien;
    const key = (aliens * ALL_CELLS.length + step.cell) * this.setsOfPickups + step.taken;
    const earlier = this.followed.get(key);
    if (earlier && earlier.fuel >= step.fuel && earlier.damage <= step.damage) return false;
    this.followed.set(key, step);
    return true;
  }

  private followUp(step: Step, limit: number): void {
    const distance = this.toTarget[step.cell] as number;
    const hasRoom = step.moves + distance + 2 <= limit;
    for (const cell of this.exits[step.cell] ?? []) {
      const isNearer = (this.toTarget[cell] as number) < distance;
      const next = (isNearer || hasRoom) && this.driven(step, cell);
      if (next) (isNearer ? this.nearer : this.farther).push(next);
    }
  }

  /** The step after driving onto a cell, if the rover survives it. */
  private driven(before: Step, cell: number): Step | undefined {
    const bit = this.bits[cell] as number;
    if (this.isInOrder && bit > before.taken + 1) return undefined;
    const terrain = before.taken & bit ? BARE : (this.terrain[cell] as Terrain);
    const fuel = Math.min(FULL_TANK, before.fuel + terrain.fuel);
    const damage = Math.max(0, before.damage + terrain.damage);
    if (fuel <= 0 || damage >= FATAL_DAMAGE) return undefined;
    const firstAlien = flown(before.firstAlien, cell, this.isBlind);
    const secondAlien = flown(before.secondAlien, cell, this.isBlind);
    if (firstAlien === CAUGHT || secondAlien === CAUGHT) return undefined;
    return { cell, moves: before.moves + 1, fuel, damage, taken: before.taken | bit, firstAlien, secondAlien, before };
  }
}

/** Setting up a search takes about as long as this many of its steps. */
const SETUP_STEPS = 40;

/** Looks for the shortest win of at most `limit` moves. */
export function shortestWin(layout: Layout, limit: number): Finding {
  const search = new Search(layout);
  const finding = search.run(limit);
  layout.effort.steps += search.steps + SETUP_STEPS;
  return finding;
}
