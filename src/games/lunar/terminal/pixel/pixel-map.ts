import { noiseAt } from '../../../../drawing/noise.js';
import { type Canvas, paintHalfBlocks } from '../../../../terminal/canvas.js';
import { cellsIn, type Position, type Window } from '../../rules/geometry.js';
import type { LunarRover } from '../../rules/rover.js';
import { SAFE } from '../../rules/terrain.js';
import type { Camera } from '../camera.js';
import { frameMap, type Viewport } from '../map-frame.js';
import { alienMarks, allMarks, arrowMarks, roverMarks, sketchMarks, tipMarks, warningMarks } from '../map-marks.js';
import { focusOf, hazardsOf, isHopeless, roversByDepth, type Scene, trailOf } from '../scene.js';
import { altitudeOf, type Effect, paintSparks } from './effects.js';
import { mirrored, type Pieces, type Sprite, type SpriteSet } from './sprites.js';
import { Tiles } from './tiles.js';

/** How the pixel map is drawn just now. */
interface PixelStyle {
  readonly sprites: SpriteSet;
  readonly effect?: Effect | undefined;
}

function drawGround(tiles: Tiles, scene: Scene, window: Window, { ground, hopeless }: SpriteSet): void {
  for (const position of cellsIn(window)) {
    const pictures = ground[scene.view.at(position) ?? SAFE];
    tiles.draw(position, pictures[Math.floor(pictures.length * noiseAt(position.col, position.row))] ?? []);
    if (isHopeless(scene, position)) tiles.draw(position, hopeless);
  }
}

function roverSprite(pieces: Pieces, { position, fate }: LunarRover, isActive: boolean): Sprite {
  if (fate && fate !== 'won') return pieces.wreck;
  const sprite = isActive ? pieces.rover : pieces.parked;
  return position.before && position.before.col > position.col ? mirrored(sprite) : sprite;
}

/** The rover that an effect plays over. */
function animatedIndex({ view }: Scene, effect: Effect | undefined): number {
  return effect?.kind === 'landing' ? view.rovers.length - 1 : view.active;
}

function drawPieces(tiles: Tiles, scene: Scene, pieces: Pieces, effect: Effect | undefined): void {
  const { view, cursor } = scene;
  const { aliens, meteors } = hazardsOf(scene);
  for (const alien of aliens) tiles.draw(alien, pieces.alien);
  for (const [index, rover] of roversByDepth(view)) {
    const lift = index === animatedIndex(scene, effect) ? altitudeOf(effect) : 0;
    if (lift > 0) tiles.draw(rover.position, pieces.flame, lift - tiles.height + 1);
    tiles.draw(rover.position, roverSprite(pieces, rover, index === view.active), lift);
  }
  for (const meteor of meteors) tiles.draw(meteor, pieces.meteor);
  if (cursor) tiles.draw(cursor, pieces.cursor);
}

/** Beside sprites of the pieces, labels add only counts and directions, and keep clear of a rover's body. */
function labelPieces(tiles: Tiles, scene: Scene, trail: readonly Position[]): void {
  const { view } = scene;
  const bodies = [...view.rovers.map(({ position }) => position), ...hazardsOf(scene).aliens];
  const taken = new Set(bodies.map(({ row, col }) => row * view.cols + col));
  const marks = [...sketchMarks(scene), ...warningMarks(scene), ...arrowMarks(scene, trail)];
  for (const [cell, look] of marks)
    tiles.label(cell, look, taken.has(cell.row * view.cols + cell.col) ? 'foot' : 'middle');
  for (const [cell, look] of alienMarks(scene)) tiles.label(cell, look, 'foot');
  for (const [cell, look] of view.options.rovers ? roverMarks(scene) : []) tiles.label(cell, look, 'foot');
  for (const [cell, look] of tipMarks(scene)) tiles.label(cell, look);
}

export function paintPixelMap(canvas: Canvas, scene: Scene, camera: Camera, { sprites, effect }: PixelStyle): Viewport {
  const viewport = frameMap(canvas, scene.view, sprites.tile, camera, focusOf(scene));
  const tiles = new Tiles(viewport);
  const { rovers } = scene.view;
  const trail = trailOf(scene.view);
  const animated = rovers[animatedIndex(scene, effect)];
  drawGround(tiles, scene, viewport.window, sprites);
  for (const track of trail) if (!rovers.some(({ position }) => position === track)) tiles.draw(track, sprites.track);
  if (sprites.pieces) drawPieces(tiles, scene, sprites.pieces, effect);
  if (effect && animated) paintSparks(tiles.bitmap, tiles.centreOf(animated.position), effect);
  paintHalfBlocks(viewport.canvas, tiles.bitmap);
  if (sprites.pieces) labelPieces(tiles, scene, trail);
  else for (const [cell, look] of allMarks(scene, trail)) tiles.label(cell, look);
  return viewport;
}
