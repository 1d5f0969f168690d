// Lunar Rover's screens, as the pages that its flow asks for.

import type { EndingPages } from '../../../play/pages.js';
import type { App, GameScreens } from '../../../terminal/game-screens.js';
import type { Host } from '../../../terminal/host.js';
import { endingPages, pageOf, playPages, sharedPages } from '../../../terminal/pages.js';
import type { MapPreview } from '../../../terminal/screens/campaign-screen.js';
import { reviewPage } from '../../../terminal/screens/review-screen.js';
import { type LunarPages, lunarFlow } from '../play/flow.js';
import type { FinishedLunar } from '../play/result.js';
import type { Lunar } from '../rules/state.js';
import { LUNAR_TITLE } from '../script/narration.js';
import type { LunarFlags } from '../start.js';
import { boardPage } from './board-screen.js';
import { paintPreview } from './character-map.js';
import { LunarUi } from './game-ui.js';
import { resultPage, topFivePage } from './result.js';
import { reviewBody } from './review-ui.js';
import { SurfaceView } from './surface-view.js';
import { LUNAR_CARD, lunarTitle, surveyingPage } from './title.js';

function endingOf(host: Host, data: FinishedLunar & { readonly surfaceView: SurfaceView }): EndingPages {
  return endingPages(host, topFivePage(data), ({ scores, stats, ...standing }) =>
    resultPage({ ...data, ...standing, table: scores.table(data.tableName), stats: data.isDaily ? stats : undefined }),
  );
}

function pagesOf(app: App<Lunar>): LunarPages {
  const { host } = app;
  const surfaceView = new SurfaceView(host.capabilities, app.graphics);
  const preview: MapPreview<Lunar> = (view) => (canvas) => paintPreview(canvas, view);
  const shared = sharedPages(app, () => lunarTitle, preview);
  return {
    ...shared,
    board: host.layOut(boardPage),
    surveying: pageOf(host, surveyingPage),
    unscored: pageOf(host, (finished) => resultPage({ ...finished, surfaceView })),
    loadEditor: async () => (await import('./editor/pages.js')).editorPages(host, surfaceView, shared),
    game: (parts) => ({ ...playPages(host, new LunarUi({ ...parts, surfaceView })), notice: surfaceView.notice }),
    ending: (finished) => endingOf(host, { ...finished, surfaceView }),
    review: (showsWholeRoute) => reviewPage(host, LUNAR_TITLE, reviewBody(showsWholeRoute)),
  };
}

export const LUNAR_SCREENS: GameScreens<Lunar, LunarFlags> = {
  card: LUNAR_CARD,
  open: (app, call) => lunarFlow(app, pagesOf(app), call),
};
