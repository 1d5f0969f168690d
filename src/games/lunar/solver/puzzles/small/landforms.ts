// The landforms that the ground of a small puzzle is drawn with: craters, mesas, ridges and rilles. Only whole numbers
// are used, so a seed draws the same ground on every engine.

import { clamp } from '../../../../../core/numbers.js';
import type { Random } from '../../../../../core/random.js';
import type { Position } from '../../../rules/geometry.js';
import { type Cell, ROCK, ROUGH, SAFE } from '../../../rules/terrain.js';
import { ALL_CELLS, cellsAt, positionOf, rimOf, SIZE, stepsBetween } from './grid.js';

const LAST_ROW = SIZE.rows - 1;
const LAST_COL = SIZE.cols - 1;

/** The cells within an ellipse, whose height and width are odd numbers of cells. */
export function ellipse(centre: Position, height: number, width: number): number[] {
  return ALL_CELLS.filter((cell) => {
    const down = 2 * (positionOf(cell).row - centre.row) * width;
    const across = 2 * (positionOf(cell).col - centre.col) * height;
    return 10 * (down * down + across * across) <= 8 * height * height * width * width;
  });
}

/** A ground while it is being drawn. */
export class Landscape {
  readonly cells = new Array<Cell>(ALL_CELLS.length).fill(SAFE);

  constructor(readonly random: Random) {}

  between(least: number, most: number): number {
    return least + this.random.below(most - least + 1);
  }

  /** A flat floor within a wall, which has no gap yet. A wide one may have a central peak. */
  crater(centre: Position, height: number, width: number): void {
    const floor = ellipse(centre, height, width);
    this.walled(floor);
    if (height >= 5 && this.random.below(3) > 0) this.paint(ellipse(centre, 1, width - 4), ROCK);
  }

  mesa(centre: Position): void {
    const shoulder = { row: centre.row + this.between(-1, 1), col: centre.col + this.between(-1, 1) };
    this.paint([...ellipse(centre, 3, this.random.pick([3, 5])), ...ellipse(shoulder, 3, 3)], ROCK);
  }

  /** A wall that winds from the top edge to the bottom edge, near a column. */
  ridge(col: number): void {
    const line = this.winding(col, SIZE.rows, 2).map(([row, across]) => ({ row, col: across }));
    this.paint(cellsAt(line), ROCK);
  }

  /** A wall that winds in from the left edge or the right, near a row. */
  spur(row: number, length: number, isFromLeft: boolean): void {
    const line = this.winding(row, length, 3).map(([col, down]) => ({
      row: down,
      col: isFromLeft ? col : LAST_COL - col,
    }));
    this.paint(cellsAt(line), ROCK);
  }

  /** A channel between two walls, with a bay or two in its sides. */
  rille(row: number): void {
    const first = this.between(1, 3);
    const line = this.winding(row, this.between(9, 12), 7).map(([along, down]) => ({ row: down, col: first + along }));
    const bays = [0, 1]
      .map(() => this.random.pick(line))
      .map((at) => ({ ...at, row: at.row + this.random.pick([-1, 1]) }));
    this.walled(cellsAt([...line, ...bays]));
    this.paint(cellsAt([{ row, col: first - 1 }]), SAFE);
  }

  /** A gently winding line from edge to edge, across the board near a row or down it near a column. */
  line(middle: number, way: 'across' | 'down'): Position[] {
    const points = this.winding(middle, way === 'across' ? SIZE.cols : SIZE.rows, 5);
    return points.map(([along, aside]) => (way === 'across' ? { row: aside, col: along } : { row: along, col: aside }));
  }

  /** Rough ground at the foot of some rock. */
  scree(): void {
    const rock = ALL_CELLS.filter((cell) => this.cells[cell] === ROCK);
    const foot = rimOf(rock);
    const middle = this.random.pick(foot);
    this.paint(
      foot.filter((cell) => stepsBetween(cell, middle) <= 2 && this.cells[cell] === SAFE),
      ROUGH,
    );
  }

  /** Covers the safe ground of an ellipse with rough ground. */
  boulderField(height: number, width: number): void {
    const centre = { row: this.between(0, LAST_ROW), col: this.between(0, LAST_COL) };
    const safe = ellipse(centre, height, width).filter((cell) => this.cells[cell] === SAFE);
    this.paint(safe, ROUGH);
  }

  paint(region: readonly number[], cell: Cell): void {
    for (const index of region) this.cells[index] = cell;
  }

  /** Safe ground within a wall. */
  walled(floor: readonly number[]): void {
    this.paint(rimOf(floor), ROCK);
    this.paint(floor, SAFE);
  }

  /** A line as pairs of along and across. It steps aside about once in `run` cells, and stays within 1 of `middle`. */
  private winding(middle: number, length: number, run: number): [number, number][] {
    const line: [number, number][] = [];
    let across = middle;
    let straight = 0;
    for (let along = 0; along < length; along++, straight++) {
      line.push([along, across]);
      if (straight < 2 || this.random.below(run) > 0) continue;
      across = clamp(across + this.random.pick([-1, 1]), middle - 1, middle + 1);
      line.push([along, across]);
      straight = 0;
    }
    return line;
  }
}
