// The format of a stats file, and how its earlier versions are read.

import * as v from 'valibot';
import { MAX_STARS } from '../core/campaign.js';
import { canCount, type DailyRecord, type DayWin, firstRecord } from '../core/daily.js';
import { type Day, isDay } from '../core/days.js';
import { count, label } from '../core/schemas.js';
import type { FileFormat } from './shared-file.js';

const day = v.pipe(v.string(), v.check(isDay));

/** The id is part of its save's name, and so may hold nothing that leads to another folder. */
const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

const pastGame = v.object({
  id,
  date: day,
  name: label,
  outcome: label,
  moves: count,
  score: count,
  practice: v.boolean(),
});

const dayWin = v.object({
  id,
  kind: v.optional(label),
  moves: count,
  score: count,
  par: v.optional(count),
  stars: v.optional(v.pipe(count, v.maxValue(MAX_STARS))),
  tries: count,
  hints: count,
  help: v.optional(v.picklist(['practice', 'script'])),
  wasted: v.optional(v.array(count)),
});

const dailyRecord: v.GenericSchema<unknown, DailyRecord> = v.object({
  began: day,
  tries: count,
  counts: v.boolean(),
  hints: count,
  autopilot: v.boolean(),
  reviews: v.array(label),
  seenHints: v.optional(v.array(label)),
  win: v.optional(dayWin),
  isCarriedOver: v.optional(v.boolean()),
});

const stats = v.object({
  played: count,
  /** By the day whose game it is. */
  daily: v.record(day, dailyRecord),
  /** The latest first. */
  games: v.array(pastGame),
});

/** Version 1 kept neither when a day was begun nor what help it had. Its days are read as on time and unhelped. */
const statsOfVersion1 = v.object({
  ...stats.entries,
  daily: v.pipe(
    v.record(day, v.object({ tries: count, counts: v.boolean() })),
    v.transform((days) =>
      Object.fromEntries(Object.entries(days).map(([date, kept]) => [date, { ...firstRecord(date), ...kept }])),
    ),
  ),
});

export type PastGame = v.InferOutput<typeof pastGame>;
export type Stats = v.InferOutput<typeof stats>;

/** Before version 3, a past game said which day it was for only in its name: "Daily 2026-01-05, easy" or "Level 4 · daily 2026-01-05". */
function winAmong(games: readonly PastGame[], date: Day, record: DailyRecord): DayWin | undefined {
  const dayInName = new RegExp(`^Daily ${date}, | · daily ${date}$`);
  const wins = games.filter(({ name, outcome }) => dayInName.test(name) && ['won', 'finished'].includes(outcome));
  const first = wins.findLast(({ practice }) => !practice) ?? wins.at(-1);
  if (!first) return undefined;
  const { id, name, moves, score, practice } = first;
  const kind = name.replace(dayInName, '').toLowerCase();
  // Only a script's moves could keep a win that was on time, and was not practice, from counting.
  const isScripted = !record.counts && canCount(record, date, first.date);
  const help = practice ? 'practice' : isScripted ? 'script' : undefined;
  return { id, kind, moves, score, tries: record.tries, hints: record.hints, help };
}

/** Versions 1 and 2 kept no day's win, and their releases had another week of games. */
function upgraded(earlier: Stats): Stats {
  const upgradedDay = (date: Day, record: DailyRecord): DailyRecord => {
    const win = winAmong(earlier.games, date, record);
    const isItsWin = win && !(record.counts && win.help);
    return { ...record, ...(isItsWin && { win }), ...(!record.counts && { isCarriedOver: true }) };
  };
  const days = Object.entries(earlier.daily).map(([date, record]) => [date, upgradedDay(date, record)]);
  return { ...earlier, daily: Object.fromEntries(days) };
}

export const STATS_FORMAT: FileFormat<Stats> = {
  name: 'perilune-stats',
  version: 3,
  noun: 'statistic',
  schema: stats,
  earlier: { 1: v.pipe(statsOfVersion1, v.transform(upgraded)), 2: v.pipe(stats, v.transform(upgraded)) },
  empty: { played: 0, daily: {}, games: [] },
};
