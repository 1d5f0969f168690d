// The screens of Personal Space: the way into a classic game, and how each game is shown.

import type { Call } from '../../../core/definition.js';
import type { Offload } from '../../../core/platform.js';
import { momentsOf } from '../../../core/record.js';
import type { Session } from '../../../core/session.js';
import { grouped } from '../../../core/text.js';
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
import { type DispersalFlags, startOf } from '../commands.js';
import { sceneOf } from '../drawing/scene.js';
import { dispersalEnding } from '../play/ending.js';
import { type Dispersal, selectedIn } from '../rules/rules.js';
import type { DispersalSetup } from '../rules/setup.js';
import { DISPERSAL_TITLE } from '../script/narration.js';
import type { DispersalJobs } from '../solver/planner.js';
import { reviewDispersal } from '../solver/review.js';
import { type DispersalStart, readCampaign, startDispersal } from '../start.js';
import { usesBraille, type ViewSettings } from './earth-view.js';
import { DispersalUi, detailOf } from './game-ui.js';
import { LevelScreen, showIntroduction } from './introduction.js';
import { resultPage } from './result.js';
import { reviewBody } from './review-ui.js';
import { paintFlatMap } from './satellite-map.js';
import { DISPERSAL_CARD, dispersalTitle } from './title.js';

const FIRST_LEVEL = 4;

class DispersalScreens implements OpenScreens<Dispersal> {
  readonly campaign: CampaignUi<Dispersal> = {
    starRule: 'Leave no rings overlapping for three stars.',
    preview: (view) => paintFlatMap(sceneOf(view), false),
  };
  private readonly start: DispersalStart;
  private readonly settings: ViewSettings;
  private isIntroduced = false;
  /** The level of the last classic game. */
  private level = FIRST_LEVEL;
  private round = 0;

  constructor(
    private readonly app: App<Dispersal>,
    { flags }: Call<DispersalFlags>,
    private readonly playGames: PlayGames<Dispersal>,
  ) {
    this.start = startOf(flags);
    this.settings = { view: flags.view, graphics: app.graphics, hasPixels: app.host.capabilities.braille };
  }

  title(record: PlayerRecord): TitleUi {
    return dispersalTitle(record, this.app.files, usesBraille(this.settings), async () => {
      if (!this.isIntroduced) await showIntroduction(this.app, this.start.timer);
      this.isIntroduced = true;
      await this.playClassic();
    });
  }

  playMoreLike({ start }: DispersalSetup): Promise<void> {
    this.level = start.length;
    return this.playClassic();
  }

  present({ session, initials }: LoadedGame<Dispersal>): Presenter<Dispersal> {
    const { app, settings } = this;
    const { setup } = session;
    const ui = new DispersalUi({
      setup,
      selected: selectedIn(session),
      initials: app.initials ?? initials,
      settings,
      clock: app.host.clock,
      briefing: setup.mission && readCampaign(app.files)[setup.mission.number - 1]?.briefing,
    });
    return { ui, name: detailOf(setup), conclude: async (finished) => this.conclude(finished) };
  }

  review(session: Session<Dispersal>): ReviewUi<Dispersal> {
    return {
      title: DISPERSAL_TITLE,
      moments: momentsOf(session),
      load: (options) => reviewDispersal(session, { ...options, offload: this.app.background.run }),
      body: reviewBody,
    };
  }

  private conclude(session: Session<Dispersal>): EndingPages {
    const { view, result, isPractice, setup } = session;
    const scoreByMove = session.history.map(({ state }) => state.constellation.score);
    const planned = this.plannedScore(setup);
    const data = { view, result, isPractice, scoreByMove, isPixel: usesBraille(this.settings) };
    const notice = { text: `${grouped(result.score)} points make the top 5.`, tone: 'good' } as const;
    return {
      ending: dispersalEnding(session),
      initialsPage: { title: DISPERSAL_TITLE, notice },
      resultPage: (standing) =>
        resultPage({ ...data, ...standing, initials: this.app.initials ?? 'You', planned: planned() }),
    };
  }

  /** Gives a function that knows the planner's score from the same start, once that has been worked out. */
  private plannedScore({ start, mission }: DispersalSetup): () => number | undefined {
    const offload: Offload<DispersalJobs> = this.app.background.run;
    let planned = mission?.par;
    if (!mission)
      void offload('planMoves', [{ satellites: start }]).then(({ score }) => {
        planned = score;
        this.app.host.refresh();
      });
    return () => planned;
  }

  private playClassic(): Promise<void> {
    return this.playGames(async () => {
      if (!this.start.puzzle) this.level = this.start.level ?? (await this.askLevel());
      return startDispersal(this.start, this.level, ++this.round);
    });
  }

  private async askLevel(): Promise<number> {
    const scores = await this.app.store.scores.read();
    return this.app.host.show((done) => new LevelScreen(scores, this.level, done));
  }
}

export const DISPERSAL_SCREENS: GameScreens<Dispersal, DispersalFlags> = {
  card: DISPERSAL_CARD,
  open: (app, call, playGames) => new DispersalScreens(app, call, playGames),
};
