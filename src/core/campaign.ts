import type { GameTypes } from './game.js';
import type { Session } from './session.js';

export const MAX_STARS = 3;

/** A set game with one idea. Each game reads its missions from a data file. */
export interface CampaignMission<T extends GameTypes> {
  /** From 1. */
  readonly number: number;
  readonly name: string;
  readonly briefing: readonly [string, string];
  start(): Session<T>;
}

/** Practice earns at most one star, and a game in which a script made moves earns none. */
export function starsKept<T extends GameTypes>(earned: number, { isPractice, tally }: Session<T>): number {
  if (tally.scripted) return 0;
  return isPractice ? Math.min(1, earned) : earned;
}
