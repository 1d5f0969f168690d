// The score tables and the stats as plain text, for the `scores` and `stats` commands.

import { type Day, WEEKDAYS, weeksUpTo } from '../core/days.js';
import { displayPath } from '../core/files.js';
import { entryDetail, type ScoreTable } from '../core/score-table.js';
import { counted, grouped } from '../core/text.js';
import type { DayStatus, LoadedStats } from '../storage/stats-file.js';
import type { PastGame } from '../storage/stats-format.js';

const CALENDAR_WEEKS = 5;

const LISTED_GAMES = 10;

const SIGNS: Readonly<Record<DayStatus, string>> = { counts: '*', played: '-', missed: ' ', ahead: ' ' };

/** A score table as plain text. The initials come last, where their width cannot bend the columns. */
export function formatScoreTable(title: string, { entries }: ScoreTable): string {
  const rows = entries.map((entry, index) => {
    const { initials, score, date, marks } = entry;
    const notes = marks.length > 0 ? `  (${marks.join(', ')})` : '';
    return `${index + 1}. ${grouped(score).padStart(7)}  ${entryDetail(entry).padEnd(9)}  ${date.slice(0, 10)}  ${initials}${notes}`;
  });
  return [title, ...(rows.length > 0 ? rows : ['No games yet.'])].join('\n');
}

function calendarLines(stats: LoadedStats): string[] {
  const weekLine = (week: readonly Day[]): string => {
    const days = week.filter((day) => stats.statusOf(day) !== 'ahead');
    return `${week[0]?.slice(0, 7)}  ${days.map((day) => day.slice(8) + SIGNS[stats.statusOf(day)]).join(' ')}`.trimEnd();
  };
  const heading = `${' '.repeat(9)}${WEEKDAYS.map((name) => name.slice(0, 2)).join('  ')}`;
  return [
    heading,
    ...weeksUpTo(stats.today, CALENDAR_WEEKS).map(weekLine),
    '* counts for the streak, - was played but does not',
  ];
}

function gameLines(game: PastGame, save: string): string {
  const { date, name, outcome, moves, score, practice } = game;
  const result = `${outcome}, ${counted(moves, 'move')}, score ${grouped(score)}${practice ? ', practice' : ''}`;
  return `${date}  ${name}: ${result}\n            ${displayPath(save)}`;
}

/** The streaks, a calendar and the latest games, each with the save that `review` opens. */
export function formatStats(title: string, stats: LoadedStats, savePathOf: (game: PastGame) => string): string {
  const { current, best } = stats.streaks;
  const { played, games } = stats.data;
  return [
    `${title}: a streak of ${counted(current, 'day')}, best ${best}. ${counted(played, 'game')} played on screen.`,
    '',
    ...calendarLines(stats),
    ...(games.length > 0 ? ['', 'The latest games, and their saves:'] : []),
    ...games.slice(0, LISTED_GAMES).map((game) => gameLines(game, savePathOf(game))),
  ].join('\n');
}
