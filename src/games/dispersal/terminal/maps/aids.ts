import type { GeoPermissibleObjects } from 'd3-geo';
import { type Colour, mix, THEME } from '../../../../drawing/colour.js';
import type { Point } from '../../../../drawing/raster.js';
import type { Canvas, Style } from '../../../../terminal/canvas.js';
import type { BaseMap } from './base-map.js';
import { edgesOf, finderOf, ringsOf, type Vector, zonesOf } from './circles.js';
import { braille, countDots, Dots, outlineOf } from './dots.js';
import type { MapView } from './map-view.js';
import { colourOfGain, type SatelliteScene } from './scene.js';

// Rings, zones and previews on a map of characters. Rings are mostly washes of colour, so that they hide nothing.

export const RING: Colour = 0x9fd0ff;
export const OVERLAP: Colour = 0xff4070;
export const ZONE: Colour = 0xffaf00;
/** In 256 colours a faint tint rounds to grey, so there the ground takes `solid`, which is in the palette. */
const WASHES = {
  ring: { colour: RING, share: 0.15, solid: 0x00005f },
  selected: { colour: RING, share: 0.28, solid: 0x005f87 },
  overlap: { colour: OVERLAP, share: 0.3, solid: 0x5f0000 },
} as const;
type Cover = keyof typeof WASHES;
/** Below this, colours are too few for a wash. */
const WASH_LEVEL = 2;

export interface MapStyle {
  readonly isPixel: boolean;
  readonly colourLevel: number;
}

function eachPoint({ points, grid }: BaseMap, visit: (x: number, y: number, point: Vector) => void): void {
  for (const [index, point] of points.entries())
    if (point) visit(index % grid.width, Math.floor(index / grid.width), point);
}

export function paintLine(
  canvas: Canvas,
  map: MapView,
  line: GeoPermissibleObjects,
  put: (x: number, y: number, dots: number) => void,
): void {
  const dots = new Dots(map).stroke(outlineOf(map.projections, line));
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) if (dots.at(x, y) !== 0) put(x, y, dots.at(x, y));
  }
}

export function paintZones(canvas: Canvas, base: BaseMap, scene: SatelliteScene): void {
  const zonesAt = finderOf(zonesOf(scene));
  eachPoint(base, (x, y, point) => {
    if (zonesAt(point).length > 0)
      canvas.put(x, y, '/', { fg: mix(ZONE, THEME.sky, 0.35), bg: mix(ZONE, THEME.sky, 0.85) });
  });
}

function paintWash(canvas: Canvas, { x, y }: Point, cover: Cover, colourLevel: number): void {
  const { colour, share, solid } = WASHES[cover];
  if (colourLevel < WASH_LEVEL) canvas.put(x, y, cover === 'overlap' ? 'x' : ' ', { fg: THEME.warn });
  else if (colourLevel === WASH_LEVEL) canvas.put(x, y, canvas.charAt(x, y) ?? ' ', { fg: THEME.line, bg: solid });
  else canvas.tint(x, y, colour, share);
}

export function paintRingWashes(canvas: Canvas, base: BaseMap, scene: SatelliteScene, { colourLevel }: MapStyle): void {
  const ringsAt = finderOf(ringsOf(scene));
  eachPoint(base, (x, y, point) => {
    const [ring, other] = ringsAt(point);
    if (ring === undefined) return;
    const alone = ring + 1 === scene.selected ? 'selected' : 'ring';
    paintWash(canvas, { x, y }, other === undefined ? alone : 'overlap', colourLevel);
  });
}

/** Characters are too coarse to outline every ring, so there only the selected one is, where washes show the rest. */
export function paintRingEdges(
  canvas: Canvas,
  map: MapView,
  scene: SatelliteScene,
  { isPixel, colourLevel }: MapStyle,
): void {
  const rings = ringsOf(scene);
  const others = isPixel || colourLevel < WASH_LEVEL ? rings : [];
  const own = rings.filter((_, index) => index + 1 === scene.selected);
  const pen = (fg: Colour) => (x: number, y: number, dots: number) => {
    if (isPixel || countDots(dots) > 1) canvas.put(x, y, isPixel ? braille(dots) : '·', { fg });
  };
  paintLine(canvas, map, edgesOf(others), pen(mix(RING, THEME.sky, 0.45)));
  paintLine(canvas, map, edgesOf(own), pen(THEME.bright));
}

/** Without a wash, an overlap is letters too, so a move's letter stands out on a block of its colour. */
function previewStyle(gain: number | undefined, { colourLevel }: MapStyle): Style {
  const colour = colourOfGain(gain);
  return colourLevel < WASH_LEVEL
    ? { fg: THEME.sky, bg: colour, bold: true }
    : { fg: colour, bg: THEME.sky, bold: true };
}

/** The letter of each move, where it lands. One that lands under a satellite is left to the panel. */
export function paintPreviews(canvas: Canvas, map: MapView, { previews = [] }: SatelliteScene, style: MapStyle): void {
  for (const { move, place, gain } of previews) {
    for (const { x, y, hidden } of map.locate(place))
      if (!hidden) canvas.put(x, y, move.direction.toLowerCase(), previewStyle(gain, style));
  }
}
