import { clamp, wrap } from '../../../core/numbers.js';
import { type Colour, lit } from '../../../drawing/colour.js';
import { noiseAt, smoothNoise, smoothStep } from '../../../drawing/noise.js';
import { type Extent, type Point, Raster } from '../../../drawing/raster.js';
import type { Size } from '../rules/geometry.js';

// The bare ground, as two pictures that repeat: smooth, and rough. Each is a field of heights, lit from the north-west.

/** In cells of the board. */
const PERIOD: Size = { rows: 7, cols: 13 };
export const DUST: Colour = 0x6c7080;
export const GRAVEL: Colour = 0xa8763f;

interface Relief {
  readonly colour: Colour;
  /** Each size of hills, as how many there are along a cell and how steep they are. */
  readonly hills: readonly (readonly [count: number, slope: number])[];
  readonly cratersPerCell: number;
  /** The radius of the largest crater, in cells, and how deep they are for their size. */
  readonly crater: { readonly radius: number; readonly depth: number };
}

const SMOOTH: Relief = {
  colour: DUST,
  hills: [
    [1, 0.1],
    [3, 0.05],
    [9, 0.05],
  ],
  cratersPerCell: 0.5,
  crater: { radius: 0.42, depth: 0.1 },
};
const ROUGH_RELIEF: Relief = {
  colour: GRAVEL,
  hills: [
    [2, 0.2],
    [6, 0.4],
  ],
  cratersPerCell: 4,
  crater: { radius: 0.3, depth: 0.42 },
};

/** A bowl with a raised rim, by the distance from its centre in radii. */
function craterHeight(distance: number): number {
  return distance < 1 ? distance ** 3 - 0.75 : 0.25 * (1 - smoothStep(1, 1.5, distance));
}

function digCrater(
  heights: Float32Array,
  { width, height }: Extent,
  centre: Point,
  radius: number,
  depth: number,
): void {
  const reach = Math.ceil(1.5 * radius);
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      const at = wrap(centre.y + down, height) * width + wrap(centre.x + across, width);
      heights[at] = (heights[at] as number) + depth * radius * craterHeight(Math.hypot(across, down) / radius);
    }
  }
}

function heightsOf({ hills, cratersPerCell, crater }: Relief, size: Extent, tile: Extent): Float32Array {
  const unit = Math.sqrt(tile.width * tile.height);
  const heights = new Float32Array(size.width * size.height);
  for (const [count, slope] of hills) {
    const period = { width: count * PERIOD.cols, height: count * PERIOD.rows };
    const hillAt = (at: number): number =>
      smoothNoise(
        (count * (at % size.width)) / tile.width,
        (count * Math.floor(at / size.width)) / tile.height,
        period,
      );
    for (let at = 0; at < heights.length; at++)
      heights[at] = (heights[at] as number) + (slope * unit * hillAt(at)) / count;
  }
  for (let index = 0; index < cratersPerCell * PERIOD.rows * PERIOD.cols; index++) {
    const centre = { x: Math.floor(size.width * noiseAt(index, 1)), y: Math.floor(size.height * noiseAt(index, 2)) };
    digCrater(heights, size, centre, unit * crater.radius * (0.25 + 0.75 * noiseAt(index, 3) ** 3), crater.depth);
  }
  return heights;
}

function groundOf(relief: Relief, tile: Extent): Raster {
  const ground = new Raster(PERIOD.cols * tile.width, PERIOD.rows * tile.height);
  const { width, height, pixels } = ground;
  const heights = heightsOf(relief, ground, tile);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const sunward = heights[wrap(y - 1, height) * width + wrap(x - 1, width)] as number;
      pixels[y * width + x] = lit(
        relief.colour,
        clamp(0.9 + 0.62 * ((heights[y * width + x] as number) - sunward), 0.35, 1.4),
      );
    }
  }
  return ground;
}

export interface Regolith {
  readonly smooth: Raster;
  readonly rough: Raster;
  /** From 0 to 1 at each pixel of those, to make an edge ragged. */
  readonly ragged: Float32Array;
}

export function regolithFor(tile: Extent): Regolith {
  const smooth = groundOf(SMOOTH, tile);
  const period = { width: 4 * PERIOD.cols, height: 4 * PERIOD.rows };
  const ragged = Float32Array.from(smooth.pixels, (_, at) =>
    smoothNoise((4 * (at % smooth.width)) / tile.width, (4 * Math.floor(at / smooth.width)) / tile.height, period),
  );
  return { smooth, rough: groundOf(ROUGH_RELIEF, tile), ragged };
}
