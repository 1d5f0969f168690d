// Colours, the ways to mix them, and the theme that every screen and map shares.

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
  const channel = (shift: number): number => ((from >> shift) & 255) * (1 - part) + ((to >> shift) & 255) * part;
  return rgb(channel(16), channel(8), channel(0));
}

/** A faster `mix` for inner loops, with a share from 0 to 256. Two channels go in one multiplication. */
export function blend(from: Colour, to: Colour, share: number): Colour {
  const rest = 256 - share;
  const redAndBlue = (Math.imul(from & 0xff00ff, rest) + Math.imul(to & 0xff00ff, share)) >>> 8;
  const green = ((from & 0xff00) * rest + (to & 0xff00) * share) >>> 8;
  return (redAndBlue & 0xff00ff) | (green & 0xff00);
}

/** Darker below a light of 1, and towards white above it. */
export function lit(colour: Colour, light: number): Colour {
  if (light > 1) return blend(colour, 0xffffff, Math.min(256, (light - 1) * 128) | 0);
  return blend(0, colour, light > 0 ? (light * 256) | 0 : 0);
}

export function css(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

/**
 * Every screen paints its own night sky, so it reads the same on a light terminal as on a dark one.
 * Colours of the 256-colour palette are written in fewer bytes, so the busiest ones are taken from it.
 */
export const THEME = {
  sky: 0x0a0e1a,
  band: 0x1b2440,
  line: 0x5f5f87,
  faint: 0x8787af,
  text: 0xdadada,
  bright: 0xffffff,
  accent: 0x5fd7ff,
  gold: 0xffd75f,
  good: 0x5fd787,
  warn: 0xffaf5f,
  bad: 0xff5f5f,
} as const;
