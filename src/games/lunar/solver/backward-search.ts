// The search from the targets that serves many starts at once. A survey runs it for the sites that are hard to solve
// one by one, and `Solver` runs it for one start when A* has run out of work. A path "cheats" if it takes a pickup
// twice.

import { FATAL_DAMAGE, FULL_TANK, MOVE_COST } from '../rules/terrain.js';
import { type Budget, LABEL_COST } from './budget.js';
import { type Field, type Findings, GOAL, NOTHING, PICKUP, pathWins, type Start, WALL } from './field.js';
import { BEATEN, CELL, DAMAGE, Frontier, FUEL, LAST_PICKUP, Labels, MAX_LABELS, MOVES, NONE, USED } from './labels.js';
import { PickupRegions, type RegionSizes } from './pickup-regions.js';

/**
 * A breadth-first search from the targets to many starts at once. A label says what a label of `BoundTable` does, and
 * also which pickups its route counts on. The rover must not have entered those before.
 *
 * With regions it is a relaxation: it misses no route, but one that it finds may use a pickup twice. Without them its
 * routes all win, but it compares labels by their gauges alone, so it may miss a route.
 */
class BackwardSearch {
  /** The starts that have not been reached, by cell. */
  readonly waiting: Map<number, Start>;
  private readonly labels: Labels;
  private readonly frontier: Frontier;
  private extended = 0;

  constructor(
    private readonly field: Field,
    starts: ReadonlyMap<number, Start>,
    private readonly budget: Budget,
    private readonly regions?: PickupRegions,
  ) {
    this.waiting = new Map(starts);
    this.labels = new Labels(field.size);
    this.frontier = new Frontier(this.labels, budget);
    budget.spent += field.size + LABEL_COST * starts.size;
    for (let cell = 0; cell < field.size; cell++) {
      if (field.kind(cell) === GOAL) this.labels.add(cell, 0, 1, FATAL_DAMAGE - 1, NONE);
    }
  }

  /** Nothing is left to try, so the starts that still wait are out of this search's reach. */
  get isExhausted(): boolean {
    return this.extended === this.labels.count;
  }

  /** The shortest path of the next start to be reached, if one is within the budget and this many moves. */
  nextPath(mostMoves: number = Number.POSITIVE_INFINITY): number[] | undefined {
    const { labels, budget } = this;
    while (this.waiting.size > 0 && !this.isExhausted && !budget.isSpent && labels.count < MAX_LABELS) {
      const label = labels.nth(this.extended);
      if (labels.get(label, MOVES) > mostMoves) break;
      this.extended++;
      if (labels.get(label, FUEL) === BEATEN) continue;
      this.extend(label);
      if (this.reachesStart(label)) return this.handOver(label);
    }
    return undefined;
  }

  private reachesStart(label: number): boolean {
    const { labels } = this;
    const start = this.waiting.get(labels.get(label, CELL));
    return start !== undefined && start.fuel >= labels.get(label, FUEL) && start.damage <= labels.get(label, DAMAGE);
  }

  private handOver(label: number): number[] {
    this.waiting.delete(this.labels.get(label, CELL));
    this.budget.spent += 2 * LABEL_COST * this.labels.get(label, MOVES);
    return this.labels.pathFrom(label);
  }

  /** A pickup is either taken on this visit, or crossed as safe ground and left for an earlier one. */
  private extend(label: number): void {
    const { field, labels, regions } = this;
    const cell = labels.get(label, CELL);
    const used = labels.get(label, USED);
    const bit = regions ? regions.bitAt(cell) : 0;
    const isSingleUse = regions ? bit !== 0 : field.kind(cell) === PICKUP;
    this.budget.spent += 2 * LABEL_COST;
    if (isSingleUse && (regions ? (used & bit) !== 0 : this.countsOn(label, cell))) return;
    const lastPickup = labels.get(label, LAST_PICKUP);
    this.stepBack(label, field.fuel(cell), field.damage(cell), used | bit, isSingleUse ? label : lastPickup);
    if (isSingleUse) this.stepBack(label, -MOVE_COST, 0, used, lastPickup);
  }

  private countsOn(label: number, pickup: number): boolean {
    const { labels } = this;
    for (let at = labels.get(label, LAST_PICKUP); at !== NONE; at = labels.get(at, LAST_PICKUP)) {
      if (labels.get(at, CELL) === pickup) return true;
      this.budget.spent++;
    }
    return false;
  }

  /** Labels the cells from which the parent's cell can be entered, when entering adds this much to the gauges. */
  private stepBack(parent: number, addedFuel: number, addedDamage: number, used: number, lastPickup: number): void {
    const { field, labels, frontier, regions } = this;
    const fuel = Math.max(1, labels.get(parent, FUEL) - addedFuel);
    const damage = Math.min(FATAL_DAMAGE - 1, labels.get(parent, DAMAGE) - addedDamage);
    if (fuel > FULL_TANK || damage < 0) return;
    for (const step of field.steps) {
      const cell = labels.get(parent, CELL) + step;
      const remembered = regions ? used & regions.keptAt(cell) : 0;
      if (field.kind(cell) === WALL || field.kind(cell) === GOAL) continue;
      if (frontier.covers(cell, fuel, damage, remembered)) continue;
      const label = labels.add(cell, labels.get(parent, MOVES) + 1, fuel, damage, parent);
      labels.set(label, USED, remembered);
      labels.set(label, LAST_PICKUP, lastPickup);
      frontier.dropBeatenBy(label);
    }
  }
}

/** Of the sizes tried on boards of rough ground and repair kits, these did best. */
const REGION_SIZES: RegionSizes = { firstRadius: 3, growth: 2 };
/** After a round finds a path that cheats, it searches this many moves further, to gather other such paths. */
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
