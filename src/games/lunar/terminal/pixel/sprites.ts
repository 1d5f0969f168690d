// The pictures of the pixel view. Their colours are from the 256-colour palette, which every terminal that shows them has.

import type { Colour } from '../../../../drawing/colour.js';
import type { Extent } from '../../../../drawing/raster.js';
import { FOG, type VisibleCell } from '../../rules/state.js';
import { FUEL, REPAIR, ROCK, ROUGH, SAFE, TARGET } from '../../rules/terrain.js';

/** Row by row. A hole lets the ground show. */
export type Sprite = readonly (Colour | undefined)[];

export type Pieces = Readonly<Record<'rover' | 'parked' | 'wreck' | 'alien' | 'meteor' | 'cursor' | 'flame', Sprite>>;

/** The pictures for one level of zoom. */
export interface SpriteSet {
  /** The characters that a cell takes. Each is two pixels tall. */
  readonly tile: Extent;
  /** Each kind of ground has one picture or a few, picked by its place. The sun stands to the north-west. */
  readonly ground: Readonly<Record<VisibleCell, readonly Sprite[]>>;
  readonly track: Sprite;
  readonly hopeless: Sprite;
  /** A few pixels cannot tell a rover from an alien, so the small sets leave the pieces to characters. */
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
  g: 0x5fd75f,
  G: 0x008700,
  b: 0x005fd7,
  m: 0xff5fff,
  M: 0xaf00af,
  r: 0xff5f5f,
  R: 0xaf0000,
};

function sprite(rows: string): Sprite {
  return [...rows.replaceAll(' ', '')].map((ink) => INKS[ink]);
}

const LARGE_SPRITES: SpriteSet = {
  tile: { width: 6, height: 3 },
  ground: {
    [FOG]: [sprite('kkkkkk kkkkkk kkkkkk kkkkkk kkkkkk kkkkkk')],
    [SAFE]: [
      sprite('...... ...... ...... ...... ...... ......'),
      sprite('...... ...... ...... ...3.. ...... ......'),
      sprite('...... .3.... ...... ...... ...... ......'),
    ],
    [ROUGH]: [sprite('.tuuu. tkk11u uk11uu u11uut u1uutT .utTt.'), sprite('.tuu.. tkk1u. uk1ut. u1utT. .utT.u ....ut')],
    [ROCK]: [
      sprite('.665.. 665543 655443 554433 44333k .1kkkk'),
      sprite('..65.. .6654. 665443 654433 54333k 1kkkkk'),
      sprite('.6..5. 665654 654543 544433 44333k .kkkk1'),
    ],
    [FUEL]: [sprite('..66.. ggggg. gWWWG. gWggG1 gWGGG1 .11111')],
    [REPAIR]: [sprite('..55.. bbWWbb bWWWWb bWWWWb bbWWbb .11111')],
    [TARGET]: [sprite('.Wyyyy .WyyY. .WyYYY .W.... .W11.. YyyY1.')],
  },
  track: sprite('...... ...... ..CC.. ..CC.. ...... ......'),
  hopeless: sprite('R..... ...... ...... ...R.. ...... ......'),
  pieces: {
    rover: sprite('c..WW. 6..Wc. WWWWWW yyyyYY kk11kk kk..kk'),
    parked: sprite('C..55. 4..5C. 555555 CCCCCC kk11kk kk..kk'),
    wreck: sprite('..r... .ryr.4 .4y4r. 44RR44 k1kk1. .k..kk'),
    alien: sprite('m....m .mmmm. mWmmWm mkmmkM .MMMM. M.MM.M'),
    meteor: sprite('rr..rr r....r ...... ...... r....r rr..rr'),
    cursor: sprite('WW..WW W....W ...... ...... W....W WW..WW'),
    flame: sprite('.yWWy. .yWWy. ..yy.. ..rr.. ...r.. ......'),
  },
};

export const MEDIUM_SPRITES: SpriteSet = {
  tile: { width: 4, height: 2 },
  ground: {
    [FOG]: [sprite('kkkk kkkk kkkk kkkk')],
    [SAFE]: [sprite('.... .... .... ....'), sprite('.... .... .... ....'), sprite('.... ..3. .... ....')],
    [ROUGH]: [sprite('.uu. uk1t u1ut .tT.'), sprite('.tu. tk1u u1uT .ut.')],
    [ROCK]: [sprite('.65. 6543 5433 1kkk'), sprite('665. 6544 443k .kkk')],
    [FUEL]: [sprite('.66. gggG gWgG gGGG')],
    [REPAIR]: [sprite('bWWb WWWW WWWW bWWb')],
    [TARGET]: [sprite('Wyyy WyYY W... WYY.')],
  },
  track: sprite('.... .CC. .CC. ....'),
  hopeless: sprite('R... .... ..R. ....'),
  pieces: {
    rover: sprite('c.Wc WWWW yyYY k..k'),
    parked: sprite('C.5C 5555 CCCC k..k'),
    wreck: sprite('.r.. ryr4 4RR4 k1.k'),
    alien: sprite('m..m WmmW mmmM M..M'),
    meteor: sprite('r..r .... .... r..r'),
    cursor: sprite('WWWW W..W W..W WWWW'),
    flame: sprite('yWWy .yy. .rr. ....'),
  },
};

export const SMALL_SPRITES: SpriteSet = {
  tile: { width: 2, height: 1 },
  ground: {
    [FOG]: [sprite('kk kk')],
    [SAFE]: [sprite('.. ..')],
    [ROUGH]: [sprite('ut uu'), sprite('uu tu')],
    [ROCK]: [sprite('65 54'), sprite('55 54')],
    [FUEL]: [sprite('gg gG')],
    [REPAIR]: [sprite('Wb bb')],
    [TARGET]: [sprite('yy yY')],
  },
  track: sprite('.. CC'),
  hopeless: sprite('R. ..'),
};

const TINY_SPRITES: SpriteSet = {
  tile: { width: 1, height: 1 },
  ground: {
    [FOG]: [sprite('k k')],
    [SAFE]: [sprite('. .')],
    [ROUGH]: [sprite('u u')],
    [ROCK]: [sprite('5 4')],
    [FUEL]: [sprite('g G')],
    [REPAIR]: [sprite('W b')],
    [TARGET]: [sprite('y y')],
  },
  track: sprite('. C'),
  hopeless: sprite('R .'),
};

/** From the closest zoom to the farthest, at which the standard board fits the smallest window. */
export const SPRITE_SETS: readonly SpriteSet[] = [LARGE_SPRITES, MEDIUM_SPRITES, SMALL_SPRITES, TINY_SPRITES];

export const DUST: Colour = 0x444444;

/** For a square sprite. */
export function mirrored(picture: Sprite): Sprite {
  const side = Math.sqrt(picture.length);
  return picture.map((_, index) => picture[index + side - 1 - 2 * (index % side)]);
}
