import { type Colour, THEME } from '../../../drawing/colour.js';
import { noiseAt } from '../../../drawing/noise.js';
import type { Point } from '../../../drawing/raster.js';
import { polygon } from '../../../drawing/shapes.js';
import { type Direction, HEADINGS, type Position } from '../rules/geometry.js';
import type { BoardPainter } from './board-painter.js';

// What moves: rovers and aliens.

export const ALIEN_PINK: Colour = 0xff5fff;
const WHEEL: Colour = 0x10131c;

/** A box that turns with whatever faces that way. */
function turnedBox(
  painter: BoardPainter,
  centre: Point,
  direction: Direction,
  [length, width]: readonly [number, number],
  colour: Colour,
): void {
  const isAlongRow = HEADINGS[direction].row === 0;
  painter.box(centre, isAlongRow ? length : width, isAlongRow ? width : length, colour);
}

/** One of a fleet has its number on its back, and only the active one is lit. */
export function drawRover(
  painter: BoardPainter,
  cell: Position,
  direction: Direction,
  isActive: boolean,
  number?: number,
): void {
  const at = (ahead: number, aside: number): Point => painter.facing(cell, direction, ahead, aside);
  if (isActive) painter.glow(at(0, 0), 1.25, THEME.accent, 0.55);
  painter.glow(painter.at(cell, 0.1, 0.14), 0.7, 0, 0.6);
  for (const ahead of [-0.3, 0, 0.3]) {
    for (const aside of [-0.34, 0.34]) turnedBox(painter, at(ahead, aside), direction, [0.25, 0.2], WHEEL);
  }
  turnedBox(painter, at(0, 0), direction, [0.92, 0.6], WHEEL);
  turnedBox(painter, at(0, 0), direction, [0.84, 0.52], isActive ? THEME.bright : 0x8a93a8);
  if (number === undefined) turnedBox(painter, at(-0.12, 0), direction, [0.44, 0.38], 0x1668c8);
  else painter.letter(at(-0.08, 0), `${number}`, 0.36, WHEEL);
  painter.disc(at(0.28, 0), 0.12, isActive ? 0x00a7df : WHEEL);
}

export function drawWreck(painter: BoardPainter, cell: Position): void {
  const centre = painter.at(cell);
  painter.glow(centre, 1.4, THEME.bad, 0.8);
  for (let ray = 0; ray < 9; ray++) {
    const reach = 0.35 + 0.3 * noiseAt(ray, 5);
    painter.line(
      [centre, painter.at(cell, reach * Math.cos(0.7 * ray), reach * Math.sin(0.7 * ray))],
      0.12,
      THEME.warn,
    );
  }
  painter.disc(centre, 0.2, THEME.bright);
}

/** A saucer, with a pointer to where it faces. */
export function drawAlien(painter: BoardPainter, cell: Position, facing: Direction): void {
  const at = (ahead: number, aside: number): Point => painter.facing(cell, facing, ahead, aside);
  painter.glow(at(0, 0), 1.1, ALIEN_PINK, 0.5);
  polygon(painter.raster, [at(0.7, 0), at(0.25, 0.3), at(0.25, -0.3)], { colour: THEME.bright });
  painter.disc(at(0, 0), 0.45, 0x38003c);
  painter.disc(at(0, 0), 0.39, ALIEN_PINK);
  painter.disc(at(0, 0), 0.22, 0x38003c);
  painter.disc(at(0.05, 0), 0.12, 0xd0ff60);
}
