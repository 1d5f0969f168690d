import { clamp } from '../../../core/numbers.js';
import { type Colour, mix, THEME } from '../../../drawing/colour.js';
import { noiseAt } from '../../../drawing/noise.js';
import { type Extent, keepingLast, type Point, Raster } from '../../../drawing/raster.js';
import { disc, letter, widthOfLettering } from '../../../drawing/shapes.js';
import type { Canvas } from '../../../terminal/canvas.js';
import type { Frame, FrameImages } from '../../../terminal/screen.js';
import { ZONE } from '../terminal/maps/aids.js';
import { zonesOf } from '../terminal/maps/circles.js';
import { DOTS } from '../terminal/maps/dots.js';
import { SPHERE } from '../terminal/maps/earth.js';
import type { MapMaker, MapView } from '../terminal/maps/map-view.js';
import { arcOf, type SatelliteScene } from '../terminal/maps/scene.js';
import { drawZone } from './circle-images.js';
import { earthImage, pixelsOf, strokeShape } from './earth-image.js';
import { DEEP_SEA, SHALLOW_SEA } from './earth-texture.js';
import { AIR } from './globe-image.js';
import {
  ARC_RED,
  drawAdvised,
  drawPreviews,
  drawSatellite,
  type MapPlacing,
  type Marker,
  placeMarkers,
} from './markers.js';
import { RingedEarth } from './ringed-earth.js';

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
  ARC_RED,
];
/** As shares of a line of text: a satellite's radius at least and at most, and the height of lettering. */
const SIZES = { least: 0.48, most: 0.72, lettering: 0.48 };
const LABEL: Colour = 0xc8c8ec;

const lastMap = keepingLast<Raster>();
const lastRings = keepingLast<RingedEarth>();
const lastSky = keepingLast<Raster>();

/** The map's own raster starts at its corner, as its projections do. */
function groundOf(map: MapView, scene: SatelliteScene): Raster {
  const size = pixelsOf(map);
  const key = `${size.width} ${size.height}`;
  const earth =
    scene.ringDegrees === undefined ? earthImage(map) : lastRings(key, () => new RingedEarth(size)).update(map, scene);
  const raster = lastMap(key, () => new Raster(size.width, size.height));
  raster.pixels.set(earth.pixels);
  for (const zone of zonesOf(scene)) drawZone(raster, map, zone);
  if (map.isRound) strokeShape(raster, map, SPHERE, { colour: mix(AIR, THEME.sky, 0.35), width: 1.6 });
  strokeShape(raster, map, arcOf(scene), { colour: ARC_RED, width: 5 });
  strokeShape(raster, map, arcOf(scene), { colour: 0xffe0e0, width: 1.6 });
  return raster;
}

/** Stars, and round a globe the glow of its air. */
function skyOf({ width, height }: Extent, { map, corner, radius: margin }: MapPlacing): Raster {
  return lastSky(`${width} ${height} ${map.width} ${map.centre !== undefined}`, () => {
    const sky = new Raster(width, height);
    const radius = pixelsOf(map).width / 2;
    sky.pixels.fill(THEME.sky);
    for (let star = 0; star < (width * height) / 5000; star++) {
      const brush = { colour: 0xd8e6ee, opacity: 0.2 + 0.7 * noiseAt(star, 3) ** 2 };
      disc(
        sky,
        { x: width * noiseAt(star, 1), y: height * noiseAt(star, 2) },
        0.5 + 0.7 * noiseAt(star, 4) ** 3,
        brush,
      );
    }
    if (map.centre)
      disc(sky, { x: corner.x + radius, y: corner.y + radius }, radius, {
        colour: AIR,
        opacity: 0.7,
        softness: 2 * margin,
      });
    return sky;
  });
}

/** The sky shows wherever the map has none of the Earth. */
function layOver(raster: Raster, { pixels, width, height }: Raster, corner: Point): void {
  const { sky } = THEME;
  for (let y = 0; y < height; y++) {
    const shift = (corner.y + y) * raster.width + corner.x - y * width;
    for (let at = y * width, end = at + width; at < end; at++) {
      const from = at;
      while (at < end && pixels[at] !== sky) at++;
      if (at > from) raster.pixels.set(pixels.subarray(from, at), from + shift);
    }
  }
}

function drawLabels(raster: Raster, { map, corner }: MapPlacing, lineHeight: number): void {
  const height = SIZES.lettering * lineHeight;
  for (const { x, y, text } of map.labels) {
    const half = widthOfLettering(text, height) / 2 + 4;
    const across = clamp((x + text.length / 2) * DOTS.across, half, pixelsOf(map).width - half);
    letter(raster, { x: corner.x + across, y: corner.y + y * DOTS.down + lineHeight / 2 }, text, height, LABEL);
  }
}

/** A margin keeps a satellite on the map's edge whole. */
function layoutOf({ width, height }: Extent, lineHeight: number, makeMap: MapMaker): MapPlacing {
  const radius = clamp(Math.min(width, height) / 40, SIZES.least * lineHeight, SIZES.most * lineHeight);
  const across = Math.max(2, Math.floor((width - 2 * radius) / DOTS.across));
  const down = Math.max(2, Math.floor((height - 2 * radius) / DOTS.down));
  const map = makeMap({ width: across, height: down, lineRows: Math.ceil(lineHeight / DOTS.down) });
  const size = pixelsOf(map);
  return { map, radius, corner: { x: (width - size.width) >> 1, y: (height - size.height) >> 1 } };
}

function pickOnClick(canvas: Canvas, frame: Frame, cell: Extent, markers: readonly Marker[]): void {
  for (const { x, y, satellite } of markers.toReversed()) {
    const area = { x: Math.floor(x / cell.width) - 1, y: Math.round(y / cell.height) - 1, width: 3, height: 2 };
    frame.onClick(canvas.region(area), () => ({ name: 'pick', picked: `${satellite}` }));
  }
}

export function paintImageMap(
  canvas: Canvas,
  frame: Frame,
  { cell, show }: FrameImages,
  makeMap: MapMaker,
  scene: SatelliteScene,
): void {
  const size = { width: canvas.width * cell.width, height: canvas.height * cell.height };
  const layout = layoutOf(size, cell.height, makeMap);
  const markers = placeMarkers(layout, scene, size);
  const draw = (raster: Raster): void => {
    raster.pixels.set(skyOf(size, layout).pixels);
    layOver(raster, groundOf(layout.map, scene), layout.corner);
    drawLabels(raster, layout, cell.height);
    drawPreviews(raster, layout, scene, markers);
    for (const marker of markers.toReversed()) drawSatellite(raster, marker, layout, scene);
    drawAdvised(raster, layout, scene);
  };
  if (scene.previews) pickOnClick(canvas, frame, cell, markers);
  show(canvas, { hues: HUES, draw });
}
