// The three views of the Earth: Mercator, the two poles, and the globe. Each says where a place shows, at one size.
// Last comes the outline: a shape as a view projects it, in straight pieces that a painter can stroke or fill.

import {
  type GeoContext,
  type GeoPermissibleObjects,
  type GeoProjection,
  geoAzimuthalEquidistant,
  geoDistance,
  geoMercator,
  geoOrthographic,
  geoPath,
} from 'd3-geo';
import { clamp } from '../../../core/numbers.js';
import type { Extent, Point } from '../../../drawing/raster.js';
import { coarseLand, GRATICULE_STEP } from './earth.js';

/**
 * A map is laid out on a grid of cells, each of this many pixels. Sizes, labels and spots are counted in cells. In
 * braille a cell is one character, and in an image it is so small that it only rounds places a little.
 */
export const CELL = { across: 2, down: 4 } as const;

export interface Place {
  readonly lat: number;
  readonly lon: number;
}

/** The place in the middle of a globe. */
export interface Facing extends Place {
  readonly isTurning?: boolean;
}

/** The cells that a map may take. */
export interface MapArea extends Extent {
  /** The rows that a line of lettering takes, if that is more than one. */
  readonly lineRows?: number;
}

export type MapMaker = (area: MapArea) => MapView;

/** Where a place shows on a map, in cells. */
export interface Spot extends Point {
  /** The place lies past the top or bottom edge, or behind the Earth. */
  readonly hidden?: 'above' | 'below' | 'behind' | undefined;
  /** The very pixel, where the place is on the map. */
  readonly pixel?: Point;
}

/** Where a spot is in an image. */
export function pixelOf({ x, y, pixel }: Spot): Point {
  return pixel ?? { x: (x + 0.5) * CELL.across, y: (y + 0.5) * CELL.down };
}

export interface Label extends Point {
  readonly text: string;
}

/** One view of the Earth, laid out at one size. Its projections give pixels. */
export interface MapView extends Extent {
  /** Equal for maps that look the same. */
  readonly key: string;
  readonly projections: readonly GeoProjection[];
  readonly labels: readonly Label[];
  /** Coarser coastlines, for a map that is drawn many times a second. */
  land?(): GeoPermissibleObjects;
  /** The place that faces the viewer, if the map is a globe. */
  readonly centre?: Facing;
  /** The map's edge is drawn as a rim. */
  readonly isRound?: boolean;
  locate(place: Place): Spot[];
  /** The place in the middle of a cell. */
  placeAt(cell: Point): Place;
  /** The light on a cell, from 0 to 1, if the map is not evenly lit. */
  lightAt?(cell: Point): number;
}

function cellOf(projection: GeoProjection, { lat, lon }: Place): Spot {
  const [x, y] = projection([lon, lat]) ?? [0, 0];
  return { x: Math.floor(x / CELL.across + 1e-9), y: Math.floor(y / CELL.down + 1e-9), pixel: { x, y } };
}

function placeIn(projection: GeoProjection, { x, y }: Point): Place {
  const [lon, lat] = projection.invert?.([(x + 0.5) * CELL.across, (y + 0.5) * CELL.down]) ?? [0, 0];
  return { lat, lon };
}

/** A map's size in pixels. */
export function pixelsOf({ width, height }: Extent): Extent {
  return { width: width * CELL.across, height: height * CELL.down };
}

/** The place at a pixel of a map's image, which is given by its index. */
export function placeOfPixel(map: MapView, at: number): Place {
  const { width } = pixelsOf(map);
  return map.placeAt({
    x: ((at % width) + 0.5) / CELL.across - 0.5,
    y: (Math.floor(at / width) + 0.5) / CELL.down - 0.5,
  });
}

export function degreesLabel(degrees: number, negative: string, positive: string): string {
  return `${Math.abs(degrees)}${degrees % 180 === 0 ? '' : [negative, positive][Number(degrees > 0)]}`;
}

/** Columns per row of map. Any wider would cut off the north of Asia; any taller is all ice. */
const ASPECT = { widest: 3.2, tallest: 2.4 };
/** The poles are infinitely far away on this map. */
const LAST_LATITUDE = 89.9;

