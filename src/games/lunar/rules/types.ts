import type { GameResult } from '../../../core/game.js';
import type { PuzzleGrade } from './puzzle-grades.js';
import type { LunarSetup } from './setup.js';
import type { LunarCommand, LunarEvent, LunarOutcome, LunarState } from './state.js';
import type { LunarView } from './view.js';

export interface LunarResult extends GameResult {
  readonly game: 'lunar';
  readonly board: string;
  /** `null` while it is secret. */
  readonly seed?: string | null;
  readonly mission?: number;
  readonly puzzle?: PuzzleGrade;
  readonly outcome: LunarOutcome;
  readonly fuel: number;
  readonly damage: number;
  readonly position: [number, number] | null;
}

/** The types that shared code needs to know of this game. */
export interface Lunar {
  readonly setup: LunarSetup;
  readonly state: LunarState;
  readonly command: LunarCommand;
  readonly event: LunarEvent;
  readonly view: LunarView;
  readonly result: LunarResult;
}
