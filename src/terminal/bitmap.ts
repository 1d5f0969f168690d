import type { Colour } from '../drawing/colour.js';
import type { Canvas, Extent } from './canvas.js';

/** A picture in square pixels, two to a character cell. */
export class Bitmap implements Extent {
  readonly width: number;
  readonly height: number;
  private readonly pixels: Int32Array;

  constructor(
    private readonly canvas: Canvas,
    background: Colour,
  ) {
    this.width = canvas.width;
    this.height = 2 * canvas.height;
    this.pixels = new Int32Array(this.width * this.height).fill(background);
  }

  set(x: number, y: number, colour: Colour): void {
    if (x >= 0 && x < this.width && y >= 0 && y < this.height)
      this.pixels[Math.floor(y) * this.width + Math.floor(x)] = colour;
  }

  /** Draws it on its canvas in half blocks. A cell of one colour is a space, which takes fewer bytes. */
  flush(): void {
    const { width, pixels, canvas } = this;
    for (let y = 0; y < canvas.height; y++) {
      for (let x = 0; x < width; x++) {
        const upper = pixels[2 * y * width + x];
        const lower = pixels[(2 * y + 1) * width + x];
        canvas.put(x, y, upper === lower ? ' ' : '▀', { fg: upper, bg: lower });
      }
    }
  }
}
