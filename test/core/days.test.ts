import { describe, expect, it } from 'vitest';
import { streaksOf } from '../../src/core/daily.js';
import { localDay, parseDay, weekdayOf } from '../../src/core/days.js';

describe('days', () => {
  it.each([
    ['2027-01-04', '2027-01-04'],
    [' 2027-1-4 ', '2027-01-04'],
    ['2028/02/29', '2028-02-29'],
  ])('reads %j', (text, day) => {
    expect(parseDay(text)).toEqual({ ok: true, value: day });
  });

  it.each(['2027-02-30', '2027-13-01', '04-01-2027', 'today', ''])('refuses %j by name', (text) => {
    expect(parseDay(text)).toMatchObject({ ok: false, reason: expect.stringContaining(`"${text}"`) });
  });

  it('takes the local date from midnight to midnight, and starts the week on Monday', () => {
    expect([new Date(2027, 0, 4, 0, 0), new Date(2027, 0, 4, 23, 59)].map(localDay)).toEqual([
      '2027-01-04',
      '2027-01-04',
    ]);
    expect(['2027-01-04', '2027-01-10'].map(weekdayOf)).toEqual([0, 6]);
  });
});

it.each([
  ['no day', [], 0, 0],
  ['today', ['03-28'], 1, 1],
  ['up to yesterday, over a change of the clocks', ['03-25', '03-26', '03-27'], 3, 3],
  ['a day missed', ['03-24', '03-25', '03-26'], 0, 3],
  ['over the end of a month', ['02-28', '03-01', '03-28'], 1, 2],
  ['a day ahead, after travel to the west', ['03-27', '03-28', '03-29'], 3, 3],
  ['a day that a wrong clock put far ahead', ['03-27', '03-28', '12-01'], 2, 2],
])('counts the streak of %s', (_, days, current, best) => {
  expect(
    streaksOf(
      days.map((day) => `2027-${day}`),
      '2027-03-28',
    ),
  ).toEqual({ current, best });
});
