import type { Advisor } from '../../core/advice.js';
import { orThrow } from '../../core/checked.js';
import type { GameTypes } from '../../core/game.js';
import { undoInWords } from '../../core/record.js';
import { type Session, undoCostOf } from '../../core/session.js';
import { type Notice, warningNotice } from '../../play/controls.js';
import { DailyTry } from '../../play/daily-try.js';
import { savedNotice } from '../../play/live-game.js';
import type { PlayExit } from '../../play/play-state.js';
import { GameSaver, type LoadedGame } from '../../storage/save-files.js';
import { type LoadedScores, rankGame } from '../../storage/score-file.js';
import type { LoadedStats } from '../../storage/stats-file.js';
import type { App } from '../app.js';
import { GOING_ON, showReview } from '../review/show-review.js';
import { initialsOf } from '../screens/initials-screen.js';
import { shareLines, sharePage } from '../screens/share-page.js';
import { type PageExit, showPage } from '../screens/show-page.js';
import { PlayScreen } from './play-screen.js';
import type { Ending, NextStep, Placing, Presenter } from './presenter.js';

const REVIEW: PageExit<'review'> = { keys: ['r'], does: 'review', answer: 'review' };
const SHARE: PageExit<'share'> = { keys: ['c'], does: 'share', answer: 'share' };
const TAKE_BACK: PageExit<'undo'> = { keys: ['u'], does: 'undo, as practice', answer: 'undo' };
const KEEP: PageExit<'keep'> = { keys: ['k'], does: 'keep', answer: 'keep' };
const BACK: PageExit<'back'> = { keys: ['escape', 'enter', 'c'], does: 'back', answer: 'back' };

const SCRIPTED = 'A script made moves in this game, so it earns no stars and no streak.';

type ResultAnswer = NextStep | 'review' | 'share' | 'undo' | 'keep';

/** One game on screen: playing it, ranking it and showing its result. */
class GameOnScreen<T extends GameTypes> {
  private readonly saver: GameSaver<T>;
  private readonly advisor: Advisor<T>;
  private readonly daily: DailyTry<T> | undefined;
  private session: Session<T>;
  private notice: Notice | undefined;

  constructor(
    private readonly app: App<T>,
    private readonly game: LoadedGame<T>,
    private readonly presenter: Presenter<T>,
  ) {
    app.initials ??= game.initials;
    this.saver = new GameSaver(app.store.saves, { ...game, initials: app.initials }, app.saveTarget);
    this.advisor = app.newAdvisor();
    this.daily = presenter.day === undefined ? undefined : new DailyTry(app, presenter.day);
    this.session = game.session;
  }

  async run(): Promise<NextStep> {
    if (!this.session.isOver) await this.shareHelp();
    this.notice = warningNotice(this.game.warning) ?? this.daily?.notice ?? this.presenter.notice;
    for (;;) {
      const isPlayedHere = !this.session.isOver;
      const left = isPlayedHere ? await this.play() : undefined;
      if (left) return left;
      const ending = await this.presenter.conclude(this.session);
      this.app.host.exitSummary = ending.summary;
      const stats = await (isPlayedHere ? this.record(ending) : this.app.store.stats.read());
      const nextStep = await this.showResult(ending, { id: this.saver.id, stats, scores: await this.rank(ending) });
      if (nextStep) return nextStep;
      await this.shareHelp();
      this.saver.autosave(this.session);
    }
  }

  private async shareHelp(): Promise<void> {
    if (this.daily) this.session = await this.daily.share(this.session);
  }

  /** Says where to go if the player left before the end. */
  private async play(): Promise<NextStep | undefined> {
    const { session, saver, advisor, daily, notice } = this;
    const { ui, backTo } = this.presenter;
    const { host } = this.app;
    host.exitSummary = '';
    const exit = await host.show<PlayExit<T>>(
      (finished) =>
        new PlayScreen(host, ui, { session, saver, advisor, daily, notice, backTo, finished, clock: host.clock }),
    );
    this.session = exit.session;
    await this.shareHelp();
    if (exit.reason === 'over') return undefined;
    return exit.reason === 'again' ? this.giveUp() : 'back';
  }

