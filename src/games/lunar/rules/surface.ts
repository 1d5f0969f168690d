import { check } from '../../../core/arguments.js';
import { checkCell, checkCells, checkPosition } from './arguments.js';
import { CellMap } from './cell-map.js';
import { contains, formatPosition, type Position, positionsOf, type Size } from './geometry.js';
import { withMarks } from './marks.js';
import { ALIEN, type Cell, ROCK, SAFE, TARGET } from './terrain.js';

/** The Moon's surface: one grid that is never copied, and the cells that have changed since. Immutable. */
export class LunarSurface implements Size {
  readonly rows: number;
  readonly cols: number;

  private constructor(
    private readonly grid: readonly string[],
    private readonly changes: CellMap<Cell>,
    readonly targets: readonly Position[],
  ) {
    check(changes instanceof CellMap, 'A surface is made by LunarSurface.of(cells)', grid);
    this.rows = grid.length;
    this.cols = grid[0]?.length ?? 0;
  }

  /** From clean rows of one length, as `parseBoard` gives them. */
  static of(cells: readonly string[]): LunarSurface {
    checkCells(cells);
    const grid = cells.map((row) => row.replaceAll(ALIEN, SAFE));
    return new LunarSurface(grid, new CellMap(), positionsOf(grid, TARGET));
  }

  /** The cell there, or `undefined` off the board. */
  at(position: Position): Cell | undefined {
    checkPosition(position);
    if (!contains(this, position)) return undefined;
    return this.changes.get(this.keyOf(position)) ?? (this.grid[position.row]?.[position.col] as Cell);
  }

  with(position: Position, cell: Cell): LunarSurface {
    check(this.at(position) !== undefined, 'A cell that changes is on the board', formatPosition(position));
    checkCell(cell);
    return new LunarSurface(this.grid, this.changes.with(this.keyOf(position), cell), this.targets);
  }

  /** Why no rover can land there, or `undefined` if one can. */
  landingFault(site: Position): string | undefined {
    const cell = this.at(site);
    if (cell === ROCK) return `${formatPosition(site)} is impassable rock (X). Choose any other cell.`;
    if (cell !== undefined) return undefined;
    return `${formatPosition(site)} is off the board. Rows are 0 to ${this.rows - 1}, columns 0 to ${this.cols - 1}.`;
  }

  /** The surface as it is now, one string per row. */
  toRows(): string[] {
    const changes = [...this.changes.entries()];
    return withMarks(
      this.grid,
      changes.map(([key, cell]) => [{ row: Math.floor(key / this.cols), col: key % this.cols }, cell]),
    );
  }

  private keyOf({ row, col }: Position): number {
    return row * this.cols + col;
  }
}
