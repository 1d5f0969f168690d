import type { ReactElement } from 'react';
import type { Overlays } from '../../../play/play-state.js';
import type { GameUi } from '../../../terminal/screens/play-screen.js';
import { LunarControls, type Pars } from '../play/controls.js';
import { enteredCells } from '../rules/geometry.js';
import type { Lunar, LunarView } from '../rules/state.js';
import { LUNAR_TITLE } from '../script/narration.js';
import type { LunarMission } from '../start.js';
import { DrivingPanels } from './driving-panels.js';
import { LunarRules } from './help.js';
import { LandingPanels } from './landing-panels.js';
import { SurfaceLayout } from './map-layout.js';
import type { SurfaceView } from './surface-view.js';

interface LunarUiOptions {
  /** The game as it first shows. */
  readonly view: LunarView;
  /** The board's name and the options, in words. */
  readonly description: string;
  readonly mission?: LunarMission | undefined;
  readonly surfaceView: SurfaceView;
  readonly pars: Pars;
  /** Called whenever the map is shown with nothing hidden. */
  onRevealed(): void;
}

export class LunarUi implements GameUi<Lunar> {
  readonly title = LUNAR_TITLE;
  readonly rules: ReactElement;
  readonly controls: LunarControls;

  constructor(private readonly options: LunarUiOptions) {
    const { view, pars, surfaceView, mission } = options;
    this.controls = new LunarControls(view, pars, {
      bindings: () => surfaceView.bindings(),
      toggleGraphics: () => {
        surfaceView.toggle();
        return surfaceView.notice;
      },
    });
    this.rules = <LunarRules view={view} surfaceView={surfaceView} mission={mission} />;
  }

  detail(): string {
    return this.options.description;
  }

  body(view: LunarView, { hinted }: Overlays<Lunar>): ReactElement {
    const { surfaceView } = this.options;
    const { controls } = this;
    const { rover } = view;
    if (!view.concealment) this.options.onRevealed();
    const sketch = controls.pencil.sketchFor(view);
    if (!rover || view.isLanding) {
      const survey = controls.surveyOf(view);
      return (
        <SurfaceLayout surfaceView={surfaceView} scene={{ view, cursor: controls.cursor.position, survey }}>
          <LandingPanels view={view} surfaceView={surfaceView} cursor={controls.cursor} survey={survey} />
        </SurfaceLayout>
      );
    }
    const arrows = hinted?.kind === 'drive' ? enteredCells(rover.position, hinted.direction) : [];
    return (
      <SurfaceLayout surfaceView={surfaceView} scene={{ view, arrows, sketch }}>
        <DrivingPanels
          view={view}
          rover={rover}
          par={controls.parOf(view)}
          sketch={sketch}
          isPixel={surfaceView.isPixel}
        />
      </SurfaceLayout>
    );
  }
}
