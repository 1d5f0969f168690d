// Lunar Rover's screens: which games the flags and the title screen lead to, and how each is shown.

import { orThrow } from '../../../core/checked.js';
import { dailySeed, valueOn } from '../../../core/daily.js';
import type { Day } from '../../../core/days.js';
import type { Call } from '../../../core/definition.js';
import { optionsOn } from '../../../core/flags.js';
import type { Offload } from '../../../core/platform.js';
import { momentsOf, recordOf, restore } from '../../../core/record.js';
import type { Session } from '../../../core/session.js';
import type { Notice } from '../../../play/controls.js';
import type { LoadedGame } from '../../../storage/save-files.js';
import type {
  App,
  EndingPages,
  GameScreens,
  OpenScreens,
  PlayerRecord,
  PlayGames,
  Presenter,
  TitleUi,
} from '../../../terminal/game-screens.js';
import type { CampaignUi } from '../../../terminal/screens/campaign-screen.js';
import type { ReviewUi } from '../../../terminal/screens/review-screen.js';
import { lunarEnding, SeenBoards } from '../play/ending.js';
import { ParFinder } from '../play/par-finder.js';
import { lunar } from '../rules/rules.js';
import { tableOf } from '../rules/score.js';
import {
  DAILY_GRADES,
  dailyDayOf,
  LUNAR_OPTIONS,
  type LunarOptions,
  type LunarSetup,
  type PuzzleGrade,
  type PuzzleKind,
} from '../rules/setup.js';
import type { Lunar } from '../rules/state.js';
import { describeSetup, LUNAR_TITLE } from '../script/narration.js';
import type { LunarJobs } from '../solver/jobs.js';
import { reviewLunar } from '../solver/review.js';
import {
  findBoard,
  type LunarFlags,
  type LunarStart,
  missionOf,
  puzzleSession,
  seedAfterSave,
  seedOfGame,
  startLunar,
  startOf,
} from '../start.js';
import { type BoardChoice, BoardScreen, type RefusedBoard } from './board-screen.js';
import { paintPreview } from './character-map.js';
import { LunarUi } from './game-ui.js';
import { keepsAnswer, resultPage, topFivePage } from './result.js';
import { reviewBody } from './review-ui.js';
import { SurfaceView } from './surface-view.js';
import { LUNAR_CARD, lunarTitle, surveyingPage } from './title.js';

const SEEN_BOARD: Notice = {
  text: 'You have seen all of this board, so this game is practice, and is not ranked.',
  tone: 'warn',
};

class LunarScreens implements OpenScreens<Lunar> {
  readonly campaign: CampaignUi<Lunar> = {
    starRule: 'Win at par for three stars.',
    preview: (view) => (canvas) => paintPreview(canvas, view),
  };
  private readonly surfaceView: SurfaceView;
  private readonly offload: Offload<LunarJobs>;
  private readonly seen = new SeenBoards();
  /** What the flags settle for every game. A landing site and a puzzle are for the first game alone. */
  private readonly start: LunarStart;
  /** The options of the last classic game. */
  private options: LunarOptions;
  private round = 0;

  constructor(
    private readonly app: App<Lunar>,
    private readonly call: Call<LunarFlags>,
    private readonly playGames: PlayGames<Lunar>,
  ) {
    this.surfaceView = new SurfaceView(app.host.capabilities, app.graphics);
    this.offload = app.background.run;
    this.start = { ...call.flags, from: undefined, puzzle: undefined };
    this.options = optionsOn(LUNAR_OPTIONS, call.flags);
  }

  title(record: PlayerRecord): TitleUi {
    const playPuzzles = (grade: PuzzleGrade): Promise<void> => this.playPuzzles({ grade }, {});
    return lunarTitle(record, playPuzzles, () => this.playClassic(this.start));
  }

  async playFromFlags(): Promise<void> {
    const { args, flags, isNamed } = this.call;
    const start = { ...startOf(args[0], flags), asksForPath: isNamed };
    const { path, random, puzzle, from } = start;
    const { options } = this;
    if (puzzle) return this.playPuzzles(puzzle, options);
    if (random) return this.playBoard(start, { notes: [], options });
    const named = path === undefined ? undefined : { ...findBoard(this.app.files, path, start), path };
    if (named?.ok) return this.playBoard(start, { board: named.value, notes: named.notes, options });
    if (named || isNamed || from || Object.keys(options).length > 0) await this.playClassic(start, named);
  }

