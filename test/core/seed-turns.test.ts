import { expect, it } from 'vitest';
import { turnOf } from '../../src/core/seed-turns.js';

it.each([
  ['7', '8', 1],
  ['week-9', 'week-10', 1],
  ['7', '7+1', 1],
  ['99999999999999999999', '100000000000000000000', 1],
  ['daily-2027-01-28', 'daily-2027-02-04', 7],
  ['daily-2027-12-27', 'daily-2028-01-03', 7],
  ['daily-2028-02-28', 'daily-2028-03-01', 2],
])('from %s to %s is %i turns on', (first, second, turns) => {
  for (const count of [3, 5]) expect(turnOf(second, count)).toBe((turnOf(first, count) + turns) % count);
});

it('spreads seeds with no number over all the turns', () => {
  expect(new Set([...'abcdefghijklmnopqrstuvwxyz'].map((seed) => turnOf(seed, 3)))).toEqual(new Set([0, 1, 2]));
});
