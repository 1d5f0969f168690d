// The image map: the scene in true pixels, on a sky of stars. This file and the painters that it imports are loaded
// only when an image is wanted.

import { clamp } from '../../../core/numbers.js';
import { type Colour, mix, THEME } from '../../../drawing/colour.js';
import { drawFork } from '../../../drawing/fork.js';
import { noiseAt } from '../../../drawing/noise.js';
import { type Extent, type Image, keepingLast, type Point, Raster } from '../../../drawing/raster.js';
import { type Brush, box, circle, disc, letter, polygon, widthOfLettering } from '../../../drawing/shapes.js';
import { drawCrossings, drawShades, drawTrails } from './aid-images.js';
import { drawZones, RingedEarth } from './circle-images.js';
import { shadeFinderOf, vectorOf, zonesOf } from './circles.js';
import { DEEP_SEA, SHALLOW_SEA, SPHERE } from './earth.js';
import { earthImage, strokeShape } from './earth-image.js';
import { earthTexture } from './earth-texture.js';
import { AIR } from './globe-image.js';
import { CELL, type MapMaker, type MapView, type Place, pixelOf, pixelsOf, type Spot } from './projections.js';
import { arcsOf, CLEAR, colourOf, colourOfPreview, isFlagged, type SatelliteScene, spotsOf, ZONE } from './scene.js';

const ARC_RED: Colour = 0xff2a2a;
/**
 * In satellite radii: the radius of one behind the Earth, that of a preview, and the least gap between two centres.
 * One behind the Earth keeps farther off, so that even its glow covers no other.
 */
const MARKER = { behind: 0.72, preview: 0.78, apart: 1.7, farApart: 2.6 };

/** Where a satellite is drawn, in pixels. */
interface Marker extends Spot {
  readonly satellite: number;
}

/** A map's place in an image, and the size of what is drawn on it. */
interface MapLayout {
  readonly map: MapView;
  readonly corner: Point;
  /** A satellite's radius. */
  readonly radius: number;
}

function spotsIn({ map, corner }: MapLayout, place: Place): Spot[] {
  return map.locate(place).map((spot) => {
    const { x, y } = pixelOf(spot);
    return { x: corner.x + x, y: corner.y + y, hidden: spot.hidden };
  });
}

function gapBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** A marker that would hide an earlier one's number moves out along a spiral until it does not. */
function placeMarkers(layout: MapLayout, scene: SatelliteScene, { width, height }: Extent): Marker[] {
  const { radius } = layout;
  const markers: Marker[] = [];
  for (const [satellite, spot] of spotsOf((place) => spotsIn(layout, place), scene)) {
    const gap = radius * (spot.hidden === 'behind' ? MARKER.farApart : MARKER.apart);
    const isTaken = (point: Point): boolean => markers.some((other) => gapBetween(other, point) < gap);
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

function drawSatellite(raster: Raster, marker: Marker, { radius: full }: MapLayout, scene: SatelliteScene): void {
  const { satellite, hidden } = marker;
  const isBehind = hidden === 'behind';
  const radius = isBehind ? MARKER.behind * full : full;
  const colour = colourOf(satellite, scene.pinned);
  const body = (size: number, brush: Brush): void =>
    drawBody(raster, marker, size, scene.pinned?.includes(satellite) === true, brush);
  if (isFlagged(satellite, scene))
    disc(raster, marker, 1.6 * radius, { colour: ARC_RED, softness: 0.7 * radius, opacity: isBehind ? 0.6 : 1 });
  else if (!isBehind) disc(raster, marker, 1.3 * radius, { colour: 0, opacity: 0.5, softness: radius });
  if (satellite === scene.selected) body(radius + 4, { colour: THEME.bright });
  body(radius + 1.5, { colour: THEME.sky, opacity: isBehind ? 0.6 : 1 });
  if (!isBehind) body(radius, { colour });
  const height = (satellite > 9 ? 0.8 : 0.95) * radius * (isBehind ? 1.2 : 1);
  letter(raster, marker, `${satellite}`, height, isBehind ? colour : THEME.sky);
}

/** Each move is lettered where it lands, unless that is under the satellite itself. */
function drawPreviews(raster: Raster, layout: MapLayout, scene: SatelliteScene, markers: readonly Marker[]): void {
  const radius = MARKER.preview * layout.radius;
  const own = markers.filter(({ satellite }) => satellite === scene.selected);
  const shadeAt = shadeFinderOf(scene);
  for (const preview of scene.previews ?? []) {
    const { move, place } = preview;
    const colour = colourOfPreview(preview, scene);
    // In a puzzle the letter covers a dot, so its rim says whether that dot is green.
    const rim = scene.puzzle && shadeAt(vectorOf(place)) ? CLEAR : colour;
    for (const spot of spotsIn(layout, place)) {
      if (spot.hidden || own.some((marker) => gapBetween(marker, spot) < layout.radius + radius / 2)) continue;
      disc(raster, spot, radius, { colour: THEME.sky, opacity: 0.85 });
      circle(raster, spot, radius, { colour: rim, width: 1.2 });
      letter(raster, spot, move.direction, 1.1 * radius, colour);
    }
  }
}

function drawAdvised(raster: Raster, layout: MapLayout, { advised }: SatelliteScene): void {
  for (const spot of advised ? spotsIn(layout, advised) : []) {
    circle(raster, spot, 0.9 * layout.radius, { colour: THEME.sky, width: 5 });
    circle(raster, spot, 0.9 * layout.radius, { colour: THEME.gold, width: 3 });
  }
}

/** A rival's satellite is a ring of its colour. The place where the games parted has a fork. */
function drawGhosts(raster: Raster, layout: MapLayout, { ghost }: SatelliteScene): void {
  const { radius } = layout;
  const inSight = (place: Place): Spot[] => spotsIn(layout, place).filter(({ hidden }) => hidden !== 'behind');
  for (const { number, place } of ghost?.satellites ?? []) {
    for (const spot of inSight(place)) {
      disc(raster, spot, radius + 1.5, { colour: THEME.sky, opacity: 0.75 });
      circle(raster, spot, radius - 1, { colour: colourOf(number), width: 2.2 });
      letter(raster, spot, `${number}`, 0.85 * radius, colourOf(number));
    }
  }
  for (const { x, y } of ghost?.parting ? inSight(ghost.parting.place) : [])
    drawFork(raster, { x: x + (ghost?.parting?.isTaken ? 1.8 * radius : 0), y }, 0.75 * radius);
}

const HUES: readonly Colour[] = [
  DEEP_SEA,
  SHALLOW_SEA,
  AIR,
  0x24477a,
  0x56a85c,
  0x8cb85c,
  0xd9bd72,
  0xd8e6ee,
  0x8a3358,
  0xb86a58,
  ZONE,
  CLEAR,
  ARC_RED,
];
/** As shares of a line of text: a satellite's radius at least and at most, and the height of lettering. */
const SIZES = { least: 0.48, most: 0.72, lettering: 0.48 };
const LABEL: Colour = 0xc8c8ec;

const lastMap = keepingLast<Raster>();
const lastRings = keepingLast<RingedEarth>();
const lastSky = keepingLast<Raster>();

/** The Earth with its rings, zones and arc, in a raster of the map's own size, since projections start at its corner. */
function groundOf({ map, radius }: MapLayout, scene: SatelliteScene): Raster {
  const size = pixelsOf(map);
  const key = `${size.width} ${size.height}`;
  const earth =
    scene.ringDegrees === undefined ? earthImage(map) : lastRings(key, () => new RingedEarth(size)).update(map, scene);
  const raster = lastMap(key, () => new Raster(size.width, size.height));
  raster.pixels.set(earth.pixels);
  drawShades(raster, map, scene);
  drawZones(raster, map, zonesOf(scene));
  if (map.isRound) strokeShape(raster, map, SPHERE, { colour: mix(AIR, THEME.sky, 0.35), width: 1.6 });
  if (scene.puzzle) drawCrossings(raster, map, scene, radius);
  strokeShape(raster, map, arcsOf(scene), { colour: ARC_RED, width: scene.puzzle ? 3.5 : 5 });
  strokeShape(raster, map, arcsOf(scene), { colour: 0xffe0e0, width: scene.puzzle ? 1 : 1.6 });
  drawTrails(raster, map, scene, radius);
  return raster;
}

/** Stars, and round a globe the glow of its air. */
function skyOf({ width, height }: Extent, { map, corner, radius: margin }: MapLayout): Raster {
  return lastSky(`${width} ${height} ${map.width} ${map.centre !== undefined}`, () => {
    const sky = new Raster(width, height);
    const radius = pixelsOf(map).width / 2;
    sky.fill(THEME.sky);
    for (let star = 0; star < (width * height) / 5000; star++) {
      const brush = { colour: 0xd8e6ee, opacity: 0.2 + 0.7 * noiseAt(star, 3) ** 2 };
      const place = { x: width * noiseAt(star, 1), y: height * noiseAt(star, 2) };
      disc(sky, place, 0.5 + 0.7 * noiseAt(star, 4) ** 3, brush);
    }
    const middle = { x: corner.x + radius, y: corner.y + radius };
    if (map.centre) disc(sky, middle, radius, { colour: AIR, opacity: 0.7, softness: 2 * margin });
    return sky;
  });
}

/** Copies the map onto the sky, which still shows on both sides of each of the map's `parts`. */
function layOver(raster: Raster, { pixels, width, height }: Raster, corner: Point, parts: number): void {
  for (let y = 0; y < height; y++) {
    for (let part = 0; part < parts; part++) {
      let from = y * width + Math.round((part * width) / parts);
      let end = y * width + Math.round(((part + 1) * width) / parts);
      while (from < end && pixels[from] === THEME.sky) from++;
      while (from < end && pixels[end - 1] === THEME.sky) end--;
      raster.pixels.set(pixels.subarray(from, end), (corner.y + y) * raster.width + corner.x + from - y * width);
    }
  }
}

function drawLabels(raster: Raster, { map, corner }: MapLayout, lineHeight: number): void {
  const height = SIZES.lettering * lineHeight;
  for (const { x, y, text } of map.labels) {
    const half = widthOfLettering(text, height) / 2 + 4;
    const across = clamp((x + text.length / 2) * CELL.across, half, pixelsOf(map).width - half);
    letter(raster, { x: corner.x + across, y: corner.y + y * CELL.down + lineHeight / 2 }, text, height, LABEL);
  }
}

/** A margin keeps a satellite on the map's edge whole. */
function layoutOf({ width, height }: Extent, lineHeight: number, makeMap: MapMaker): MapLayout {
  const radius = clamp(Math.min(width, height) / 40, SIZES.least * lineHeight, SIZES.most * lineHeight);
  const across = Math.max(2, Math.floor((width - 2 * radius) / CELL.across));
  const down = Math.max(2, Math.floor((height - 2 * radius) / CELL.down));
  const map = makeMap({ width: across, height: down, lineRows: Math.ceil(lineHeight / CELL.down) });
  const size = pixelsOf(map);
  return { map, radius, corner: { x: (width - size.width) >> 1, y: (height - size.height) >> 1 } };
}

function landingsOf(layout: MapLayout, { previews = [] }: SatelliteScene): SatelliteImage['landings'] {
  const spots = previews.flatMap(({ move, place }) => spotsIn(layout, place).map((spot) => ({ ...spot, ...move })));
  return spots.filter(({ hidden }) => !hidden);
}

export interface SatelliteImage extends Image {
  /** What a click can pick, the lowest first. */
  readonly markers: readonly Marker[];
  /** Where each move of the selected satellite lands, with its letter. */
  readonly landings: readonly (Spot & { readonly direction: string })[];
}

/** A map that fills a raster of that size. `lineHeight` is that of the text around it, and scales what is on the map. */
export function satelliteImage(
  size: Extent,
  lineHeight: number,
  makeMap: MapMaker,
  scene: SatelliteScene,
): SatelliteImage {
  const layout = layoutOf(size, lineHeight, makeMap);
  const markers = placeMarkers(layout, scene, size).toReversed();
  const draw = (raster: Raster): void => {
    raster.pixels.set(skyOf(size, layout).pixels);
    layOver(raster, groundOf(layout, scene), layout.corner, layout.map.projections.length);
    drawLabels(raster, layout, lineHeight);
    for (const marker of markers) if (marker.hidden === 'behind') drawSatellite(raster, marker, layout, scene);
    drawGhosts(raster, layout, scene);
    drawPreviews(raster, layout, scene, markers);
    for (const marker of markers) if (marker.hidden !== 'behind') drawSatellite(raster, marker, layout, scene);
    drawAdvised(raster, layout, scene);
  };
  // Each of these keeps what it has made, and is slow only for a new map.
  const stages = [earthTexture, () => skyOf(size, layout), () => earthImage(layout.map)];
  const prepare = (isSpareTime: boolean): boolean => !isSpareTime && stages.shift()?.() !== undefined;
  return { hues: HUES, draw, markers, landings: landingsOf(layout, scene), prepare };
}
