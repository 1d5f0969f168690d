import { type DailyRecord, type Help, isPracticeDay, withDaysHelp, withHelp } from '../core/daily.js';
import type { Day } from '../core/days.js';
import type { GameTypes } from '../core/game.js';
import { FREE_HINTS, type Session } from '../core/session.js';
import type { LoadedStats, StatsFile } from '../storage/stats-file.js';
import { type Notice, warningNotice } from './controls.js';

const PRACTICE_DAY = `This day has had the autopilot or over ${FREE_HINTS} hints, so its game is practice.`;

/** One try at a day's game on screen. It shares its help with the day's other tries, through the stats file. */
export class DailyTry<T extends GameTypes> {
  private stats: LoadedStats | undefined;
  /** The latest change to the file. Each waits for the one before it. */
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly file: StatsFile<T>,
    private readonly day: Day,
    private readonly warn: (text: string | undefined) => void,
  ) {}

  get isAtStake(): boolean {
    return this.stats?.isAtStake(this.day) === true;
  }

  /** Why this try cannot make the day count, if it cannot. */
  get notice(): Notice | undefined {
    const record = this.stats?.recordOf(this.day);
    if (!record || this.isAtStake) return undefined;
    if (isPracticeDay(record)) return warningNotice(PRACTICE_DAY);
    if (record.counts) return undefined;
    const cause = record.began === this.day ? 'is more than a day old' : 'was begun on another day';
    return { text: `This daily game does not count for a streak: it ${cause}.`, tone: 'gold' };
  }

  /** Begins the day if this is its first try, and gives the session with all the help that the day has had. */
  async share(session: Session<T>): Promise<Session<T>> {
    const stats = await this.change((record) => ({ ...record, hints: Math.max(record.hints, session.tally.hints) }));
    return withDaysHelp(session, stats.recordOf(this.day));
  }

  /** It is written at once, so that leaving the game by any way does not forget it. */
  addHelp(help: Help): void {
    void this.change((record) => withHelp(record, help));
  }

  private change(change: (record: DailyRecord) => DailyRecord): Promise<LoadedStats> {
    const written = this.writing.then(async () => {
      const stats = await this.file.changeDay(this.day, change);
      if (stats.warning !== this.stats?.warning) this.warn(stats.warning);
      this.stats = stats;
      return stats;
    });
    this.writing = written;
    return written;
  }
}
