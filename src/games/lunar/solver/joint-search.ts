import { BackwardSearch } from './backward-search.js';
import type { Budget } from './budget.js';
import type { Field, Start } from './field.js';
import { type Findings, NOTHING } from './findings.js';
import { pathWins } from './path-wins.js';
import { PickupRegions, type RegionSizes } from './pickup-regions.js';

/** Of the sizes tried on boards of rough ground and repair kits, these did best. */
const REGION_SIZES: RegionSizes = { firstRadius: 3, growth: 2 };
/** A round goes on for this many moves past its first route that cheats, to gather others. */
const MOVES_PAST_CHEAT = 4;

/** One call's starts and answers, by cell. */
interface Progress {
  /** The starts that are not yet proved. */
  readonly open: Map<number, Start>;
  readonly found: Map<number, Findings>;
}

/** Proves many starts at once, by backward searches that remember ever more of the pickups that they use. */
export class JointSearch {
  private readonly regions: PickupRegions;

  constructor(private readonly field: Field) {
    this.regions = new PickupRegions(field, REGION_SIZES);
  }

  /** The findings for starts on different cells, in their order. */
  find(starts: readonly Start[], budget: Budget): Findings[] {
    const progress: Progress = { open: new Map(starts.map((start) => [start.cell, start])), found: new Map() };
    // Each search begins with a pass over the board.
    const canSearch = (): boolean => progress.open.size > 0 && budget.left > this.field.size;
    if (canSearch()) budget.lend(budget.left / 2, (part) => this.findWins(progress, part));
    while (canSearch()) {
      const cheats = this.proveRound(progress, budget);
      if (cheats.length === 0 || !cheats.every((path) => this.regions.forbid(path, budget))) break;
    }
    // What the regions have learnt serves the next call, unless they have grown too costly.
    if (progress.open.size > 0) this.regions.clear();
    return starts.map(({ cell }) => progress.found.get(cell) ?? NOTHING);
  }

  /** Wins come before proofs, so that a start has a route even if the work runs out. */
  private findWins({ open, found }: Progress, budget: Budget): void {
    const search = new BackwardSearch(this.field, open, budget);
    for (let path = search.nextPath(); path; path = search.nextPath()) {
      found.set(path[0] as number, { path, isProved: false });
    }
  }

  /** Settles what the present regions can, and returns the paths that cheated. */
  private proveRound(progress: Progress, budget: Budget): number[][] {
    const search = new BackwardSearch(this.field, progress.open, budget, this.regions);
    const cheats: number[][] = [];
    for (let path = search.nextPath(); path; ) {
      const win = this.winAsShortAs(path, progress);
      if (win) this.settle(progress, path[0] as number, win);
      else cheats.push(path);
      path = search.nextPath(cheats[0] && cheats[0].length - 1 + MOVES_PAST_CHEAT);
    }
    if (search.isExhausted) for (const cell of search.waiting.keys()) this.settle(progress, cell, undefined);
    return cheats;
  }

  private winAsShortAs(relaxed: readonly number[], { open, found }: Progress): readonly number[] | undefined {
    const cell = relaxed[0] as number;
    const known = found.get(cell)?.path;
    if (known?.length === relaxed.length) return known;
    return pathWins(this.field, open.get(cell) as Start, relaxed) ? relaxed : undefined;
  }

  private settle({ open, found }: Progress, cell: number, path: readonly number[] | undefined): void {
    open.delete(cell);
    found.set(cell, { path, isProved: true });
  }
}
