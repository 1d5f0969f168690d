import { clamp } from '../core/numbers.js';
import type { Extent } from '../terminal/canvas.js';
import { noiseAt } from './colour.js';

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

/** From 0 at `from` to 1 at `to`, with no corner at either. */
export function smoothStep(from: number, to: number, value: number): number {
  return ease(clamp((value - from) / (to - from), 0, 1));
}

/** Rolling values from 0 to 1, with a hill about every 1. They repeat after `period`, which is whole. */
export function smoothNoise(x: number, y: number, period: Extent): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const right = (left + 1) % period.width;
  const bottom = (top + 1) % period.height;
  const across = ease(x - left);
  const above = noiseAt(left, top) * (1 - across) + noiseAt(right, top) * across;
  const below = noiseAt(left, bottom) * (1 - across) + noiseAt(right, bottom) * across;
  return above + (below - above) * ease(y - top);
}
