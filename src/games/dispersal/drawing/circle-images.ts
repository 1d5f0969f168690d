// Rings and zones in the image map. Each is filled roughly, and its smooth edge is then drawn over the steps.

import { clamp } from '../../../core/numbers.js';
import { blend, type Colour, THEME } from '../../../drawing/colour.js';
import { type Extent, keepingLast, Raster, type Rect } from '../../../drawing/raster.js';
import type { Pen } from '../../../drawing/shapes.js';
import { circleRuns, eachRun, type Runs } from './circle-runs.js';
import { type Circle, edgesOf, ringsOf } from './circles.js';
import { earthImage, strokeOutline } from './earth-image.js';
import { type MapView, type Outline, outlineOf } from './projections.js';
import { colourOf, OVERLAP, RING, type SatelliteScene, ZONE } from './scene.js';

interface Wash {
  readonly colour: Colour;
  /** From 0 to 256. */
  readonly share: number;
}

/** For ground that is under no ring, under one, and under more. */
const WASHES: readonly Wash[] = [
  { colour: THEME.sky, share: 110 },
  { colour: RING, share: 22 },
  { colour: blend(OVERLAP, 0, 50), share: 150 },
];
/** A puzzle keeps the Earth dark and its rings faint, which leaves its map with two colours to read: red and green. */
const PUZZLE_WASHES: readonly Wash[] = [
  { colour: THEME.sky, share: 165 },
  { colour: THEME.sky, share: 150 },
  { colour: blend(OVERLAP, 0, 110), share: 205 },
];
const ZONE_SHADE = 150;
/** Degrees between the corners of a circle. */
const CORNER_STEP = { still: 5, turning: 10 };
const HATCH_SPACING = 12;
/** The share of the zone's colour in each pixel across one stripe and its gap. */
const HATCH = Uint8Array.from({ length: HATCH_SPACING }, (_, at) =>
  Math.max(20, 200 - 90 * Math.abs(at - HATCH_SPACING / 2)),
);
/** No edge is wider than this. */
const EDGE_REACH = 3;

/** A circle as one map shows it. */
interface ProjectedCircle {
  readonly area: Runs;
  readonly edge: Outline;
  readonly pen: Pen;
}

function project(map: MapView, circle: Circle, pen: Pen): ProjectedCircle {
  const edge = edgesOf([circle], map.centre?.isTurning ? CORNER_STEP.turning : CORNER_STEP.still);
  return {
    area: circleRuns(map, circle),
    edge: outlineOf(map.projections, edge),
    pen,
  };
}

/** The box that drawing these circles touches, within a raster of that size. */
function boundsOf(circles: readonly ProjectedCircle[], { width, height }: Extent): Rect {
  const box = { left: width, right: 0, top: height, bottom: 0 };
  const hold = (x: number, y: number): void => {
    box.left = Math.min(box.left, Math.floor(x) - EDGE_REACH);
    box.right = Math.max(box.right, Math.ceil(x) + EDGE_REACH);
    box.top = Math.min(box.top, Math.floor(y) - EDGE_REACH);
    box.bottom = Math.max(box.bottom, Math.ceil(y) + EDGE_REACH);
  };
  for (const { area, edge } of circles) {
    for (let at = 0; at < edge.length; at += 2) hold(edge[at] as number, edge[at + 1] as number);
    eachRun(area, (from, end) => {
      hold(from % width, from / width);
      hold((end - 1) % width, end / width);
    });
  }
  const x = Math.max(0, box.left);
  const y = Math.max(0, box.top);
  return { x, y, width: clamp(box.right - x, 0, width - x), height: clamp(box.bottom - y, 0, height - y) };
}

const lastSteps = keepingLast<Int8Array>();

