import { accept, type Checked, refuse } from './checked.js';
import { printable, quote } from './text.js';

const MAX_LENGTH = 64;
const ROUND_SUFFIX = /\+\d{1,9}$/;

/** Gives a new seed by chance. */
export type DrawSeed = () => string;

export interface Seeded {
  readonly seed: string;
  /** The player named no seed, so this one was drawn. */
  readonly isSeedDrawn: boolean;
}

export function parseSeed(text: string): Checked<string> {
  const isShort = text.replace(ROUND_SUFFIX, '').length <= MAX_LENGTH;
  if (text !== '' && isShort && printable(text) === text) return accept(text);
  return refuse(`A seed is 1 to ${MAX_LENGTH} printable characters, such as 7 or week-3, not ${quote(text)}.`);
}

/** The seed of a later game in a run. It is a seed like any other, so that game can be repeated alone. */
export function seedOfRound(seed: string, round: number): string {
  if (round === 1) return seed;
  const earlier = Number(ROUND_SUFFIX.exec(seed)?.[0] ?? 0);
  return `${seed.replace(ROUND_SUFFIX, '')}+${earlier + round - 1}`;
}
