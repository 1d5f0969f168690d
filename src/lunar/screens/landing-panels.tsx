import type { ReactElement } from 'react';
import { Typed } from '../../terminal/components/choice.js';
import { Figure } from '../../terminal/components/figures.js';
import { Panel } from '../../terminal/components/panel.js';
import { THEME } from '../../terminal/theme.js';
import { formatPosition } from '../rules/geometry.js';
import { ROCK, SAFE, TERRAIN } from '../rules/terrain.js';
import type { LunarView } from '../rules/view.js';
import type { Landing } from './landing.js';
import { Legend } from './legend.js';

export function LandingPanels({
  view,
  landing,
}: {
  readonly view: LunarView;
  readonly landing: Landing;
}): ReactElement {
  const cell = view.at(landing.cursor) ?? SAFE;
  return (
    <>
      <Panel title="Landing site">
        <Figure label="Row, column">
          {landing.typed ? <Typed text={landing.typed} /> : formatPosition(landing.cursor)}
        </Figure>
        <Figure label="Ground" fg={cell === ROCK ? THEME.bad : THEME.bright}>
          {TERRAIN[cell].name}
        </Figure>
      </Panel>
      <Panel title="Legend">
        <Legend />
      </Panel>
    </>
  );
}
