// The image map: the scene in true pixels, with rulers. This file and the painters that it imports are loaded only when
// an image is wanted.

import { clamp } from '../../../core/numbers.js';
import { type Colour, THEME } from '../../../drawing/colour.js';
import { type Extent, type FrameClock, type Image, keepingLast, type Point, Raster } from '../../../drawing/raster.js';
import { letter, widthOfLettering } from '../../../drawing/shapes.js';
import { distance, type Position, type Window } from '../rules/geometry.js';
import type { Track } from '../rules/rover.js';
import type { LunarView } from '../rules/state.js';
import type { Cell } from '../rules/terrain.js';
import { BoardPainter } from './board-painter.js';
import { type BoardLayout, boardLayout, type Camera } from './camera.js';
import { GroundImage, type Regolith, regolithFor } from './ground-image.js';
import {
  drawAlien,
  drawBody,
  drawCount,
  drawGhost,
  drawGhostTrail,
  drawParting,
  IMAGE_LOOKS,
  THING_HUES,
} from './image-looks.js';
import { focusOf, isHopeless, render, type Scene, thingsOn } from './scene.js';
import { TERRAIN_LOOKS } from './terrain-looks.js';

const GLIDE_MS = 110;
/** The first frame of a glide already shows this much of it, so that a key is answered at once. */
const HEAD_START_MS = 30;

/** Slides a rover into the cell that it has just driven to. No key waits for the slide: the next move ends it. */
class Glide {
  private readonly latest = new WeakMap<Track, number>();
  private shown: readonly Track[] = [];

  /** Where each rover is drawn in this frame. */
  placesOf({ rovers }: LunarView, frame: FrameClock): Position[] {
    const tracks = rovers.map(({ position }) => position);
    for (const track of tracks) {
      if (track.before && this.shown.includes(track.before) && !this.shown.includes(track))
        this.latest.set(track, frame.now - HEAD_START_MS);
    }
    this.shown = tracks;
    return tracks.map((track) => {
      const left = 1 - (frame.now - (this.latest.get(track) ?? Number.NEGATIVE_INFINITY)) / GLIDE_MS;
      const { row, col, before } = track;
      if (left <= 0 || !before) return track;
      frame.animate();
      return { row: row + (before.row - row) * left * left, col: col + (before.col - col) * left * left };
    });
  }
}

const HUES: readonly Colour[] = [...Object.values(TERRAIN_LOOKS).flatMap(({ image }) => image.hues), ...THING_HUES];
/** The height of the numbers on the rulers, in lines of text. */
const LETTERING = 0.46;

/** A map and its strip are drawn by turns, so each has its own. */
const KEPT = {
  map: { regolith: keepingLast<Regolith>(), ground: keepingLast<GroundImage>() },
  strip: { regolith: keepingLast<Regolith>(), ground: keepingLast<GroundImage>() },
};
const glide = new Glide();

interface Framing extends BoardLayout {
  readonly window: Window;
  /** In a strip of the whole board, the part that the map shows. */
  readonly inSight?: Window | undefined;
}

/** The ground of a board of up to this many cells is kept whole, so that the camera can move without drawing it again. */
const KEPT_CELLS = 1000;

/** The cells whose ground is kept. */
function keptPart({ rows, cols }: LunarView, window: Window): Window {
  return rows * cols <= KEPT_CELLS ? { row: 0, col: 0, rows, cols } : window;
}

function groundOf(scene: Scene, { window, tile, inSight }: Framing): GroundImage {
  const kept = inSight ? KEPT.strip : KEPT.map;
  const { rows, cols, ...first } = keptPart(scene.view, window);
  const size = `${tile.width} ${tile.height}`;
  const regolith = kept.regolith(size, () => regolithFor(tile));
  const ground = kept.ground(`${size} ${rows} ${cols}`, () => new GroundImage({ rows, cols }, tile, regolith));
  return ground.look({ at: (cell) => scene.view.at(cell), isHopeless: (cell) => isHopeless(scene, cell) }, first);
}

const lastNumbers = keepingLast<Map<string, Raster>>();

/** A number on the sky. It is lettered once, and not for every frame. */
function numberImage(number: number, height: number, colour: Colour): Raster {
  const images = lastNumbers(`${height}`, () => new Map());
  const key = `${number} ${colour}`;
  const known = images.get(key);
  if (known) return known;
  const image = new Raster(Math.ceil(widthOfLettering(`${number}`, height) + height / 3), Math.ceil(1.3 * height));
  letter(image.fill(THEME.sky), { x: image.width / 2, y: image.height / 2 }, `${number}`, height, colour);
  images.set(key, image);
  return image;
}

function stampAbout(raster: Raster, image: Raster, centre: Point): void {
  const x = clamp(Math.round(centre.x - image.width / 2), 0, raster.width - image.width);
  const y = clamp(Math.round(centre.y - image.height / 2), 0, raster.height - image.height);
  if (image.width <= raster.width && image.height <= raster.height) raster.stamp(image, { x, y });
}

/** Numbers every row, and every column that there is room for. The focus's row and column are gold. */
function drawRulers(painter: BoardPainter, { window, margin, tile, lineHeight }: Framing, focus: Position): void {
  const height = LETTERING * lineHeight;
  const room = widthOfLettering(`${window.col + window.cols}`, height) + 6;
  const write = (centre: Point, number: number, isFocus: boolean): void =>
    stampAbout(painter.raster, numberImage(number, height, isFocus ? THEME.gold : THEME.faint), centre);
  for (let row = window.row; row < window.row + window.rows; row++)
    write({ x: margin.width / 2 - 1, y: painter.at({ row, col: 0 }).y }, row, row === focus.row);
  for (let col = window.col; col < window.col + window.cols; col++) {
    const isClear = tile.width >= room || (col % 5 === 0 && Math.abs(col - focus.col) * tile.width >= room);
    if (isClear || col === focus.col)
      write({ x: painter.at({ row: 0, col }).x, y: margin.height / 2 }, col, col === focus.col);
  }
}

