// The lunar maps that are made of characters, and the frame and rulers round them. The text map is all glyphs. The
// pixel map is sprites, shown in half blocks. The minimap is the whole of a board that is too large for either.

import { mix, THEME } from '../../../drawing/colour.js';
import type { Extent } from '../../../drawing/raster.js';
import { type Canvas, halfBlockRaster, paintHalfBlocks } from '../../../terminal/canvas.js';
import { paintBorder } from '../../../terminal/components/page.js';
import type { Camera } from '../drawing/camera.js';
import { CURSOR, GLYPHS, groundLook, LABELS, roverLook } from '../drawing/glyphs.js';
import { focusOf, render, roversOf, type Scene, type Thing, thingsOn } from '../drawing/scene.js';
import { drawSpriteMap, drawSpriteSample, type SpriteStyle } from '../drawing/sprite-map.js';
import type { Sprite, SpriteSet } from '../drawing/sprites.js';
import { type Look, TERRAIN_LOOKS } from '../drawing/terrain-looks.js';
import { cellsIn, contains, formatSize, type Position, type Size, type Window } from '../rules/geometry.js';
import { FOG, type LunarView } from '../rules/state.js';
import { TARGET } from '../rules/terrain.js';

/** Where a map's cells go. */
interface Viewport {
  readonly canvas: Canvas;
  readonly window: Window;
  /** The characters that one cell takes. */
  readonly tile: Extent;
}

const RULER = { fg: THEME.faint };
const FOCUS = { fg: THEME.gold, bold: true };

function rulerWidth(board: Size): number {
  return String(board.rows - 1).length;
}

/** The lines of the frame and the column ruler. Tall cells that are one line short of fitting have the ruler in the frame. */
function frameLines(height: number, board: Size, tile: Extent): number {
  return tile.height > 1 && board.rows * tile.height + 2 === height ? 2 : 3;
}

/** How many cells fit inside the frame and its rulers. */
export function roomFor({ width, height }: Extent, board: Size, tile: Extent): Size {
  return {
    rows: Math.floor((height - frameLines(height, board, tile)) / tile.height),
    cols: Math.floor((width - rulerWidth(board) - 2) / tile.width),
  };
}

/** The canvas has a line for the numbers, and a line for the marks if there is room. */
function paintColumnRuler(canvas: Canvas, left: number, { window, tile }: Viewport, focus: number): void {
  const digits = String(window.col + window.cols - 1).length;
  const every = tile.width > digits ? 1 : 5;
  const xOf = (col: number): number => left + (col - window.col) * tile.width + ((tile.width - 1) >> 1);
  for (let col = window.col; col < window.col + window.cols; col++) {
    const fits = xOf(col) + String(col).length <= canvas.width;
    const isClear = every === 1 || Math.abs(xOf(col) - xOf(focus)) > digits;
    if (col % every === 0 && fits && isClear) canvas.text(xOf(col), 0, String(col), RULER);
    if (col % 5 === 0) canvas.put(xOf(col), 1, '┬', { fg: THEME.line });
  }
  if (focus < window.col || focus >= window.col + window.cols) return;
  canvas.text(Math.min(xOf(focus), canvas.width - String(focus).length), 0, String(focus), FOCUS);
  canvas.put(xOf(focus), 1, '▼', FOCUS);
}

function paintRowRuler(canvas: Canvas, margin: number, { window, tile }: Viewport, focus: number): void {
  for (let row = window.row; row < window.row + window.rows; row++) {
    const y = (row - window.row) * tile.height + ((tile.height - 1) >> 1);
    canvas.text(0, y, String(row).padStart(margin), row === focus ? FOCUS : RULER);
    if (row === focus) canvas.put(margin, y, '►', FOCUS);
  }
}

/** Draws the frame and rulers in the middle of the canvas, around as much of the board as fits. */
function frameMap(canvas: Canvas, board: Size, tile: Extent, camera: Camera, focus: Position): Viewport {
  const window = camera.aim(board, roomFor(canvas, board, tile), focus);
  const margin = rulerWidth(board);
  const width = window.cols * tile.width;
  const height = window.rows * tile.height;
  const top = frameLines(canvas.height, board, tile) - 1;
  const whole = canvas.centred({ width: margin + width + 2, height: top + height + 1 });
  whole.fill(THEME.sky);
  paintBorder(whole.region({ x: margin, y: top - 1, width: width + 2, height: height + 2 }));
  const viewport = { canvas: whole.region({ x: margin + 1, y: top, width, height }), window, tile };
  paintColumnRuler(whole.region({ x: 0, y: 0, width: whole.width, height: top }), margin + 1, viewport, focus.col);
  paintRowRuler(whole.region({ x: 0, y: top, width: whole.width, height }), margin, viewport, focus.row);
  return viewport;
}

