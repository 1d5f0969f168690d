// How Lunar Rover looks in play: the map, with the landing panels and later the driving panels beside it.

import { Box } from 'ink';
import type { ReactElement } from 'react';
import { THEME } from '../../../drawing/colour.js';
import type { Overlays } from '../../../play/play-state.js';
import { Typed } from '../../../terminal/components/choice.js';
import { Panel } from '../../../terminal/components/page.js';
import { Figure, Readings, ThemedText } from '../../../terminal/components/text.js';
import type { GameUi } from '../../../terminal/screens/play-screen.js';
import { sceneInPlay } from '../drawing/scene.js';
import { type LandingCursor, LunarControls } from '../play/controls.js';
import type { LunarGameParts } from '../play/flow.js';
import { HIDDEN_UNTIL_LANDING, siteWorth, WHY_FAR } from '../play/panels.js';
import { formatPosition } from '../rules/geometry.js';
import type { Lunar, LunarView } from '../rules/state.js';
import { type Cell, ROCK, SAFE, TERRAIN } from '../rules/terrain.js';
import { LUNAR_TITLE } from '../script/narration.js';
import { type Survey, siteAt } from '../solver/survey.js';
import { DrivingPanels } from './driving-panels.js';
import {
  ALIEN_ENTRY,
  COSTLESS_ENTRIES,
  CostsPanel,
  GROUND_ENTRIES,
  HOPELESS_ENTRY,
  Legend,
  LunarRules,
} from './legend.js';
import { SurfaceLayout, type SurfaceView, usePanelRoom, useSprites } from './surface-view.js';

interface LandingProps {
  readonly view: LunarView;
  readonly surfaceView: SurfaceView;
  readonly cursor: LandingCursor;
  /** What each site is worth. Absent while that is being worked out. */
  readonly survey: Survey | undefined;
}

/** The costs show some of the ground. Only a tall window shows it again, in the map's own sprites. */
function LegendPanel({ view, surfaceView }: LandingProps): ReactElement | undefined {
  const room = usePanelRoom(surfaceView, view);
  const sprites = useSprites(surfaceView, view);
  if (room === 'cramped') return undefined;
  const entries = [
    ...(room === 'tall' && sprites?.pieces ? GROUND_ENTRIES : COSTLESS_ENTRIES),
    ...(view.concealment ? [] : [HOPELESS_ENTRY]),
    ...(view.aliens.length > 0 ? [ALIEN_ENTRY] : []),
  ];
  return (
    <Panel title="Legend" paddingRight={1}>
      <Legend entries={entries} sprites={sprites} />
    </Panel>
  );
}

function SitePanel({ view, cursor, survey }: LandingProps): ReactElement {
  const fleet = view.options.rovers;
  const cell = (view.at(cursor.position) ?? SAFE) as Cell;
  const worth = view.concealment ? (
    <ThemedText wrap fg={THEME.faint}>
      {HIDDEN_UNTIL_LANDING}
    </ThemedText>
  ) : (
    <Readings readings={siteWorth(survey && siteAt(survey, cursor.position))} />
  );
  return (
    <Panel title={fleet ? `Site of rover ${view.rovers.length + 1} of ${fleet}` : 'Landing site'}>
      <Figure label="Row, column">
        {cursor.typed ? <Typed text={cursor.typed} /> : formatPosition(cursor.position)}
      </Figure>
      <Figure label="Ground" fg={cell === ROCK ? THEME.bad : THEME.bright}>
        {TERRAIN[cell].name}
      </Figure>
      <Box height={2} flexDirection="column">
        {cell !== ROCK && worth}
      </Box>
      <ThemedText wrap>{WHY_FAR}</ThemedText>
    </Panel>
  );
}

function LandingPanels(props: LandingProps): ReactElement {
  return (
    <>
      <SitePanel {...props} />
      <CostsPanel isPixel={props.surfaceView.isPixel} />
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
    const { view, pars, surfaceView, aim } = parts;
    this.controls = new LunarControls(view, pars, surfaceView);
    this.rules = <LunarRules view={view} surfaceView={surfaceView} aim={aim} />;
  }

  detail(): string {
    return this.parts.description;
  }

  body(view: LunarView, overlays: Overlays<Lunar>): ReactElement {
    const { surfaceView } = this.parts;
    const { controls } = this;
    const { rover } = view;
    if (!view.concealment) this.parts.onRevealed();
    const scene = sceneInPlay(controls, view, overlays);
    const { sketch, survey } = scene;
    if (!rover || view.isLanding) {
      return (
        <SurfaceLayout surfaceView={surfaceView} scene={scene}>
          <LandingPanels view={view} surfaceView={surfaceView} cursor={controls.cursor} survey={survey} />
        </SurfaceLayout>
      );
    }
    const { ghost, isWatched } = overlays;
    const panels = { view, rover, sketch, par: controls.parOf(view), watched: isWatched ? ghost : undefined };
    return (
      <SurfaceLayout surfaceView={surfaceView} scene={scene}>
        <DrivingPanels {...panels} surfaceView={surfaceView} />
      </SurfaceLayout>
    );
  }
}
