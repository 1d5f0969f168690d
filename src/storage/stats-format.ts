import * as v from 'valibot';
import { type DailyRecord, firstRecord } from '../core/daily-record.js';
import { isDay } from '../core/days.js';
import { count, label } from './schemas.js';
import type { FileFormat } from './shared-file.js';

const day = v.pipe(v.string(), v.check(isDay));

const pastGame = v.object({
  /** Names its save, and so may hold nothing that leads to another folder. */
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  date: day,
  name: label,
  outcome: label,
  moves: count,
  score: count,
  practice: v.boolean(),
});

const dailyRecord: v.GenericSchema<unknown, DailyRecord> = v.object({
  began: day,
  tries: count,
  counts: v.boolean(),
  hints: count,
  autopilot: v.boolean(),
  reviews: v.array(label),
});

const stats = v.object({
  played: count,
  /** By the day whose game it is. */
  daily: v.record(day, dailyRecord),
  /** The latest first. */
  games: v.array(pastGame),
});

/** Version 1 knew neither when a day was begun nor what help it had. It is taken to be on time, and with none. */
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

export const STATS_FORMAT: FileFormat<Stats> = {
  name: 'perilune-stats',
  version: 2,
  noun: 'statistic',
  schema: stats,
  earlier: { 1: statsOfVersion1 },
  empty: { played: 0, daily: {}, games: [] },
};
