import type { Day } from '../../../core/days.js';
import { momentsOf } from '../../../core/record.js';
import { Session } from '../../../core/session.js';
import type { Notice } from '../../../play/controls.js';
import type { LoadedGame } from '../../../storage/save-files.js';
import type { App } from '../../../terminal/app.js';
import { playCampaign, type Runner } from '../../../terminal/play/flows.js';
import { playGame } from '../../../terminal/play/play-game.js';
import type { NextStep } from '../../../terminal/play/presenter.js';
import type { ReviewUi } from '../../../terminal/review/review-screen.js';
import type { Paint } from '../../../terminal/screen.js';
import type { CampaignUi } from '../../../terminal/screens/campaign-screen.js';
import { readCampaign } from '../campaign.js';
import { sceneOf } from '../drawing/scene.js';
import { type Dispersal, type DispersalState, dispersal, selectedIn } from '../rules/rules.js';
import { dailyDayOf, dailySetup } from '../rules/setup.js';
import { DISPERSAL_TITLE } from '../script/narration.js';
import { reviewDispersal } from '../solver/review.js';
import type { ViewName } from '../start.js';
import { usesBraille, type ViewSettings } from './earth-view.js';
import { concludeDispersal } from './ending.js';
import { DispersalUi, detailOf } from './game-ui.js';
import { dispersalReviewUi } from './review-ui.js';
import { paintFlatMap } from './satellite-map.js';

const STAR_RULE = 'Leave no rings overlapping for three stars.';

export function viewSettingsOf({ host, graphics }: App<Dispersal>, view: ViewName | undefined): ViewSettings {
  return { view, graphics, hasPixels: host.capabilities.braille };
}

/** One player's games on screen. */
export class DispersalRunner implements Runner<Dispersal> {
  readonly title = DISPERSAL_TITLE;
  private readonly settings: ViewSettings;

  /** `playClassic` goes on with new games after one of that level that was resumed. */
  constructor(
    readonly app: App<Dispersal>,
    view: ViewName | undefined,
    private readonly playClassic: (lastLevel: number) => Promise<void>,
  ) {
    this.settings = viewSettingsOf(app, view);
  }

  get isPixel(): boolean {
    return usesBraille(this.settings);
  }

  play(game: LoadedGame<Dispersal>, notice?: Notice): Promise<NextStep> {
    const { app, settings } = this;
    const { setup } = game.session;
    const initials = app.initials ?? game.initials;
    const briefing = setup.mission && readCampaign(app.files)[setup.mission.number - 1]?.briefing;
    return playGame(app, game, {
      ui: new DispersalUi({
        setup,
        selected: selectedIn(game.session),
        initials,
        settings,
        clock: app.host.clock,
        briefing,
      }),
      name: detailOf(setup),
      day: dailyDayOf(setup),
      backTo: setup.mission ? 'the missions' : 'title screen',
      notice,
      conclude: (session) => concludeDispersal(app, session, this.isPixel),
      reviewUi: (session) => this.reviewUi(session),
    });
  }

  async resume(game: LoadedGame<Dispersal>, notice: Notice): Promise<void> {
    const { setup } = game.session;
    let nextStep = await this.play(game, notice);
    while (nextStep === 'again') nextStep = await this.play(this.app.store.newGame(Session.start(dispersal, setup)));
    if (setup.mission) await playCampaign(this, undefined);
    else if (nextStep === 'another') await this.playClassic(setup.start.length);
  }

  async startDaily(day: Day): Promise<Session<Dispersal>> {
    return Session.start(dispersal, dailySetup(day));
  }

  campaignUi(): CampaignUi<Dispersal> {
    const preview = (view: DispersalState): Paint => paintFlatMap(sceneOf(view), false);
    return { title: DISPERSAL_TITLE, missions: readCampaign(this.app.files), starRule: STAR_RULE, preview };
  }

  reviewUi(session: Session<Dispersal>): ReviewUi<Dispersal> {
    const ui = dispersalReviewUi(momentsOf(session), (options) =>
      reviewDispersal(session, { ...options, offload: this.app.background.run }),
    );
    return { ...ui, day: dailyDayOf(session.setup) };
  }
}
