// The rules restated for the search among aliens and meteors (beam-search.ts), which makes millions of moves and so
// cannot afford the game's own states. A change to the rules must be made here too.
//
// The model has three parts: how a drive has changed the ground, where the aliens are, and the moves of the rover.

import { contains, DIRECTIONS, type Direction, distance, type Position } from '../rules/geometry.js';
import { type Alien, fly, isInSight, meteorOffset } from '../rules/hazards.js';
import type { LunarRover } from '../rules/rover.js';
import { METEOR_DAMAGE, WARNING_MOVES } from '../rules/setup.js';
import type { LunarState } from '../rules/state.js';
import { FATAL_DAMAGE, FULL_TANK, ROUGH, SAFE, TERRAIN } from '../rules/terrain.js';
import type { Budget } from './budget.js';
import { type Field, GOAL, PICKUP, WALL } from './field.js';

/** A meteor turns rock into rough ground, which opens a door. The other two kinds of change are harms. */
export const DOOR = 0;
/** A meteor hits whatever stands on the cell. Once it has, the change stays only where it made safe ground rough. */
export const STRIKE = 1;
/** The pickup is gone. */
export const TAKEN = 2;

/** How a drive has changed the ground. Each number holds a cell, a kind, and the moves until the change happens. */
export type Changes = readonly number[];

/** Packs a change into a number. The wait is in the lowest bits, so subtracting 1 brings the change a move nearer. */
export function changeOf(cell: number, kind: number, wait: number = 0): number {
  return (cell << 4) | (kind << 2) | wait;
}

export function cellOf(change: number): number {
  return change >> 4;
}

export function kindOf(change: number): number {
  return (change >> 2) & 3;
}

export function waitOf(change: number): number {
  return change & 3;
}

/** Whether the rock on the cell is open within so many moves. */
function hasDoor(changes: Changes, cell: number, wait: number): boolean {
  const open = changeOf(cell, DOOR);
  for (const change of changes) if (change >= open && change <= open + wait) return true;
  return false;
}

/** Whether every door of `other` opens as soon in `changes`, and every harm in `changes` is in `other` too. */
export function isAsGood(changes: Changes, other: Changes): boolean {
  for (const change of changes) if (kindOf(change) !== DOOR && !other.includes(change)) return false;
  for (const change of other)
    if (kindOf(change) === DOOR && !hasDoor(changes, cellOf(change), waitOf(change))) return false;
  return true;
}

/** How many bits of a signature stand for doors, and how many for harms. */
const DOOR_BITS = 10;
const HARM_BITS = 19;

/**
 * A quick test before `isAsGood`, with bits for the doors that are lacking and the harms that are there. If
 * `isAsGood(a, b)`, then the signature of `b` has every bit of the signature of `a`.
 */
export function signatureOf(changes: Changes): number {
  let doors = 0;
  let harms = 0;
  for (const change of changes) {
    if (kindOf(change) === DOOR) doors |= 1 << (cellOf(change) % DOOR_BITS);
    else harms |= 1 << (change % HARM_BITS);
  }
  return (harms << DOOR_BITS) | (~doors & ((1 << DOOR_BITS) - 1));
}

/** What it costs to fly one alien by the rules, in the units of a budget, and to file the formation that results. */
const FLIGHT_WORK = 40;
const FORMATION_WORK = 150;

/** Where every alien is and faces, and which rovers are left to draw them. Equal formations are one object. */
interface Formation {
  readonly id: number;
  readonly aliens: readonly Alien[];
  /** The indexes of the rovers that are not lost, the driver's included. */
  readonly living: readonly number[];
  /** What follows a move that no alien notices, once that is worked out. `null` means that the drive ends. */
  unnoticed?: Formation | null;
}

function isOccupied(aliens: readonly Alien[], place: Position): boolean {
  return aliens.some((alien) => distance(alien, place) === 0);
}

/** The aliens' answers to the moves of the active rover, while any others stand still. Each is worked out once. */
class AlienFlights {
  readonly first: Formation;
  private readonly formations = new Map<string, Formation>();
  /** What follows a move that an alien notices, by the formation before it and the rover's cell. */
  private readonly noticed = new Map<number, Formation | null>();

