// The aids in the image map, which lie over the Earth and its rings: the green where the selected satellite has room,
// a puzzle's graticule, and the trails of a sketch.

import type { MultiLineString } from 'geojson';
import { blend, type Colour, THEME } from '../../../drawing/colour.js';
import { keepingLast, type Point, type Raster } from '../../../drawing/raster.js';
import { circle, disc, type Pen } from '../../../drawing/shapes.js';
import { edgesOf, finderOf, type Shade, shadeFinderOf, shadesOf, vectorOf, zonesOf } from './circles.js';
import { SPHERE } from './earth.js';
import { eachRun, strokeOutline, strokeShape } from './earth-image.js';
import { CROSSINGS, isMajor, LATTICE } from './grid-view.js';
import { type MapView, type Outline, outlineOf, type Place, pixelOf } from './projections.js';
import { CLEAR, colourOf, type SatelliteScene, trailOf } from './scene.js';

/** A share is from 0 to 256. */
const SHADES: Readonly<Record<Shade['kind'], { readonly share: number; readonly pen: Pen }>> = {
  clear: { share: 100, pen: { colour: 0xafffd7, width: 1.8 } },
  promising: { share: 34, pen: { colour: CLEAR, width: 1.2, opacity: 0.45 } },
};
/** Degrees between the corners of a circle that is filled, and of one that is cut into a border. */
const CORNER_STEP = { area: 6, border: 1.5 };

/** The parts of the circles' edges that no other circle holds. */
function borderOf({ outside }: Shade): MultiLineString {
  const circlesAt = finderOf(outside);
  const coordinates: number[][][] = [];
  for (const [index, corners] of edgesOf(outside, CORNER_STEP.border).coordinates.entries()) {
    let line: number[][] | undefined;
    for (const corner of corners) {
      const [lon = 0, lat = 0] = corner;
      if (circlesAt(vectorOf({ lat, lon })).some((other) => other !== index)) line = undefined;
      else if (line) line.push(corner);
      else {
        line = [corner];
        coordinates.push(line);
      }
    }
  }
  return { type: 'MultiLineString', coordinates };
}

/** A shade as one map shows it. */
interface ProjectedShade {
  readonly kind: Shade['kind'];
  /** The index of the first pixel of each run, and the index after its last. */
  readonly runs: readonly number[];
  readonly border: Outline;
}

/** Walks along the ends of all the circles' runs, and so visits none of the pixels that stay as they are. */
function runsOf(raster: Raster, map: MapView, { outside }: Shade): number[] {
  // An entry is a pixel's index, doubled, plus 1 where a cover begins. The sky is a cover too.
  const ends: number[] = [];
  eachRun(raster, outlineOf(map.projections, SPHERE), (from, end) => from < end && ends.push(2 * from, 2 * end + 1));
  for (const edge of edgesOf(outside, CORNER_STEP.area).coordinates) {
    const area = outlineOf(map.projections, { type: 'Polygon', coordinates: [edge] });
    eachRun(raster, area, (from, end) => from < end && ends.push(2 * from + 1, 2 * end));
  }
  const runs: number[] = [];
  let covers = 1;
  for (const entry of Int32Array.from(ends).sort()) {
    const wasOpen = covers <= 0;
    covers += entry & 1 ? 1 : -1;
    if (wasOpen !== covers <= 0) runs.push(entry >> 1);
  }
  return runs;
}

const lastBorders = keepingLast<MultiLineString[]>();
const lastShades = keepingLast<ProjectedShade[]>();

function projectedShades(raster: Raster, map: MapView, shades: readonly Shade[]): ProjectedShade[] {
  const key = JSON.stringify(shades);
  const borders = lastBorders(key, () => shades.map(borderOf));
  return lastShades(`${map.key} ${key}`, () =>
    shades.map((shade, index) => ({
      kind: shade.kind,
      // A globe that turns shows only the border, which saves 4 ms a frame.
      runs: map.centre?.isTurning ? [] : runsOf(raster, map, shade),
      border: outlineOf(map.projections, borders[index] as MultiLineString),
    })),
  );
}

export function drawShades(raster: Raster, map: MapView, scene: SatelliteScene): void {
  const { pixels } = raster;
  for (const { kind, runs, border } of projectedShades(raster, map, shadesOf(scene)).toReversed()) {
    const { share, pen } = SHADES[kind];
    for (let run = 0; run < runs.length; run += 2) {
      for (let at = runs[run] as number, end = runs[run + 1] as number; at < end; at++)
        pixels[at] = blend(pixels[at] as number, CLEAR, share);
    }
    strokeOutline(raster, border, pen);
  }
}

const LATTICE_PEN: Pen = { colour: 0xbfdfff, opacity: 0.12, width: 1 };
const CROSSING: Colour = 0xc8d8f0;

function pointsOf(map: MapView, place: Place): Point[] {
  return map
    .locate(place)
    .filter(({ hidden }) => !hidden)
    .map(pixelOf);
}

/** A puzzle's graticule, with a dot on each place that a satellite can stand on. `radius` is a satellite's. */
export function drawCrossings(raster: Raster, map: MapView, scene: SatelliteScene, radius: number): void {
  const zonesAt = finderOf(zonesOf(scene));
  const shadeAt = shadeFinderOf(scene);
  if (!map.centre?.isTurning) strokeShape(raster, map, LATTICE, LATTICE_PEN);
  for (const place of CROSSINGS.filter((crossing) => zonesAt(vectorOf(crossing)).length === 0)) {
    const shade = shadeAt(vectorOf(place));
    for (const point of pointsOf(map, place)) {
      if (shade === 'clear') disc(raster, point, 0.36 * radius, { colour: 0xd7ffe7 });
      else if (shade) circle(raster, point, 0.26 * radius, { colour: CLEAR, width: 1.2, opacity: 0.8 });
      else disc(raster, point, (isMajor(place) ? 0.24 : 0.14) * radius, { colour: CROSSING, opacity: 0.7 });
    }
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
