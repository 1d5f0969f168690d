import { distance, enteredCells, formatPosition, type Position, positionsOf } from '../rules/geometry.js';
import { type Alien, fly } from '../rules/hazards.js';
import type { LunarRover } from '../rules/rover.js';
import type { LunarState } from '../rules/state.js';
import { type Cell, FUEL, SAFE, TERRAIN } from '../rules/terrain.js';
import { activeRover } from './drive-model.js';
import { Field, WALL } from './field.js';

/** Something that happens on a route, as the rover enters the cell of this index. */
export type Milestone = { readonly index: number } & (
  | { readonly kind: 'fuel' | 'kit'; readonly isNearest: boolean }
  | { readonly kind: 'dodge'; readonly moves: number }
  | { readonly kind: 'detour' }
  | { readonly kind: 'lure'; readonly alien: number }
);

/** Ideas are sought in this many moves of a route, which bounds the work on the largest boards. */
const HORIZON = 200;

/** On a larger board no pickup is compared with the others, which takes a pass over the board for each. */
const MOST_COMPARED_CELLS = 10_000;

/** A rover that drives away from the target within this many moves of being seen is leading the alien off. */
const FLIGHT = 3;

export function isAt(a: Position, b: Position): boolean {
  return distance(a, b) === 0;
}

function endOf(milestone: Milestone): number {
  return milestone.index + (milestone.kind === 'dodge' ? milestone.moves - 1 : 0);
}

/** A route, played out. */
export class PlayedRoute {
  readonly path: readonly Position[];
  /** The ground of each cell of the path, at the time that it is entered. */
  private readonly cells: readonly Cell[];
  /** The aliens before each move, as far as the horizon. */
  readonly aliens: (readonly Alien[])[];
  /** The indexes at which the route takes a pickup. */
  readonly pickups: readonly number[];
  private readonly rover: LunarRover;
  private readonly field: Field;
  /** Whether each move leads away from the target, when only rock counts. */
  private readonly isAway: readonly boolean[];

  constructor(
    private readonly start: LunarState,
    route: string,
  ) {
    this.rover = activeRover(start);
    this.path = enteredCells(this.rover.position, route).map(({ row, col }) => ({ row, col }));
    this.cells = this.groundEntered();
    this.pickups = [...this.cells.keys()].filter((index) => TERRAIN[this.cells[index] as Cell].isPickup);
    this.field = new Field(start.surface.toRows());
    this.isAway = this.movesAway();
    this.aliens = [start.aliens];
    const others = start.rovers.filter((rover) => rover !== this.rover).map(({ position }) => position);
    for (const [index, cell] of this.path.slice(0, HORIZON).entries())
      this.aliens.push((this.aliens[index] ?? []).map((alien) => fly(alien, [cell, ...others], start.surface)));
  }

  /** In order. The last move wins whatever else happens, so it has none. */
  milestones(isShortest: boolean): Milestone[] {
    const indexes = [...this.path.slice(0, -1).slice(0, HORIZON).keys()];
    const lures = indexes.flatMap((index) => this.luresAt(index));
    const dodges = isShortest && lures.length === 0 ? this.dodges(indexes.length) : [];
    const found = [...indexes.flatMap((index) => this.pickupAt(index)), ...lures, ...dodges];
    const detour = isShortest ? this.detourAfter(Math.max(-1, ...found.map(endOf))) : [];
    return [...found, ...detour].sort((a, b) => a.index - b.index);
  }

  private groundEntered(): Cell[] {
    const entered = new Set<string>();
    return this.path.map((position) => {
      const cell = this.start.surface.at(position) as Cell;
      const isUsed = TERRAIN[cell].isPickup && entered.has(formatPosition(position));
      entered.add(formatPosition(position));
      return isUsed ? SAFE : cell;
    });
  }

  private movesAway(): boolean[] {
    const { field } = this;
    const toTarget = distancesTo(field, this.start.surface.targets);
    const left = [this.rover.position, ...this.path].map((cell) => toTarget[field.cellAt(cell)] ?? 0);
    return this.path.map((_, index) => (left[index + 1] ?? 0) >= (left[index] ?? 0));
  }

