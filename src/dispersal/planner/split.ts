/** One move of a plan: `sign` times its step, added to one displacement. */
export interface Share {
  readonly axis: number;
  readonly sign: number;
}

/** A split that exists is nearly always found at once, so one that takes longer is given up. */
const MAX_NODES = 400;

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + Math.abs(value), 0);
}

/** Deals out the steps, largest first, to the displacements that are still owed: depth first, and memoised. */
class Splitter {
  readonly shares: Share[] = [];
  private readonly failed = new Set<string>();

  constructor(
    private readonly owed: number[],
    private readonly steps: readonly number[],
  ) {}

  deal(): boolean {
    const { owed, shares } = this;
    const left = this.steps.slice(shares.length);
    const [step] = left;
    if (step === undefined || !this.isPossible(left)) return step === undefined && sum(owed) === 0;
    const axes = [...owed.keys()].sort((a, b) => Math.abs(owed[b] ?? 0) - Math.abs(owed[a] ?? 0));
    const sizes = axes.map((axis) => Math.abs(owed[axis] ?? 0));
    const key = `${shares.length}:${sizes}`;
    if (this.failed.has(key) || this.failed.size > MAX_NODES) return false;
    const distinct = axes.filter((_, rank) => sizes[rank] !== sizes[rank - 1]);
    if (distinct.some((axis) => this.tryOn(axis, step))) return true;
    this.failed.add(key);
    return false;
  }

  private tryOn(axis: number, step: number): boolean {
    const before = this.owed[axis] ?? 0;
    const sign = before < 0 ? -1 : 1;
    this.owed[axis] = before - sign * step;
    this.shares.push({ axis, sign });
    if (this.deal()) return true;
    this.owed[axis] = before;
    this.shares.pop();
    return false;
  }

  /** The steps must reach far enough, and the displacements that get none of the long ones must make do with ones. */
  private isPossible(left: readonly number[]): boolean {
    const long = left.filter((step) => step > 1).length;
    const unserved = this.owed
      .map(Math.abs)
      .sort((a, b) => b - a)
      .slice(long);
    return sum(this.owed) <= sum(left) && sum(unserved) <= left.length - long;
  }
}

/** Which displacement each step goes to, so that they add up exactly. Every step is used: there is no pass. */
export function split(displacements: ArrayLike<number>, steps: readonly number[]): Share[] | undefined {
  const splitter = new Splitter(Array.from(displacements), steps);
  return (sum(Array.from(displacements)) + sum(steps)) % 2 === 0 && splitter.deal() ? splitter.shares : undefined;
}
