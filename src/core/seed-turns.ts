// Lets seeds that follow one another take turns at something, such as the idea of a puzzle.

import { Random } from './random.js';

const DAY_MS = 86_400_000;

/**
 * Which of `count` turns a seed has, from 0. Its numbers are added up, since `7+1` follows `7`, and a date counts as its
 * number of days. So dates a week apart differ too, unless `count` is 7. What a seed gives must never change.
 */
export function turnOf(seed: string, count: number): number {
  const inDays = seed.replace(/\b([2-9]\d{3})-(\d\d)-(\d\d)\b/g, (_, year: string, month: string, day: string) =>
    String(Date.UTC(Number(year), Number(month) - 1, Number(day)) / DAY_MS),
  );
  const numbers = inDays.match(/\d+/g);
  if (!numbers) return new Random(seed, 'turn').below(count);
  return Number(numbers.reduce((total, digits) => total + BigInt(digits), 0n) % BigInt(count));
}
