import { CELLS, type Cell, SAFE, TERRAIN } from '../rules/terrain.js';
import { alienLook, hopelessLook, LOOKS, type Look } from './looks.js';
import type { Sprite, SpriteSet } from './pixel/sprites.js';

/** One cell of the map in true pixels. */
export interface ImageSample {
  readonly ground: Cell;
  readonly isHopeless?: boolean;
  readonly hasAlien?: boolean;
}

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
    look: LOOKS[cell],
    image: { ground: cell },
    sprite: ({ ground }) => ground[cell][0],
  };
}

export const GROUND_ENTRIES: readonly LegendEntry[] = CELLS.map(groundEntry);

export const HOPELESS_ENTRY: LegendEntry = {
  name: 'cannot win',
  image: { ground: SAFE, isHopeless: true },
  look: hopelessLook(LOOKS[SAFE]),
  sprite: ({ hopeless }) => hopeless,
};

export const ALIEN_ENTRY: LegendEntry = {
  name: 'alien',
  image: { ground: SAFE, hasAlien: true },
  look: alienLook('d'),
  sprite: ({ pieces }) => pieces?.alien,
};