  playMoreLike(setup: LunarSetup): Promise<void> {
    const { game, drawSeed } = this.app;
    let round = 1;
    return this.playGames(() =>
      setup.puzzle
        ? this.startPuzzle(setup.puzzle, seedAfterSave(setup, ++round, drawSeed), setup)
        : game.restart(setup, ++round, drawSeed),
    );
  }

  startDaily(day: Day): Promise<Session<Lunar>> {
    return this.startPuzzle({ grade: valueOn(DAILY_GRADES, day) }, dailySeed(day), {});
  }

  present({ session }: LoadedGame<Lunar>): Presenter<Lunar> {
    const { setup, view } = session;
    const { surfaceView, seen } = this;
    const leaving = new AbortController();
    const pars = new ParFinder(session, this.app.host, this.offload, leaving.signal);
    const description = describeSetup(setup);
    const mission = missionOf(this.app.files, setup);
    const isPractice = seen.wouldHideAgain(session);
    return {
      ui: new LunarUi({ view, description, mission, surfaceView, pars, onRevealed: () => seen.add(setup) }),
      name: description,
      isPractice,
      notice: isPractice ? SEEN_BOARD : surfaceView.notice,
      conclude: (finished) => this.conclude(finished, pars),
      close(nextStep) {
        leaving.abort();
        // A try that was given up has shown part of the board.
        if (nextStep === 'again') seen.add(setup);
      },
    };
  }

  review(session: Session<Lunar>): ReviewUi<Lunar> {
    const { setup, result } = session;
    const unhidden = orThrow(restore(lunar, { ...recordOf(session), setup: { ...setup, fog: false, hide: false } }));
    this.seen.add(setup);
    return {
      title: LUNAR_TITLE,
      moments: momentsOf(unhidden),
      load: (options) => reviewLunar(session, { ...options, offload: this.app.background.run }),
      body: reviewBody(!keepsAnswer(result)),
    };
  }

  /** The result is shown at once, and its par is filled in when the search ends. */
  private async conclude(session: Session<Lunar>, pars: ParFinder): Promise<EndingPages> {
    const { view, setup, isPractice, result } = session;
    const { surfaceView } = this;
    const unscored = { view, isPractice, description: describeSetup(setup, true), result, surfaceView };
    this.seen.add(setup);
    const best = await this.app.host.during(pars.bestFrom(view), () => resultPage(unscored));
    const ending = lunarEnding(session, best, this.app.initials);
    const data = { ...unscored, best, score: ending.scored };
    return {
      ending,
      initialsPage: topFivePage(data),
      resultPage: ({ scores, stats, ...standing }) =>
        resultPage({
          ...data,
          ...standing,
          table: scores.table(tableOf(setup)),
          stats: dailyDayOf(setup) ? stats : undefined,
        }),
    };
  }

  private async playClassic(start: LunarStart, refused?: RefusedBoard): Promise<void> {
    const { app, options } = this;
    const choice = await app.host.show<BoardChoice | undefined>(
      (done) => new BoardScreen(app, start, options, done, refused),
    );
    if (choice) await this.playBoard(start, choice);
  }

  private playBoard({ isSeedDrawn, size, from }: LunarStart, { board, notes, options }: BoardChoice): Promise<void> {
    const start = { isSeedDrawn, size, from, ...options };
    const notice = notes.length > 0 ? { text: notes.join(' ') } : undefined;
    this.options = options;
    return this.playGames(() => startLunar({ ...start, seed: this.nextSeed(options) }, board, 1), notice);
  }

  private playPuzzles(kind: PuzzleKind, options: LunarOptions): Promise<void> {
    return this.playGames(() => this.startPuzzle(kind, this.nextSeed(options), options));
  }

  private async startPuzzle(kind: PuzzleKind, seed: string, options: LunarOptions): Promise<Session<Lunar>> {
    const puzzle = await this.app.host.during(this.offload('generatePuzzle', [kind, seed]), () => surveyingPage(kind));
    return puzzleSession(puzzle, kind, seed, options);
  }

  private nextSeed(options: LunarOptions): string {
    const { seed, isSeedDrawn } = this.start;
    return seedOfGame({ seed, isSeedDrawn, ...options }, ++this.round, this.app.drawSeed);
  }
}

export const LUNAR_SCREENS: GameScreens<Lunar, LunarFlags> = {
  card: LUNAR_CARD,
  open: (app, call, playGames) => new LunarScreens(app, call, playGames),
};
