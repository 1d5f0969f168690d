import type { Size } from './geometry.js';

/** The cells, numbered row by row, that can be driven to from the sources, by walls alone. Marks them in `seen`. */
export function flood(
  { rows, cols }: Size,
  isOpen: (cell: number) => boolean,
  sources: readonly number[],
  seen: Uint8Array = new Uint8Array(rows * cols),
): number[] {
  const region: number[] = [];
  const visit = (cell: number): void => {
    if (seen[cell] !== 0 || !isOpen(cell)) return;
    seen[cell] = 1;
    region.push(cell);
  };
  sources.forEach(visit);
  for (const cell of region) {
    visit(cell - cols);
    visit(cell + cols);
    if (cell % cols > 0) visit(cell - 1);
    if (cell % cols < cols - 1) visit(cell + 1);
  }
  return region;
}
