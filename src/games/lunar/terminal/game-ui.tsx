// How Lunar Rover looks in play: the map, with the landing panels and later the driving panels beside it.

import type { ReactElement } from 'react';
import { counted } from '../../../core/text.js';
import { THEME } from '../../../drawing/colour.js';
import type { Overlays } from '../../../play/play-state.js';
import { Typed } from '../../../terminal/components/choice.js';
import { Panel } from '../../../terminal/components/page.js';
import { Figure, ThemedText } from '../../../terminal/components/text.js';
import type { GameUi } from '../../../terminal/screens/play-screen.js';
import { type LandingCursor, LunarControls } from '../play/controls.js';
import type { LunarGameParts } from '../play/flow.js';
import { enteredCells, formatPosition } from '../rules/geometry.js';
import { scoreOf } from '../rules/score.js';
import type { Lunar, LunarView } from '../rules/state.js';
import { type Cell, ROCK, SAFE, TERRAIN } from '../rules/terrain.js';
import { LUNAR_TITLE } from '../script/narration.js';
import { parText } from '../script/solver-reports.js';
import { type Site, type Survey, siteAt } from '../solver/survey.js';
import { DrivingPanels } from './driving-panels.js';
import { ALIEN_ENTRY, GROUND_ENTRIES, HOPELESS_ENTRY, Legend, LunarRules } from './legend.js';
import { SurfaceLayout, type SurfaceView, useSprites } from './surface-view.js';

function SiteWorth({ site }: { readonly site: Site | undefined }): ReactElement {
  const words = site?.status === 'unwinnable' ? 'cannot win' : 'not known';
  const par = site?.moves ?? undefined;
  return (
    <>
      <Figure label="Par" fg={par === undefined ? THEME.warn : THEME.bright}>
        {(site && parText(site)) ?? (site ? words : '…')}
      </Figure>
      <Figure label="Worth" fg={THEME.gold}>
        {par === undefined ? '-' : `${site?.status === 'optimal' ? '' : '~'}${counted(scoreOf(par, par), 'point')}`}
      </Figure>
    </>
  );
}

interface LandingProps {
  readonly view: LunarView;
  readonly surfaceView: SurfaceView;
  readonly cursor: LandingCursor;
  /** What each site is worth. Absent while that is being worked out. */
  readonly survey: Survey | undefined;
}

function LegendPanel({ view, surfaceView }: LandingProps): ReactElement {
  const entries = [
    ...GROUND_ENTRIES,
    ...(view.concealment ? [] : [HOPELESS_ENTRY]),
    ...(view.aliens.length > 0 ? [ALIEN_ENTRY] : []),
  ];
  return (
    <Panel title="Legend" paddingRight={1}>
      <Legend entries={entries} sprites={useSprites(surfaceView, view)} />
    </Panel>
  );
}

function LandingPanels(props: LandingProps): ReactElement {
  const { view, cursor, survey } = props;
  const fleet = view.options.rovers;
  const cell = (view.at(cursor.position) ?? SAFE) as Cell;
  const worth = view.concealment ? (
    <ThemedText wrap fg={THEME.faint}>
      Fuel and the target are hidden until you land.
    </ThemedText>
  ) : (
    <SiteWorth site={survey && siteAt(survey, cursor.position)} />
  );
  return (
    <>
      <Panel title={fleet ? `Site of rover ${view.rovers.length + 1} of ${fleet}` : 'Landing site'} height={6}>
        <Figure label="Row, column">
          {cursor.typed ? <Typed text={cursor.typed} /> : formatPosition(cursor.position)}
        </Figure>
        <Figure label="Ground" fg={cell === ROCK ? THEME.bad : THEME.bright}>
          {TERRAIN[cell].name}
        </Figure>
        {cell !== ROCK && worth}
      </Panel>
      <LegendPanel {...props} />
    </>
  );
}

interface LunarUiParts extends LunarGameParts {
  readonly surfaceView: SurfaceView;
}

export class LunarUi implements GameUi<Lunar> {
  readonly title = LUNAR_TITLE;
  readonly rules: ReactElement;
  readonly controls: LunarControls;

  constructor(private readonly parts: LunarUiParts) {
    const { view, pars, surfaceView, mission } = parts;
    this.controls = new LunarControls(view, pars, surfaceView);
    this.rules = <LunarRules view={view} surfaceView={surfaceView} mission={mission} />;
  }

  detail(): string {
    return this.parts.description;
  }

  body(view: LunarView, { hinted }: Overlays<Lunar>): ReactElement {
    const { surfaceView } = this.parts;
    const { controls } = this;
    const { rover } = view;
    if (!view.concealment) this.parts.onRevealed();
    const sketch = controls.pencil.sketchFor(view);
    if (!rover || view.isLanding) {
      const survey = controls.surveyOf(view);
      return (
        <SurfaceLayout surfaceView={surfaceView} scene={{ view, cursor: controls.cursor.position, survey }}>
          <LandingPanels view={view} surfaceView={surfaceView} cursor={controls.cursor} survey={survey} />
        </SurfaceLayout>
      );
    }
    const par = controls.parOf(view);
    const arrows = hinted?.kind === 'drive' ? enteredCells(rover.position, hinted.direction) : [];
    return (
      <SurfaceLayout surfaceView={surfaceView} scene={{ view, arrows, sketch }}>
        <DrivingPanels view={view} rover={rover} par={par} sketch={sketch} isPixel={surfaceView.isPixel} />
      </SurfaceLayout>
    );
  }
}
