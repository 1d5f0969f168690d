import { type Day, WEEKDAYS, weeksUpTo } from '../core/days.js';
import { displayPath } from '../core/file-errors.js';
import { counted, grouped } from '../core/text.js';
import type { DayMark, LoadedStats } from '../storage/stats-file.js';
import type { PastGame } from '../storage/stats-format.js';

const CALENDAR_WEEKS = 5;
const LISTED_GAMES = 10;
const SIGNS: Readonly<Record<DayMark, string>> = { counts: '*', played: '-', missed: ' ', ahead: ' ' };

function calendarLines(stats: LoadedStats): string[] {
  const weekLine = (week: readonly Day[]): string => {
    const days = week.filter((day) => stats.markOf(day) !== 'ahead');
    return `${week[0]?.slice(0, 7)}  ${days.map((day) => day.slice(8) + SIGNS[stats.markOf(day)]).join(' ')}`.trimEnd();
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
