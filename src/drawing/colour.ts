import { clamp } from '../core/numbers.js';

/** 0xRRGGBB. */
export type Colour = number;

export function channels(colour: Colour): [number, number, number] {
  return [(colour >> 16) & 255, (colour >> 8) & 255, colour & 255];
}

export function rgb(red: number, green: number, blue: number): Colour {
  return (Math.round(red) << 16) | (Math.round(green) << 8) | Math.round(blue);
}

/** `from` at a share of 0, `to` at 1. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  const part = clamp(share, 0, 1);
  const blend = (shift: number): number => ((from >> shift) & 255) * (1 - part) + ((to >> shift) & 255) * part;
  return rgb(blend(16), blend(8), blend(0));
}

export function css(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

/** A repeatable value from 0 to 1 for a place, for texture and stars. */
export function noiseAt(x: number, y: number): number {
  const mixed = Math.imul(x + 17, 0x27d4eb2d) ^ Math.imul(y + 31, 0x165667b1);
  const spread = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return ((spread ^ (spread >>> 13)) >>> 0) / 2 ** 32;
}
