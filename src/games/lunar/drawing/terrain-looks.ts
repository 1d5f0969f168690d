// How each terrain looks, in every renderer. A new terrain needs one entry here, and nothing else in drawing/ or
// terminal/ to appear on the maps.

import { type Colour, THEME } from '../../../drawing/colour.js';
import type { Position } from '../rules/geometry.js';
import { FOG, type VisibleCell } from '../rules/state.js';
import { FUEL, REPAIR, ROCK, ROUGH, SAFE, TARGET } from '../rules/terrain.js';
import type { BoardPainter } from './board-painter.js';
import { type Sprite, type SpriteSet, sprite } from './sprites.js';

/** How a cell looks in text. */
export interface Look {
  /** For cells one, two and three columns wide. */
  readonly glyphs: readonly [string, string, string];
  readonly fg?: Colour;
  /** Without one, the cell keeps the background beneath it. */
  readonly bg?: Colour;
  /** A bold look is an object, written once in a tall cell. Any other is a texture, which fills the cell. */
  readonly bold?: boolean;
  /** What fills the other lines of an object's tall cell, if the ground is to show there. */
  readonly surround?: string;
}

type CellPainter = (painter: BoardPainter, cell: Position) => void;

interface ImageLook {
  /** The terrain's main colours. A display with few colours keeps shades of these. */
  readonly hues: readonly Colour[];
  /** The ground is gravel, and not dust. */
  readonly isRough?: true;
  /** Drawn under the fixtures of the cell and of its neighbours. */
  readonly shadow?: CellPainter;
  /** What stands on the ground, or `null` for bare ground. It must reach no farther than the next cell. */
  readonly fixture: CellPainter | null;
}

interface TerrainLook {
  readonly glyph: Look;
  /** Flat colours for the glyph, in a game with fog. */
  readonly inFog?: Pick<Look, 'fg' | 'bg'>;
  readonly minimap: Colour;
  /** One sprite or a few for each zoom. A cell's place picks among them. The sun stands to the north-west. */
  readonly sprites: Readonly<Record<SpriteSet['size'], readonly Sprite[]>>;
  readonly image: ImageLook;
}

export const REGOLITH: Colour = 0x23252e;
export const DUST: Colour = 0x6c7080;
export const GRAVEL: Colour = 0xa8763f;
const STONE: Colour = 0xc4c8d4;
const FUEL_GREEN: Colour = 0x3fdc6a;
const REPAIR_BLUE: Colour = 0x2f7fff;

