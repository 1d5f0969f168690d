// One game from its first move to its place in the records: its autosave, the help that its day has had, and its
// stars, stats and rank. A front end plays it with a `PlayState`, and then calls `settle`.

import { type Advisor, type Review, rewoundTo, showsBetterPlay } from '../core/advice.js';
import { starsKept } from '../core/campaign.js';
import { orThrow } from '../core/checked.js';
import { type DailyRecord, type Help, isPracticeDay, withDaysHelp, withHelp } from '../core/daily.js';
import type { Day } from '../core/days.js';
import type { GameDefinition } from '../core/definition.js';
import type { GameTypes } from '../core/game.js';
import type { Background, Clock, Files } from '../core/platform.js';
import type { DrawSeed } from '../core/random.js';
import { undoInWords } from '../core/record.js';
import { FREE_HINTS, type Session, undoCostOf } from '../core/session.js';
import { GameSaver, type LoadedGame, type SaveTarget } from '../storage/save-files.js';
import { type LoadedScores, rankGame } from '../storage/score-file.js';
import type { Remembered } from '../storage/settings.js';
import type { LoadedStats } from '../storage/stats-file.js';
import type { Store } from '../storage/store.js';
import { type Notice, warningNotice } from './controls.js';
import { type Ending, type Exit, linesToShare, type NextStep, type Standing } from './ending.js';
import { type LiveGameParts, savedNotice } from './live-game.js';

const PRACTICE_DAY = `This day has had the autopilot or over ${FREE_HINTS} hints, so its game is practice.`;
const SCRIPTED = 'A script made moves in this game, so it earns no stars and no streak.';
export const GOING_ON: Notice = { text: 'Go on from here. This is practice, and is not ranked.', tone: 'gold' };

/** What play needs of a terminal or a page. */
export interface FrontEnd {
  readonly clock: Clock;
  /** Asks for a new frame. */
  refresh(): void;
  /** Shows a warning, if there is one, until the next key. */
  warn(text: string | undefined): void;
  /** The last result, and how to go on with a game that was left. A terminal prints them when the player quits. */
  exitSummary?: string;
  resumeHint?: string;
  /** Leaves the program, where there is one to leave. */
  quit?(): void;
}

/** One player at one of the games. Play reaches the machine through nothing else. */
export interface Player<T extends GameTypes> {
  readonly game: GameDefinition<T>;
  readonly frontEnd: FrontEnd;
  readonly store: Store<T>;
  readonly remembered: Remembered;
  /** For what a key opens, such as a board. Nothing reads a file while a frame is drawn. */
  readonly files: Files;
  readonly background: Background;
  readonly drawSeed: DrawSeed;
  readonly saveTarget?: SaveTarget;
  /** Known once a flag, a save or the player has given them in this run. Remembered ones are only offered. */
  initials: string | undefined;
  /** An advisor serves one game. */
  newAdvisor?(): Advisor<T> | undefined;
}

/** What the player can ask for on a result. */
type ResultChoice = NextStep | 'review' | 'share' | 'undo' | 'keep';

/** Counts a review that shows better play in a day's game as one of that day's hints. */
export async function countReview<T extends GameTypes>(
  { game, store, frontEnd }: Player<T>,
  session: Session<T>,
  review: Review<T>,
): Promise<void> {
  const day = game.daily?.dayOf(session.setup);
  if (day && showsBetterPlay(review, session)) frontEnd.warn((await store.stats.addReview(day, session)).warning);
}

/** One try at a day's game on screen. It pools its help with the day's other tries, through the stats file. */
class DailyTry<T extends GameTypes> {
  private stats: LoadedStats | undefined;
  /** The latest change to the file. Each waits for the one before it. */
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly player: Player<T>,
    private readonly day: Day,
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
  async withDaysHelp(session: Session<T>): Promise<Session<T>> {
    const stats = await this.change((record) => ({ ...record, hints: Math.max(record.hints, session.tally.hints) }));
    return withDaysHelp(session, stats.recordOf(this.day));
  }

  /** The help is written at once, so that leaving the game by any way does not forget it. */
  addHelp(help: Help): void {
    void this.change((record) => withHelp(record, help));
  }

  private change(change: (record: DailyRecord) => DailyRecord): Promise<LoadedStats> {
    const written = this.writing.then(async () => {
      const stats = await this.player.store.stats.changeDay(this.day, change);
      if (stats.warning !== this.stats?.warning) this.player.frontEnd.warn(stats.warning);
      this.stats = stats;
      return stats;
    });
    this.writing = written;
    return written;
  }
}

export class Sitting<T extends GameTypes> {
  session: Session<T>;
  /** To be shown until the first key, when play next begins. */
  notice: Notice | undefined;
  private readonly saver: GameSaver<T>;
  private readonly advisor: Advisor<T> | undefined;
  private readonly day: Day | undefined;
  private readonly daily: DailyTry<T> | undefined;
  /** A save of a finished game is shown again, and must not be counted again. */
  private isPlayedHere = false;

