import { THEME } from './colour.js';
import type { Point, Raster } from './raster.js';
import { disc, segment } from './shapes.js';

/** The ends of a Y, in radii from its middle. */
const TIPS: readonly Point[] = [
  { x: -0.42, y: -0.52 },
  { x: 0.42, y: -0.52 },
  { x: 0, y: 0.6 },
];

/** The sign of the place where two games parted. */
export function drawFork(raster: Raster, centre: Point, radius: number): void {
  disc(raster, centre, 1.15 * radius, { colour: THEME.sky });
  disc(raster, centre, radius, { colour: THEME.bright });
  for (const { x, y } of TIPS) {
    const tip = { x: centre.x + x * radius, y: centre.y + y * radius };
    segment(raster, centre, tip, { colour: THEME.sky, width: 0.28 * radius });
  }
}