  constructor(
    private readonly start: LunarState,
    private readonly field: Field,
  ) {
    const living = [...start.rovers.keys()].filter((index) => !start.rovers[index]?.fate);
    this.first = this.formationOf(start.aliens, living);
  }

  /** The formation once the rover has entered the cell, or `null` if that ends its drive. */
  after(formation: Formation, cell: number, budget: Budget): Formation | null {
    const { aliens } = formation;
    if (aliens.length === 0) return formation;
    const place = this.field.positionOf(cell);
    budget.spent += aliens.length;
    if (isOccupied(aliens, place)) return null;
    if (!aliens.some((alien) => isInSight(alien, place))) {
      if (formation.unnoticed === undefined) formation.unnoticed = this.flown(formation, place, budget);
      return formation.unnoticed;
    }
    const key = formation.id * this.field.size + cell;
    if (!this.noticed.has(key)) this.noticed.set(key, this.flown(formation, place, budget));
    return this.noticed.get(key) ?? null;
  }

  private flown(before: Formation, place: Position, budget: Budget): Formation | null {
    const { rovers, active } = this.start;
    const placeOf = (index: number): Position => (index === active ? place : (rovers[index]?.position as Position));
    const prey = before.living.map(placeOf);
    const aliens = before.aliens.map((alien) => fly(alien, prey, this.field));
    const living = before.living.filter((index) => !isOccupied(aliens, placeOf(index)));
    budget.spent += FORMATION_WORK + FLIGHT_WORK * aliens.length;
    // After any loss the lowest-numbered survivor is active.
    const keepsDriving = living.length === before.living.length || living[0] === active;
    return keepsDriving ? this.formationOf(aliens, living) : null;
  }

  private formationOf(aliens: readonly Alien[], living: readonly number[]): Formation {
    const codes = aliens.map((alien) => 4 * this.field.cellAt(alien) + DIRECTIONS.indexOf(alien.facing));
    const key = `${codes} ${living}`;
    const formation = this.formations.get(key) ?? { id: this.formations.size, aliens, living };
    this.formations.set(key, formation);
    return formation;
  }
}

const ROUGH_GROUND = TERRAIN[ROUGH];
const SAFE_GROUND = TERRAIN[SAFE];
const NO_CHANGES: Changes = [];

/** One way of driving from the start, and the game as it then stands. */
export class Line {
  readonly moves: number;
  fuel: number;
  damage: number;
  /** The changes to the ground since the start. Those that can no longer matter may be left out. */
  changes: Changes;
  /** For the search: how promising the line is, the lowest first, and the signature of its changes. */
  rank = 0;
  signature = 0;

  constructor(
    readonly cell: number,
    public formation: Formation,
    readonly before: Line | undefined,
  ) {
    this.moves = before ? before.moves + 1 : 0;
    this.fuel = before?.fuel ?? FULL_TANK;
    this.damage = before?.damage ?? 0;
    this.changes = before?.changes ?? NO_CHANGES;
  }

  get path(): number[] {
    const cells: number[] = [];
    for (let line: Line | undefined = this; line; line = line.before) cells.push(line.cell);
    return cells.reverse();
  }
}

export function activeRover({ rovers, active }: LunarState): LunarRover {
  return rovers[active] as LunarRover;
}

/** The rules for the active rover, on numbered cells. */
export class DriveModel {
  readonly first: Line;
  private readonly flights: AlienFlights;
  /** Where each move's new meteor is aimed, by the number of the move, counted from the start of the search. */
  private readonly meteorOffsets: (Position | undefined)[] = [];

  /** `field` is the ground as it is in `start`. */
  constructor(
    private readonly start: LunarState,
    readonly field: Field,
  ) {
    const { position, fuel, damage } = activeRover(start);
    this.flights = new AlienFlights(start, field);
    this.first = new Line(field.cellAt(position), this.flights.first, undefined);
    this.first.fuel = fuel;
    this.first.damage = damage;
    for (const meteor of [...start.meteors].sort((a, b) => a.moves - b.moves))
      this.first.changes = [
        ...this.first.changes,
        this.meteorOn(field.cellAt(meteor), meteor.moves, this.first.changes),
      ];
  }

