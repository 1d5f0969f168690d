// The sprites of the pixel map, at four levels of zoom. Those of the ground are in terrain-looks.ts. Their colours are
// from the 256-colour palette, so that they need no more than that to show true.

import type { Colour } from '../../../drawing/colour.js';
import type { Extent } from '../../../drawing/raster.js';

/** Row by row. Where a pixel is `undefined`, what lies beneath shows. */
export type Sprite = readonly (Colour | undefined)[];

export type Pieces = Readonly<
  Record<'rover' | 'parked' | 'wreck' | 'ghost' | 'alien' | 'meteor' | 'cursor' | 'flame', Sprite>
>;

/** The pictures for one level of zoom. */
export interface SpriteSet {
  readonly size: 'large' | 'medium' | 'small' | 'tiny';
  /** What one cell of the board takes. */
  readonly pixels: Extent;
  readonly track: Sprite;
  readonly ghostTrack: Sprite;
  readonly hopeless: Sprite;
  /** A few pixels cannot tell a rover from an alien, so the small sets have none, and glyphs stand in. */
  readonly pieces?: Pieces;
}

const INKS: Readonly<Record<string, Colour>> = {
  k: 0x121212,
  1: 0x303030,
  2: 0x444444,
  3: 0x626262,
  4: 0x8a8a8a,
  5: 0xb2b2b2,
  6: 0xdadada,
  W: 0xffffff,

  t: 0xaf875f,
  T: 0xd7af87,
  u: 0x875f5f,
  c: 0x5fd7ff,
  C: 0x0087af,
  y: 0xffd75f,
  Y: 0xd78700,
  o: 0xff8700,
  g: 0x5fd75f,
  G: 0x008700,
  b: 0x005fd7,
  m: 0xff5fff,
  M: 0xaf00af,
  r: 0xff5f5f,
  R: 0xaf0000,
};

/** Reads rows of the letters in `INKS`, separated by spaces. A dot is a hole. */
export function sprite(rows: string): Sprite {
  return [...rows.replaceAll(' ', '')].map((ink) => INKS[ink]);
}

const LARGE_SPRITES: SpriteSet = {
  size: 'large',
  pixels: { width: 6, height: 6 },
  track: sprite('...... ...... ..CC.. ..CC.. ...... ......'),
  ghostTrack: sprite('...... ..oo.. .o..o. .o..o. ..oo.. ......'),
  hopeless: sprite('R..... ...... ...... ...R.. ...... ......'),
  pieces: {
    rover: sprite('c..WW. 6..Wc. WWWWWW yyyyYY kk11kk kk..kk'),
    parked: sprite('C..55. 4..5C. 555555 CCCCCC kk11kk kk..kk'),
    wreck: sprite('..r... .ryr.4 .4y4r. 44RR44 k1kk1. .k..kk'),
    ghost: sprite('.oooo. oooooo okooko oooooo oooooo o.oo.o'),
    alien: sprite('m....m .mmmm. mWmmWm mkmmkM .MMMM. M.MM.M'),
    meteor: sprite('rr..rr r....r ...... ...... r....r rr..rr'),
    cursor: sprite('WW..WW W....W ...... ...... W....W WW..WW'),
    flame: sprite('.yWWy. .yWWy. ..yy.. ..rr.. ...r.. ......'),
  },
};

export const MEDIUM_SPRITES: SpriteSet = {
  size: 'medium',
  pixels: { width: 4, height: 4 },
  track: sprite('.... .CC. .CC. ....'),
  ghostTrack: sprite('.... .oo. .oo. ....'),
  hopeless: sprite('R... .... ..R. ....'),
  pieces: {
    rover: sprite('c.Wc WWWW yyYY k..k'),
    parked: sprite('C.5C 5555 CCCC k..k'),
    wreck: sprite('.r.. ryr4 4RR4 k1.k'),
    ghost: sprite('.oo. okko oooo o..o'),
    alien: sprite('m..m WmmW mmmM M..M'),
    meteor: sprite('r..r .... .... r..r'),
    cursor: sprite('WWWW W..W W..W WWWW'),
    flame: sprite('yWWy .yy. .rr. ....'),
  },
};

export const SMALL_SPRITES: SpriteSet = {
  size: 'small',
  pixels: { width: 2, height: 2 },
  track: sprite('.. CC'),
  ghostTrack: sprite('oo ..'),
  hopeless: sprite('R. ..'),
};

const TINY_SPRITES: SpriteSet = {
  size: 'tiny',
  pixels: { width: 1, height: 2 },
  track: sprite('. C'),
  ghostTrack: sprite('o .'),
  hopeless: sprite('R .'),
};

/** From the closest zoom to the farthest, at which the standard board fits the smallest window. */
export const SPRITE_SETS: readonly SpriteSet[] = [LARGE_SPRITES, MEDIUM_SPRITES, SMALL_SPRITES, TINY_SPRITES];

/** Flips a square sprite from left to right. */
export function mirrored(picture: Sprite): Sprite {
  const side = Math.sqrt(picture.length);
  return picture.map((_, index) => picture[index + side - 1 - 2 * (index % side)]);
}
