import type { App, GameScreens } from '../../../terminal/game-screens.js';
import { endingPages, pageOf, playPages, sharedPages } from '../../../terminal/pages.js';
import type { MapPreview } from '../../../terminal/screens/campaign-screen.js';
import { reviewPage } from '../../../terminal/screens/review-screen.js';
import { sceneOf } from '../drawing/scene.js';
import { type DispersalPages, dispersalFlow } from '../play/flow.js';
import type { Dispersal } from '../rules/rules.js';
import { DISPERSAL_TITLE } from '../script/narration.js';
import type { DispersalFlags } from '../start.js';
import { usesBraille, type ViewSettings } from './earth-view.js';
import { DispersalUi } from './game-ui.js';
import { introductionPages } from './introduction.js';
import { resultPage } from './result.js';
import { reviewBody } from './review-ui.js';
import { paintFlatMap } from './satellite-map.js';
import { DISPERSAL_CARD, dispersalTitle, launchingPage } from './title.js';

function pagesOf(app: App<Dispersal>, settings: ViewSettings): DispersalPages {
  const { host, files } = app;
  const preview: MapPreview<Dispersal> = (view) => paintFlatMap(sceneOf(view), false);
  return {
    ...sharedPages(app, () => dispersalTitle(files, usesBraille(settings)), preview),
    introduction: introductionPages(host),
    launching: pageOf(host, launchingPage),
    review: reviewPage(host, DISPERSAL_TITLE, reviewBody),
    game: (game) => playPages(host, new DispersalUi({ ...game, settings, clock: host.clock })),
    ending: ({ topFiveNotice, planned, ...data }) =>
      endingPages(host, { title: DISPERSAL_TITLE, notice: topFiveNotice }, (standing) => {
        const isPixel = usesBraille(settings);
        return resultPage({ ...data, ...standing, isPixel, initials: app.initials ?? 'You', planned: planned() });
      }),
  };
}

export const DISPERSAL_SCREENS: GameScreens<Dispersal, DispersalFlags> = {
  card: DISPERSAL_CARD,
  open(app, call) {
    const { remembered, graphics, host } = app;
    const settings = { flagged: call.flags.view, remembered, graphics, hasPixels: host.capabilities.braille };
    return dispersalFlow(app, pagesOf(app, settings), call);
  },
};
