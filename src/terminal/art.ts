import { type Colour, mix, noiseAt } from '../drawing/colour.js';
import type { Canvas } from './canvas.js';
import { THEME } from './theme.js';

/** A drawing in 7-bit text. `inks` colours it: each key lists the characters that take that colour. */
export interface Art {
  readonly lines: readonly string[];
  readonly inks: Readonly<Record<string, Colour>>;
}

export function drawing(text: string, inks: Art['inks']): Art {
  return { lines: text.split('\n').slice(1), inks };
}

export function widthOf({ lines }: Art): number {
  return Math.max(...lines.map((line) => line.length));
}

export function paintArt(canvas: Canvas, { lines, inks }: Art, left: number = 0, top: number = 0): void {
  for (const [y, line] of lines.entries()) {
    for (let x = line.search(/\S|$/); x < line.length; x++) {
      const fg = Object.entries(inks).find(([chars]) => chars.includes(line.charAt(x)))?.[1];
      canvas.put(left + x, top + y, line.charAt(x), { fg });
    }
  }
}

const STAR_SHARE = 0.016;

export function paintStars(canvas: Canvas): void {
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      const glow = noiseAt(canvas.rect.x + x, canvas.rect.y + y) / STAR_SHARE;
      if (glow < 1) canvas.put(x, y, glow > 0.88 ? '+' : '·', { fg: mix(THEME.band, THEME.faint, 0.3 + glow) });
    }
  }
}
