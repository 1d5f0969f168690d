import { type Colour, mix } from '../drawing/colour.js';
import { attributesOf, COLOUR_BITS, type Style } from './style.js';
import { THEME } from './theme.js';

export interface Extent {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Extent, Point {}

/** Character cells, row by row. The cell after a double-width character holds the empty string. */
export class Grid implements Extent {
  readonly chars: string[];
  readonly fg: Int32Array;
  readonly bg: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.chars = new Array<string>(width * height).fill(' ');
    this.fg = new Int32Array(width * height).fill(THEME.text);
    this.bg = new Int32Array(width * height).fill(THEME.sky);
  }

  toLines(): string[] {
    return Array.from({ length: this.height }, (_, y) =>
      this.chars.slice(y * this.width, (y + 1) * this.width).join(''),
    );
  }
}

/** A part of a grid to draw on, with coordinates of its own. What falls outside it is dropped. */
export class Canvas implements Extent {
  readonly width: number;
  readonly height: number;

  constructor(
    private readonly grid: Grid,
    readonly rect: Rect = { x: 0, y: 0, width: grid.width, height: grid.height },
  ) {
    this.width = Math.max(0, Math.min(rect.width, grid.width - rect.x));
    this.height = Math.max(0, Math.min(rect.height, grid.height - rect.y));
  }

  region({ x, y, width, height }: Rect): Canvas {
    const left = Math.max(0, x);
    const top = Math.max(0, y);
    const extent = { width: Math.min(width, this.width - left), height: Math.min(height, this.height - top) };
    return new Canvas(this.grid, { x: this.rect.x + left, y: this.rect.y + top, ...extent });
  }

  centred({ width, height }: Extent): Canvas {
    return this.region({ x: (this.width - width) >> 1, y: (this.height - height) >> 1, width, height });
  }

  charAt(x: number, y: number): string | undefined {
    return this.grid.chars[this.indexOf(x, y)];
  }

  put(x: number, y: number, char: string, style: Style = {}): void {
    const index = this.indexOf(x, y);
    if (index < 0) return;
    this.grid.chars[index] = char;
    this.grid.fg[index] = (style.fg ?? THEME.text) | attributesOf(style);
    if (style.bg !== undefined) this.grid.bg[index] = style.bg;
  }

  /** For text of single-width characters. Users' text goes through Ink, which measures it. */
  text(x: number, y: number, text: string, style?: Style): void {
    for (let index = 0; index < text.length; index++) this.put(x + index, y, text.charAt(index), style);
  }

  /** Lays a see-through colour over a cell. */
  tint(x: number, y: number, colour: Colour, share: number): void {
    const index = this.indexOf(x, y);
    if (index < 0) return;
    const { fg, bg } = this.grid;
    fg[index] = mix(Number(fg[index]) & COLOUR_BITS, colour, share);
    bg[index] = mix(Number(bg[index]), colour, share);
  }

  fill(bg: Colour): void {
    const style = { bg };
    for (let y = 0; y < this.height; y++) this.text(0, y, ' '.repeat(this.width), style);
  }

  /** Copies a picture that was drawn earlier. */
  stamp(source: Grid): void {
    for (let y = 0; y < Math.min(this.height, source.height); y++) {
      const from = y * source.width;
      const to = this.indexOf(0, y);
      const count = Math.min(this.width, source.width);
      for (let x = 0; x < count; x++) this.grid.chars[to + x] = source.chars[from + x] ?? ' ';
      this.grid.fg.set(source.fg.subarray(from, from + count), to);
      this.grid.bg.set(source.bg.subarray(from, from + count), to);
    }
  }

  private indexOf(x: number, y: number): number {
    const isInside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    return isInside ? (this.rect.y + y) * this.grid.width + this.rect.x + x : -1;
  }
}