  /** A pickup counts if the route would fail without it. */
  private pickupAt(index: number): Milestone[] {
    const cell = this.cells[index] as Cell;
    if (!TERRAIN[cell].isPickup) return [];
    let { rover } = this;
    for (const [step, position] of this.path.entries())
      if (!rover.fate) rover = rover.enter(position, step === index ? SAFE : this.cells[step]);
    return rover.fate === 'won'
      ? []
      : [{ kind: cell === FUEL ? 'fuel' : 'kit', index, isNearest: this.isNearest(index) }];
  }

  /** An alien is lured if it turns to the one rover, and is then led off, or would have caught it by flying straight on. */
  private luresAt(index: number): Milestone[] {
    const { surface, rovers } = this.start;
    if (rovers.length > 1) return [];
    const isLedOff = this.isAway.slice(index, index + FLIGHT).includes(true);
    return (this.aliens[index] ?? []).flatMap((before, alien): Milestone[] => {
      const turns = !isAt(fly(before, [], surface), this.aliens[index + 1]?.[alien] ?? before);
      return turns && (isLedOff || this.catchesUnturned(before, index)) ? [{ kind: 'lure', index, alien }] : [];
    });
  }

  private catchesUnturned(start: Alien, index: number): boolean {
    let alien = start;
    return this.path.slice(index, -1).some((cell) => {
      const before = alien;
      alien = fly(before, [], this.start.surface);
      return isAt(before, cell) || isAt(alien, cell);
    });
  }

  /** A shortest win comes back to a cell only with a pickup, or because of an alien. */
  private dodges(horizon: number): Milestone[] {
    const track = [this.rover.position, ...this.path];
    const dodges: Milestone[] = [];
    for (let index = 0; index < horizon && this.start.aliens.length > 0; index++) {
      const nextPickup = this.pickups.find((pickup) => pickup >= index) ?? track.length;
      const moves = track.slice(index, nextPickup + 1).findLastIndex((cell) => isAt(cell, track[index] as Position));
      if (moves > 0) dodges.push({ kind: 'dodge', index, moves });
      index += moves;
    }
    return dodges;
  }

  /** Whether no pickup of its kind was nearer, by walls alone, to the pickup before it or to the start. */
  private isNearest(index: number): boolean {
    const { field } = this;
    if (field.size > MOST_COMPARED_CELLS) return false;
    const earlier = this.pickups.filter((pickup) => pickup < index).map((pickup) => this.path[pickup] as Position);
    const distances = distancesTo(field, [earlier.at(-1) ?? this.rover.position]);
    const away = (place: Position): number => distances[field.cellAt(place)] ?? -1;
    const others = positionsOf(this.start.surface.toRows(), this.cells[index] as Cell);
    const isLeft = (place: Position): boolean => away(place) > 0 && !earlier.some((taken) => isAt(taken, place));
    return others.filter(isLeft).every((place) => away(place) >= away(this.path[index] as Position));
  }

  /** The last move that leads away from the target, if it comes after the other milestones. */
  private detourAfter(earlier: number): Milestone[] {
    const index = this.isAway.lastIndexOf(true);
    return index > earlier ? [{ kind: 'detour', index }] : [];
  }
}

/** By cell of the field, the length of the shortest path to any of the places, when only rock counts. */
function distancesTo(field: Field, places: readonly Position[]): Int32Array {
  const distances = new Int32Array(field.size).fill(-1);
  const reached = places.map((place) => field.cellAt(place));
  for (const cell of reached) distances[cell] = 0;
  for (const cell of reached) {
    for (const step of field.steps) {
      if (field.kind(cell + step) === WALL || distances[cell + step] !== -1) continue;
      distances[cell + step] = (distances[cell] ?? 0) + 1;
      reached.push(cell + step);
    }
  }
  return distances;
}
