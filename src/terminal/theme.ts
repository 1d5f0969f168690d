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
