// What is remembered of one day's game across tries and runs, and the rule by which the day counts for the streak.

import { addDays, type Day } from './days.js';
import type { GameTypes } from './game.js';
import { fingerprint } from './random.js';
import { recordOf } from './record.js';
import { FREE_HINTS, type Session } from './session.js';

export interface DailyRecord {
  /** The player's date when the first try was opened. */
  readonly began: Day;
  /** Those that ended or were given up. */
  readonly tries: number;
  readonly counts: boolean;
  /** In all tries, with one for each of `reviews`. */
  readonly hints: number;
  readonly autopilot: boolean;
  /** A fingerprint of each try whose review showed better play. */
  readonly reviews: readonly string[];
}

export type Help = 'hint' | 'autopilot';

export function firstRecord(began: Day): DailyRecord {
  return { began, tries: 0, counts: false, hints: 0, autopilot: false, reviews: [] };
}

export function isPracticeDay({ autopilot, hints }: DailyRecord): boolean {
  return autopilot || hints > FREE_HINTS;
}

/** Whether a win today would make the day count. */
export function canCount(record: DailyRecord, day: Day, today: Day): boolean {
  return record.began === day && today <= addDays(day, 1) && !isPracticeDay(record);
}

export function withHelp(record: DailyRecord, help: Help): DailyRecord {
  return help === 'hint' ? { ...record, hints: record.hints + 1 } : { ...record, autopilot: true };
}

/** Seeing the same review again is no further hint. */
export function withReview<T extends GameTypes>(record: DailyRecord, session: Session<T>): DailyRecord {
  const review = fingerprint(recordOf(session).commands.join());
  if (record.reviews.includes(review)) return record;
  return { ...withHelp(record, 'hint'), reviews: [...record.reviews, review] };
}

/** The try, with the help that the day's other tries took. */
export function withDaysHelp<T extends GameTypes>(session: Session<T>, record: DailyRecord): Session<T> {
  const { hints, assisted } = session.tally;
  return session.withTally({ hints: Math.max(hints, record.hints), assisted: assisted || record.autopilot });
}
