import { mix, THEME } from '../../../drawing/colour.js';
import { type Canvas, halfBlockRaster, paintHalfBlocks } from '../../../terminal/canvas.js';
import { paintBorder } from '../../../terminal/components/page.js';
import { CURSOR, roverLook } from '../drawing/glyphs.js';
import { roversOf, type Scene } from '../drawing/scene.js';
import { type Look, TERRAIN_LOOKS } from '../drawing/terrain-looks.js';
import { cellsIn, contains, formatSize, type Position, type Window } from '../rules/geometry.js';
import type { LunarView } from '../rules/state.js';
import { TARGET } from '../rules/terrain.js';

const MAX_TARGETS = 50;

interface MinimapArea {
  readonly canvas: Canvas;
  /** Cells of the board to a pixel. */
  readonly scale: number;
}

/** Each pixel shows one cell, so the cost does not grow with the board. */
function paintTerrain({ canvas, scale }: MinimapArea, view: LunarView, window: Window, hasPixels: boolean): void {
  const raster = halfBlockRaster(canvas).fill(THEME.sky);
  for (const { row: y, col: x } of cellsIn({ row: 0, col: 0, rows: raster.height, cols: raster.width })) {
    const row = Math.floor((y + 0.5) * scale);
    const col = Math.floor((x + 0.5) * scale);
    const cell = view.at({ row, col });
    const isShown = contains(window, { row: row - window.row, col: col - window.col });
    if (cell && hasPixels)
      raster.set(
        x,
        y,
        isShown
          ? mix(TERRAIN_LOOKS[cell].minimap, THEME.bright, 0.15)
          : mix(TERRAIN_LOOKS[cell].minimap, THEME.sky, 0.45),
      );
    else if (cell && y % 2 === 0)
      canvas.put(x, y / 2, isShown ? '#' : '.', { fg: isShown ? THEME.accent : THEME.faint });
  }
  if (hasPixels) paintHalfBlocks(canvas, raster);
}

/** The whole board in small, with the part that the map shows lit. */
export function paintMinimap(room: Canvas, { view, cursor }: Scene, window: Window, hasPixels: boolean): void {
  const scale = Math.max(view.cols / (room.width - 2), view.rows / (2 * Math.max(1, room.height - 2)));
  const extent = { width: Math.ceil(view.cols / scale - 1e-9), height: Math.ceil(view.rows / scale / 2 - 1e-9) };
  const panel = room.region({ x: 0, y: 0, width: room.width, height: extent.height + 2 });
  paintBorder(panel, `Board ${formatSize(view)}`);
  const canvas = panel.centred(extent);
  const put = ({ row, col }: Position, look: Look): void =>
    canvas.put(Math.floor(col / scale), Math.floor(row / scale / 2), look.glyphs[0], look);
  paintTerrain({ canvas, scale }, view, window, hasPixels);
  for (const target of view.targets.slice(0, MAX_TARGETS)) put(target, TERRAIN_LOOKS[TARGET].glyph);
  for (const rover of roversOf(view)) put(rover, roverLook(view, rover.index));
  if (cursor) put(cursor, CURSOR);
}
