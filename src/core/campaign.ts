// A campaign is a list of set games, called missions, each of which earns up to three stars.

import type { GameTypes } from './game.js';
import type { Files } from './platform.js';
import type { Session } from './session.js';

export const MAX_STARS = 3;

/** A set game with one idea. Each game reads its missions from a data file. */
export interface Mission<T extends GameTypes> {
  /** From 1. */
  readonly number: number;
  readonly name: string;
  readonly briefing: readonly [string, string];
  start(): Session<T>;
}

/** What a game supplies in order to have a campaign. */
export interface Campaign<T extends GameTypes> {
  read(files: Files): Mission<T>[];
  /** The number of the mission that has this setup, if it is a mission's. */
  numberOf(setup: T['setup']): number | undefined;
}

/** Practice earns at most one star, and a game in which a script made moves earns none. */
export function starsKept<T extends GameTypes>(earned: number, { isPractice, tally }: Session<T>): number {
  if (tally.scripted) return 0;
  return isPractice ? Math.min(1, earned) : earned;
}