export function mercatorProjection({ width, height }: Extent): GeoProjection {
  const across = width * CELL.across;
  const down = height * CELL.down;
  return geoMercator()
    .scale(across / (2 * Math.PI))
    .translate([across / 2, down / 2])
    .clipExtent([
      [0, 0],
      [across, down],
    ]);
}

function mercatorLabels(projection: GeoProjection, { width, height }: Extent, lineRows: number): Label[] {
  const labels = [60, 30, 0, -30, -60].map((lat) => ({
    x: 0,
    y: cellOf(projection, { lat, lon: 0 }).y,
    text: degreesLabel(lat, 'S', 'N'),
  }));
  for (let lon = -180; lon <= 180; lon += (width < 100 * lineRows ? 2 : 1) * GRATICULE_STEP) {
    const text = degreesLabel(lon, 'W', 'E');
    labels.push({
      x: clamp(cellOf(projection, { lat: 0, lon }).x - (text.length >> 1), 0, width - text.length),
      y: height,
      text,
    });
  }
  return labels;
}

function locate(projection: GeoProjection, map: Extent, { lat, lon }: Place): Spot {
  const { x, y, pixel } = cellOf(projection, { lat: clamp(lat, -LAST_LATITUDE, LAST_LATITUDE), lon });
  const cell = { x: clamp(x, 0, map.width - 1), y: clamp(y, 0, map.height - 1) };
  return y === cell.y ? { ...cell, pixel } : { ...cell, hidden: y < 0 ? 'above' : 'below' };
}

/** The world at its true proportions, above a row of longitudes. */
export function mercatorView(area: MapArea): MapView {
  const { lineRows = 1 } = area;
  const width = Math.min(area.width, Math.floor((area.height - lineRows) * ASPECT.widest));
  const map = { width, height: Math.min(area.height - lineRows, Math.floor(width / ASPECT.tallest)) };
  const projection = mercatorProjection(map);
  return {
    key: `mercator ${map.width} ${map.height}`,
    width,
    height: map.height + lineRows,
    projections: [projection],
    labels: mercatorLabels(projection, map, lineRows),
    locate: (place) => [locate(projection, map, place)],
    placeAt: (cell) => placeIn(projection, cell),
  };
}

/** Columns between the two discs. */
const GAP = 1;

/** `pole` is 1 for the north and -1 for the south. The discs meet at 90E, like the halves of an opened ball. */
function hemisphere(pole: number, rows: number, left: number, top: number): GeoProjection {
  const radius = (rows * CELL.down) / 2;
  return geoAzimuthalEquidistant()
    .rotate([pole > 0 ? 0 : 180, -90 * pole])
    .clipAngle(90)
    .scale((radius - 0.5) / (Math.PI / 2))
    .translate([left * CELL.across + radius, top * CELL.down + radius]);
}

function polarLabels(name: string, rows: number, left: number, lineRows: number): Label[] {
  const centred = (text: string, y: number): Label => ({ x: left + rows - (text.length >> 1), y, text });
  return [centred(name, 0), centred('180', lineRows), centred('0', rows + 2 * lineRows)];
}

/** Each hemisphere from above its pole, side by side. The equator is the rim of both. */
export function polarView({ width, height, lineRows = 1 }: MapArea): MapView {
  const gap = GAP * lineRows;
  const rows = Math.max(1, Math.min(height - 3 * lineRows, (width - gap) >> 2));
  const right = 2 * rows + gap;
  const north = hemisphere(1, rows, 0, 2 * lineRows);
  const south = hemisphere(-1, rows, right, 2 * lineRows);
  const hinge = { x: 2 * rows - 1, y: 2 * lineRows + (rows >> 1), text: '90E' };
  return {
    key: `polar ${rows}`,
    width: 4 * rows + gap,
    height: rows + 3 * lineRows,
    projections: [north, south],
    isRound: true,
    labels: [...polarLabels('NORTH', rows, 0, lineRows), ...polarLabels('SOUTH', rows, right, lineRows), hinge],
    locate: (place) =>
      [...(place.lat >= 0 ? [north] : []), ...(place.lat <= 0 ? [south] : [])].map((half) => cellOf(half, place)),
    placeAt: (cell) => placeIn(cell.x < right ? north : south, cell),
  };
}

