import type { Limits } from './limits.js';

/** The share of par that earns one, two and three stars. */
const STAR_SHARES = [0.75, 0.88, 0.98] as const;

/** What a mission changes in the rules. A save holds all of it, so it plays the same whatever becomes of the campaign. */
export interface MissionRules extends Limits {
  readonly number: number;
  readonly name: string;
  /** The planner's score from the start. */
  readonly par: number;
}

/** The least score for one, two and three stars. */
export function starScores({ par }: MissionRules): number[] {
  return STAR_SHARES.map((share) => Math.ceil(share * par));
}

export function starsOf(mission: MissionRules, score: number): number {
  return starScores(mission).filter((least) => score >= least).length;
}
