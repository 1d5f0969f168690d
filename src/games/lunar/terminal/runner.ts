import { orThrow } from '../../../core/checked.js';
import { dailySeed, valueOn } from '../../../core/daily.js';
import type { Day } from '../../../core/days.js';
import type { Offload } from '../../../core/platform.js';
import { momentsOf, recordOf, restore } from '../../../core/record.js';
import type { Session } from '../../../core/session.js';
import type { Notice } from '../../../play/controls.js';
import type { LoadedGame } from '../../../storage/save-files.js';
import type { App } from '../../../terminal/app.js';
import { playCampaign, type Runner, repeatGame } from '../../../terminal/play/flows.js';
import { playGame } from '../../../terminal/play/play-game.js';
import type { NextStep, Presenter } from '../../../terminal/play/presenter.js';
import type { ReviewUi } from '../../../terminal/review/review-screen.js';
import type { Paint } from '../../../terminal/screen.js';
import type { CampaignUi } from '../../../terminal/screens/campaign-screen.js';
import { missionOf, readCampaign } from '../campaign.js';
import { ParFinder } from '../play/par-finder.js';
import { lunar } from '../rules/rules.js';
import { boardKey } from '../rules/score.js';
import { DAILY_GRADES, dailyDayOf, type LunarOptions, type LunarSetup, type PuzzleKind } from '../rules/setup.js';
import type { Lunar, LunarView } from '../rules/state.js';
import { describeSetup, LUNAR_TITLE } from '../script/narration.js';
import type { LunarJobs } from '../solver/jobs.js';
import { reviewLunar } from '../solver/review.js';
import { puzzleSession, restartLunar, seedAfterSave } from '../start.js';
import { paintPreview } from './character-map.js';
import { concludeLunar } from './ending.js';
import { LunarUi } from './game-ui.js';
import { keepsAnswer } from './result.js';
import { lunarReviewUi } from './review-ui.js';
import { SurfaceView } from './surface-view.js';
import { surveyingPage } from './surveying-page.js';

const KNOWN_BOARD: Notice = {
  text: 'You have seen all of this board, so this game is practice, and is not ranked.',
  tone: 'warn',
};

const STAR_RULE = 'Win at par for three stars.';

export class LunarRunner implements Runner<Lunar> {
  readonly title = LUNAR_TITLE;
  private readonly surfaceView: SurfaceView;
  private readonly offload: Offload<LunarJobs>;
  /** The boards that have been shown with nothing hidden. */
  private readonly revealed = new Set<string>();

  constructor(readonly app: App<Lunar>) {
    this.surfaceView = new SurfaceView(app.host.capabilities, app.graphics);
    this.offload = app.background.run;
  }

  async play(game: LoadedGame<Lunar>, notice?: Notice): Promise<NextStep> {
    const isKnown = this.isKnown(game.session);
    const session = isKnown ? game.session.withTally({ assisted: true }) : game.session;
    const leaving = new AbortController();
    const presenter = {
      ...this.presenterOf(session, leaving.signal),
      notice: isKnown ? KNOWN_BOARD : (this.surfaceView.notice ?? notice),
    };
    const nextStep = await playGame(this.app, { ...game, session }, presenter).finally(() => leaving.abort());
    // A try that was given up has shown part of the board.
    if (nextStep === 'again') this.revealed.add(boardKey(session.setup));
    return nextStep;
  }

  async resume(game: LoadedGame<Lunar>, notice: Notice): Promise<void> {
    const { setup } = game.session;
    const nextStep = await this.play(game, notice);
    let round = nextStep === 'again' ? 1 : 2;
    if (missionOf(this.app.files, setup)) await playCampaign(this, nextStep === 'again' ? setup.mission : undefined);
    else if (nextStep !== 'back') await repeatGame(this, () => this.restart(setup, round++));
  }

  startDaily(day: Day): Promise<Session<Lunar>> {
    return this.startPuzzle({ grade: valueOn(DAILY_GRADES, day) }, dailySeed(day), {});
  }

  async startPuzzle(kind: PuzzleKind, seed: string, options: LunarOptions): Promise<Session<Lunar>> {
    const puzzle = await this.app.host.during(this.offload('generatePuzzle', [kind, seed]), () => surveyingPage(kind));
    return puzzleSession(puzzle, kind, seed, options);
  }

  campaignUi(): CampaignUi<Lunar> {
    const preview =
      (view: LunarView): Paint =>
      (canvas) =>
        paintPreview(canvas, view);
    return { title: LUNAR_TITLE, missions: readCampaign(this.app.files), starRule: STAR_RULE, preview };
  }

  reviewUi(session: Session<Lunar>): ReviewUi<Lunar> {
    const { setup, result } = session;
    const unhidden = orThrow(restore(lunar, { ...recordOf(session), setup: { ...setup, fog: false, hide: false } }));
    this.revealed.add(boardKey(setup));
    const ui = lunarReviewUi({
      moments: momentsOf(unhidden),
      showsWholeRoute: !keepsAnswer(result),
      load: (options) => reviewLunar(session, { ...options, offload: this.app.background.run }),
    });
    return { ...ui, day: dailyDayOf(setup) };
  }

  private restart(setup: LunarSetup, round: number): Session<Lunar> | Promise<Session<Lunar>> {
    const { drawSeed } = this.app;
    if (!setup.puzzle || round === 1) return restartLunar(setup, round, drawSeed);
    return this.startPuzzle(setup.puzzle, seedAfterSave(setup, round, drawSeed), setup);
  }

  private presenterOf(session: Session<Lunar>, signal: AbortSignal): Presenter<Lunar> {
    const { setup } = session;
    const pars = new ParFinder(session, this.app.host, this.offload, signal);
    return {
      ui: this.uiFor(session, pars),
      name: describeSetup(setup),
      day: dailyDayOf(setup),
      backTo: setup.mission ? 'the missions' : 'title screen',
      conclude: (finished) => {
        this.revealed.add(boardKey(setup));
        return concludeLunar(this.app, finished, this.surfaceView, pars);
      },
      reviewUi: (finished) => this.reviewUi(finished),
    };
  }

  /** Whether a new game would hide a board that has been shown whole. A mission is meant to be tried again. */
  private isKnown({ setup, view }: Session<Lunar>): boolean {
    const isNew = view.moves === 0 && setup.mission === undefined;
    return isNew && view.concealment !== undefined && this.revealed.has(boardKey(setup));
  }

  uiFor(session: Session<Lunar>, pars: ParFinder = new ParFinder(session, this.app.host, this.offload)): LunarUi {
    const { setup, view } = session;
    const key = boardKey(setup);
    const mission = missionOf(this.app.files, setup);
    return new LunarUi({
      view,
      description: describeSetup(setup),
      mission,
      surfaceView: this.surfaceView,
      pars,
      onRevealed: () => this.revealed.add(key),
    });
  }
}
