// Paints the scene of satellites on a canvas: in characters over the base map, or as an image. In characters a
// satellite is a badge, such as (3).

import type { GeoPermissibleObjects } from 'd3-geo';
import { clamp } from '../../../core/numbers.js';
import { type Colour, mix, THEME } from '../../../drawing/colour.js';
import type { Extent, Point, Rect } from '../../../drawing/raster.js';
import { type Canvas, pixelsIn, type Style } from '../../../terminal/canvas.js';
import { type Frame, type FrameImages, Lazy, type Paint } from '../../../terminal/screen.js';
import { type MapMaker, type MapView, mercatorView, outlineOf, type Spot } from '../drawing/projections.js';
import {
  arcOf,
  colourOf,
  colourOfGain,
  edgesOf,
  finderOf,
  isFlagged,
  OVERLAP,
  RING,
  ringsOf,
  type SatelliteScene,
  spotsOf,
  type Vector,
  ZONE,
  zonesOf,
} from '../drawing/scene.js';
import { type BaseMap, baseMap, braille, countDots, Dots } from './base-map.js';

const POINTERS = { above: '▲', below: '▼' };

export function badgeStyle(satellite: number): Style {
  return { fg: THEME.sky, bg: colourOf(satellite), bold: true };
}

/** The number in a circle, or in a box if the satellite is pinned. */
export function labelOf(satellite: number, pinned: SatelliteScene['pinned'], pointer = ''): string {
  return pinned?.includes(satellite) ? `[${satellite}${pointer}]` : `(${satellite}${pointer})`;
}

interface Badge extends Rect {
  readonly satellite: number;
  readonly text: string;
  readonly spot: Spot;
}

/** The label, with a pointer if the satellite is past the map's edge. */
function textOf(satellite: number, { hidden }: Spot, scene: SatelliteScene): string {
  const text = hidden === 'behind' ? `${satellite}` : labelOf(satellite, scene.pinned, hidden && POINTERS[hidden]);
  if (satellite === scene.selected) return `►${text}◄`;
  return isFlagged(satellite, scene) ? `*${text}*` : text;
}

/** Offsets in order of distance, a row counting as two columns. */
const NUDGES = Array.from({ length: 41 * 13 }, (_, index) => ({
  x: (index % 41) - 20,
  y: Math.floor(index / 41) - 6,
})).sort((a, b) => Math.hypot(a.x, 2 * a.y) - Math.hypot(b.x, 2 * b.y));

/** Gives each badge the free place nearest to its spot, first come first served, so that none hides another. */
export function placeBadges(area: Extent, spots: readonly (readonly [number, Spot])[], scene: SatelliteScene): Badge[] {
  const badges: Badge[] = [];
  for (const [satellite, spot] of spots) {
    const text = textOf(satellite, spot, scene);
    const width = text.length;
    for (const nudge of NUDGES) {
      const x = clamp(spot.x - ((width - 1) >> 1) + nudge.x, 0, area.width - width);
      const y = clamp(spot.y + nudge.y, 0, area.height - 1);
      if (badges.some((other) => other.y === y && other.x < x + width && x < other.x + other.width)) continue;
      badges.push({ satellite, text, spot, x, y, width, height: 1 });
      break;
    }
  }
  return badges;
}

/**
 * Rings are mostly washes of colour, so that they hide nothing. In 256 colours a faint tint rounds to grey, so there
 * the ground takes `solid`, which is in the palette.
 */
const WASHES = {
  ring: { colour: RING, share: 0.15, solid: 0x00005f },
  selected: { colour: RING, share: 0.28, solid: 0x005f87 },
  overlap: { colour: OVERLAP, share: 0.3, solid: 0x5f0000 },
} as const;
type Cover = keyof typeof WASHES;
/** Below this colour level, colours are too few for a wash. */
const WASH_LEVEL = 2;

interface MapStyle {
  readonly isPixel: boolean;
  readonly colourLevel: number;
}

function eachPoint({ points, grid }: BaseMap, visit: (x: number, y: number, point: Vector) => void): void {
  for (const [index, point] of points.entries())
    if (point) visit(index % grid.width, Math.floor(index / grid.width), point);
}