  /** `name` is what the list of past games calls this one. */
  constructor(
    private readonly player: Player<T>,
    private readonly loaded: LoadedGame<T>,
    private readonly name: string,
  ) {
    player.initials ??= loaded.initials;
    this.session = loaded.session;
    this.saver = new GameSaver(player.store.saves, { ...loaded, initials: player.initials }, player.saveTarget);
    this.advisor = player.newAdvisor?.();
    this.day = player.game.daily?.dayOf(loaded.session.setup);
    this.daily = this.day ? new DailyTry(player, this.day) : undefined;
  }

  /** `notice` is shown unless there is something more pressing to say. */
  async begin(notice?: Notice): Promise<void> {
    if (!this.session.isOver) await this.poolHelp();
    this.notice = warningNotice(this.loaded.warning) ?? this.daily?.notice ?? notice;
  }

  /** What a `PlayState` needs in order to play on from here. */
  get liveParts(): LiveGameParts<T> {
    const { session, saver, advisor, daily } = this;
    return { session, saver, advisor, daily, clock: this.player.frontEnd.clock };
  }

  /** Play has stopped, at the game's end or before it. */
  async stopAt(session: Session<T>): Promise<void> {
    this.session = session;
    this.isPlayedHere = true;
    await this.poolHelp();
  }

  /** A try that is given up can still be reviewed, but is not offered to continue. */
  async giveUp(): Promise<void> {
    if (this.session.result.moves > 0) await this.record({ score: 0, isSuccess: false });
    if (this.session.turn.made) this.saver.finish(this.session);
  }

  /** Keeps the stars, the stats and the score of a finished game. Initials are asked for only if a table needs them. */
  async settle(ending: Ending, askInitials: () => Promise<string>): Promise<Standing & { readonly isKept: boolean }> {
    const { game, store } = this.player;
    const stars = starsKept(ending.stars ?? 0, this.session);
    const mission = game.campaign?.numberOf(this.session.setup);
    const starred = mission && stars > 0 ? await store.scores.addStars(mission, stars) : undefined;
    const stats = await (this.isPlayedHere ? this.record(ending) : store.stats.read());
    const { scores, isKept } = await this.rank(ending, askInitials);
    return { id: this.saver.id, scores, stats, stars, warning: starred?.warning ?? scores.warning, isKept };
  }

  /** What a result says in place of its usual line, if anything. */
  noticeOn({ stars }: Ending, { scores, stats }: Standing): Notice | undefined {
    const lostReward = this.session.tally.scripted && (stars !== undefined || this.day !== undefined);
    return scores.warning ? undefined : warningNotice(stats.warning ?? (lostReward ? SCRIPTED : undefined));
  }

  /** The keys of the result. */
  choicesOn(ending: Ending, { stats, stars }: Standing): Exit<ResultChoice>[] {
    const { day, session } = this;
    const exits = ending.exits(stars);
    const review = day && stats.isAtStake(day) ? 'review (a hint)' : 'review';
    return [
      ...exits.slice(0, 1),
      { keys: ['r'], does: review, answer: 'review', isOff: !this.player.game.review },
      { keys: ['c'], does: 'share', answer: 'share', isOff: day === undefined },
      ...exits.slice(1),
      // Undo does not give back time, so there is no way out of a timeout.
      { keys: ['u'], does: 'undo, as practice', answer: 'undo', isOff: !undoCostOf(session.game, session.turn) },
      { keys: ['k'], does: 'keep', answer: 'keep' },
    ];
  }

  /** `undefined` unless this is a day's game. */
  linesToShare(ending: Ending, { stats }: Standing): string[] | undefined {
    const { day, session } = this;
    return day === undefined ? undefined : linesToShare({ title: this.player.game.title, day, session }, ending, stats);
  }

  keep(): Notice {
    return savedNotice(this.saver.save(this.session));
  }

  /** Takes back the move that ended the game. */
  takeBack(): Promise<void> {
    return this.reopen(orThrow(this.session.undo()), { text: undoInWords(this.session) });
  }

  /** Goes back to just before a move, as practice. */
  rewindTo(move: number): Promise<void> {
    return this.reopen(rewoundTo(this.session, move), GOING_ON);
  }

  private async reopen(session: Session<T>, notice: Notice): Promise<void> {
    this.session = session;
    this.notice = notice;
    await this.poolHelp();
    this.saver.autosave(this.session);
  }

  private async poolHelp(): Promise<void> {
    if (this.daily) this.session = await this.daily.withDaysHelp(this.session);
  }

  private record({ score, isSuccess }: Pick<Ending, 'score' | 'isSuccess'>): Promise<LoadedStats> {
    const { session, name, day } = this;
    const { id, initials } = this.saver;
    return this.player.store.stats.add({ id, initials, session, name, score, isSuccess, day });
  }

  /** A game whose score could not be written is kept to continue, so that it can be ranked another time. */
  private async rank(
    { earned }: Ending,
    askInitials: () => Promise<string>,
  ): Promise<{ scores: LoadedScores; isKept: boolean }> {
    const { player, saver, session } = this;
    const initials = async (): Promise<string> => {
      player.initials ??= await askInitials();
      saver.initials = player.initials;
      return player.initials;
    };
    const ranking = await rankGame(player.store.scores, { id: saver.id, session, earned, initials });
    this.session = ranking?.session ?? session;
    if (!ranking?.isScoreUnsaved) saver.finish(this.session);
    return { scores: ranking?.scores ?? (await player.store.scores.read()), isKept: ranking?.isScoreUnsaved === true };
  }
}
