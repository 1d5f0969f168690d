import type { ReactElement } from 'react';
import type { Session } from '../../core/session.js';
import { printable } from '../../core/text.js';
import type { KeyHint, Notice } from '../../terminal/components/page.js';
import type { Key } from '../../terminal/keys.js';
import type { Cockpit, Reaction } from '../../terminal/screens/cockpit.js';
import type { Lunar } from '../rules/game.js';
import type { LunarView } from '../rules/view.js';
import { describeEvents } from '../text/narration.js';
import { Camera } from './camera.js';
import { Deck } from './deck.js';
import { DrivingPanels } from './driving-panels.js';
import { HELP } from './help.js';
import { directionOf, Landing } from './landing.js';
import { LandingPanels } from './landing-panels.js';
import { trailOf } from './scene.js';
import { paintTextMap } from './text-map.js';

export const TITLE = 'Lunar Rover';

export class LunarCockpit implements Cockpit<Lunar> {
  readonly title = TITLE;
  readonly help = HELP;
  private readonly camera = new Camera();
  private readonly landing: Landing;

  constructor(view: LunarView) {
    this.landing = new Landing(view);
  }

  detail({ setup }: Session<Lunar>): string {
    return printable(setup.board.name);
  }

  press(key: Key, view: LunarView): Reaction<Lunar> {
    if (view.isLanding) return this.landing.press(key);
    const direction = directionOf(key.name);
    return direction && { command: { kind: 'drive', direction } };
  }

  body(view: LunarView): ReactElement {
    const scene = { view, trail: trailOf(view.rovers), cursor: view.isLanding ? this.landing.cursor : undefined };
    return (
      <Deck paint={(canvas) => paintTextMap(canvas, scene, this.camera)}>
        {view.rover && !view.isLanding ? (
          <DrivingPanels view={view} rover={view.rover} />
        ) : (
          <LandingPanels view={view} landing={this.landing} />
        )}
      </Deck>
    );
  }

  status({ view, turn }: Session<Lunar>): Notice {
    if (view.isLanding) return { text: 'Choose a landing site: move the cursor, or type a row and a column.' };
    return { text: describeEvents(turn.events) || 'The rover is down. Drive to the target.' };
  }

  keys(view: LunarView): readonly KeyHint[] {
    return view.isLanding
      ? [
          ['WASD', 'aim'],
          ['Enter', 'land'],
        ]
      : [['WASD', 'drive']];
  }
}
