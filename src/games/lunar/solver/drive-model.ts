import { contains, DIRECTIONS, type Direction, type Position } from '../rules/geometry.js';
import { markOffset } from '../rules/hazards.js';
import type { LunarRover } from '../rules/rover.js';
import { METEOR_DAMAGE, WARNING_MOVES } from '../rules/setup.js';
import type { LunarState } from '../rules/state.js';
import { FATAL_DAMAGE, FULL_TANK, ROUGH, SAFE, TERRAIN } from '../rules/terrain.js';
import { AlienFlights, type Formation } from './alien-flights.js';
import type { Budget } from './budget.js';
import { type Field, GOAL, PICKUP, WALL } from './field.js';
import { type Changes, cellOf, changeOf, DOOR, hasDoor, kindOf, STRIKE, TAKEN, waitOf } from './ground-changes.js';

const ROUGH_GROUND = TERRAIN[ROUGH];
const SAFE_GROUND = TERRAIN[SAFE];
const NO_CHANGES: Changes = [];

/** One way of driving from the start, and the game as it then stands. */
export class Line {
  readonly moves: number;
  fuel: number;
  damage: number;
  /** Since the start. Those that can no longer matter may be left out. */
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

/** The rules for the active rover, restated on numbered cells, since a search makes millions of moves. */
export class DriveModel {
  readonly first: Line;
  private readonly flights: AlienFlights;
  /** By the number of the move, counted from the start of the search. */
  private readonly markOffsets: (Position | undefined)[] = [];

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
      this.first.changes = [...this.first.changes, this.markOn(field.cellAt(meteor), meteor.moves, this.first.changes)];
  }

  /** The line after the rover has entered a cell, before the hazards move. There is none if that loses. */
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

  /** Brings the meteors a move nearer, marks the next, and says whether the rover can drive on. */
  survivesMeteors(line: Line): boolean {
    if (!this.start.setup.dynamic && this.start.meteors.length === 0) return true;
    const changes: number[] = [];
    for (const change of line.changes) {
      const isFalling = kindOf(change) === STRIKE && waitOf(change) === 1;
      if (isFalling && cellOf(change) === line.cell) line.damage += METEOR_DAMAGE;
      if (!isFalling || this.isSafeGround(cellOf(change), line.changes))
        changes.push(waitOf(change) > 0 ? change - 1 : change);
    }
    const marked = this.markedCell(line);
    if (marked !== undefined) changes.push(this.markOn(marked, WARNING_MOVES, changes));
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

  /** No rover can stand under the first meteor that falls on a rock. */
  private markOn(cell: number, wait: number, changes: Changes): number {
    const opens = this.field.kind(cell) === WALL && !hasDoor(changes, cell, WARNING_MOVES);
    return changeOf(cell, opens ? DOOR : STRIKE, wait);
  }

  private markedCell({ cell, moves }: Line): number | undefined {
    const { markOffsets, start, field } = this;
    if (!start.setup.dynamic) return undefined;
    while (markOffsets.length <= moves)
      markOffsets.push(markOffset(start.moves + markOffsets.length, start.setup.seed ?? ''));
    const offset = markOffsets[moves];
    if (!offset) return undefined;
    const { row, col } = field.positionOf(cell);
    const mark = { row: row + offset.row, col: col + offset.col };
    return contains(field, mark) ? field.cellAt(mark) : undefined;
  }
}
