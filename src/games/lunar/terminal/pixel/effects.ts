import type { Colour } from '../../../../drawing/colour.js';
import { noiseAt } from '../../../../drawing/noise.js';
import { type Point, Raster } from '../../../../drawing/raster.js';

/** A short animation over one cell. `share` runs from 0 to 1. */
export interface Effect {
  readonly kind: 'landing' | 'crash' | 'win';
  readonly share: number;
}

export const EFFECT_MS: Readonly<Record<Effect['kind'], number>> = { landing: 700, crash: 1000, win: 1400 };

const SPARKS = 48;
const SPARK_COLOURS: Readonly<Record<Effect['kind'], readonly Colour[]>> = {
  landing: [0xb2b2b2, 0x8a8a8a],
  crash: [0xffffff, 0xffd75f, 0xff8700, 0xff5f5f, 0xaf0000],
  win: [0xffd75f, 0xffffff, 0x5fd7ff, 0x5fd75f, 0xff5fff],
};
/** How far sparks fly, in pixels. */
const REACH: Readonly<Record<Effect['kind'], number>> = { landing: 8, crash: 13, win: 20 };
/** The share of a landing after which the rover is down, and the dust rises. */
const TOUCHDOWN = 0.6;
const DROP = 20;

/** How many pixels above the ground the rover is. */
export function altitudeOf(effect: Effect | undefined): number {
  return effect?.kind === 'landing' ? Math.round(DROP * Math.max(0, 1 - effect.share / TOUCHDOWN) ** 2) : 0;
}

/** Dust, debris or fireworks, thrown out from a point and thinning as they go. */
export function paintSparks(bitmap: Raster, { x, y }: Point, { kind, share }: Effect): void {
  const flown = kind === 'landing' ? (share - TOUCHDOWN) / (1 - TOUCHDOWN) : share;
  const colours = SPARK_COLOURS[kind];
  for (let spark = 0; flown > 0 && spark < SPARKS * (1 - flown ** 3); spark++) {
    const angle = 2 * Math.PI * noiseAt(spark, 1);
    const radius = REACH[kind] * (0.4 + 0.6 * noiseAt(spark, 2)) * Math.sqrt(flown);
    bitmap.set(
      x + radius * Math.cos(angle),
      y + radius * Math.sin(angle) * (kind === 'landing' ? 0.4 : 1),
      colours[spark % colours.length] ?? 0,
    );
  }
}
