import { type Colour, THEME } from '../../../drawing/colour.js';
import type { Point } from '../../../drawing/raster.js';
import {
  type Arrow,
  contains,
  DIRECTIONS,
  type Direction,
  distance,
  neighbour,
  type Position,
  type Window,
} from '../rules/geometry.js';
import type { Threat } from '../rules/previews.js';
import type { Track } from '../rules/rover.js';
import { type Scene, TRAIL_LENGTH } from '../terminal/scene.js';
import type { BoardPainter } from './board-painter.js';

// What lies over the ground: tracks, routes, warnings and the cursor.

const TRACK: Colour = 0x8fdcff;
export const PENCIL: Colour = 0xb4a0ff;
const OUTLINE: Colour = 0x0a0e1a;

export function headingBetween(from: Position, to: Position): Direction | undefined {
  return DIRECTIONS.find((direction) => distance(neighbour(from, direction), to) === 0);
}

/** A rut for the wheels of each side. */
function drawRuts(painter: BoardPainter, from: Position, to: Position, direction: Direction): void {
  for (const aside of [-0.17, 0.17]) {
    const ends = [from, to].map((cell) => painter.facing(cell, direction, 0, aside));
    painter.line(ends, 0.07, TRACK);
  }
}

/** `head` is where the rover is drawn, which is short of its cell while it glides. Each stretch is drawn once, however often it was driven. */
export function drawTracks(painter: BoardPainter, window: Window, last: Track, head: Position): void {
  const drawn = new Set<string>();
  const isInSight = ({ row, col }: Position): boolean =>
    contains(window, { row: row - window.row, col: col - window.col });
  for (let track = last, count = 0; track.before && count < TRAIL_LENGTH; track = track.before, count++) {
    const key = `${track.row + track.before.row} ${track.col + track.before.col}`;
    const direction = headingBetween(track.before, track);
    if (direction && !drawn.has(key) && isInSight(track))
      drawRuts(painter, track.before, track === last ? head : track, direction);
    if (track !== last) drawn.add(key);
  }
}

export function drawArrow(painter: BoardPainter, arrow: Arrow, colour: Colour): void {
  const at = (ahead: number, aside: number): Point => painter.facing(arrow, arrow.direction, ahead, aside);
  const chevron = [at(-0.14, -0.24), at(0.16, 0), at(-0.14, 0.24)];
  painter.line(chevron, 0.3, OUTLINE);
  painter.line(chevron, 0.16, colour);
}

/** Four corners round a cell. */
export function drawCursor(painter: BoardPainter, { row, col }: Position): void {
  const corners = [
    [-1, -1],
    [-1, 1],
    [1, 1],
    [1, -1],
  ] as const;
  for (const [width, colour] of [
    [0.26, OUTLINE],
    [0.13, THEME.bright],
  ] as const) {
    for (const [down, right] of corners) {
      const at = (rows: number, cols: number): Point => painter.at({ row: row + down * rows, col: col + right * cols });
      painter.line([at(0.55, 0.22), at(0.55, 0.55), at(0.22, 0.55)], width, colour);
    }
  }
}

function drawCross(painter: BoardPainter, cell: Position, colour: Colour): void {
  for (const lean of [-0.24, 0.24])
    painter.line([painter.at(cell, lean, -0.24), painter.at(cell, -lean, 0.24)], 0.14, colour);
}

/** The line is thin, so that the ground which it crosses can still be read. */
export function drawSketch(painter: BoardPainter, { view, sketch }: Scene): void {
  if (!sketch?.shorter || !view.rover) return;
  const points = [view.rover.position, ...sketch.strokes].map((cell) => painter.at(cell));
  painter.line(points, 0.22, OUTLINE);
  painter.line(points, 0.11, PENCIL);
  for (const point of points.slice(1)) painter.disc(point, 0.13, PENCIL);
  if (!sketch.failure) return;
  painter.disc(painter.at(sketch.failure), 0.48, THEME.bad);
  drawCross(painter, sketch.failure, THEME.bright);
}

export function drawThreat(painter: BoardPainter, threat: Threat): void {
  painter.tint(threat, 0x8a008a, 0.55);
  if (threat.isCertain) drawCross(painter, threat, 0xffafff);
  else painter.letter(painter.at(threat), '?', 0.55, 0xffafff);
}

/** A ring with the moves that are left. On a rover the count goes to a corner, where the rover does not hide it. */
export function drawMeteor(
  painter: BoardPainter,
  meteor: Position & { readonly moves: number },
  isOnRover: boolean,
): void {
  const colour = meteor.moves === 1 ? THEME.bad : THEME.warn;
  const centre = isOnRover ? painter.at(meteor, 0.5, -0.5) : painter.at(meteor);
  painter.circle(painter.at(meteor), 0.5, 0.1, colour);
  painter.disc(centre, 0.45, 0x700000, isOnRover ? 1 : 0.7);
  painter.letter(centre, `${meteor.moves}`, 0.52, THEME.bright);
}
