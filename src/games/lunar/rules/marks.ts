import type { Position } from './geometry.js';

export type Mark = readonly [position: Position, character: string];

/** Rows of cells with some of them replaced. Later marks cover earlier ones. */
export function withMarks(cells: readonly string[], marks: Iterable<Mark>): string[] {
  const changed = new Map<number, string[]>();
  for (const [{ row, col }, character] of marks) {
    const characters = changed.get(row) ?? [...(cells[row] ?? '')];
    characters[col] = character;
    changed.set(row, characters);
  }
  return cells.map((text, row) => changed.get(row)?.join('') ?? text);
}
