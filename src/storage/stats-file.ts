// One game's stats file: its format, the record of each daily game, and the list of past games.

import * as v from 'valibot';
import { canCount, type DailyRecord, firstRecord, type Streaks, streaksOf, withReview } from '../core/daily.js';
import { type Day, isDay, localDay } from '../core/days.js';
import type { GameTypes } from '../core/game.js';
import type { System } from '../core/platform.js';
import { count, label } from '../core/schemas.js';
import type { Session } from '../core/session.js';
import { printable, shorten } from '../core/text.js';
import type { SaveFiles } from './save-files.js';
import type { SavedGame } from './save-format.js';
import { type FileFormat, type Loaded, SharedFile } from './shared-file.js';

const day = v.pipe(v.string(), v.check(isDay));

const pastGame = v.object({
  /** The id is part of its save's name, and so may hold nothing that leads to another folder. */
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

const STATS_FORMAT: FileFormat<Stats> = {
  name: 'perilune-stats',
  version: 2,
  noun: 'statistic',
  schema: stats,
  earlier: { 1: statsOfVersion1 },
  empty: { played: 0, daily: {}, games: [] },
};

/** The list, and the saves behind it, hold this many games. Streaks are kept for ever. */
const KEPT_GAMES = 200;
const NAME_LENGTH = 80;

export type DayStatus = 'counts' | 'played' | 'missed' | 'ahead';

/** A game that has ended on screen, or that the player gave up to start again. */
interface PlayedGame<T extends GameTypes> extends SavedGame<T> {
  readonly name: string;
  readonly score: number;
  /** The game was won or finished. */
  readonly isSuccess: boolean;
  /** The day whose daily game it is, if it is one. */
  readonly day?: Day | undefined;
}

/** The stats as they stand on one day. */
export class LoadedStats {
  readonly data: Stats;
  readonly warning: string | undefined;

  constructor(
    { data, warning }: Loaded<Stats>,
    readonly today: Day,
  ) {
    this.data = data;
    this.warning = warning;
  }

  get streaks(): Streaks {
    return streaksOf(
      Object.keys(this.data.daily).filter((day) => this.statusOf(day) === 'counts'),
      this.today,
    );
  }

  recordOf(day: Day): DailyRecord {
    return this.data.daily[day] ?? firstRecord(this.today);
  }

  /** Whether the day does not count for the streak yet, but still can. */
  isAtStake(day: Day): boolean {
    const record = this.recordOf(day);
    return !record.counts && canCount(record, day, this.today);
  }

  statusOf(day: Day): DayStatus {
    const record = this.recordOf(day);
    if (record.tries > 0 || record.counts) return record.counts ? 'counts' : 'played';
    return day > this.today ? 'ahead' : 'missed';
  }
}

/** One game's streaks and past games on disk. */
export class StatsFile<T extends GameTypes> {
  readonly path: string;
  private readonly file: SharedFile<Stats>;

  constructor(
    private readonly system: System,
    private readonly saves: SaveFiles<T>,
    private readonly game: string,
  ) {
    this.path = system.files.join(saves.folder, `${game}-stats.json`);
    this.file = new SharedFile(system.files, this.path, STATS_FORMAT);
  }

  get today(): Day {
    return localDay(this.system.clock.date());
  }

  async read(): Promise<LoadedStats> {
    return new LoadedStats(await this.file.read(), this.today);
  }

  savePathOf({ id }: PastGame): string {
    return this.system.files.join(this.saves.folder, 'history', `${this.game}-${id}.json`);
  }

  async add(played: PlayedGame<T>): Promise<LoadedStats> {
    const entry = this.entryOf(played);
    this.saves.write(this.savePathOf(entry), played);
    let dropped: PastGame[] = [];
    const loaded = await this.file.update((stats) => {
      const games = [entry, ...stats.games];
      dropped = games.splice(KEPT_GAMES);
      return { played: stats.played + 1, daily: this.withTry(stats, played), games };
    });
    for (const game of loaded.isOnDisk ? dropped : []) this.saves.discard(this.savePathOf(game));
    return new LoadedStats(loaded, this.today);
  }

  /** Changes the record of a day's game. A day that has none yet is begun now. */
  async changeDay(day: Day, change: (record: DailyRecord) => DailyRecord): Promise<LoadedStats> {
    const loaded = await this.file.update((stats) => ({
      ...stats,
      daily: { ...stats.daily, [day]: change(stats.daily[day] ?? firstRecord(this.today)) },
    }));
    return new LoadedStats(loaded, this.today);
  }

  /** Counts as a hint a review that showed better play in a try at the day's game. */
  addReview(day: Day, session: Session<T>): Promise<LoadedStats> {
    return this.changeDay(day, (record) => withReview(record, session));
  }

  private withTry({ daily }: Stats, { day, session, isSuccess }: PlayedGame<T>): Stats['daily'] {
    if (day === undefined) return daily;
    const record = daily[day] ?? firstRecord(this.today);
    const isOwnWin = isSuccess && !session.isPractice && !session.tally.scripted;
    const counts = record.counts || (isOwnWin && canCount(record, day, this.today));
    return { ...daily, [day]: { ...record, tries: record.tries + 1, counts } };
  }

  /** Each entry gets an id of its own, since a game that is taken back and played on ends more than once. */
  private entryOf({ name, score, session: { result, isPractice } }: PlayedGame<T>): PastGame {
    const { outcome, moves } = result;
    const id = this.system.newId();
    return {
      id,
      date: this.today,
      name: shorten(printable(name), NAME_LENGTH),
      outcome,
      moves,
      score,
      practice: isPractice,
    };
  }
}