function paintLine(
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

function paintZones(canvas: Canvas, base: BaseMap, scene: SatelliteScene): void {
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

function paintRingWashes(canvas: Canvas, base: BaseMap, scene: SatelliteScene, { colourLevel }: MapStyle): void {
  const ringsAt = finderOf(ringsOf(scene));
  eachPoint(base, (x, y, point) => {
    const [ring, other] = ringsAt(point);
    if (ring === undefined) return;
    const alone = ring + 1 === scene.selected ? 'selected' : 'ring';
    paintWash(canvas, { x, y }, other === undefined ? alone : 'overlap', colourLevel);
  });
}

/** Text is too coarse to outline every ring, so it outlines only the selected one if washes can show the rest. */
function paintRingEdges(canvas: Canvas, map: MapView, scene: SatelliteScene, { isPixel, colourLevel }: MapStyle): void {
  const rings = ringsOf(scene);
  const others = isPixel || colourLevel < WASH_LEVEL ? rings : [];
  const own = rings.filter((_, index) => index + 1 === scene.selected);
  const pen = (fg: Colour) => (x: number, y: number, dots: number) => {
    if (isPixel || countDots(dots) > 1) canvas.put(x, y, isPixel ? braille(dots) : '·', { fg });
  };
  paintLine(canvas, map, edgesOf(others), pen(mix(RING, THEME.sky, 0.45)));
  paintLine(canvas, map, edgesOf(own), pen(THEME.bright));
}

/** With few colours an overlap is drawn in letters too, so a move's letter gets a block of colour to stand out. */
function previewStyle(gain: number | undefined, { colourLevel }: MapStyle): Style {
  const colour = colourOfGain(gain);
  return colourLevel < WASH_LEVEL
    ? { fg: THEME.sky, bg: colour, bold: true }
    : { fg: colour, bg: THEME.sky, bold: true };
}

/** The letter of each move, where it lands. One that lands under a satellite is left to the panel. */
function paintPreviews(canvas: Canvas, map: MapView, { previews = [] }: SatelliteScene, style: MapStyle): void {
  for (const { move, place, gain } of previews) {
    for (const { x, y, hidden } of map.locate(place))
      if (!hidden) canvas.put(x, y, move.direction.toLowerCase(), previewStyle(gain, style));
  }
}

/** The characters on both sides of a badge. Previews may cover them, so they are painted first. */
const FLANKS = '►◄*';
const POINTER: Style = { fg: THEME.bright, bg: THEME.sky, bold: true };
const ARC: Style = { fg: THEME.bright, bg: 0xd70000, bold: true };

const IMAGE_MAP = new Lazy(() => import('../drawing/image-map.js'));

function paintFlanks(canvas: Canvas, { x, y, text, satellite }: Badge, scene: SatelliteScene): void {
  canvas.text(x, y, text, isFlagged(satellite, scene) ? ARC : POINTER);
}

function paintBadge(canvas: Canvas, { x, y, text, satellite, spot }: Badge): void {
  const style =
    spot.hidden === 'behind' ? { fg: mix(colourOf(satellite), THEME.sky, 0.2), bg: THEME.sky } : badgeStyle(satellite);
  for (const [index, char] of [...text].entries()) if (!FLANKS.includes(char)) canvas.put(x + index, y, char, style);
}

function paintGround(canvas: Canvas, map: MapView, scene: SatelliteScene, style: MapStyle): void {
  const base = baseMap(map, { isPixel: style.isPixel, isMuted: scene.ringDegrees !== undefined });
  canvas.stamp(base.grid);
  paintRingWashes(canvas, base, scene, style);
  paintZones(canvas, base, scene);
  paintRingEdges(canvas, map, scene, style);
  for (const { x, y, text } of map.labels) canvas.text(x, y, text, { fg: 0xafafd7 });
  paintLine(canvas, map, arcOf(scene), (x, y, dots) => {
    if (countDots(dots) > 1) canvas.put(x, y, style.isPixel ? '•' : '*', ARC);
  });
}

/** Draws the Earth and the satellites in the middle of the canvas, as an image if the frame has those. */
export function paintSatelliteMap(
  room: Canvas,
  frame: Frame,
  makeMap: MapMaker,
  scene: SatelliteScene,
  isPixel: boolean,
): void {
  if (frame.images) paintImageMap(room, frame, frame.images, makeMap, scene);
  else paintCharacterMap(room, frame, makeMap(room), scene, isPixel);
}

/** In a game, a click on a satellite picks it. */
function pickOnClick(area: Canvas, frame: Frame, satellite: number, { previews }: SatelliteScene): void {
  if (previews) frame.onClick(area, () => ({ name: 'pick', picked: `${satellite}` }));
}

function paintImageMap(
  canvas: Canvas,
  frame: Frame,
  { cell, load, show }: FrameImages,
  makeMap: MapMaker,
  scene: SatelliteScene,
): void {
  const image = load(IMAGE_MAP)?.satelliteImage(pixelsIn(canvas, cell), cell.height, makeMap, scene);
  if (!image) return;
  for (const { x, y, satellite } of image.markers) {
    const area = { x: Math.floor(x / cell.width) - 1, y: Math.round(y / cell.height) - 1, width: 3, height: 2 };
    pickOnClick(canvas.region(area), frame, satellite, scene);
  }
  show(canvas, image);
}

function paintCharacterMap(room: Canvas, frame: Frame, map: MapView, scene: SatelliteScene, isPixel: boolean): void {
  const canvas = room.centred(map);
  const spots = spotsOf(map.locate, scene);
  const badges = placeBadges(map, spots, scene);
  const style = { isPixel, colourLevel: frame.colourLevel };
  paintGround(canvas, map, scene, style);
  for (const badge of badges) paintFlanks(canvas, badge, scene);
  paintPreviews(canvas, map, scene, style);
  for (const { x, y } of scene.advised ? map.locate(scene.advised) : [])
    canvas.put(x, y, '+', { fg: THEME.sky, bg: THEME.gold, bold: true });
  for (const badge of badges) {
    paintBadge(canvas, badge);
    pickOnClick(canvas.region(badge), frame, badge.satellite, scene);
  }
}

/** The Mercator map, for a page that has no keys to change the view. */
export function paintFlatMap(scene: SatelliteScene, isPixel: boolean): Paint {
  return (canvas, frame) => paintSatelliteMap(canvas, frame, mercatorView, scene, isPixel);
}
