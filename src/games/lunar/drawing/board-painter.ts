import type { Colour } from '../../../drawing/colour.js';
import type { Extent, Point, Raster, Rect } from '../../../drawing/raster.js';
import { box, circle, disc, letter, line } from '../../../drawing/shapes.js';
import { type Direction, HEADINGS, type Position } from '../rules/geometry.js';

/** Draws on a raster in the board's own measures. A row and a column may have a fraction. */
export class BoardPainter {
  /** The pixels that a size of 1 stands for. Things stay round where a tile is tall. */
  readonly unit: number;

  /** `first` is the cell whose corner is at `corner`. */
  constructor(
    readonly raster: Raster,
    readonly tile: Extent,
    private readonly first: Position,
    private readonly corner: Point = { x: 0, y: 0 },
  ) {
    this.unit = Math.min(tile.height, 1.25 * tile.width);
  }

  rectOf({ row, col }: Position): Rect {
    const { tile, first, corner } = this;
    return { x: corner.x + (col - first.col) * tile.width, y: corner.y + (row - first.row) * tile.height, ...tile };
  }

  /** The middle of a cell, or a point so many units right of and below it. */
  at(cell: Position, right: number = 0, down: number = 0): Point {
    const { x, y, width, height } = this.rectOf(cell);
    return { x: x + width / 2 + right * this.unit, y: y + height / 2 + down * this.unit };
  }

  /** A point so many units ahead of a cell's middle and to the side of it, for something that faces that way. */
  facing(cell: Position, direction: Direction, ahead: number, aside: number): Point {
    const { row, col } = HEADINGS[direction];
    return this.at(cell, col * ahead - row * aside, row * ahead + col * aside);
  }

  disc(centre: Point, radius: number, colour: Colour, opacity: number = 1): void {
    disc(this.raster, centre, radius * this.unit, { colour, opacity });
  }

  glow(centre: Point, radius: number, colour: Colour, opacity: number): void {
    disc(this.raster, centre, 0.6 * radius * this.unit, { colour, opacity, softness: 0.8 * radius * this.unit });
  }

  circle(centre: Point, radius: number, width: number, colour: Colour): void {
    circle(this.raster, centre, radius * this.unit, { colour, width: Math.max(1, width * this.unit) });
  }

  box(centre: Point, width: number, height: number, colour: Colour): void {
    const size = { width: width * this.unit, height: height * this.unit };
    box(this.raster, centre, size, Math.min(size.width, size.height) / 4, { colour });
  }

  line(points: readonly Point[], width: number, colour: Colour): void {
    line(this.raster, points, { colour, width: Math.max(1, width * this.unit) });
  }

  letter(centre: Point, text: string, height: number, colour: Colour): void {
    letter(this.raster, centre, text, height * this.unit, colour);
  }

  /** Covers the whole of a cell. */
  tint(cell: Position, colour: Colour, opacity: number): void {
    this.raster.shade(this.rectOf(cell), colour, () => opacity);
  }
}
