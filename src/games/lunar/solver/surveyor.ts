import { Budget } from './budget.js';
import { WALL } from './field.js';
import { SiteRecords } from './site-records.js';
import { landedAt, type RoverState, type Solver, WORK } from './solver.js';

/** No one site may use up the work of all the others. */
export const SITE_WORK = WORK / 4;
/** What a site may take in the first round, as a share of the survey's work. */
const FIRST_SHARE = 1 / 800;
/** Each round gives a site this many times the work of the one before. */
const GROWTH = 6;
/** Of the work that is left, the share for the search that serves many sites at once. */
const JOINT_SHARE = 0.75;
/** That search holds a path for each of its sites, so it is given only the nearest. */
const JOINT_SITES = 50_000;

/** Spends one budget on all the sites of a board, the easy ones first. A site is its index in reading order. */
export class Surveyor {
  private readonly records: SiteRecords;
  private readonly budget: Budget;
  /** Reading the tables takes no longer than building them did, and goes on when the work has run out. */
  private readonly reading = new Budget(Number.POSITIVE_INFINITY);
  private readonly size: number;
  private settled = 0;

  /** `onProgress` hears the share that is done. */
  constructor(
    private readonly solver: Solver,
    work: number,
    onProgress?: (share: number) => void,
  ) {
    this.size = solver.field.rows * solver.field.cols;
    this.records = new SiteRecords(this.size);
    this.budget = new Budget(work, (spent) => onProgress?.(Math.max(this.settled / this.size, spent / work)));
  }

  run(): SiteRecords {
    const { budget, solver } = this;
    const firstWork = FIRST_SHARE * budget.limit;
    budget.lend(budget.left / 2, (part) => solver.prepare(part));
    let open = this.nearestFirst(this.lookUp(this.passableSites()));
    if (open.every((site) => this.solveAlone(site, firstWork))) return this.records;
    budget.lend(budget.left / 2, (part) => solver.prepareFuel(part));
    open = this.lookUp(open);
    budget.lend(JOINT_SHARE * budget.left, (part) => this.solveTogether(open.slice(0, JOINT_SITES), part));
    for (let work = firstWork; work < GROWTH * SITE_WORK && !budget.isSpent; work *= GROWTH) {
      open = open.filter((site) => !this.solveAlone(site, Math.min(work, SITE_WORK)));
    }
    this.lookUp(open);
    return this.records;
  }

  private roverAt(site: number): RoverState {
    const { cols } = this.solver.field;
    return landedAt({ row: Math.floor(site / cols), col: site % cols });
  }

  private *passableSites(): Generator<number> {
    const { field } = this.solver;
    for (let site = 0; site < this.size; site++) {
      if (field.kind(field.cellAt(this.roverAt(site).position)) !== WALL) yield site;
    }
  }

  /** Settles the sites that the tables answer, and returns those that are still open. */
  private lookUp(sites: Iterable<number>): number[] {
    const open: number[] = [];
    for (const site of sites) if (!this.isInTables(site)) open.push(site);
    this.settled = this.size - open.length;
    return open;
  }

  private isInTables(site: number): boolean {
    if (this.records.isProved(site)) return true;
    const moves = this.solver.lookUp(this.roverAt(site), this.reading);
    if (moves !== undefined) this.records.noteProof(site, moves);
    return moves !== undefined;
  }

  private nearestFirst(sites: readonly number[]): number[] {
    const byMoves = new Map<number, number[]>();
    for (const site of sites) {
      const moves = this.solver.leastMoves(this.roverAt(site), this.reading);
      const peers = byMoves.get(moves) ?? [];
      peers.push(site);
      byMoves.set(moves, peers);
    }
    return [...byMoves].sort(([first], [second]) => first - second).flatMap(([, peers]) => peers);
  }

  /** Whether the site is proved, with at most this much more work. */
  private solveAlone(site: number, work: number): boolean {
    const { budget, records, solver } = this;
    if (records.isProved(site) || budget.isSpent) return records.isProved(site);
    if (!this.isInTables(site)) budget.lend(work, (part) => records.note(site, solver.solve(this.roverAt(site), part)));
    if (records.isProved(site)) this.settled++;
    return records.isProved(site);
  }

  private solveTogether(sites: readonly number[], budget: Budget): void {
    const rovers = sites.map((site) => this.roverAt(site));
    for (const [index, solution] of this.solver.solveTogether(rovers, budget).entries()) {
      this.records.note(sites[index] as number, solution);
    }
  }
}
