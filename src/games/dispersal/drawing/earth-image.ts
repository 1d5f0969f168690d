import type { GeoPermissibleObjects } from 'd3-geo';
import { THEME } from '../../../drawing/colour.js';
import { type Extent, keepingLast, Raster } from '../../../drawing/raster.js';
import { type Pen, segment } from '../../../drawing/shapes.js';
import { DOTS, eachPiece, eachSpan, type Outline, outlineOf } from '../terminal/maps/dots.js';
import { GRATICULE, SPHERE } from '../terminal/maps/earth.js';
import type { MapView } from '../terminal/maps/map-view.js';
import { surfaceAt } from './earth-texture.js';
import { GlobeImage } from './globe-image.js';

const GRID_PEN: Pen = { colour: 0xbfdfff, opacity: 0.14, width: 1 };

/** A map's own pixels, whose dots they are. */
export function pixelsOf({ width, height }: Extent): Extent {
  return { width: width * DOTS.across, height: height * DOTS.down };
}

export function strokeOutline(raster: Raster, outline: Outline, pen: Pen): void {
  eachPiece(outline, (x0, y0, x1, y1) => segment(raster, { x: x0, y: y0 }, { x: x1, y: y1 }, pen));
}

export function strokeShape(raster: Raster, map: MapView, shape: GeoPermissibleObjects, pen: Pen): void {
  strokeOutline(raster, outlineOf(map.projections, shape), pen);
}

/** Gives `visit` the index of the first pixel of each run inside the outline, and the index after its last. */
export function eachRun(
  { width, height, clip }: Raster,
  outline: Outline,
  visit: (from: number, end: number) => void,
): void {
  eachSpan(outline, height, (y, left, right) => {
    if (y >= clip.y && y < clip.y + clip.height)
      visit(
        y * width + Math.max(clip.x, Math.round(left)),
        y * width + Math.min(clip.x + clip.width, Math.round(right)),
      );
  });
}

function drawFlat(raster: Raster, map: MapView): void {
  const { width, pixels } = raster;
  eachRun(raster, outlineOf(map.projections, SPHERE), (from, end) => {
    const y = (Math.floor(from / width) + 0.5) / DOTS.down - 0.5;
    for (let at = from; at < end; at++)
      pixels[at] = surfaceAt(map.placeAt({ x: ((at % width) + 0.5) / DOTS.across - 0.5, y }));
  });
}

const lastRaster = keepingLast<Raster>();
const lastGlobe = keepingLast<GlobeImage>();
const lastEarth = keepingLast<Raster>();

/** The Earth alone. What it gives is good until it is asked for another. */
export function earthImage(map: MapView): Raster {
  const { width, height } = pixelsOf(map);
  return lastEarth(map.key, () => {
    const raster = lastRaster(`${width} ${height}`, () => new Raster(width, height));
    raster.pixels.fill(THEME.sky);
    if (map.centre) lastGlobe(`${width}`, () => new GlobeImage(width)).draw(raster, map.centre);
    else drawFlat(raster, map);
    // The faint lines are not missed on a globe that turns, and would take a tenth of its frame.
    if (!map.centre?.isTurning) strokeShape(raster, map, GRATICULE, GRID_PEN);
    return raster;
  });
}