export const TERRAIN_LOOKS: Readonly<Record<VisibleCell, TerrainLook>> = {
  [FOG]: {
    glyph: { glyphs: [':', ': ', ':  '], fg: 0x303030, bg: 0x121212 },
    minimap: 0x121212,
    sprites: {
      large: [sprite('kkkkkk kkkkkk kkkkkk kkkkkk kkkkkk kkkkkk')],
      medium: [sprite('kkkk kkkk kkkk kkkk')],
      small: [sprite('kk kk')],
      tiny: [sprite('k k')],
    },
    image: { hues: [], fixture: null },
  },
  [SAFE]: {
    glyph: { glyphs: [' ', '  ', '   '], bg: REGOLITH },
    inFog: { bg: 0x303030 },
    minimap: 0x303030,
    sprites: {
      large: [
        sprite('...... ...... ...... ...... ...... ......'),
        sprite('...... ...... ...... ...3.. ...... ......'),
        sprite('...... .3.... ...... ...... ...... ......'),
      ],
      medium: [sprite('.... .... .... ....'), sprite('.... .... .... ....'), sprite('.... ..3. .... ....')],
      small: [sprite('.. ..')],
      tiny: [sprite('. .')],
    },
    image: { hues: [DUST], fixture: null },
  },
  [ROUGH]: {
    glyph: { glyphs: ['-', '--', '---'], fg: 0xc99a5b, bg: 0x433629 },
    inFog: { fg: 0xd7af5f, bg: 0x303030 },
    minimap: 0x875f3f,
    sprites: {
      large: [sprite('.tuuu. tkk11u uk11uu u11uut u1uutT .utTt.'), sprite('.tuu.. tkk1u. uk1ut. u1utT. .utT.u ....ut')],
      medium: [sprite('.uu. uk1t u1ut .tT.'), sprite('.tu. tk1u u1uT .ut.')],
      small: [sprite('ut uu'), sprite('uu tu')],
      tiny: [sprite('u u')],
    },
    image: { hues: [GRAVEL], isRough: true, fixture: null },
  },
  [ROCK]: {
    glyph: { glyphs: ['X', 'XX', 'XXX'], fg: 0xa9adba, bg: 0x737786 },
    inFog: { fg: 0xb2b2b2, bg: 0x767676 },
    minimap: 0x808080,
    sprites: {
      large: [
        sprite('.665.. 665543 655443 554433 44333k .1kkkk'),
        sprite('..65.. .6654. 665443 654433 54333k 1kkkkk'),
        sprite('.6..5. 665654 654543 544433 44333k .kkkk1'),
      ],
      medium: [sprite('.65. 6543 5433 1kkk'), sprite('665. 6544 443k .kkk')],
      small: [sprite('65 54'), sprite('55 54')],
      tiny: [sprite('5 4')],
    },
    image: {
      // The second hue is the dust between boulders, tinted red at a site that cannot win.
      hues: [STONE, 0x8c4a58],
      shadow: (painter, cell) => painter.boulderShadow(cell),
      fixture: (painter, cell) => painter.boulder(cell, STONE),
    },
  },
  [FUEL]: {
    glyph: { glyphs: ['F', 'F ', ' F '], fg: 0x87ff87, bg: 0x1c5a34, bold: true },
    minimap: 0x008700,
    sprites: {
      large: [sprite('..66.. ggggg. gWWWG. gWggG1 gWGGG1 .11111')],
      medium: [sprite('.66. gggG gWgG gGGG')],
      small: [sprite('gg gG')],
      tiny: [sprite('g G')],
    },
    image: { hues: [0x4f9a70, FUEL_GREEN], fixture: drawFuel },
  },
  [REPAIR]: {
    glyph: { glyphs: ['R', 'R ', ' R '], fg: THEME.bright, bg: 0x005fd7, bold: true },
    minimap: 0x005fd7,
    sprites: {
      large: [sprite('..55.. bbWWbb bWWWWb bWWWWb bbWWbb .11111')],
      medium: [sprite('bWWb WWWW WWWW bWWb')],
      small: [sprite('Wb bb')],
      tiny: [sprite('W b')],
    },
    image: { hues: [REPAIR_BLUE], fixture: drawRepair },
  },
  [TARGET]: {
    glyph: { glyphs: ['$', '$$', '<$>'], fg: THEME.sky, bg: THEME.gold, bold: true },
    minimap: THEME.gold,
    sprites: {
      large: [sprite('.Wyyyy .WyyY. .WyYYY .W.... .W11.. YyyY1.')],
      medium: [sprite('Wyyy WyYY W... WYY.')],
      small: [sprite('yy yY')],
      tiny: [sprite('y y')],
    },
    image: { hues: [THEME.gold], fixture: drawTarget },
  },
};

function drawFuel(painter: BoardPainter, cell: Position): void {
  painter.glow(painter.at(cell), 0.85, FUEL_GREEN, 0.35);
  painter.box(painter.at(cell, 0.06, 0.1), 0.66, 0.78, 0x0a1a10);
  painter.box(painter.at(cell, 0, -0.36), 0.3, 0.18, 0xd8ffe0);
  painter.box(painter.at(cell, 0, 0.04), 0.62, 0.74, FUEL_GREEN);
  painter.letter(painter.at(cell, 0.02, 0.04), 'F', 0.42, 0x06280f);
}

function drawRepair(painter: BoardPainter, cell: Position): void {
  painter.glow(painter.at(cell), 0.85, REPAIR_BLUE, 0.35);
  painter.box(painter.at(cell, 0.06, 0.08), 0.8, 0.7, 0x0a1020);
  painter.box(painter.at(cell), 0.76, 0.66, REPAIR_BLUE);
  painter.box(painter.at(cell), 0.46, 0.14, THEME.bright);
  painter.box(painter.at(cell), 0.14, 0.46, THEME.bright);
}

function drawTarget(painter: BoardPainter, cell: Position): void {
  const centre = painter.at(cell);
  painter.glow(centre, 1.15, THEME.gold, 0.75);
  painter.disc(centre, 0.5, 0x3a2a00);
  painter.circle(centre, 0.42, 0.12, THEME.gold);
  painter.circle(centre, 0.22, 0.08, THEME.gold);
  painter.disc(centre, 0.09, THEME.bright);
}
