import { clamp } from '../../../core/numbers.js';
import { type Colour, THEME } from '../../../drawing/colour.js';
import { type Extent, keepingLast, type Point, type Raster } from '../../../drawing/raster.js';
import { letter, widthOfLettering } from '../../../drawing/shapes.js';
import type { Canvas } from '../../../terminal/canvas.js';
import type { Frame, FrameImages } from '../../../terminal/screen.js';
import { distance, type Position, type Window } from '../rules/geometry.js';
import { alienThreats } from '../rules/previews.js';
import type { LunarView } from '../rules/state.js';
import { TARGET } from '../rules/terrain.js';
import type { Camera } from '../terminal/camera.js';
import { type BoardLayout, boardLayout } from '../terminal/image-layout.js';
import type { ImageSample } from '../terminal/legend-entries.js';
import { focusOf, hazardsOf, isHopeless, pickKey, roversByDepth, type Scene } from '../terminal/scene.js';
import { BoardPainter } from './board-painter.js';
import { FUEL_GREEN, REPAIR_BLUE, STONE } from './fixtures.js';
import { Glide } from './glide.js';
import {
  drawArrow,
  drawCursor,
  drawMeteor,
  drawSketch,
  drawThreat,
  drawTracks,
  headingBetween,
  PENCIL,
} from './overlays.js';
import { ALIEN_PINK, drawAlien, drawRover, drawWreck } from './pieces.js';
import { DUST, GRAVEL, type Regolith, regolithFor } from './regolith.js';
import { TerrainImage } from './terrain-image.js';

const HUES: readonly Colour[] = [
  DUST,
  GRAVEL,
  STONE,
  0x8c4a58,
  0x4f9a70,
  FUEL_GREEN,
  REPAIR_BLUE,
  THEME.gold,
  THEME.accent,
  ALIEN_PINK,
  PENCIL,
  THEME.bad,
];
/** Of a line of text. */
const LETTERING = 0.46;

const lastRegolith = keepingLast<Regolith>();
const lastTerrain = keepingLast<TerrainImage>();
const glide = new Glide();

interface Framing extends BoardLayout {
  readonly window: Window;
  readonly lineHeight: number;
}

function terrainOf(scene: Scene, { window, tile }: Framing): Raster {
  const size = `${tile.width} ${tile.height}`;
  const regolith = lastRegolith(size, () => regolithFor(tile));
  const terrain = lastTerrain(
    `${size} ${window.rows} ${window.cols}`,
    () => new TerrainImage({ rows: window.rows, cols: window.cols }, tile, regolith),
  );
  return terrain.update({ at: (cell) => scene.view.at(cell), isHopeless: (cell) => isHopeless(scene, cell) }, window);
}

/** Every row, and every column that there is room for. Those of the focus are gold. */
function drawRulers(painter: BoardPainter, { window, margin, tile, lineHeight }: Framing, focus: Position): void {
  const height = LETTERING * lineHeight;
  const room = widthOfLettering(`${window.col + window.cols}`, height) + 6;
  const write = (centre: Point, number: number, isFocus: boolean): void =>
    letter(painter.raster, centre, `${number}`, height, isFocus ? THEME.gold : THEME.faint);
  for (let row = window.row; row < window.row + window.rows; row++)
    write({ x: margin.width / 2 - 1, y: painter.at({ row, col: 0 }).y }, row, row === focus.row);
  for (let col = window.col; col < window.col + window.cols; col++) {
    const isClear = tile.width >= room || (col % 5 === 0 && Math.abs(col - focus.col) * tile.width >= room);
    if (isClear || col === focus.col)
      write({ x: painter.at({ row: 0, col }).x, y: margin.height / 2 }, col, col === focus.col);
  }
}

function drawRovers(painter: BoardPainter, view: LunarView, places: readonly Position[]): void {
  for (const [index, { position, fate }] of roversByDepth(view)) {
    const heading = (position.before && headingBetween(position.before, position)) ?? 'd';
    const place = places[index] ?? position;
    if (fate && fate !== 'won') drawWreck(painter, place);
    else drawRover(painter, place, heading, index === view.active, view.options.rovers ? index + 1 : undefined);
  }
}