/** The way to the sun: to the left, upwards, and towards the viewer. */
export const SUN = [-0.42, -0.42, 0.8] as const;
/** Light changes in steps, so that a row is drawn in runs of one colour. */
const SHADES = 5;

function lightOf(x: number, y: number): number {
  const facing = SUN[0] * x + SUN[1] * y + SUN[2] * Math.sqrt(Math.max(0, 1 - x * x - y * y));
  return 0.45 + (0.55 * Math.ceil(SHADES * Math.max(0, facing))) / SHADES;
}

/** The Earth from afar, with `centre` facing the viewer. Pixels are square, so it is round in any window. */
export function globeView(area: MapArea, centre: Facing): MapView {
  const height = Math.max(1, Math.min(area.height, area.width >> 1));
  const radius = (height * CELL.down) / 2;
  const projection = geoOrthographic()
    .rotate([-centre.lon, -centre.lat])
    .scale(radius - 0.5)
    .translate([radius, radius])
    .precision(2);
  const isBehind = ({ lat, lon }: Place): boolean =>
    geoDistance([lon, lat], [centre.lon, centre.lat]) > Math.PI / 2 + 1e-9;
  return {
    key: `globe ${height} ${centre.lat} ${centre.lon} ${centre.isTurning}`,
    width: 2 * height,
    height,
    projections: [projection],
    isRound: true,
    land: () => coarseLand(1 / radius),
    centre,
    labels: [],
    locate: (place) => [{ ...cellOf(projection, place), hidden: isBehind(place) ? 'behind' : undefined }],
    placeAt: (cell) => placeIn(projection, cell),
    lightAt: ({ x, y }) => lightOf((x + 0.5) / height - 1, (2 * y + 1) / height - 1),
  };
}

/** Straight pieces, as four numbers each: the x and y of one end, then of the other. */
export type Outline = readonly number[];

/** Has d3 project, clip and resample a shape. */
export function outlineOf(projections: readonly GeoProjection[], shape: GeoPermissibleObjects): Outline {
  const outline: number[] = [];
  const pen = { startX: 0, startY: 0, x: 0, y: 0 };
  const lineTo = (x: number, y: number): void => {
    outline.push(pen.x, pen.y, x, y);
    pen.x = x;
    pen.y = y;
  };
  const context: GeoContext = {
    beginPath: () => undefined,
    arc: () => undefined,
    moveTo: (x, y) => Object.assign(pen, { startX: x, startY: y, x, y }),
    lineTo,
    closePath: () => lineTo(pen.startX, pen.startY),
  };
  for (const projection of projections) geoPath(projection, context)(shape);
  return outline;
}

export function eachPiece(outline: Outline, visit: (x0: number, y0: number, x1: number, y1: number) => void): void {
  for (let at = 0; at < outline.length; at += 4) {
    visit(outline[at] as number, outline[at + 1] as number, outline[at + 2] as number, outline[at + 3] as number);
  }
}

/** Most rows are crossed twice. Sorting each of them afterwards would add 1 ms to a frame with 18 rings. */
function insertInOrder(numbers: number[], value: number): void {
  let at = numbers.length;
  for (; at > 0 && (numbers[at - 1] as number) > value; at--) numbers[at] = numbers[at - 1] as number;
  numbers[at] = value;
}

/** Visits the runs of each row that are inside an outline. Testing each pixel with `geoContains` would take seconds. */
export function eachSpan(
  outline: Outline,
  rows: number,
  visit: (y: number, left: number, right: number) => void,
): void {
  const crossings = new Array<number[] | undefined>(rows);
  eachPiece(outline, (x0, y0, x1, y1) => {
    const bottom = Math.min(rows, Math.max(y0, y1));
    for (let y = Math.max(0, Math.ceil(Math.min(y0, y1) - 0.5)); y + 0.5 < bottom; y++) {
      const xs = crossings[y] ?? [];
      insertInOrder(xs, x0 + ((y + 0.5 - y0) * (x1 - x0)) / (y1 - y0));
      crossings[y] = xs;
    }
  });
  for (let y = 0; y < rows; y++) {
    const xs = crossings[y] ?? [];
    for (let pair = 0; pair + 1 < xs.length; pair += 2) visit(y, xs[pair] as number, xs[pair + 1] as number);
  }
}
