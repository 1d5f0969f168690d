// Draws any game in play. Its state and its keys are in play/play-state.ts.

import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { GameTypes } from '../../core/game.js';
import { THEME } from '../../drawing/colour.js';
import { helpLinesOf, type KeyHint } from '../../play/bindings.js';
import type { Controls } from '../../play/controls.js';
import { type Overlays, type PlayParts, PlayState } from '../../play/play-state.js';
import { Centre, Page, Panel } from '../components/page.js';
import { Banner } from '../components/picture.js';
import { ThemedText } from '../components/text.js';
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

function help(keys: readonly KeyHint[], rules: ReactElement): ReactElement {
  const width = Math.max(...keys.map(([key]) => key.length)) + 1;
  return (
    <Centre>
      <Box>
        <Panel title="Rules" width={50}>
          {rules}
        </Panel>
        <Panel title="Keys" width={30}>
          {keys.map(([key, does]) => (
            <ThemedText key={key}>
              <ThemedText fg={THEME.gold} bold>
                {key.padEnd(width)}
              </ThemedText>
              {does}
            </ThemedText>
          ))}
        </Panel>
      </Box>
    </Centre>
  );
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
    const keys = (): KeyHint[] => helpLinesOf([...this.gameBindings(), this.host.quitBinding(this)]);
    return (
      <Page title={ui.title} detail={`${isPractice ? 'Practice · ' : ''}${ui.detail()}`} notice={notice}>
        {page === 'game' ? ui.body(view, overlays) : page === 'help' ? help(keys(), ui.rules) : <Pause />}
      </Page>
    );
  }

  override close(): string {
    this.host.resumeHint = super.close();
    return this.host.resumeHint;
  }
}
