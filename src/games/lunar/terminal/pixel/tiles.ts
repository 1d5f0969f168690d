import { type Point, Raster } from '../../../../drawing/raster.js';
import { halfBlockRaster } from '../../../../terminal/canvas.js';
import type { Position } from '../../rules/geometry.js';
import type { Look } from '../looks.js';
import type { Viewport } from '../map-frame.js';
import { DUST, type Sprite } from './sprites.js';

/** A bitmap that is addressed by the cells of the board. */
export class Tiles {
  readonly bitmap: Raster;
  /** Of a cell, in pixels. */
  readonly width: number;
  readonly height: number;

  constructor(private readonly viewport: Viewport) {
    this.bitmap = halfBlockRaster(viewport.canvas).fill(DUST);
    this.width = viewport.tile.width;
    this.height = 2 * viewport.tile.height;
  }

  centreOf(position: Position): Point {
    const { x, y } = this.cornerOf(position);
    return { x: x + this.width / 2, y: y + this.height / 2 };
  }

  draw(position: Position, sprite: Sprite, lift: number = 0): void {
    const { x, y } = this.cornerOf(position);
    for (let index = 0; index < sprite.length; index++) {
      const colour = sprite[index];
      if (colour !== undefined) this.bitmap.set(x + (index % this.width), y - lift + index / this.width, colour);
    }
  }

  /** For what a sprite is too small to say: a number or an arrow. Labels go on after the bitmap. */
  label(position: Position, look: Look, place: 'middle' | 'foot' = 'middle'): void {
    const { x, y } = this.cornerOf(position);
    const { canvas, tile } = this.viewport;
    const text = look.glyphs[tile.width === 1 ? 0 : 1];
    const line = place === 'foot' ? tile.height - 1 : (tile.height - 1) >> 1;
    canvas.text(x + ((tile.width - text.length) >> 1), y / 2 + line, text, look);
  }

  private cornerOf({ row, col }: Position): Point {
    const { window } = this.viewport;
    return { x: (col - window.col) * this.width, y: (row - window.row) * this.height };
  }
}
