import type { GameTypes } from '../../core/game.js';
import type { Show } from '../../play/pages/page.js';
import type { ReplayState } from '../../play/pages/replay.js';
import { Page } from '../components/page.js';
import type { Host } from '../host.js';
import type { GameUi } from './play-screen.js';

export function replayPage<T extends GameTypes>(host: Host, ui: GameUi<T>): Show<ReplayState<T>> {
  return host.layOut(({ detail, notice, moment, overlays }) => (
    <Page
      title={ui.title}
      detail={detail}
      notice={notice ?? { text: [ui.viewName?.(), ui.detail()].filter(Boolean).join(' · ') }}
    >
      {ui.body(moment.view, overlays)}
    </Page>
  ));
}
