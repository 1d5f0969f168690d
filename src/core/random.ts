// Chance that repeats: seeds, and the streams of numbers that they name.

import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { accept, type Checked, refuse } from './checked.js';
import type { Output } from './platform.js';
import { printable, quote } from './text.js';

const LANES = [0x811c9dc5, 0x9e3779b9, 0x7f4a7c15, 0x2545f491];

/** FNV-1a, then MurmurHash3's finaliser, so that seeds one character apart share nothing. */
function hash(text: string, basis: number): number {
  let value = basis;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

/** A short name for a long text. */
export function fingerprint(text: string): string {
  return LANES.slice(0, 2)
    .map((basis) => (hash(text, basis) >>> 0).toString(16).padStart(8, '0'))
    .join('');
}

/** A stream of numbers named by a text. Seeds are shared and kept, so what a name gives must never change. */
export class Random {
  private readonly generator: { next(): number };

  /** The parts after the seed say what the stream is for, which keeps streams of one seed apart. */
  constructor(...name: readonly (string | number)[]) {
    const text = name.join('\n');
    this.generator = xoroshiro128plusFromState(LANES.map((basis) => hash(text, basis)));
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.generator.next() >>> 0) / 2 ** 32;
  }

  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }
}

const MAX_LENGTH = 64;
const ROUND_SUFFIX = /\+\d{1,9}$/;

/** Draws a new seed at random. */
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

/** The seed of a later game in a run. The result is a seed like any other, so that game can be repeated alone. */
export function seedOfRound(seed: string, round: number): string {
  if (round === 1) return seed;
  const earlier = Number(ROUND_SUFFIX.exec(seed)?.[0] ?? 0);
  return `${seed.replace(ROUND_SUFFIX, '')}+${earlier + round - 1}`;
}

export function noteDrawnSeed({ seed, isSeedDrawn }: Seeded, output: Output): void {
  if (isSeedDrawn) output.err(`Note: a random start. Repeat it with --seed ${seed}\n`);
}
