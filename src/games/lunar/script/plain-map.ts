import { type Mark, withMarks } from '../rules/marks.js';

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
  const cols = rows[0]?.length ?? 0;
  const margin = String(rows.length - 1).length;
  const edge = `${' '.repeat(margin)} +${'-'.repeat(cols)}+`;
  const lines = withMarks(rows, marks).map((row, index) => `${String(index).padStart(margin)} |${row}|`);
  return [`${' '.repeat(margin + 2)}${columnRuler(cols)}`, edge, ...lines, edge].join('\n');
}
