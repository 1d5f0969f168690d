// What both planners are asked, and what they answer.

import type { Coordinates } from '../rules/constellation.js';
import type { Move } from '../rules/rules.js';
import type { Limits } from '../rules/setup.js';

export interface Plan {
  /** Every move that is left. */
  readonly moves: readonly Move[];
  /** What the game scores once they are played. */
  readonly score: number;
  /** Where they leave the satellites. */
  readonly ending: readonly Coordinates[];
}

export interface Problem {
  readonly satellites: readonly Coordinates[];
  /** How many moves have been made. */
  readonly made?: number;
  /** A mission's limits. Without them the game is the classic one. */
  readonly limits?: Limits | undefined;
  /** The ending of an earlier plan that the game has strayed from. The search starts there, and is brief. */
  readonly toward?: readonly Coordinates[];
}

/** Work is a count, not a time, so that a plan is the same on every machine. planner.ts says what each step costs. */
export const WORK = { full: 2e7, brief: 1.8e6 };
