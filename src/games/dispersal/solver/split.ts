// The classic planner's last step: it shares the remaining steps out among the displacements that the annealer chose,
// so that each adds up exactly.

/** One move of a plan: `sign` times its step, added to one displacement. */
export interface Share {
  readonly axis: number;
  readonly sign: number;
}

/** A split that exists is nearly always found soon, so one that takes longer is given up. */
const MAX_TRIES = 10_000;

function sum(values: readonly number[], part: (value: number) => number = Math.abs): number {
  let total = 0;
  for (const value of values) total += part(value);
  return total;
}

/**
 * Makes up one displacement after another from the steps that are left: depth first, and memoised.
 * The shortest go first, since they can be made in the fewest ways. `slack` is what may still be wasted on steps that cancel.
 */
class Splitter {
  private readonly kinds: readonly number[];
  /** How many steps of each kind are left. */
  private readonly left: number[];
  /** For each displacement and kind, how many steps it takes, less those that it takes backwards. */
  private readonly taken: Int8Array;
  private readonly deadEnds = new Set<number>();
  tries = 0;

  constructor(
    private readonly targets: readonly { readonly axis: number; readonly length: number }[],
    private readonly steps: readonly number[],
  ) {
    this.kinds = [...new Set(steps)];
    this.left = this.kinds.map((kind) => sum(steps, (step) => Number(step === kind)));
    this.taken = new Int8Array(targets.length * this.kinds.length);
  }

  /** In the order of the steps. Those that no displacement took go there and back. */
  get shares(): Share[] {
    return this.kinds.flatMap((_, kind) => [
      ...this.targets.flatMap(({ axis }, index) => {
        const count = this.taken[index * this.kinds.length + kind] as number;
        return Array.from({ length: Math.abs(count) }, () => ({ axis, sign: Math.sign(count) }));
      }),
      ...Array.from({ length: this.left[kind] as number }, (_, index) => ({ axis: 1, sign: index % 2 ? -1 : 1 })),
    ]);
  }

  makeUp(index: number, slack: number): boolean {
    const target = this.targets[index];
    if (!target) return this.left.every((count) => count % 2 === 0);
    let key = index;
    for (const count of this.left) key = key * (this.steps.length + 1) + count;
    if (this.deadEnds.has(key)) return false;
    if (this.take(index, 0, target.length, slack)) return true;
    this.deadEnds.add(key);
    return false;
  }

  /** Tries as many steps of one kind as fit, then fewer, then one backwards, and last one too many. */
  private take(index: number, kind: number, rest: number, slack: number): boolean {
    const step = this.kinds[kind];
    if (step === undefined) return rest === 0 && this.makeUp(index + 1, slack);
    const left = this.left[kind] as number;
    const most = Math.min(left, Math.floor(Math.abs(rest) / step));
    const options = step === 1 ? 1 : most + 3;
    for (let option = 0; option < options && this.tries++ < MAX_TRIES; option++) {
      const count = (rest < 0 ? -1 : 1) * (option === most + 2 ? most + 1 : most - option);
      const waste = Math.abs(count) * step + Math.abs(rest - count * step) - Math.abs(rest);
      if (waste > slack || Math.abs(count) > left) continue;
      this.left[kind] = left - Math.abs(count);
      this.taken[index * this.kinds.length + kind] = count;
      if (this.take(index, kind + 1, rest - count * step, slack - waste)) return true;
    }
    this.left[kind] = left;
    return false;
  }
}

/** Quick tests that rule out most hopeless splits without a search. */
function isPossible(lengths: readonly number[], steps: readonly number[], slack: number): boolean {
  const isOdd = (value: number): number => value & 1;
  if (slack < 0 || slack % 2 === 1 || sum(lengths, isOdd) > sum(steps, isOdd)) return false;
  // A step that fits in no displacement overshoots, and the way back uses up at least two of the slack.
  const overshoots = (step: number, index: number): number =>
    index + 1 - sum(lengths, (length) => Math.floor(Math.abs(length) / step));
  return steps.every((step, index) => step === 1 || step === steps[index + 1] || 2 * overshoots(step, index) <= slack);
}

interface Split {
  /** Absent if no split was found. */
  readonly shares?: readonly Share[] | undefined;
  readonly tries: number;
}

/** Which displacement each step goes to, so that they add up exactly. The steps are largest first, and all are used. */
export function split(displacements: Iterable<number>, steps: readonly number[]): Split {
  const lengths = [...displacements];
  const slack = sum(steps) - sum(lengths);
  if (!isPossible(lengths, steps, slack)) return { tries: 0 };
  const targets = lengths.map((length, axis) => ({ axis, length })).filter(({ length }) => length !== 0);
  targets.sort((a, b) => Math.abs(a.length) - Math.abs(b.length));
  // A last displacement of nothing lets spare steps of different kinds cancel.
  const splitter = new Splitter([...targets, { axis: 1, length: 0 }], steps);
  return { shares: splitter.makeUp(0, slack) ? splitter.shares : undefined, tries: splitter.tries };
}
