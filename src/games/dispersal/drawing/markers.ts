import { clamp } from '../../../core/numbers.js';
import { type Colour, THEME } from '../../../drawing/colour.js';
import type { Extent, Point, Raster } from '../../../drawing/raster.js';
import { type Brush, box, circle, disc, letter, polygon } from '../../../drawing/shapes.js';
import { colourOf, isFlagged, spotsOf } from '../terminal/maps/badges.js';
import { DOTS } from '../terminal/maps/dots.js';
import type { MapView, Place, Spot } from '../terminal/maps/map-view.js';
import { colourOfGain, type SatelliteScene } from '../terminal/maps/scene.js';

// Satellites, and the marks of their moves, in pixels.

export const ARC_RED: Colour = 0xff2a2a;
/** As shares of a marker's radius. */
const SIZES = { behind: 0.72, preview: 0.62, apart: 1.7 };

/** Where a place shows on the image. */
export interface Marker extends Spot {
  readonly satellite: number;
}

/** A map's place in an image, and the size of what is drawn on it. */
export interface MapPlacing {
  readonly map: MapView;
  readonly corner: Point;
  /** Of a satellite. */
  readonly radius: number;
}

function spotsIn({ map, corner }: MapPlacing, place: Place): Spot[] {
  return map.locate(place).map(({ x, y, hidden }) => ({
    x: corner.x + (x + 0.5) * DOTS.across,
    y: corner.y + (y + 0.5) * DOTS.down,
    hidden,
  }));
}

function gapBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The first of them gets its exact spot. One that would hide another's number moves out along a spiral until it does not. */
export function placeMarkers(layout: MapPlacing, scene: SatelliteScene, { width, height }: Extent): Marker[] {
  const { radius } = layout;
  const markers: Marker[] = [];
  const isTaken = (point: Point): boolean => markers.some((other) => gapBetween(other, point) < SIZES.apart * radius);
  for (const [satellite, spot] of spotsOf((place) => spotsIn(layout, place), scene)) {
    const nudged = (step: number): Point => ({
      x: clamp(spot.x + (radius / 12) * step * Math.cos(step), radius, width - radius),
      y: clamp(spot.y + (radius / 12) * step * Math.sin(step), radius, height - radius),
    });
    let step = 0;
    while (step < 100 && isTaken(nudged(step))) step++;
    markers.push({ ...spot, ...nudged(step), satellite });
  }
  return markers;
}

/** A pinned satellite is a box. One that is past the map's edge has a pointer. */
function drawBody(raster: Raster, marker: Marker, radius: number, isPinned: boolean, brush: Brush): void {
  const { x, y, hidden } = marker;
  box(raster, marker, { width: 2 * radius, height: 2 * radius }, isPinned ? radius / 5 : radius, brush);
  const way = { above: -1, below: 1, behind: 0 }[hidden ?? 'behind'];
  const corners = [
    { x: x + way * radius * 0.8, y: y + way * radius * 0.6 },
    { x, y: y + way * radius * 1.7 },
    { x: x - way * radius * 0.8, y: y + way * radius * 0.6 },
  ];
  if (way !== 0) polygon(raster, corners, brush);
}

export function drawSatellite(
  raster: Raster,
  marker: Marker,
  { radius: full }: MapPlacing,
  scene: SatelliteScene,
): void {
  const { satellite, hidden } = marker;
  const isBehind = hidden === 'behind';
  const radius = isBehind ? SIZES.behind * full : full;
  const colour = colourOf(satellite);
  const body = (size: number, brush: Brush): void =>
    drawBody(raster, marker, size, scene.pinned?.includes(satellite) === true, brush);
  if (isFlagged(satellite, scene))
    disc(raster, marker, 1.6 * radius, { colour: ARC_RED, softness: 0.7 * radius, opacity: isBehind ? 0.6 : 1 });
  else if (!isBehind) disc(raster, marker, 1.3 * radius, { colour: 0, opacity: 0.5, softness: radius });
  if (satellite === scene.selected) body(radius + 4, { colour: THEME.bright });
  body(radius + 1.5, { colour: THEME.sky, opacity: isBehind ? 0.6 : 1 });
  if (!isBehind) body(radius, { colour });
  letter(
    raster,
    marker,
    `${satellite}`,
    (satellite > 9 ? 0.8 : 0.95) * radius * (isBehind ? 1.2 : 1),
    isBehind ? colour : THEME.sky,
  );
}

/** Each move is lettered where it lands, unless that is under the satellite itself. */
export function drawPreviews(
  raster: Raster,
  layout: MapPlacing,
  scene: SatelliteScene,
  markers: readonly Marker[],
): void {
  const radius = SIZES.preview * layout.radius;
  const own = markers.filter(({ satellite }) => satellite === scene.selected);
  for (const { move, place, gain } of scene.previews ?? []) {
    for (const spot of spotsIn(layout, place)) {
      if (spot.hidden || own.some((marker) => gapBetween(marker, spot) < layout.radius + radius / 2)) continue;
      disc(raster, spot, radius, { colour: THEME.sky, opacity: 0.85 });
      circle(raster, spot, radius, { colour: colourOfGain(gain), width: 1.2 });
      letter(raster, spot, move.direction, radius, colourOfGain(gain));
    }
  }
}

export function drawAdvised(raster: Raster, layout: MapPlacing, { advised }: SatelliteScene): void {
  for (const spot of advised ? spotsIn(layout, advised) : []) {
    circle(raster, spot, 0.9 * layout.radius, { colour: THEME.sky, width: 5 });
    circle(raster, spot, 0.9 * layout.radius, { colour: THEME.gold, width: 3 });
  }
}
