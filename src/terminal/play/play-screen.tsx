// Draws any game in play. Its state and its keys are in play/play-state.ts.

import type { ReactElement } from 'react';
import type { GameTypes } from '../../core/game.js';
import { THEME } from '../../drawing/colour.js';
import { type Binding, helpLinesOf } from '../../play/bindings.js';
import type { Controls } from '../../play/controls.js';
import { type Overlays, type PlayParts, PlayState } from '../../play/play-state.js';
import { Banner } from '../components/banner.js';
import { Help } from '../components/help.js';
import { Centre, Page } from '../components/page.js';
import type { Host } from '../host.js';
import type { Screen } from '../screen.js';

/** How one game looks in a terminal. It is given views, and so can draw nothing that is hidden. */
export interface GameUi<T extends GameTypes> {
  readonly title: string;
  readonly controls: Controls<T>;
  /** The left half of the help. */
  readonly rules: ReactElement;
  /** The right end of the title line. */
  detail(): string;
  /** The map and the gauges. */
  body(view: T['view'], overlays: Overlays<T>): ReactElement;
}

function Pause(): ReactElement {
  return (
    <Centre>
      <Banner text="PAUSE" colours={[THEME.accent, THEME.gold]} scale={2} />
    </Centre>
  );
}

export class PlayScreen<T extends GameTypes> extends PlayState<T> implements Screen {
  constructor(
    private readonly host: Host,
    private readonly ui: GameUi<T>,
    parts: PlayParts<T>,
  ) {
    super(ui.controls, parts, () => host.refresh());
  }

  view(): ReactElement {
    const { ui } = this;
    const { page, view, overlays, notice, isPractice } = this.nextFrame();
    return (
      <Page title={ui.title} detail={`${isPractice ? 'Practice · ' : ''}${ui.detail()}`} notice={notice}>
        {page === 'game' ? ui.body(view, overlays) : page === 'help' ? this.help() : <Pause />}
      </Page>
    );
  }

  override close(): string {
    this.host.resumeHint = super.close();
    return this.host.resumeHint;
  }

  private help(): ReactElement {
    const bindings: Binding[] = [...this.gameBindings(), this.host.quitBinding(this)];
    return <Help keys={helpLinesOf(bindings)}>{this.ui.rules}</Help>;
  }
}
