// The pixel map: the scene in sprites of a few pixels each, with the animations of a landing, a crash and a win.

import { type Colour, THEME } from '../../../drawing/colour.js';
import { noiseAt } from '../../../drawing/noise.js';
import type { Point, Raster } from '../../../drawing/raster.js';
import { cellsIn, type Position, type Window } from '../rules/geometry.js';
import type { LunarRover } from '../rules/rover.js';
import type { LunarView } from '../rules/state.js';
import { SAFE } from '../rules/terrain.js';
import {
  isHopeless,
  type Looks,
  type RoverCell,
  render,
  type Scene,
  SIGHT_TINT,
  type Thing,
  thingsOn,
} from './scene.js';
import { mirrored, type Pieces, type Sprite, type SpriteSet } from './sprites.js';
import { TERRAIN_LOOKS } from './terrain-looks.js';

/** A short animation over one cell. `share` runs from 0 to 1. */
export interface Effect {
  readonly kind: 'landing' | 'crash' | 'win';
  readonly share: number;
}

export const EFFECT_MS: Readonly<Record<Effect['kind'], number>> = { landing: 700, crash: 1000, win: 1400 };

const SPARKS = 48;
const SPARK_COLOURS: Readonly<Record<Effect['kind'], readonly Colour[]>> = {
  landing: [0xb2b2b2, 0x8a8a8a],
  crash: [0xffffff, 0xffd75f, 0xff8700, 0xff5f5f, 0xaf0000],
  win: [0xffd75f, 0xffffff, 0x5fd7ff, 0x5fd75f, 0xff5fff],
};
/** How far sparks fly, in pixels. */
const REACH: Readonly<Record<Effect['kind'], number>> = { landing: 8, crash: 13, win: 20 };
/** The share of a landing after which the rover is down, and the dust rises. */
const TOUCHDOWN = 0.6;
const DROP = 20;

/** How many pixels above the ground the rover is. */
function altitudeOf(effect: Effect | undefined): number {
  return effect?.kind === 'landing' ? Math.round(DROP * Math.max(0, 1 - effect.share / TOUCHDOWN) ** 2) : 0;
}

/** Dust, debris or fireworks, thrown out from a point and thinning as they go. */
function drawSparks(raster: Raster, { x, y }: Point, { kind, share }: Effect): void {
  const flown = kind === 'landing' ? (share - TOUCHDOWN) / (1 - TOUCHDOWN) : share;
  const colours = SPARK_COLOURS[kind];
  for (let spark = 0; flown > 0 && spark < SPARKS * (1 - flown ** 3); spark++) {
    const angle = 2 * Math.PI * noiseAt(spark, 1);
    const radius = REACH[kind] * (0.4 + 0.6 * noiseAt(spark, 2)) * Math.sqrt(flown);
    const down = radius * Math.sin(angle) * (kind === 'landing' ? 0.4 : 1);
    raster.set(x + radius * Math.cos(angle), y + down, colours[spark % colours.length] ?? 0);
  }
}

/** What the pixel map is drawn with in one frame. */
export interface SpriteStyle {
  readonly sprites: SpriteSet;
  readonly effect?: Effect | undefined;
}

/** The raster, and all that a thing's look may need. */
interface Sheet extends SpriteStyle {
  readonly raster: Raster;
  readonly window: Window;
  readonly view: LunarView;
}

/** What shows through the holes in the ground's sprites. */
const BACKGROUND: Colour = 0x444444;

function cornerOf({ row, col }: Position, { window, sprites: { pixels } }: Sheet): Point {
  return { x: (col - window.col) * pixels.width, y: (row - window.row) * pixels.height };
}

function drawSprite(raster: Raster, { x, y }: Point, sprite: Sprite, width: number): void {
  for (let index = 0; index < sprite.length; index++) {
    const colour = sprite[index];
    if (colour !== undefined) raster.set(x + (index % width), y + index / width, colour);
  }
}

/** Draws a sprite on a cell, or `lift` pixels above it. */
function put(sheet: Sheet, cell: Position, sprite: Sprite = [], lift: number = 0): void {
  const { x, y } = cornerOf(cell, sheet);
  drawSprite(sheet.raster, { x, y: y - lift }, sprite, sheet.sprites.pixels.width);
}

