// The aids in the image map, which lie over the Earth and its rings: the green where the selected satellite has room,
// a puzzle's graticule, and the trails of a sketch.

import type { MultiLineString } from 'geojson';
import { blend, type Colour, THEME } from '../../../drawing/colour.js';
import { keepingLast, type Point, Raster } from '../../../drawing/raster.js';
import { circle, disc, type Pen } from '../../../drawing/shapes.js';
import { circleRuns, eachRun, earthRuns, type Runs } from './circle-runs.js';
import {
  borderOf,
  type Circle,
  finderOf,
  type Shade,
  shadeFinderOf,
  shadesOf,
  type Vector,
  vectorOf,
  zonesOf,
} from './circles.js';
import { strokeOutline, strokeShape } from './earth-image.js';
import { CROSSINGS, isMajor, LATTICE } from './grid-view.js';
import { type MapView, type Outline, outlineOf, type Place, pixelOf } from './projections.js';
import { CLEAR, colourOf, type SatelliteScene, trailOf } from './scene.js';

/** A share is from 0 to 256. */
const SHADES: Readonly<Record<Shade['kind'], { readonly share: number; readonly pen: Pen }>> = {
  clear: { share: 100, pen: { colour: 0xafffd7, width: 1.8 } },
  promising: { share: 34, pen: { colour: CLEAR, width: 1.2, opacity: 0.45 } },
};

/** A shade as one map shows it. */
interface ProjectedShade {
  readonly kind: Shade['kind'];
  readonly runs: Runs;
  readonly border: Outline;
}

/** Walks along the ends of all the circles' runs, and so visits none of the pixels that stay as they are. */
function runsOf(map: MapView, { outside }: Shade): Runs {
  // An entry is a pixel's index, doubled, plus 1 where a cover begins. The sky is a cover too.
  const ends: number[] = [];
  eachRun(earthRuns(map), (from, end) => ends.push(2 * from, 2 * end + 1));
  for (const covered of outside) eachRun(circleRuns(map, covered), (from, end) => ends.push(2 * from + 1, 2 * end));
  const runs: number[] = [];
  let covers = 1;
  for (const entry of new Int32Array(ends).sort()) {
    const wasOpen = covers <= 0;
    covers += entry & 1 ? 1 : -1;
    if (wasOpen !== covers <= 0) runs.push(entry >> 1);
  }
  return runs;
}

const lastBorders = keepingLast<MultiLineString[]>();
const lastShades = keepingLast<ProjectedShade[]>();

function projectedShades(map: MapView, shades: readonly Shade[]): ProjectedShade[] {
  const key = JSON.stringify(shades);
  const borders = lastBorders(key, () => shades.map(borderOf));
  return lastShades(`${map.key} ${key}`, () =>
    shades.map((shade, index) => ({
      kind: shade.kind,
      // A globe that turns shows only the border, which is quicker.
      runs: map.centre?.isTurning ? [] : runsOf(map, shade),
      border: outlineOf(map.projections, borders[index] as MultiLineString),
    })),
  );
}

export function drawShades(raster: Raster, map: MapView, scene: SatelliteScene): void {
  const { pixels } = raster;
  for (const { kind, runs, border } of projectedShades(map, shadesOf(scene)).toReversed()) {
    const { share, pen } = SHADES[kind];
    eachRun(runs, (from, end) => {
      for (let at = from; at < end; at++) pixels[at] = blend(pixels[at] as number, CLEAR, share);
    });
    strokeOutline(raster, border, pen);
  }
}

const LATTICE_PEN: Pen = { colour: 0xbfdfff, opacity: 0.12, width: 1 };
const lastLattice = keepingLast<number[]>();

/** The graticule is stroked once for each map, and kept as pairs of a pixel's index and its share of the pen's colour. */
function drawLattice({ pixels, width, height }: Raster, map: MapView): void {
  const shares = lastLattice(map.key, () => {
    const mask = new Raster(width, height);
    const pairs: number[] = [];
    strokeShape(mask, map, LATTICE, { ...LATTICE_PEN, colour: 0x0000ff });
    for (let at = 0; at < mask.pixels.length; at++) if (mask.pixels[at]) pairs.push(at, mask.pixels[at] as number);
    return pairs;
  });
  for (let pair = 0; pair < shares.length; pair += 2) {
    const at = shares[pair] as number;
    pixels[at] = blend(pixels[at] as number, LATTICE_PEN.colour, shares[pair + 1] as number);
  }
}

const CROSSING: Colour = 0xc8d8f0;

function pointsOf(map: MapView, place: Place): Point[] {
  return map
    .locate(place)
    .filter(({ hidden }) => !hidden)
    .map(pixelOf);
}

/** A place that a satellite can stand on, where one map shows it. */
interface Dot {
  readonly point: Point;
  readonly vector: Vector;
  readonly isMajor: boolean;
}

const lastDots = keepingLast<Dot[]>();

/** Keeping these and the zones' outlines for as long as the map stays saves 1 to 2 ms of a move. */
function dotsOf(map: MapView, zones: readonly Circle[]): Dot[] {
  return lastDots(`${map.key} ${JSON.stringify(zones)}`, () => {
    const zonesAt = finderOf(zones);
    return CROSSINGS.filter((place) => zonesAt(vectorOf(place)).length === 0).flatMap((place) =>
      pointsOf(map, place).map((point) => ({ point, vector: vectorOf(place), isMajor: isMajor(place) })),
    );
  });
}

/** A puzzle's graticule, with a dot on each place that a satellite can stand on. `radius` is a satellite's. */
export function drawCrossings(raster: Raster, map: MapView, scene: SatelliteScene, radius: number): void {
  const shadeAt = shadeFinderOf(scene);
  if (!map.centre?.isTurning) drawLattice(raster, map);
  for (const dot of dotsOf(map, zonesOf(scene))) {
    const shade = shadeAt(dot.vector);
    if (shade === 'clear') disc(raster, dot.point, 0.36 * radius, { colour: 0xd7ffe7 });
    else if (shade) circle(raster, dot.point, 0.26 * radius, { colour: CLEAR, width: 1.2, opacity: 0.8 });
    else disc(raster, dot.point, (dot.isMajor ? 0.24 : 0.14) * radius, { colour: CROSSING, opacity: 0.7 });
  }
}

export function drawTrails(raster: Raster, map: MapView, { trails = [] }: SatelliteScene, radius: number): void {
  for (const moved of trails) {
    const colour = colourOf(moved.move.satellite);
    strokeShape(raster, map, trailOf(moved), { colour, width: 2.4 });
  }
  for (const { move, before } of trails) {
    for (const point of pointsOf(map, before.satellite(move.satellite))) {
      disc(raster, point, 0.45 * radius, { colour: colourOf(move.satellite) });
      disc(raster, point, 0.25 * radius, { colour: THEME.sky });
    }
  }
}