  /** A try that is given up can still be reviewed, but is not offered to continue. */
  private async giveUp(): Promise<NextStep> {
    if (this.session.result.moves > 0) await this.record({ score: 0, isSuccess: false });
    if (this.session.turn.made) this.finish();
    return 'again';
  }

  private finish(): void {
    this.saver.finish(this.session);
    this.app.host.resumeHint = '';
  }

  private record({ score, isSuccess }: Pick<Ending, 'score' | 'isSuccess'>): Promise<LoadedStats> {
    const {
      session,
      saver: { id, initials },
      presenter: { name, day },
    } = this;
    return this.app.store.stats.add({ id, initials, session, name, score, isSuccess, day });
  }

  private async rank({ earned, initialsPage }: Ending): Promise<LoadedScores> {
    const { app, saver, session } = this;
    const initials = async (): Promise<string> => {
      saver.initials = await initialsOf(app, initialsPage ?? { title: this.presenter.ui.title }, { followsPlay: true });
      return saver.initials;
    };
    const ranking = await rankGame(app.store.scores, { id: saver.id, session, earned, initials });
    this.session = ranking?.session ?? session;
    if (!ranking?.isScoreUnsaved) this.finish();
    return ranking?.scores ?? app.store.scores.read();
  }

  /** Gives nothing if the player goes back into the game. */
  private async showResult(ending: Ending, placing: Placing): Promise<NextStep | undefined> {
    const { host } = this.app;
    const lines = this.linesToShare(ending, placing);
    if (lines) host.exitSummary = `${ending.summary}\n\n${lines.join('\n')}`;
    let notice = placing.scores.warning ? undefined : this.noticeOnResult(ending, placing);
    while (this.session.isOver) {
      const answer = await showPage(
        host,
        () => ({ ...ending.resultPage(placing), ...(notice && { notice }) }),
        this.exitsOf(ending, placing),
      );
      if (answer === 'keep') notice = savedNotice(this.saver.save(this.session));
      else if (answer === 'share') await showPage(host, () => sharePage(this.presenter.ui.title, lines ?? []), [BACK]);
      else if (answer === 'review') await this.review();
      else if (answer === 'undo') this.goOnWith(orThrow(this.session.undo()), { text: undoInWords(this.session) });
      else return answer;
    }
    return undefined;
  }

  private noticeOnResult({ hasStars }: Ending, { stats }: Placing): Notice | undefined {
    const lostReward = this.session.tally.scripted && (hasStars || this.daily !== undefined);
    return warningNotice(stats.warning ?? (lostReward ? SCRIPTED : undefined));
  }

  private exitsOf({ exits }: Ending, { stats }: Placing): PageExit<ResultAnswer>[] {
    const { game, turn } = this.session;
    const { day } = this.presenter;
    return [
      ...exits.slice(0, 1),
      day !== undefined && stats.isAtStake(day) ? { ...REVIEW, does: 'review (a hint)' } : REVIEW,
      { ...SHARE, isOff: day === undefined },
      ...exits.slice(1),
      // Undo does not give back time, so there is no way out of a timeout.
      { ...TAKE_BACK, isOff: !undoCostOf(game, turn) },
      KEEP,
    ];
  }

  private linesToShare(ending: Ending, { stats }: Placing): string[] | undefined {
    const {
      day,
      ui: { title },
    } = this.presenter;
    const { isPractice, tally } = this.session;
    return day === undefined
      ? undefined
      : shareLines({ ...ending, title, day, isPractice, isScripted: tally.scripted }, stats);
  }

  private async review(): Promise<void> {
    const earlier = await showReview(this.app, this.presenter.reviewUi(this.session), this.session);
    if (earlier) this.goOnWith(earlier, GOING_ON);
  }

  private goOnWith(session: Session<T>, notice: Notice): void {
    this.session = session;
    this.notice = notice;
    if (session.turn.made) this.presenter.ui.controls.focusOn?.(session.turn.made.command);
  }
}

/** Plays a game to its result, and back into play for as long as the player takes the ending back. */
export function playGame<T extends GameTypes>(
  app: App<T>,
  game: LoadedGame<T>,
  presenter: Presenter<T>,
): Promise<NextStep> {
  return new GameOnScreen(app, game, presenter).run();
}