function drawOutline(painter: BoardPainter, { row, col, rows, cols }: Window): void {
  const across = [col - 0.4, col + cols - 0.6];
  const down = [row - 0.4, row + rows - 0.6];
  const corners = [0, 1, 3, 2, 0].map((at) => painter.at({ row: down[at >> 1] ?? 0, col: across[at % 2] ?? 0 }));
  painter.line(corners, 0.2, THEME.gold);
}

function drawBoard(raster: Raster, framing: Framing, scene: Scene, places: readonly Position[]): void {
  const { window, tile, margin } = framing;
  const corner = { x: margin.width, y: margin.height };
  const painter = new BoardPainter(raster, tile, window, corner);
  raster.clip = { ...corner, width: window.cols * tile.width, height: window.rows * tile.height };
  raster.fillOutsideClip(THEME.sky);
  raster.stamp(groundOf(scene, framing).drawAll(window), painter.rectOf(keptPart(scene.view, window)));
  const easel = { painter, window, places, view: scene.view, drawnRuts: new Set<string>() };
  for (const thing of thingsOn(scene)) render(IMAGE_LOOKS, thing, easel);
  raster.clip = raster.bounds;
  if (framing.inSight) drawOutline(painter, framing.inSight);
  else drawRulers(painter, framing, focusOf(scene));
}

function cellAt({ x, y }: Point, { window, margin, tile }: Framing): Position {
  const row = Math.floor((y - margin.height) / tile.height);
  const col = Math.floor((x - margin.width) / tile.width);
  return { row: window.row + clamp(row, 0, window.rows - 1), col: window.col + clamp(col, 0, window.cols - 1) };
}

function preparer(scene: Scene, framing: Framing): Image['prepare'] {
  let ground: GroundImage | undefined;
  return (isSpareTime) => {
    ground ??= groundOf(scene, framing);
    return ground.drawNext(isSpareTime ? undefined : framing.window);
  };
}

/** A map that is laid out. Its extent is the pixels that it needs, from the corner of its raster. */
interface BoardImage extends Image, Extent {
  /** The cell that a click on a pixel picks. */
  pick(point: Point): Position;
}

/** As much of the board as fits in an area. `character` is the size of a character of the text around the image. */
export function boardImage(
  area: Extent,
  character: Extent,
  scene: Scene,
  camera: Camera,
  frame: FrameClock,
): BoardImage {
  return laidOutImage(boardLayout(area, character, scene.view), scene, camera, frame);
}

/** With `inSight`, the image is a strip of the whole board that outlines those cells. */
export function laidOutImage(
  layout: BoardLayout,
  scene: Scene,
  camera: Camera,
  frame: FrameClock,
  inSight?: Window,
): BoardImage {
  const { tile, margin } = layout;
  const window = camera.aim(scene.view, layout.room, focusOf(scene));
  const framing = { ...layout, window, inSight };
  const places = glide.placesOf(scene.view, frame);
  return {
    width: margin.width + window.cols * tile.width,
    height: margin.height + window.rows * tile.height,
    hues: HUES,
    draw: (raster) => drawBoard(raster, framing, scene, places),
    pick: (point) => cellAt(point, framing),
    prepare: preparer(scene, framing),
  };
}

/** What one cell of a legend shows. */
export interface ImageSample {
  readonly ground: Cell;
  readonly isHopeless?: boolean;
  readonly hasAlien?: boolean;
  readonly hasMeteor?: boolean;
  readonly hasRover?: boolean;
  readonly ofRival?: keyof typeof RIVAL_SAMPLES;
}

const RIVAL_SAMPLES = {
  ghost: drawGhost,
  parting: drawParting,
  trail: (cell, easel) => drawGhostTrail({ ...cell, col: cell.col + 1, before: { ...cell, col: cell.col - 1 } }, easel),
} satisfies Record<string, typeof drawParting>;

const lastSampleRegolith = keepingLast<Regolith>();

/** One cell as the map draws it, for a legend. It is the largest square that fits the raster. */
export function sampleImage({
  ground,
  isHopeless = false,
  hasAlien,
  hasMeteor,
  hasRover,
  ofRival,
}: ImageSample): Image {
  const only = { row: 0, col: 0 };
  const land = {
    at: (near: Position) => (distance(near, only) === 0 ? ground : undefined),
    isHopeless: () => isHopeless,
  };
  const draw = (raster: Raster): void => {
    const side = Math.min(raster.width, raster.height);
    const tile = { width: side, height: side };
    const regolith = lastSampleRegolith(`${side}`, () => regolithFor(tile, { rows: 2, cols: 2 }));
    const sample = new GroundImage({ rows: 1, cols: 1 }, tile, regolith).look(land, only).drawAll();
    if (hasAlien) drawAlien(new BoardPainter(sample, tile, only), only, 'd');
    if (hasRover) drawBody(new BoardPainter(sample, tile, only), only, 'd', true, undefined);
    if (hasMeteor) drawCount(new BoardPainter(sample, tile, only), { ...only, moves: 2 }, false);
    if (ofRival) RIVAL_SAMPLES[ofRival](only, { painter: new BoardPainter(sample, tile, only) });
    raster.fill(THEME.sky).stamp(sample, { x: (raster.width - side) >> 1, y: 0 });
  };
  return { hues: HUES, draw };
}
