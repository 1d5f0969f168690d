// The Earth in true pixels: a texture of its surface, wrapped round a lit globe or spread on a flat map.
// Coastlines from Natural Earth at 1:50 million.

import { type GeoPermissibleObjects, geoEquirectangular } from 'd3-geo';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import atlas from 'world-atlas/land-50m.json' with { type: 'json' };
import { wrap } from '../../../core/numbers.js';
import { blend, type Colour, lit, THEME } from '../../../drawing/colour.js';
import { smoothNoise } from '../../../drawing/noise.js';
import { type Extent, keepingLast, Raster } from '../../../drawing/raster.js';
import { type Pen, segment } from '../../../drawing/shapes.js';
import { RADIANS } from '../rules/constellation.js';
import { GRATICULE, landColour, SPHERE } from './earth.js';
import {
  CELL,
  eachPiece,
  eachSpan,
  type Facing,
  type MapView,
  type Outline,
  outlineOf,
  type Place,
  SUN,
} from './projections.js';

/** The texture is the whole surface as one picture, with longitude across and latitude down. */
const SIZE: Extent = { width: 2048, height: 1024 };
/** Colours change slowly, so they are worked out on a grid that is this much coarser. */
const COARSE = 8;
/** Each row of the land is scanned this many times, which smooths the coasts. */
const SCANS = 3;
export const DEEP_SEA: Colour = 0x0f3468;
export const SHALLOW_SEA: Colour = 0x2a86b8;

/** How much of each pixel is land, from 0 to 255. */
function landCover(): Uint8ClampedArray {
  const { width, height } = SIZE;
  const topology = atlas as unknown as Topology<{ land: GeometryCollection }>;
  const flat = geoEquirectangular()
    .scale(width / (2 * Math.PI))
    .translate([width / 2, height / 2])
    .precision(0);
  const outline = outlineOf([flat], feature(topology, topology.objects.land));
  const cover = new Uint8ClampedArray(width * height);
  const stretched = outline.map((value, index) => (index % 2 === 1 ? SCANS * value : value));
  eachSpan(stretched, SCANS * height, (scan, left, right) => {
    const row = Math.floor(scan / SCANS) * width;
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(right, width); x++) {
      cover[row + x] = (cover[row + x] as number) + (255 / SCANS) * (Math.min(right, x + 1) - Math.max(left, x));
    }
  });
  return cover;
}

/** A coarse picture of `colourAt`, which is given a pixel of the fine one. It is blurred, so that no steps show. */
function coarseField(colourAt: (x: number, y: number) => Colour, blurs: number): Raster {
  const field = new Raster(SIZE.width / COARSE, SIZE.height / COARSE);
  const { width, pixels } = field;
  pixels.set(pixels.map((_, at) => colourAt(((at % width) + 0.5) * COARSE, (Math.floor(at / width) + 0.5) * COARSE)));
  // Each pass moves the picture by half a pixel, and the next moves it back.
  for (let pass = 0; pass < blurs; pass++)
    pixels.set(pixels.map((_, at) => field.sample((at % width) + (pass % 2), Math.floor(at / width) + (pass % 2))));
  return field;
}

function roughness(x: number, y: number, size: number): number {
  return smoothNoise(x / size, y / size, { width: SIZE.width / size, height: SIZE.height }) - 0.5;
}

function soilAt(x: number, y: number): Colour {
  const lat = 90 - (180 * y) / SIZE.height + 9 * roughness(x, y, 32);
  return landColour(lat, (360 * x) / SIZE.width - 180);
}

function drawTexture(): Raster {
  const cover = landCover();
  const soil = coarseField(soilAt, 4);
  const sea = coarseField((x, y) => blend(DEEP_SEA, SHALLOW_SEA, cover[y * SIZE.width + x] as number), 4);
  const texture = new Raster(SIZE.width, SIZE.height);
  for (let y = 0, at = 0; y < SIZE.height; y++) {
    for (let x = 0; x < SIZE.width; x++, at++) {
      const share = cover[at] as number;
      const water = share < 255 ? sea.sample(x / COARSE, y / COARSE) : 0;
      const light = share > 0 ? 0.84 + 0.2 * roughness(x, y, 16) + 0.12 * roughness(x, y, 4) : 0;
      texture.pixels[at] = share > 0 ? blend(water, lit(soil.sample(x / COARSE, y / COARSE), light), share + 1) : water;
    }
  }
  return texture;
}

let texture: Raster | undefined;

function earthTexture(): Raster {
  texture ??= drawTexture();
  return texture;
}

function surfaceAt({ lat, lon }: Place): Colour {
  return earthTexture().sample(((lon + 180) / 360) * SIZE.width, ((90 - lat) / 180) * SIZE.height);
}

/** The bits of colour that a turning globe keeps. */
const ROUGH_BITS = 0xf8fcf8;
export const AIR: Colour = 0x6fb7ff;

/** Gives `visit` each pixel of the disc, and where it is on a ball of radius 1 that faces the viewer. */
function eachPixel(size: number, visit: (at: number, right: number, up: number, near: number) => void): void {
  const radius = size / 2;
  for (let y = 0; y < size; y++) {
    const up = 1 - (y + 0.5) / radius;
    for (let x = 0; x < size; x++) {
      const right = (x + 0.5) / radius - 1;
      const nearSquared = 1 - right * right - up * up;
      if (nearSquared > 0) visit(y * size + x, right, up, Math.sqrt(nearSquared));
    }
  }
}