/** Draws a frame with no rulers in the middle of the canvas, around the whole board. */
function frameWholeMap(canvas: Canvas, { rows, cols }: Size, tile: Extent): Viewport {
  const width = cols * tile.width;
  const height = rows * tile.height;
  const whole = canvas.centred({ width: width + 2, height: height + 2 });
  whole.fill(THEME.sky);
  paintBorder(whole);
  return { canvas: whole.region({ x: 1, y: 1, width, height }), window: { row: 0, col: 0, rows, cols }, tile };
}

const SQUARE: Extent = { width: 2, height: 1 };
const NARROW: Extent = { width: 1, height: 1 };
/** A small board in a window this tall has huge tiles, so that it is not lost in the sky. */
const HUGE = { tile: { width: 7, height: 3 }, leastHeight: 30 };
const TILES: readonly Extent[] = [{ width: 3, height: 2 }, { width: 3, height: 1 }, SQUARE, NARROW];

/** The largest tile of the text map at which the whole board shows. A board that must scroll gets square tiles. */
export function textTile(canvas: Extent, board: Size): Extent {
  const fits = (tile: Extent): boolean => {
    const room = roomFor(canvas, board, tile);
    return room.rows >= board.rows && room.cols >= board.cols;
  };
  if (canvas.height >= HUGE.leastHeight && fits(HUGE.tile)) return HUGE.tile;
  return TILES.find(fits) ?? SQUARE;
}

/** A texture fills a huge tile, and an object stands in its middle. */
function widened(glyph: string, width: number, isTexture: boolean): string {
  return isTexture ? glyph.padEnd(width, glyph) : glyph.padStart((width + glyph.length) >> 1).padEnd(width);
}

function paintLook({ canvas, window, tile }: Viewport, { row, col }: Position, look: Look): void {
  const x = (col - window.col) * tile.width;
  const y = (row - window.row) * tile.height;
  const { surround = ' ' } = look;
  const isTexture = !look.bold && look !== TERRAIN_LOOKS[FOG].glyph;
  const glyph = look.glyphs[tile.width - 1] ?? widened(look.glyphs[2], tile.width, isTexture);
  const middle = (tile.height - 1) >> 1;
  for (let line = 0; line < tile.height; line++) {
    canvas.text(x, y + line, line === middle || isTexture ? glyph : surround.repeat(tile.width), look);
  }
}

function paintScene(viewport: Viewport, scene: Scene): void {
  for (const cell of cellsIn(viewport.window)) paintLook(viewport, cell, groundLook(scene, cell));
  for (const thing of thingsOn(scene)) {
    const look = render(GLYPHS, thing, scene.view);
    if (look) paintLook(viewport, thing.cell, look);
  }
}

export function paintTextMap(canvas: Canvas, scene: Scene, camera: Camera): Viewport {
  const viewport = frameMap(canvas, scene.view, textTile(canvas, scene.view), camera, focusOf(scene));
  paintScene(viewport, scene);
  return viewport;
}

/** A whole board with no rulers, so that a standard board shows whole beside the list of missions at 80x24. */
export function paintPreview(canvas: Canvas, view: LunarView): void {
  const fits = ({ width, height }: Extent): boolean =>
    view.cols * width + 2 <= canvas.width && view.rows * height + 2 <= canvas.height;
  paintScene(frameWholeMap(canvas, view, TILES.find(fits) ?? NARROW), { view });
}

/** The characters that one cell of the pixel map takes. */
export function spriteTile({ pixels }: SpriteSet): Extent {
  return { width: pixels.width, height: pixels.height / 2 };
}

type Line = 'middle' | 'foot';

function paintLabel({ canvas, window, tile }: Viewport, { row, col }: Position, look: Look, line: Line): void {
  const text = look.glyphs[tile.width === 1 ? 0 : 1];
  const x = (col - window.col) * tile.width + ((tile.width - text.length) >> 1);
  const y = (row - window.row) * tile.height + (line === 'foot' ? tile.height - 1 : (tile.height - 1) >> 1);
  canvas.text(x, y, text, look);
}