/** For each pixel, how many more of the circles hold it than hold the one to its left. */
function stepsInCount(raster: Raster, circles: readonly ProjectedCircle[]): Int8Array {
  const { pixels, width, clip } = raster;
  const steps = lastSteps(`${pixels.length}`, () => new Int8Array(pixels.length)).fill(0);
  for (const { area } of circles) {
    eachRun(area, (first, after) => {
      const left = first - (first % width) + clip.x;
      const from = Math.max(first, left);
      if (from >= Math.min(after, left + clip.width)) return;
      steps[from] = (steps[from] as number) + 1;
      if (after < left + clip.width) steps[after] = (steps[after] as number) - 1;
    });
  }
  return steps;
}

function washRow(
  pixels: Int32Array,
  ground: Int32Array,
  steps: Int8Array,
  washes: readonly Wash[],
  from: number,
  end: number,
): void {
  for (let at = from, rings = 0; at < end; ) {
    rings += steps[at] as number;
    const { colour, share } = washes[Math.min(rings, washes.length - 1)] as Wash;
    do pixels[at] = blend(ground[at] as number, colour, share);
    while (++at < end && steps[at] === 0);
  }
}

/** Draws the Earth with rings on it. What they cover is lit, as if by their satellites, and where two overlap it is red. */
function drawRings(raster: Raster, earth: Raster, rings: readonly ProjectedCircle[], washes: readonly Wash[]): void {
  const { pixels, width, clip } = raster;
  const steps = stepsInCount(raster, rings);
  for (let y = clip.y; y < clip.y + clip.height; y++)
    washRow(pixels, earth.pixels, steps, washes, y * width + clip.x, y * width + clip.x + clip.width);
  for (const { edge, pen } of rings) strokeOutline(raster, edge, pen);
}

function hatchRun({ pixels, width }: Raster, from: number, end: number): void {
  for (let at = from, across = (from % width) + Math.floor(from / width); at < end; at++, across++) {
    const share = HATCH[across % HATCH_SPACING] as number;
    pixels[at] = blend(blend(pixels[at] as number, 0, ZONE_SHADE), ZONE, share);
  }
}

const lastZones = keepingLast<ProjectedCircle[]>();

export function drawZones(raster: Raster, map: MapView, zones: readonly Circle[]): void {
  const projected = lastZones(`${map.key} ${JSON.stringify(zones)}`, () =>
    zones.map((zone) => project(map, zone, { colour: ZONE, width: 2 })),
  );
  for (const { area, edge, pen } of projected) {
    eachRun(area, (from, end) => hatchRun(raster, from, end));
    strokeOutline(raster, edge, pen);
  }
}

function penOf(satellite: number, { selected, puzzle, pinned }: SatelliteScene): Pen {
  const colour = colourOf(satellite, pinned);
  if (puzzle) return { colour, width: 1.2, opacity: satellite === selected ? 0.8 : 0.35 };
  return satellite === selected ? { colour: THEME.bright, width: 2.4 } : { colour, width: 1.4 };
}

/** The Earth of one map with its rings. A move draws only the part that its ring left or entered, which saves 7 ms. */
export class RingedEarth {
  private readonly raster: Raster;
  private mapKey: string | undefined;
  private rings = new Map<string, ProjectedCircle>();

  constructor({ width, height }: Extent) {
    this.raster = new Raster(width, height);
  }

  update(map: MapView, scene: SatelliteScene): Raster {
    const { raster } = this;
    const mapKey = `${map.key} ${scene.puzzle !== undefined}`;
    const earlier = mapKey === this.mapKey ? this.rings : undefined;
    const rings = new Map(
      ringsOf(scene).map((ring, index) => {
        const pen = penOf(index + 1, scene);
        const key = JSON.stringify([index, ring, pen]);
        return [key, earlier?.get(key) ?? project(map, ring, pen)];
      }),
    );
    const changed = [...(earlier ?? []), ...rings].filter(([key]) => earlier?.has(key) !== rings.has(key));
    const circles = changed.map(([, ring]) => ring);
    raster.clip = earlier ? boundsOf(circles, raster) : raster.bounds;
    drawRings(raster, earthImage(map), [...rings.values()], scene.puzzle ? PUZZLE_WASHES : WASHES);
    this.mapKey = mapKey;
    this.rings = rings;
    return raster;
  }
}
