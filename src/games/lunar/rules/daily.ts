import { dayOfSeed, valueOn, type Week } from '../../../core/daily.js';
import type { Day } from '../../../core/days.js';
import { optionWords } from '../../../core/rule-options.js';
import { LUNAR_OPTIONS } from './options.js';
import type { PuzzleGrade } from './puzzle-grades.js';
import type { LunarSetup } from './setup.js';

export const DAILY_GRADES: Week<PuzzleGrade> = ['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard'];

/** The day whose daily game this is, however it was started. */
export function dailyDayOf(setup: LunarSetup): Day | undefined {
  const day = dayOfSeed(setup.seed);
  const isPlain = setup.puzzle?.par === undefined && optionWords(LUNAR_OPTIONS, setup).length === 0;
  return day && isPlain && setup.puzzle?.grade === valueOn(DAILY_GRADES, day) ? day : undefined;
}
