import { alienLook, hopelessLook } from '../drawing/glyphs.js';
import type { ImageSample } from '../drawing/image-map.js';
import type { Sprite, SpriteSet } from '../drawing/sprites.js';
import { type Look, TERRAIN_LOOKS } from '../drawing/terrain-looks.js';
import { CELLS, type Cell, SAFE, TERRAIN } from '../rules/terrain.js';

export interface LegendEntry {
  readonly image: ImageSample;
  /** One word or two. */
  readonly name: string;
  readonly effect?: string;
  readonly look: Look;
  /** Without one, the pixel view too shows its look. */
  sprite?(sprites: SpriteSet): Sprite | undefined;
}

function effectOf(cell: Cell): string {
  const { outcome, fuel, damage } = TERRAIN[cell];
  if (outcome) return outcome === 'won' ? 'wins, at no cost' : 'a crash';
  const signed = (amount: number): string => `${amount > 0 ? '+' : ''}${amount}`;
  return `fuel ${signed(fuel)}${damage === 0 ? '' : `, damage ${signed(damage)}`}`;
}

export function groundEntry(cell: Cell): LegendEntry {
  return {
    name: TERRAIN[cell].name,
    effect: effectOf(cell),
    look: TERRAIN_LOOKS[cell].glyph,
    image: { ground: cell },
    sprite: ({ size }) => TERRAIN_LOOKS[cell].sprites[size][0],
  };
}

export const GROUND_ENTRIES: readonly LegendEntry[] = CELLS.map(groundEntry);

export const HOPELESS_ENTRY: LegendEntry = {
  name: 'cannot win',
  image: { ground: SAFE, isHopeless: true },
  look: hopelessLook(TERRAIN_LOOKS[SAFE].glyph),
  sprite: ({ hopeless }) => hopeless,
};

export const ALIEN_ENTRY: LegendEntry = {
  name: 'alien',
  image: { ground: SAFE, hasAlien: true },
  look: alienLook('d'),
  sprite: ({ pieces }) => pieces?.alien,
};
