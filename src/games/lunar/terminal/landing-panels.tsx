import type { ReactElement } from 'react';
import { counted } from '../../../core/text.js';
import { THEME } from '../../../drawing/colour.js';
import { Typed } from '../../../terminal/components/choice.js';
import { Panel } from '../../../terminal/components/page.js';
import { Figure, ThemedText } from '../../../terminal/components/text.js';
import type { LandingCursor } from '../play/controls.js';
import { formatPosition } from '../rules/geometry.js';
import { scoreOf } from '../rules/score.js';
import type { LunarView } from '../rules/state.js';
import { type Cell, ROCK, SAFE, TERRAIN } from '../rules/terrain.js';
import { parText } from '../script/solver-reports.js';
import { type Site, type Survey, siteAt } from '../solver/survey.js';
import { Legend } from './legend.js';
import { ALIEN_ENTRY, GROUND_ENTRIES, HOPELESS_ENTRY } from './legend-entries.js';
import { useSprites } from './map-layout.js';
import type { SurfaceView } from './surface-view.js';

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
  /** Absent while it is being worked out. */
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

export function LandingPanels(props: LandingProps): ReactElement {
  const { view, cursor, survey } = props;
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
      <Panel
        title={
          view.options.rovers ? `Site of rover ${view.rovers.length + 1} of ${view.options.rovers}` : 'Landing site'
        }
        height={6}
      >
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
