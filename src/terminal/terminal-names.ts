// What a terminal calls itself (XTVERSION), and the terminals in which true images have been seen to work.

export interface TerminalName {
  /** In lower case. It has only letters and digits, so it is safe to store and to show. */
  readonly product: string;
  readonly version: readonly number[];
}

/** The earliest version of each in which both games have been played with images. docs/images.md has the same table. */
const SEEN_TO_WORK = new Map<string, readonly number[]>([
  ['foot', [1, 13, 1]],
  ['kitty', [0, 23, 1]],
  ['konsole', [22, 12, 3]],
  ['xterm', [379]],
]);

/** Reads `kitty(0.26.5)` or `Konsole 22.12.3`. A text of any other form has no version, so `xterm.js` is not xterm. */
export function nameIn(text: string): TerminalName | undefined {
  const [, product, version] = /^([a-z][a-z\d]{0,31})(?:[ (](\d{1,9}(?:\.\d{1,9}){0,3}))?/i.exec(text) ?? [];
  return product ? { product: product.toLowerCase(), version: version?.split('.').map(Number) ?? [] } : undefined;
}

/** A multiplexer answers with its own name, so it is never taken for the terminal around it. */
export function isSeenToWork({ product, version }: TerminalName): boolean {
  const differences = SEEN_TO_WORK.get(product)?.map((part, index) => (version[index] ?? 0) - part);
  return differences !== undefined && (differences.find((difference) => difference !== 0) ?? 0) >= 0;
}