function drawOverGround(painter: BoardPainter, window: Window, scene: Scene, places: readonly Position[]): void {
  const { view, arrows = [], sketch, cursor } = scene;
  const hazards = hazardsOf(scene);
  const hasRover = (cell: Position): boolean => view.rovers.some(({ position }) => distance(position, cell) === 0);
  const tip = sketch?.shorter && !sketch.failure ? sketch.rover.position : cursor;
  for (const [index, { position }] of view.rovers.entries())
    drawTracks(painter, window, position, places[index] ?? position);
  for (const threat of alienThreats(hazards)) drawThreat(painter, threat);
  drawSketch(painter, scene);
  for (const arrow of arrows) if (view.at(arrow) !== TARGET) drawArrow(painter, arrow, THEME.good);
  for (const alien of hazards.aliens) drawAlien(painter, alien, alien.facing);
  drawRovers(painter, view, places);
  for (const meteor of hazards.meteors.toReversed()) drawMeteor(painter, meteor, hasRover(meteor));
  if (tip) drawCursor(painter, tip);
}

function drawBoard(raster: Raster, framing: Framing, scene: Scene, places: readonly Position[]): void {
  const { window, tile, margin } = framing;
  const corner = { x: margin.width, y: margin.height };
  const painter = new BoardPainter(raster, tile, window, corner);
  const terrain = terrainOf(scene, framing);
  raster.pixels.fill(THEME.sky);
  raster.stamp(terrain, corner);
  raster.clip = { ...corner, width: terrain.width, height: terrain.height };
  drawOverGround(painter, window, scene, places);
  raster.clip = raster.bounds;
  drawRulers(painter, framing, focusOf(scene));
}

/** The cell of the board that lies under the middle of a character. */
function cellUnder({ x, y }: Point, cell: Extent, { window, margin, tile }: Framing): Position {
  const row = Math.floor(((y + 0.5) * cell.height - margin.height) / tile.height);
  const col = Math.floor(((x + 0.5) * cell.width - margin.width) / tile.width);
  return { row: window.row + clamp(row, 0, window.rows - 1), col: window.col + clamp(col, 0, window.cols - 1) };
}

/** Draws as much of the board as fits, in the middle of the canvas. */
export function paintImageMap(
  room: Canvas,
  frame: Frame,
  { cell, show }: FrameImages,
  scene: Scene,
  camera: Camera,
): void {
  const layout = boardLayout(room, cell, scene.view);
  const { tile, margin } = layout;
  const window = camera.aim(scene.view, layout.room, focusOf(scene));
  const framing = { ...layout, window, lineHeight: cell.height };
  const width = Math.ceil((margin.width + window.cols * tile.width) / cell.width);
  const canvas = room.centred({ width, height: Math.ceil((margin.height + window.rows * tile.height) / cell.height) });
  const places = glide.placesOf(scene.view, frame);
  if (scene.cursor || scene.sketch) frame.onClick(canvas, (point) => pickKey(cellUnder(point, cell, framing)));
  show(canvas, { hues: HUES, draw: (raster) => drawBoard(raster, framing, scene, places) });
}

const lastSampleRegolith = keepingLast<Regolith>();

/** One cell as the map draws it, for a legend. */
export function paintSample(
  canvas: Canvas,
  { cell, show }: FrameImages,
  { ground, isHopeless = false, hasAlien }: ImageSample,
): void {
  const side = Math.min(cell.height, canvas.width * cell.width);
  const tile = { width: side, height: side };
  const only = { row: 0, col: 0 };
  const draw = (raster: Raster): void => {
    const terrain = new TerrainImage(
      { rows: 1, cols: 1 },
      tile,
      lastSampleRegolith(`${side}`, () => regolithFor(tile)),
    );
    const sample = terrain.update(
      { at: (near) => (distance(near, only) === 0 ? ground : undefined), isHopeless: () => isHopeless },
      only,
    );
    if (hasAlien) drawAlien(new BoardPainter(sample, tile, only), only, 'd');
    raster.pixels.fill(THEME.sky);
    raster.stamp(sample, { x: (raster.width - side) >> 1, y: 0 });
  };
  show(canvas, { hues: HUES, draw });
}
