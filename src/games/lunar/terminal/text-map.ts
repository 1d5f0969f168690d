import { mix, THEME } from '../../../drawing/colour.js';
import { noiseAt } from '../../../drawing/noise.js';
import type { Extent } from '../../../drawing/raster.js';
import type { Canvas, Style } from '../../../terminal/canvas.js';
import { cellsIn, type Position, type Size } from '../rules/geometry.js';
import { FOG, type LunarView } from '../rules/state.js';
import { type Cell, ROCK, ROUGH, SAFE } from '../rules/terrain.js';
import type { Camera } from './camera.js';
import { hopelessLook, LOOKS, type Look, REGOLITH, TRAIL } from './looks.js';
import { frameMap, frameWholeMap, roomFor, type Viewport } from './map-frame.js';
import { allMarks, over } from './map-marks.js';
import { focusOf, isHopeless, type Scene, trailOf } from './scene.js';

const IN_FOG: Partial<Record<Cell, Style>> = {
  [SAFE]: { bg: 0x303030 },
  [ROUGH]: { fg: 0xd7af5f, bg: 0x303030 },
  [ROCK]: { fg: 0xb2b2b2, bg: 0x767676 },
};

const SQUARE: Extent = { width: 2, height: 1 };
const NARROW: Extent = { width: 1, height: 1 };
const TILES: readonly Extent[] = [{ width: 3, height: 2 }, { width: 3, height: 1 }, SQUARE, NARROW];

/** The largest tile at which the whole board shows. A board that must scroll gets square ones. */
export function textTile(canvas: Extent, board: Size): Extent {
  const fits = (tile: Extent): boolean => {
    const room = roomFor(canvas, board, tile);
    return room.rows >= board.rows && room.cols >= board.cols;
  };
  return TILES.find(fits) ?? SQUARE;
}

/** The sun stands to the north-west: rock is bright on that side, and casts a shadow on the other. */
function litLook(view: LunarView, { row, col }: Position): Look {
  const cell = view.at({ row, col }) ?? SAFE;
  const look = LOOKS[cell];
  if (look.bold || cell === FOG) return look;
  // Under fog each move redraws a rim of cells. Flat colours with short codes make that 625 bytes in place of 759.
  if (view.concealment === 'fog') return { ...look, ...IN_FOG[cell] };
  const shelter = Number(view.at({ row: row - 1, col }) === ROCK) + Number(view.at({ row, col: col - 1 }) === ROCK);
  const grained = mix(look.bg ?? REGOLITH, THEME.bright, 0.012 * Math.floor(4 * noiseAt(col, row)));
  return { ...look, bg: mix(grained, 0, shelter * (cell === ROCK ? 0.13 : 0.2)) };
}

function groundLook(scene: Scene, position: Position): Look {
  const look = litLook(scene.view, position);
  return isHopeless(scene, position) ? hopelessLook(look) : look;
}

function paintLook({ canvas, window, tile }: Viewport, { row, col }: Position, look: Look): void {
  const glyph = look.glyphs[tile.width - 1] ?? '';
  const x = (col - window.col) * tile.width;
  const y = (row - window.row) * tile.height;
  const isTexture = !look.bold && look !== LOOKS[FOG];
  for (let line = 0; line < tile.height; line++) {
    canvas.text(x, y + line, line === 0 || isTexture ? glyph : ' '.repeat(tile.width), look);
  }
}

function paintScene(viewport: Viewport, scene: Scene): void {
  const { view } = scene;
  const trail = trailOf(view);
  for (const position of cellsIn(viewport.window)) paintLook(viewport, position, groundLook(scene, position));
  for (const position of trail) paintLook(viewport, position, over(view, position, TRAIL));
  for (const [position, look] of allMarks(scene, trail)) paintLook(viewport, position, look);
}

export function paintTextMap(canvas: Canvas, scene: Scene, camera: Camera): Viewport {
  const viewport = frameMap(canvas, scene.view, textTile(canvas, scene.view), camera, focusOf(scene));
  paintScene(viewport, scene);
  return viewport;
}

/** It has no rulers, so that a standard board shows whole beside the list of missions at 80x24. */
export function paintPreview(canvas: Canvas, view: LunarView): void {
  const fits = ({ width, height }: Extent): boolean =>
    view.cols * width + 2 <= canvas.width && view.rows * height + 2 <= canvas.height;
  paintScene(frameWholeMap(canvas, view, TILES.find(fits) ?? NARROW), { view });
}
