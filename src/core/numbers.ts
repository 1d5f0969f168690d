import { accept, type Checked, refuse } from './checked.js';
import { grouped, quote } from './text.js';

export const MEGABYTE = 2 ** 20;

export interface Range {
  readonly min: number;
  readonly max: number;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** The remainder of a division, but never negative, as an angle or a weekday needs. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

export function parseWhole(text: string, what: string, { min, max }: Range): Checked<number> {
  const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (value >= min && value <= max) return accept(value);
  return refuse(`${what} is a whole number from ${grouped(min)} to ${grouped(max)}, not ${quote(text)}.`);
}
