/** Lower case, without accents. */
export function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Its letters and digits alone, folded. */
export function letters(name: string): string {
  return folded(name).replace(/[^\p{L}\p{N}]/gu, '');
}

export function compareCodes(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** Numbers are padded, so that 2 comes before 10. */
function sortKey(name: string): string {
  return folded(name).replace(/\d+/g, (digits) => digits.padStart(12, '0'));
}

/** By name and then by id. No locale changes the order, so that reports repeat. */
export function inNameOrder<T extends { readonly student: string; readonly id: string | null }>(
  all: readonly T[],
): T[] {
  return all
    .map((one) => ({ one, key: [sortKey(one.student), one.student, sortKey(one.id ?? '')].join('\0') }))
    .sort((a, b) => compareCodes(a.key, b.key))
    .map(({ one }) => one);
}

export function groupedBy<T, K>(all: Iterable<T>, keyOf: (one: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const one of all) {
    const key = keyOf(one);
    const group = groups.get(key);
    if (group) group.push(one);
    else groups.set(key, [one]);
  }
  return groups;
}