  /** The line after the rover has entered a cell, before the hazards move. Gives `undefined` if the move loses. */
  enter(before: Line, cell: number): Line | undefined {
    const { field } = this;
    const kind = field.kind(cell);
    if (kind === WALL && !hasDoor(before.changes, cell, 0)) return undefined;
    const line = new Line(cell, before.formation, before);
    if (kind === GOAL) return line;
    if (kind === WALL || line.changes.includes(changeOf(cell, STRIKE)))
      this.pay(line, ROUGH_GROUND.fuel, ROUGH_GROUND.damage);
    else if (kind === PICKUP && line.changes.includes(changeOf(cell, TAKEN)))
      this.pay(line, SAFE_GROUND.fuel, SAFE_GROUND.damage);
    else {
      this.pay(line, field.fuel(cell), field.damage(cell));
      if (kind === PICKUP && !this.start.setup.keepsPickups) line.changes = [...line.changes, changeOf(cell, TAKEN)];
    }
    return line.fuel > 0 && line.damage < FATAL_DAMAGE ? line : undefined;
  }

  /** Flies the aliens, and says whether the rover can drive on. */
  survivesAliens(line: Line, budget: Budget): boolean {
    const formation = this.flights.after(line.formation, line.cell, budget);
    if (formation) line.formation = formation;
    return formation !== null;
  }

  /** Brings the meteors a move nearer, announces the next, and says whether the rover can drive on. */
  survivesMeteors(line: Line): boolean {
    if (!this.start.setup.dynamic && this.start.meteors.length === 0) return true;
    const changes: number[] = [];
    for (const change of line.changes) {
      const isFalling = kindOf(change) === STRIKE && waitOf(change) === 1;
      if (isFalling && cellOf(change) === line.cell) line.damage += METEOR_DAMAGE;
      if (!isFalling || this.isSafeGround(cellOf(change), line.changes))
        changes.push(waitOf(change) > 0 ? change - 1 : change);
    }
    const announced = this.nextMeteorCell(line);
    if (announced !== undefined) changes.push(this.meteorOn(announced, WARNING_MOVES, changes));
    line.changes = changes;
    return line.damage < FATAL_DAMAGE;
  }

  /** The cells on which meteors harm a rover that drives the route, up to where it is lost. */
  cellsHarmedOn(route: string): number[] {
    const cells: number[] = [];
    let line: Line | undefined = this.first;
    for (const direction of route as Iterable<Direction>) {
      const cell: number = line.cell + (this.field.steps[DIRECTIONS.indexOf(direction)] as number);
      if (line.changes.includes(changeOf(cell, STRIKE)) || line.changes.includes(changeOf(cell, STRIKE, 1)))
        cells.push(cell);
      line = this.enter(line, cell);
      if (!line || !this.survivesMeteors(line)) break;
    }
    return cells;
  }

  /** Whether a meteor would leave the cell as it is, whatever the rover does first. */
  isNeverScarred(cell: number): boolean {
    const { field } = this;
    return field.kind(cell) === WALL || field.kind(cell) === GOAL || field.damage(cell) === ROUGH_GROUND.damage;
  }

  private pay(line: Line, fuel: number, damage: number): void {
    line.fuel = Math.min(FULL_TANK, line.fuel + fuel);
    line.damage = Math.max(0, line.damage + damage);
  }

  private isSafeGround(cell: number, changes: Changes): boolean {
    if (this.isNeverScarred(cell) || changes.includes(changeOf(cell, STRIKE))) return false;
    return this.field.kind(cell) !== PICKUP || changes.includes(changeOf(cell, TAKEN));
  }

  /** The change that a meteor will make. The first to fall on a rock only opens it, since no rover can stand there. */
  private meteorOn(cell: number, wait: number, changes: Changes): number {
    const opens = this.field.kind(cell) === WALL && !hasDoor(changes, cell, WARNING_MOVES);
    return changeOf(cell, opens ? DOOR : STRIKE, wait);
  }

  private nextMeteorCell({ cell, moves }: Line): number | undefined {
    const { meteorOffsets, start, field } = this;
    if (!start.setup.dynamic) return undefined;
    while (meteorOffsets.length <= moves)
      meteorOffsets.push(meteorOffset(start.moves + meteorOffsets.length, start.setup.seed ?? ''));
    const offset = meteorOffsets[moves];
    if (!offset) return undefined;
    const { row, col } = field.positionOf(cell);
    const place = { row: row + offset.row, col: col + offset.col };
    return contains(field, place) ? field.cellAt(place) : undefined;
  }
}