/** The index of the rover that an effect plays over. */
function animatedIndex({ view, effect }: Sheet): number {
  return effect?.kind === 'landing' ? view.rovers.length - 1 : view.active;
}

function roverSprite(pieces: Pieces, { position, fate }: LunarRover, isActive: boolean): Sprite {
  if (fate && fate !== 'won') return pieces.wreck;
  const sprite = isActive ? pieces.rover : pieces.parked;
  return position.before && position.before.col > position.col ? mirrored(sprite) : sprite;
}

function drawRover({ index, rover }: RoverCell, sheet: Sheet): void {
  const { pieces, pixels } = sheet.sprites;
  if (!pieces) return;
  const lift = index === animatedIndex(sheet) ? altitudeOf(sheet.effect) : 0;
  if (lift > 0) put(sheet, rover.position, pieces.flame, lift - pixels.height + 1);
  put(sheet, rover.position, roverSprite(pieces, rover, index === sheet.view.active), lift);
}

/** A pickup or a target is known by its colour, so it is left as it is. */
function drawSight(cell: Position, sheet: Sheet): void {
  if (TERRAIN_LOOKS[sheet.view.at(cell) ?? SAFE].glyph.bold) return;
  sheet.raster.shade({ ...cornerOf(cell, sheet), ...sheet.sprites.pixels }, SIGHT_TINT, () => 0.35);
}

/** The cell is washed in gold, since the glyph alone is lost on a pale sprite. */
function drawLandmark(cell: Position, sheet: Sheet): void {
  sheet.raster.shade({ ...cornerOf(cell, sheet), ...sheet.sprites.pixels }, THEME.gold, () => 0.65);
}

/** A sprite is too small for a count or an arrow. Whoever shows the map writes glyphs over it for those. */
const SPRITES: Looks<Sheet> = {
  ghostTrail: (cell, sheet) => put(sheet, cell, sheet.sprites.ghostTrack),
  sight: drawSight,
  trail: (cell, sheet) => put(sheet, cell, cell.isLatest ? [] : sheet.sprites.track),
  parting: null,
  ghost: (cell, sheet) => put(sheet, cell, sheet.sprites.pieces?.ghost),
  sketchStep: null,
  impact: null,
  threat: null,
  sketchLine: null,
  arrow: null,
  landmark: drawLandmark,
  alien: (cell, sheet) => put(sheet, cell, sheet.sprites.pieces?.alien),
  rover: drawRover,
  meteor: (cell, sheet) => put(sheet, cell, sheet.sprites.pieces?.meteor),
  sketchTip: null,
  cursor: (cell, sheet) => put(sheet, cell, sheet.sprites.pieces?.cursor),
};

function drawGround(sheet: Sheet, scene: Scene): void {
  const { size, hopeless } = sheet.sprites;
  sheet.raster.fill(BACKGROUND);
  for (const cell of cellsIn(sheet.window)) {
    const choices = TERRAIN_LOOKS[scene.view.at(cell) ?? SAFE].sprites[size];
    put(sheet, cell, choices[Math.floor(choices.length * noiseAt(cell.col, cell.row))]);
    if (isHopeless(scene, cell)) put(sheet, cell, hopeless);
  }
}

/** Fills a raster with the cells of a window. Gives the things on the map, for the glyphs that go over them. */
export function drawSpriteMap(raster: Raster, scene: Scene, window: Window, style: SpriteStyle): Thing[] {
  const sheet = { ...style, raster, window, view: scene.view };
  const things = thingsOn(scene);
  drawGround(sheet, scene);
  for (const thing of things) render(SPRITES, thing, sheet);
  const animated = scene.view.rovers[animatedIndex(sheet)];
  if (style.effect && animated) {
    const { x, y } = cornerOf(animated.position, sheet);
    const { width, height } = style.sprites.pixels;
    drawSparks(raster, { x: x + width / 2, y: y + height / 2 }, style.effect);
  }
  return things;
}

/** One sprite on bare ground, for a legend. */
export function drawSpriteSample(raster: Raster, { pixels }: SpriteSet, sprite: Sprite = []): void {
  drawSprite(raster.fill(BACKGROUND), { x: 0, y: 0 }, sprite, pixels.width);
}
