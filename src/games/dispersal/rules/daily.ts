import { dailySeed, dayOfSeed, valueOn, type Week } from '../../../core/daily.js';
import type { Day } from '../../../core/days.js';
import { type DispersalSetup, randomSetup } from './rules.js';

export const DAILY_LEVELS: Week<number> = [4, 5, 6, 7, 8, 10, 12];

/** It has no clock, so that there is time to think. */
export function dailySetup(day: Day): DispersalSetup {
  return randomSetup(valueOn(DAILY_LEVELS, day), dailySeed(day));
}

/** The day whose daily game this is, however it was started. */
export function dailyDayOf({ seed, start }: DispersalSetup): Day | undefined {
  const day = dayOfSeed(seed);
  return day && start.length === valueOn(DAILY_LEVELS, day) ? day : undefined;
}
