import type { Colour } from '../drawing/colour.js';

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
