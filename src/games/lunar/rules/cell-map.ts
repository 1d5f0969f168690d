const BITS = 4;
const WIDTH = 2 ** BITS;
/** Five levels of 16 hold 2^20 keys, which covers the largest board. */
const TOP_SHIFT = 4 * BITS;

type Branch = readonly unknown[];

function withValue(branch: Branch | undefined, shift: number, key: number, value: unknown): Branch {
  const copy: unknown[] = branch ? branch.slice() : new Array(WIDTH);
  const slot = (key >> shift) % WIDTH;
  copy[slot] = shift === 0 ? value : withValue(copy[slot] as Branch | undefined, shift - BITS, key, value);
  return copy;
}

function* entriesOf(branch: Branch | undefined, shift: number, base: number): Generator<[number, unknown]> {
  for (const [slot, child] of branch?.entries() ?? []) {
    if (child === undefined) continue;
    if (shift === 0) yield [base + slot, child];
    else yield* entriesOf(child as Branch, shift - BITS, base + (slot << shift));
  }
}

/**
 * An immutable map from cell numbers to values. It is a trie of fixed depth, so a change copies five short arrays,
 * however large the board and however many changes came before.
 */
export class CellMap<T> {
  constructor(private readonly root?: Branch) {}

  get(key: number): T | undefined {
    let node: unknown = this.root;
    for (let shift = TOP_SHIFT; shift >= 0 && node !== undefined; shift -= BITS) {
      node = (node as Branch)[(key >> shift) % WIDTH];
    }
    return node as T | undefined;
  }

  with(key: number, value: T): CellMap<T> {
    return new CellMap(withValue(this.root, TOP_SHIFT, key, value));
  }

  entries(): Iterable<[number, T]> {
    return entriesOf(this.root, TOP_SHIFT, 0) as Iterable<[number, T]>;
  }
}
