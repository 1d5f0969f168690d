import type { ReactElement } from 'react';
import type { Session } from '../../core/session.js';
import type { KeyHint, Notice } from '../../terminal/components/page.js';
import type { Key } from '../../terminal/keys.js';
import type { Aids, Cockpit, Reaction } from '../../terminal/screens/cockpit.js';
import type { Lunar } from '../rules/game.js';
import { arrowsOf } from '../rules/geometry.js';
import type { LunarCommand } from '../rules/state.js';
import type { LunarView } from '../rules/view.js';
import { type Survey, siteAt } from '../solver/survey.js';
import { describeEvents, describeSetup } from '../text/narration.js';
import { Camera } from './camera.js';
import { Deck } from './deck.js';
import { DrivingPanels } from './driving-panels.js';
import { HELP } from './help.js';
import { directionOf, Landing } from './landing.js';
import { LandingPanels } from './landing-panels.js';
import { type Scene, trailOf } from './scene.js';
import { paintTextMap } from './text-map.js';

export const TITLE = 'Lunar Rover';

export class LunarCockpit implements Cockpit<Lunar> {
  readonly title = TITLE;
  readonly help = HELP;
  private readonly camera = new Camera();
  private readonly landing: Landing;

  constructor(
    view: LunarView,
    /** What every site is worth, once that is known. */
    private readonly survey: () => Survey | undefined,
  ) {
    this.landing = new Landing(view);
  }

  detail({ setup }: Session<Lunar>): string {
    return describeSetup(setup);
  }

  press(key: Key, view: LunarView): Reaction<Lunar> {
    if (view.isLanding) return this.landing.press(key);
    const direction = directionOf(key.name);
    return direction && { command: { kind: 'drive', direction } };
  }

  attend(command: LunarCommand): void {
    if (command.kind === 'land') this.landing.cursor = command.site;
  }

  body(view: LunarView, { hinted }: Aids<Lunar>): ReactElement {
    return (
      <Deck paint={(canvas) => paintTextMap(canvas, this.scene(view, hinted), this.camera)}>{this.panels(view)}</Deck>
    );
  }

  private scene(view: LunarView, hinted?: LunarCommand): Scene {
    const trail = trailOf(view.rovers);
    if (view.isLanding) return { view, trail, cursor: this.landing.cursor, survey: this.survey() };
    return {
      view,
      trail,
      arrows: view.rover && hinted?.kind === 'drive' ? arrowsOf(view.rover.position, hinted.direction) : [],
    };
  }

  private panels(view: LunarView): ReactElement {
    const [{ rover }, survey] = [view, this.survey()];
    if (!rover || view.isLanding) return <LandingPanels view={view} landing={this.landing} survey={survey} />;
    return <DrivingPanels view={view} rover={rover} par={(survey && siteAt(survey, rover.site).moves) ?? undefined} />;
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