/** For each pixel, from 0 to 256: how much sun it gets, and how much air it is seen through. 0 light is off the disc. */
function lighting(size: number): { light: Uint16Array; haze: Uint8Array } {
  const light = new Uint16Array(size * size);
  const haze = new Uint8Array(size * size);
  eachPixel(size, (at, right, up, near) => {
    const facing = Math.max(0, SUN[0] * right - SUN[1] * up + SUN[2] * near);
    light[at] = 256 * (0.3 + 0.7 * facing);
    haze[at] = 255 * (0.55 * (1 - near) ** 3 * (0.45 + facing) + 0.1 * facing ** 40);
  });
  return { light, haze };
}

/** Where each pixel is on the texture while longitude 0 faces the viewer. The left half mirrors the right. */
function tilt(size: number, lat: number, { columns, rows }: { columns: Float32Array; rows: Float32Array }): void {
  const { width, height } = earthTexture();
  const sine = Math.sin(lat * RADIANS);
  const cosine = Math.cos(lat * RADIANS);
  eachPixel(size, (at, right, up, near) => {
    if (right < 0) return;
    const mirrored = at - 2 * (at % size) + size - 1;
    columns[at] = (width * Math.atan2(right, near * cosine - up * sine)) / (2 * Math.PI);
    rows[at] = height * (0.5 - Math.asin(Math.min(1, up * cosine + near * sine)) / Math.PI);
    columns[mirrored] = -(columns[at] as number);
    rows[mirrored] = rows[at] as number;
  });
}

function shaded(ground: Colour, light: number, haze: number): Colour {
  return blend(blend(0, ground, light), AIR, haze);
}

/** A lit globe of one size. A turning globe is drawn for every frame, so all that a turn leaves alone is in tables. */
export class GlobeImage {
  private readonly lighting: ReturnType<typeof lighting>;
  private readonly places: { columns: Float32Array; rows: Float32Array };
  private lat: number | undefined;

  constructor(private readonly size: number) {
    this.lighting = lighting(size);
    this.places = { columns: new Float32Array(size * size), rows: new Float32Array(size * size) };
  }

  /** Fills the disc of a square raster, with `centre` facing the viewer. */
  draw({ pixels }: Raster, centre: Facing): void {
    if (centre.lat !== this.lat) tilt(this.size, centre.lat, this.places);
    this.lat = centre.lat;
    const texture = earthTexture();
    const turn = texture.width * (1 + wrap(centre.lon + 180, 360) / 360);
    if (centre.isTurning) for (let y = 0; y < this.size; y += 2) this.drawRoughRows(pixels, texture, turn, y);
    else this.drawSmooth(pixels, texture, turn);
  }

  private drawSmooth(pixels: Int32Array, texture: Raster, turn: number): void {
    const { light, haze } = this.lighting;
    const { columns, rows } = this.places;
    for (let at = 0; at < pixels.length; at++) {
      if (light[at] === 0) continue;
      const ground = texture.sample(turn + (columns[at] as number), rows[at] as number);
      pixels[at] = shaded(ground, light[at] as number, haze[at] as number);
    }
  }

  /**
   * Draws two rows in blocks of 2 by 2, without the last bits of colour. The eye misses nothing on ground that moves,
   * and it is drawn and packed in less than half the time. The rim is drawn over the blocks that are left out.
   */
  private drawRoughRows(pixels: Int32Array, texture: Raster, turn: number, y: number): void {
    const { size } = this;
    const { light, haze } = this.lighting;
    const { columns, rows } = this.places;
    const outerRow = 2 * y < size ? y : y + 1;
    for (let at = outerRow * size, end = at + size; at < end; at += 2) {
      if (light[at] === 0 || light[at + 1] === 0) continue;
      const ground = texture.nearest(turn + (columns[at] as number), rows[at] as number);
      pixels[at] = shaded(ground, light[at] as number, haze[at] as number) & ROUGH_BITS;
      pixels[at + 1] = pixels[at] as number;
    }
    pixels.copyWithin((2 * y + 1 - outerRow) * size, outerRow * size, (outerRow + 1) * size);
  }
}

const GRID_PEN: Pen = { colour: 0xbfdfff, opacity: 0.14, width: 1 };

/** A map's size in pixels. */
export function pixelsOf({ width, height }: Extent): Extent {
  return { width: width * CELL.across, height: height * CELL.down };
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
    const y = (Math.floor(from / width) + 0.5) / CELL.down - 0.5;
    for (let at = from; at < end; at++)
      pixels[at] = surfaceAt(map.placeAt({ x: ((at % width) + 0.5) / CELL.across - 0.5, y }));
  });
}

const lastRaster = keepingLast<Raster>();
const lastGlobe = keepingLast<GlobeImage>();
const lastEarth = keepingLast<Raster>();

/** The Earth alone. The raster is reused, so it holds this map only until the next call. */
export function earthImage(map: MapView): Raster {
  const { width, height } = pixelsOf(map);
  return lastEarth(map.key, () => {
    const raster = lastRaster(`${width} ${height}`, () => new Raster(width, height));
    raster.fill(THEME.sky);
    if (map.centre) lastGlobe(`${width}`, () => new GlobeImage(width)).draw(raster, map.centre);
    else drawFlat(raster, map);
    // The faint lines are not missed on a globe that turns, and would take a tenth of its frame.
    if (!map.centre?.isTurning) strokeShape(raster, map, GRATICULE, GRID_PEN);
    return raster;
  });
}
