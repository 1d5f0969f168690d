// The screen as a grid of styled characters, and the canvas through which a picture paints its part of it.

import { type Colour, mix, THEME } from '../drawing/colour.js';
import { type Extent, Raster, type Rect } from '../drawing/raster.js';

/** Without `bg`, what is drawn keeps the background beneath it. */
export interface Style {
  readonly fg?: Colour;
  readonly bg?: Colour;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly italic?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
  readonly strikethrough?: boolean;
}

// A cell keeps its attributes in its foreground colour, above the colour's 24 bits.
export const COLOUR_BITS = 0xffffff;
export const BOLD = 1 << 24;
export const DIM = 1 << 25;
export const ITALIC = 1 << 26;
export const UNDERLINE = 1 << 27;
export const INVERSE = 1 << 28;
export const STRIKETHROUGH = 1 << 29;
/** With one of these even a space shows its foreground colour. */
export const SHOWS_ON_SPACE = UNDERLINE | INVERSE | STRIKETHROUGH;

export function attributesOf({ bold, dim, italic, underline, inverse, strikethrough }: Style): number {
  const weight = (bold ? BOLD : 0) | (dim ? DIM : 0) | (italic ? ITALIC : 0);
  return weight | (underline ? UNDERLINE : 0) | (inverse ? INVERSE : 0) | (strikethrough ? STRIKETHROUGH : 0);
}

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
    for (let y = 0; y < this.height && this.width > 0; y++) {
      const from = this.indexOf(0, y);
      this.grid.chars.fill(' ', from, from + this.width);
      this.grid.fg.fill(THEME.text, from, from + this.width);
      this.grid.bg.fill(bg, from, from + this.width);
    }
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

/** A raster that fills a canvas in half blocks. Its pixels are square, two to a character cell. */
export function halfBlockRaster({ width, height }: Extent): Raster {
  return new Raster(width, 2 * height);
}

/** Shows a `halfBlockRaster`. A cell of one colour is a space, which takes fewer bytes. */
export function paintHalfBlocks(canvas: Canvas, { width, pixels }: Raster): void {
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < width; x++) {
      const upper = pixels[2 * y * width + x];
      const lower = pixels[(2 * y + 1) * width + x];
      canvas.put(x, y, upper === lower ? ' ' : '▀', { fg: upper, bg: lower });
    }
  }
}

const EIGHTHS = ' ▁▂▃▄▅▆▇█';

/** A chart's column, standing on the bottom of the canvas. `colourOf` is given rows counted from the bottom. */
export function paintColumn(canvas: Canvas, x: number, eighths: number, colourOf: (row: number) => Colour): void {
  for (let row = 0; 8 * row < eighths; row++)
    canvas.put(x, canvas.height - 1 - row, EIGHTHS.charAt(Math.min(8, eighths - 8 * row)), { fg: colourOf(row) });
}

/** The pixels in an area of characters, given those in one character. */
export function pixelsIn(area: Extent, cell: Extent): Extent {
  return { width: area.width * cell.width, height: area.height * cell.height };
}
