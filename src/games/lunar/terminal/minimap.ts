import { type Colour, mix, THEME } from '../../../drawing/colour.js';
import { type Canvas, halfBlockRaster, paintHalfBlocks } from '../../../terminal/canvas.js';
import { paintBorder } from '../../../terminal/components/page.js';
import { cellsIn, contains, formatSize, type Position, type Window } from '../rules/geometry.js';
import { FOG, type LunarView, type VisibleCell } from '../rules/state.js';
import { FUEL, REPAIR, ROCK, ROUGH, SAFE, TARGET } from '../rules/terrain.js';
import { CURSOR, LOOKS, type Look, roverLook } from './looks.js';
import { roversByDepth, type Scene } from './scene.js';

const SHADES: Readonly<Record<VisibleCell, Colour>> = {
  [FOG]: 0x121212,
  [SAFE]: 0x303030,
  [ROUGH]: 0x875f3f,
  [ROCK]: 0x808080,
  [FUEL]: 0x008700,
  [REPAIR]: 0x005fd7,
  [TARGET]: THEME.gold,
};
const MAX_TARGETS = 50;

interface MinimapArea {
  readonly canvas: Canvas;
  /** Cells of the board to a pixel. */
  readonly scale: number;
}

/** Each pixel shows one cell, so the cost does not grow with the board. */
function paintTerrain({ canvas, scale }: MinimapArea, view: LunarView, window: Window, hasPixels: boolean): void {
  const bitmap = halfBlockRaster(canvas).fill(THEME.sky);
  for (const { row: y, col: x } of cellsIn({ row: 0, col: 0, rows: bitmap.height, cols: bitmap.width })) {
    const row = Math.floor((y + 0.5) * scale);
    const col = Math.floor((x + 0.5) * scale);
    const cell = view.at({ row, col });
    const isShown = contains(window, { row: row - window.row, col: col - window.col });
    if (cell && hasPixels)
      bitmap.set(x, y, isShown ? mix(SHADES[cell], THEME.bright, 0.15) : mix(SHADES[cell], THEME.sky, 0.45));
    else if (cell && y % 2 === 0)
      canvas.put(x, y / 2, isShown ? '#' : '.', { fg: isShown ? THEME.accent : THEME.faint });
  }
  if (hasPixels) paintHalfBlocks(canvas, bitmap);
}

/** The whole board in small, with the part that the map shows lit. */
export function paintMinimap(room: Canvas, { view, cursor }: Scene, window: Window, hasPixels: boolean): void {
  const scale = Math.max(view.cols / (room.width - 2), view.rows / (2 * Math.max(1, room.height - 2)));
  const extent = { width: Math.ceil(view.cols / scale - 1e-9), height: Math.ceil(view.rows / scale / 2 - 1e-9) };
  const panel = room.region({ x: 0, y: 0, width: room.width, height: extent.height + 2 });
  paintBorder(panel, `Board ${formatSize(view)}`);
  const canvas = panel.centred(extent);
  const mark = ({ row, col }: Position, look: Look): void =>
    canvas.put(Math.floor(col / scale), Math.floor(row / scale / 2), look.glyphs[0], look);
  paintTerrain({ canvas, scale }, view, window, hasPixels);
  for (const target of view.targets.slice(0, MAX_TARGETS)) mark(target, LOOKS[TARGET]);
  for (const [index, { position }] of roversByDepth(view)) mark(position, roverLook(view, index));
  if (cursor) mark(cursor, CURSOR);
}
