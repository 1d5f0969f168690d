// The ideas of a winning route, which a hint tells before any move: a pickup that the route cannot do without, an alien
// that it must lure or dodge, or a way round.

import { counted } from '../../../core/text.js';
import { type Direction, distance, enteredCells, formatPosition, HEADINGS, type Position } from '../rules/geometry.js';
import { type Alien, fly } from '../rules/hazards.js';
import type { LunarRover } from '../rules/rover.js';
import type { LunarState } from '../rules/state.js';
import { type Cell, FUEL, SAFE, TERRAIN } from '../rules/terrain.js';
import { activeRover } from './drive-model.js';
import { Field, WALL } from './field.js';

export interface Idea {
  /** How many moves of the route it takes to carry it out. */
  readonly moves: number;
  readonly place: Position;
  readonly text: string;
}

/** Something that happens on a route, as the rover enters the cell of this index. */
type Milestone = { readonly index: number } & (
  | { readonly kind: 'fuel' | 'kit' | 'detour' }
  | { readonly kind: 'dodge'; readonly reversals: number }
  | { readonly kind: 'lure'; readonly alien: number }
);

/** Ideas are sought in this many moves of a route, which bounds the work on the largest boards. */
const HORIZON = 200;

/** A rover that drives away from the target within this many moves of being seen is leading the alien off. */
const FLIGHT = 3;

function isAt(a: Position, b: Position): boolean {
  return distance(a, b) === 0;
}

function endOf(milestone: Milestone): number {
  return milestone.index + (milestone.kind === 'dodge' ? milestone.reversals : 0);
}

/** A route, played out. */
class Drive {
  readonly path: readonly Position[];
  /** The ground of each cell of the path, at the time that it is entered. */
  private readonly cells: readonly Cell[];
  /** The aliens before each move, as far as the horizon. */
  readonly aliens: (readonly Alien[])[];
  private readonly rover: LunarRover;
  /** Whether each move leads away from the target, when only rock counts. */
  private readonly isAway: readonly boolean[];

  constructor(
    private readonly start: LunarState,
    private readonly route: string,
  ) {
    this.rover = activeRover(start);
    this.path = enteredCells(this.rover.position, route).map(({ row, col }) => ({ row, col }));
    this.cells = this.groundEntered();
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
    const dodges = isShortest && lures.length === 0 ? indexes.flatMap((index) => this.dodgeAt(index)) : [];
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
    const { surface } = this.start;
    const field = new Field(surface.toRows());
    const toTarget = distancesTo(field, surface.targets);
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
    return rover.fate === 'won' ? [] : [{ kind: cell === FUEL ? 'fuel' : 'kit', index }];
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

  /** A shortest win turns straight back only at a pickup, or because of an alien. */
  private dodgesAt(index: number): boolean {
    const direction = this.route[index] as Direction | undefined;
    const isReversed = direction !== undefined && this.route[index + 1] === HEADINGS[direction].opposite;
    const isFetching = this.cells.slice(index, index + 2).some((cell) => TERRAIN[cell].isPickup);
    return isReversed && !isFetching && this.start.aliens.length > 0;
  }

  /** Driving to and fro is one dodge. */
  private dodgeAt(index: number): Milestone[] {
    let reversals = 0;
    while (!this.dodgesAt(index - 1) && this.dodgesAt(index + reversals)) reversals++;
    return reversals > 0 ? [{ kind: 'dodge', index, reversals }] : [];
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

function alienInWords(aliens: readonly Alien[], index: number): string {
  const alien = aliens[index] as Alien;
  const other = aliens[1 - index];
  if (aliens.length === 1) return 'the alien';
  if (aliens.length > 2 || !other || isAt(alien, other)) return `the alien at ${formatPosition(alien)}`;
  if (Math.abs(alien.row - other.row) >= Math.abs(alien.col - other.col))
    return alien.row < other.row ? 'the upper alien' : 'the lower alien';
  return alien.col < other.col ? 'the left alien' : 'the right alien';
}

/** What else the route needs after a pickup, such as " Then 2 more, 1 kit and a lure." */
function sequelOf({ kind }: Milestone, later: readonly Milestone[]): string {
  const countOf = (wanted: Milestone['kind']): number => later.filter((other) => other.kind === wanted).length;
  const other = kind === 'fuel' ? 'kit' : 'fuel';
  const needs = [
    countOf(kind) > 0 && `${countOf(kind)} more`,
    countOf(other) > 0 && counted(countOf(other), other === 'kit' ? 'kit' : 'fuel cell'),
    countOf('lure') > 0 && 'a lure',
    countOf('dodge') > 0 && 'a dodge',
  ].filter(Boolean);
  return needs.length > 0 ? ` Then ${needs.join(', ').replace(/, ([^,]*)$/, ' and $1')}.` : '';
}

/** How things stand when a hint is given. */
interface Moment {
  readonly made: number;
  readonly aliens: readonly Alien[];
}

function inWords(milestone: Milestone, later: readonly Milestone[], site: string, { made, aliens }: Moment): string {
  const when = `${counted(milestone.index + 1 - made, 'move')} from now`;
  if (milestone.kind === 'lure') return `let ${alienInWords(aliens, milestone.alien)} see you at ${site}, ${when}.`;
  if (milestone.kind === 'dodge' && milestone.reversals > 2)
    return `drive to and fro at ${site}, to let an alien go by.`;
  if (milestone.kind === 'dodge')
    return `to dodge ${aliens.length > 1 ? 'an' : 'the'} alien, turn back at ${site}, ${when}.`;
  if (milestone.kind === 'detour') return `the direct way fails. Go round by ${site}.`;
  return `fetch the ${milestone.kind === 'fuel' ? 'fuel cell' : 'repair kit'} at ${site}.${sequelOf(milestone, later)}`;
}

/** By the number of the route's moves that are made, the idea that comes next. The active rover wins by the route. */
export function ideasOf(start: LunarState, route: string, isShortest: boolean): Idea[] {
  const drive = new Drive(start, route);
  const milestones = drive.milestones(isShortest);
  return drive.aliens.flatMap((aliens, made) => {
    const [milestone, ...later] = milestones.filter(({ index }) => index >= made);
    const place = milestone && drive.path[milestone.index];
    if (!milestone || !place) return [];
    return [
      { moves: milestone.index + 1, place, text: inWords(milestone, later, formatPosition(place), { made, aliens }) },
    ];
  });
}
