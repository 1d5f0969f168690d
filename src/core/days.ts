// Days of the calendar. They are counted in UTC, where each has 24 hours, so no change of clock or zone moves them.

import { accept, type Checked, refuse } from './checked.js';
import { wrap } from './numbers.js';
import type { Cancel, Clock } from './platform.js';
import { quote } from './text.js';

/** A date written like 2027-01-04. Days sort as their text does. */
export type Day = string;

export const WEEKDAYS: readonly string[] = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
];
const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
export const DATE_CHECK_MS = 5000;

function dayAt(utcMs: number): Day {
  return new Date(utcMs).toISOString().slice(0, 10);
}

/** The day on the player's own calendar. */
export function localDay(date: Date): Day {
  return dayAt(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()));
}

/** Runs once the player's date changes. It polls, since a timer set for midnight stops while the machine sleeps. */
export function whenDayEnds(clock: Clock, run: () => void): Cancel {
  const today = localDay(clock.date());
  const check = (): void => {
    if (localDay(clock.date()) === today) cancel = clock.after(DATE_CHECK_MS, check);
    else run();
  };
  let cancel = clock.after(DATE_CHECK_MS, check);
  return () => cancel();
}

export function isDay(text: string): boolean {
  const utcMs = /^[12]\d{3}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(utcMs) && dayAt(utcMs) === text;
}

export function parseDay(text: string): Checked<Day> {
  const day = text
    .trim()
    .replace(/\b\d\b/g, '0$&')
    .replace(/[/.]/g, '-');
  return isDay(day) ? accept(day) : refuse(`${quote(text)} is not a date. Write year-month-day, such as 2027-01-04.`);
}

export function addDays(day: Day, count: number): Day {
  return dayAt(Date.parse(day) + count * DAY_MS);
}

/** The day of the week, from 0 for Monday. */
export function weekdayOf(day: Day): number {
  return wrap(new Date(day).getUTCDay() - 1, WEEKDAYS.length);
}

/** Whole weeks from Monday, of which the last holds the day. */
export function weeksUpTo(day: Day, count: number): Day[][] {
  const first = addDays(day, -weekdayOf(day) - WEEKDAYS.length * (count - 1));
  return Array.from({ length: count }, (_, week) =>
    WEEKDAYS.map((_, index) => addDays(first, WEEKDAYS.length * week + index)),
  );
}

/** Such as "Monday 5 January 2026". */
export function dayInWords(day: Day): string {
  return `${dayInYear(day)} ${day.slice(0, 4)}`;
}

/** As `dayInWords`, without the year. */
export function dayInYear(day: Day): string {
  return `${WEEKDAYS[weekdayOf(day)]} ${Number(day.slice(8))} ${monthOf(day)}`;
}

export function monthOf(day: Day): string {
  return MONTHS[Number(day.slice(5, 7)) - 1] ?? '';
}

/** The time until the player's next day begins, rounded up. */
export function minutesToMidnight(date: Date): number {
  const midnight = new Date(date.getFullYear(), date.getMonth(), date.getDate() + 1);
  return Math.ceil((midnight.getTime() - date.getTime()) / MINUTE_MS);
}
