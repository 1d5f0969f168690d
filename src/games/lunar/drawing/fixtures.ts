import { type Colour, lit, THEME } from '../../../drawing/colour.js';
import { noiseAt } from '../../../drawing/noise.js';
import type { Point } from '../../../drawing/raster.js';
import { between, polygon } from '../../../drawing/shapes.js';
import type { Position } from '../rules/geometry.js';
import type { VisibleCell } from '../rules/state.js';
import { FUEL, REPAIR, ROCK, TARGET } from '../rules/terrain.js';
import type { BoardPainter } from './board-painter.js';

// What stands on the ground: boulders, pickups and the target. None reaches farther than the next cell.

export const STONE: Colour = 0xc4c8d4;
export const FUEL_GREEN: Colour = 0x3fdc6a;
export const REPAIR_BLUE: Colour = 0x2f7fff;
const CORNERS = 7;

/** The corners of a cell's boulder, which fills most of it. No two are alike. */
function boulderOf(painter: BoardPainter, { row, col }: Position): Point[] {
  return Array.from({ length: CORNERS }, (_, index) => {
    const angle = (2 * Math.PI * (index + 0.45 * noiseAt(col + index, row - 3))) / CORNERS + 6 * noiseAt(col, row);
    const reach = 0.5 + 0.1 * noiseAt(col * CORNERS + index, row);
    return painter.at({ row: row + reach * Math.sin(angle), col: col + reach * Math.cos(angle) });
  });
}

export function drawShadow(painter: BoardPainter, cell: Position): void {
  const corners = boulderOf(painter, cell).map(({ x, y }) => ({
    x: x + 0.17 * painter.unit,
    y: y + 0.2 * painter.unit,
  }));
  polygon(painter.raster, corners, { colour: 0x05060c, opacity: 0.75, softness: 0.2 * painter.unit });
}

/** A flat top with a facet to each side, lit by the way that it faces. */
function drawBoulder(painter: BoardPainter, cell: Position): void {
  const foot = boulderOf(painter, cell);
  const peak = painter.at(cell, -0.14, -0.18);
  const top = foot.map((corner) => between(peak, corner, 0.42 + 0.2 * noiseAt(cell.row, cell.col)));
  polygon(painter.raster, foot, { colour: lit(STONE, 0.45) });
  for (const [index, from] of foot.entries()) {
    const next = (index + 1) % CORNERS;
    const to = foot[next] as Point;
    const sunward = (from.y - to.y + (to.x - from.x)) / Math.hypot(to.x - from.x, to.y - from.y);
    polygon(painter.raster, [from, to, top[next] as Point, top[index] as Point], {
      colour: lit(STONE, 0.76 + 0.3 * sunward),
    });
  }
  polygon(painter.raster, top, { colour: lit(STONE, 0.9 + 0.14 * noiseAt(cell.col, cell.row + 9)) });
}

function drawFuel(painter: BoardPainter, cell: Position): void {
  painter.glow(painter.at(cell), 0.85, FUEL_GREEN, 0.35);
  painter.box(painter.at(cell, 0.06, 0.1), 0.66, 0.78, 0x0a1a10);
  painter.box(painter.at(cell, 0, -0.36), 0.3, 0.18, 0xd8ffe0);
  painter.box(painter.at(cell, 0, 0.04), 0.62, 0.74, FUEL_GREEN);
  painter.letter(painter.at(cell, 0.02, 0.04), 'F', 0.42, 0x06280f);
}

function drawRepair(painter: BoardPainter, cell: Position): void {
  painter.glow(painter.at(cell), 0.85, REPAIR_BLUE, 0.35);
  painter.box(painter.at(cell, 0.06, 0.08), 0.8, 0.7, 0x0a1020);
  painter.box(painter.at(cell), 0.76, 0.66, REPAIR_BLUE);
  painter.box(painter.at(cell), 0.46, 0.14, THEME.bright);
  painter.box(painter.at(cell), 0.14, 0.46, THEME.bright);
}

function drawTarget(painter: BoardPainter, cell: Position): void {
  const centre = painter.at(cell);
  painter.glow(centre, 1.15, THEME.gold, 0.75);
  painter.disc(centre, 0.5, 0x3a2a00);
  painter.circle(centre, 0.42, 0.12, THEME.gold);
  painter.circle(centre, 0.22, 0.08, THEME.gold);
  painter.disc(centre, 0.09, THEME.bright);
}

/** A kind of cell that is not here is only ground. */
export const FIXTURES: Partial<Record<VisibleCell, (painter: BoardPainter, cell: Position) => void>> = {
  [ROCK]: drawBoulder,
  [FUEL]: drawFuel,
  [REPAIR]: drawRepair,
  [TARGET]: drawTarget,
};
