import type { Position } from '../rules/geometry.js';

export type Mark = readonly [position: Position, character: string];

const NUMBER_EVERY = 5;

function columnRuler(cols: number): string {
  const numbers = Array.from({ length: Math.ceil(cols / NUMBER_EVERY) }, (_, index) => String(index * NUMBER_EVERY));
  return numbers
    .map((number) => number.padEnd(NUMBER_EVERY))
    .join('')
    .trimEnd();
}

/** Rows of cells in a frame with rulers, in 7-bit text. Later marks cover earlier ones. */
export function plainMap(rows: readonly string[], marks: Iterable<Mark> = []): string {
  const cells = rows.map((row) => [...row]);
  for (const [{ row, col }, character] of marks) cells[row]?.splice(col, 1, character);
  const [cols, margin] = [rows[0]?.length ?? 0, String(rows.length - 1).length];
  const edge = `${' '.repeat(margin)} +${'-'.repeat(cols)}+`;
  const lines = cells.map((row, index) => `${String(index).padStart(margin)} |${row.join('')}|`);
  return [`${' '.repeat(margin + 2)}${columnRuler(cols)}`, edge, ...lines, edge].join('\n');
}
