// The search among aliens and meteors. It goes breadth first and keeps only the most promising lines of each length, so
// it proves its answer only if it gave no line up. hazard-solver.ts runs it ever more widely.

import { FULL_TANK } from '../rules/terrain.js';
import type { BoundTable } from './bounds.js';
import type { Budget } from './budget.js';
import {
  cellOf,
  DOOR,
  type DriveModel,
  isAsGood,
  kindOf,
  type Line,
  STRIKE,
  signatureOf,
  waitOf,
} from './drive-model.js';
import { GOAL } from './field.js';

/** What a line costs to make and to sort, in the units of a budget, and what each of its changes adds. */
const LINE_WORK = 40;
const CHANGE_WORK = 4;
/** A narrow search spreads its lines over at least this many cells, so that they do not all meet one dead end. */
const SPREAD = 32;

/** Lower bounds on the moves to a win, which hold whatever the hazards do. */
export interface Bounds {
  readonly byDamage: BoundTable;
  /** The moves that a line still needs at least, by both its gauges. */
  byGauges(line: Line, budget: Budget): number;
}

export interface BeamQuery {
  readonly model: DriveModel;
  readonly bounds: Bounds;
  /** Only routes of fewer moves are wanted. */
  readonly limit: number;
  /** The most lines that are kept after each move. */
  readonly width: number;
  /** The cells on which meteors do harm, if not all. Such a search is much smaller, but its route may not really win. */
  readonly harmedCells?: ReadonlySet<number> | undefined;
  readonly budget: Budget;
}

export interface BeamFindings {
  readonly route: string | undefined;
  /** No line was given up. So the route is the shortest or, without a route, none is under the limit. */
  readonly isComplete: boolean;
}

export function leastMoves({ byDamage, byGauges }: Bounds, line: Line, budget: Budget): number {
  return Math.max(byDamage.bound(line.cell, line.fuel, line.damage, budget), byGauges(line, budget));
}

/** The nearest to a win comes first, then the one with the best gauges, then the one with the best ground. */
function rankOf({ fuel, damage, changes }: Line, toWin: number): number {
  const harms = changes.reduce((sum, change) => sum + (kindOf(change) === DOOR ? -1 : 1), 0);
  return (toWin * 256 + damage - fuel) * 16 + harms;
}

export class BeamSearch {
  private isComplete = true;

  constructor(private readonly query: BeamQuery) {}

  run(): BeamFindings {
    const { model, budget } = this.query;
    for (let lines = [model.first]; lines.length > 0; ) {
      const longer: Line[] = [];
      for (const line of lines) {
        if (budget.isSpent) return { route: undefined, isComplete: false };
        const win = this.extend(line, longer);
        if (win) return { route: model.field.routeOf(win.path), isComplete: this.isComplete };
      }
      lines = this.bestOf(longer);
    }
    return { route: undefined, isComplete: this.isComplete };
  }

  /** Adds the lines that are one move longer, or gives the one that wins. */
  private extend(before: Line, longer: Line[]): Line | undefined {
    const { model, budget, limit } = this.query;
    for (const step of model.field.steps) {
      const line = model.enter(before, before.cell + step);
      if (!line || line.moves >= limit) continue;
      if (model.field.kind(line.cell) === GOAL) return line;
      budget.spent += LINE_WORK + CHANGE_WORK * line.changes.length;
      if (this.goesOn(line)) longer.push(line);
    }
    return undefined;
  }

  /** Lets the hazards move, and ranks the line if it may still win under the limit. */
  private goesOn(line: Line): boolean {
    const { model, bounds, budget, limit } = this.query;
    if (!model.survivesMeteors(line)) return false;
    const toWin = leastMoves(bounds, line, budget);
    if (line.moves + toWin >= limit || !model.survivesAliens(line, budget)) return false;
    if (line.changes.length > 0) line.changes = line.changes.filter((change) => this.matters(change, line));
    line.signature = signatureOf(line.changes);
    line.rank = rankOf(line, toWin);
    return true;
  }

  /** Whether a win under the limit could meet the change. Lines that differ only in other changes count as one. */
  private matters(change: number, line: Line): boolean {
    const { model, bounds, budget, limit, harmedCells } = this.query;
    const cell = cellOf(change);
    const wait = waitOf(change);
    // To come back to its own cell the rover must first leave it.
    const away = model.field.distance(line.cell, cell) || 2;
    if (kindOf(change) === STRIKE) {
      const canHit = away <= wait && (wait - away) % 2 === 0;
      if (harmedCells?.has(cell) === false || (!canHit && model.isNeverScarred(cell))) return false;
    }
    const arrival = line.moves + Math.max(away, kindOf(change) === DOOR ? wait + 1 : wait);
    const leastDamage = model.field.hasRepairs ? 0 : line.damage;
    return arrival + bounds.byDamage.bound(cell, FULL_TANK, leastDamage, budget) < limit;
  }

  /** The best lines that no other line beats, as many as the width allows. */
  private bestOf(lines: Line[]): Line[] {
    const { model, width, budget } = this.query;
    const kept: Line[] = [];
    const peersByPlace = new Map<number, Line[]>();
    const countByCell = new Map<number, number>();
    for (const line of lines.sort((a, b) => a.rank - b.rank)) {
      const count = countByCell.get(line.cell) ?? 0;
      const isFull = kept.length >= width || count >= width / SPREAD || budget.isSpent;
      if (isFull && !this.isComplete) continue;
      const place = line.formation.id * model.field.size + line.cell;
      const peers = peersByPlace.get(place) ?? [];
      if (this.isBeaten(line, peers)) continue;
      if (isFull) this.isComplete = false;
      if (peers.push(line) === 1) peersByPlace.set(place, peers);
      countByCell.set(line.cell, count + 1);
      kept.push(line);
    }
    return kept;
  }

  /** Whether a peer has gauges and ground that are as good. Peers are lines on the same cell among the same aliens. */
  private isBeaten({ fuel, damage, changes, signature }: Line, peers: readonly Line[]): boolean {
    const { budget } = this.query;
    for (const peer of peers) {
      budget.spent++;
      if ((peer.signature & ~signature) !== 0 || peer.fuel < fuel || peer.damage > damage) continue;
      budget.spent += changes.length;
      if (isAsGood(peer.changes, changes)) return true;
    }
    return false;
  }
}