/** Gives the line of its cell on which a thing's glyph goes, if it needs one beside its sprite. */
function labelPlacer(
  view: LunarView,
  things: readonly Thing[],
  { pieces }: SpriteSet,
): (thing: Thing) => Line | undefined {
  const isOnGround = ({ kind }: Thing): boolean => kind === 'sight' || kind === 'trail' || kind === 'ghostTrail';
  if (!pieces) return (thing) => (isOnGround(thing) ? undefined : 'middle');
  const keyOf = ({ cell }: Thing): number => cell.row * view.cols + cell.col;
  const bodies = new Set(things.filter(({ kind }) => kind === 'rover' || kind === 'alien').map(keyOf));
  return (thing) => {
    const { kind } = thing;
    if (isOnGround(thing) || kind === 'ghost' || kind === 'cursor' || (kind === 'rover' && !view.options.rovers))
      return undefined;
    return kind !== 'sketchTip' && bodies.has(keyOf(thing)) ? 'foot' : 'middle';
  };
}

/** Sprites in half blocks, with glyphs over them for what a sprite is too small to say: counts and directions. */
export function paintPixelMap(canvas: Canvas, scene: Scene, camera: Camera, style: SpriteStyle): Viewport {
  const viewport = frameMap(canvas, scene.view, spriteTile(style.sprites), camera, focusOf(scene));
  const raster = halfBlockRaster(viewport.canvas);
  const things = drawSpriteMap(raster, scene, viewport.window, style);
  const lineOf = labelPlacer(scene.view, things, style.sprites);
  paintHalfBlocks(viewport.canvas, raster);
  for (const thing of things) {
    const line = lineOf(thing);
    const look = line && render(style.sprites.pieces ? LABELS : GLYPHS, thing, scene.view);
    if (line && look) paintLabel(viewport, thing.cell, look, line);
  }
  return viewport;
}

/** One cell of the pixel map, for a legend. A thing with no sprite shows its glyph. */
export function paintSpriteSample(canvas: Canvas, sprites: SpriteSet, sprite: Sprite | undefined, look: Look): void {
  const window = { row: 0, col: 0, rows: 1, cols: 1 };
  const raster = halfBlockRaster(canvas);
  drawSpriteSample(raster, sprites, sprite);
  paintHalfBlocks(canvas, raster);
  if (!sprite) paintLabel({ canvas, window, tile: spriteTile(sprites) }, window, look, 'middle');
}

const MINIMAP_TARGETS = 50;
/** Its frame, and one line. */
const LEAST_MINIMAP_HEIGHT = 3;

/** Each pixel spans `scale` cells each way but shows only one, so the cost does not grow with the board. */
function paintTerrain(canvas: Canvas, scale: number, view: LunarView, window: Window, hasPixels: boolean): void {
  const raster = halfBlockRaster(canvas).fill(THEME.sky);
  for (const { row: y, col: x } of cellsIn({ row: 0, col: 0, rows: raster.height, cols: raster.width })) {
    const row = Math.floor((y + 0.5) * scale);
    const col = Math.floor((x + 0.5) * scale);
    const cell = view.at({ row, col });
    const isShown = contains(window, { row: row - window.row, col: col - window.col });
    if (!cell) continue;
    const { minimap } = TERRAIN_LOOKS[cell];
    if (hasPixels) raster.set(x, y, isShown ? mix(minimap, THEME.bright, 0.15) : mix(minimap, THEME.sky, 0.45));
    else if (y % 2 === 0) canvas.put(x, y / 2, isShown ? '#' : '.', { fg: isShown ? THEME.accent : THEME.faint });
  }
  if (hasPixels) paintHalfBlocks(canvas, raster);
}

/** The whole board in small, with the part that the map shows lit. */
export function paintMinimap(room: Canvas, { view, cursor }: Scene, window: Window, hasPixels: boolean): void {
  if (room.height < LEAST_MINIMAP_HEIGHT) return;
  const scale = Math.max(view.cols / (room.width - 2), view.rows / (2 * Math.max(1, room.height - 2)));
  const extent = { width: Math.ceil(view.cols / scale - 1e-9), height: Math.ceil(view.rows / scale / 2 - 1e-9) };
  const panel = room.region({ x: 0, y: 0, width: room.width, height: extent.height + 2 });
  paintBorder(panel, `Board ${formatSize(view)}`);
  const canvas = panel.centred(extent);
  const put = ({ row, col }: Position, look: Look): void =>
    canvas.put(Math.floor(col / scale), Math.floor(row / scale / 2), look.glyphs[0], look);
  paintTerrain(canvas, scale, view, window, hasPixels);
  for (const target of view.targets.slice(0, MINIMAP_TARGETS)) put(target, TERRAIN_LOOKS[TARGET].glyph);
  for (const rover of roversOf(view)) put(rover, roverLook(view, rover.index));
  if (cursor) put(cursor, CURSOR);
}
