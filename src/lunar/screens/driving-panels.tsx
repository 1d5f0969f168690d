import type { ReactElement } from 'react';
import type { Colour } from '../../terminal/colour.js';
import { Bar, Figure } from '../../terminal/components/figures.js';
import { Panel } from '../../terminal/components/panel.js';
import { Faint, Say } from '../../terminal/components/say.js';
import { THEME } from '../../terminal/theme.js';
import { formatPosition } from '../rules/geometry.js';
import type { Fate, LunarRover } from '../rules/rover.js';
import { FATAL_DAMAGE, FULL_TANK, MOVE_COST, ROUGH, TERRAIN } from '../rules/terrain.js';
import type { LunarView } from '../rules/view.js';
import { Swatch } from './legend.js';
import { type Prospect, prospectsOf } from './lookahead.js';
import { ARROWS, LOOKS } from './looks.js';

const WARNINGS: Readonly<Record<Fate, string>> = {
  won: 'the target!',
  crashed: 'rock: a crash',
  'off-board': 'the edge: lost',
  destroyed: 'fatal damage',
  'out-of-fuel': 'runs dry',
};

interface GaugeProps {
  readonly label: string;
  readonly value: number;
  readonly share: number;
  /** How many more of the moves that drain this gauge the rover survives. */
  readonly movesLeft: number;
}

function colourOf(movesLeft: number): Colour {
  if (movesLeft < 1) return THEME.bad;
  return movesLeft < 5 ? THEME.warn : THEME.good;
}

function Gauge({ label, value, share, movesLeft }: GaugeProps): ReactElement {
  const warning = movesLeft < 1 ? 'CRITICAL  ' : movesLeft < 5 && 'careful  ';
  return (
    <>
      <Figure label={label} fg={colourOf(movesLeft)}>
        {warning}
        {value}
      </Figure>
      <Bar share={share} fg={colourOf(movesLeft)} />
    </>
  );
}

export function Gauges({ rover: { fuel, damage } }: { readonly rover: LunarRover }): ReactElement {
  return (
    <>
      <Gauge label="Fuel" value={fuel} share={fuel / FULL_TANK} movesLeft={(fuel - 1) / MOVE_COST} />
      <Gauge
        label="Damage"
        value={damage}
        share={damage / FATAL_DAMAGE}
        movesLeft={(FATAL_DAMAGE - 1 - damage) / TERRAIN[ROUGH].damage}
      />
    </>
  );
}

function Ahead({ prospect: { direction, cell, fate } }: { readonly prospect: Prospect }): ReactElement {
  const fg = fate === 'won' ? THEME.gold : THEME.bad;
  return (
    <Say>
      <Say fg={THEME.gold} bold>{`${direction.toUpperCase()} ${ARROWS[direction]} `}</Say>
      {cell ? <Swatch look={LOOKS[cell]} /> : '   '}{' '}
      {fate ? (
        <Say fg={fg} bold>
          {WARNINGS[fate]}
        </Say>
      ) : (
        cell && TERRAIN[cell].name
      )}
    </Say>
  );
}

interface DrivingProps {
  readonly view: LunarView;
  readonly rover: LunarRover;
  readonly par: number | undefined;
}

export function DrivingPanels({ view, rover, par }: DrivingProps): ReactElement {
  return (
    <>
      <Panel title="Rover">
        <Gauges rover={rover} />
        <Figure label="Position">{formatPosition(rover.position)}</Figure>
        <Figure label="Moves">
          {view.moves}
          {par !== undefined && <Faint>{` of par ${par}`}</Faint>}
        </Figure>
      </Panel>
      <Panel title="Ahead">
        {prospectsOf(view, rover).map((prospect) => (
          <Ahead key={prospect.direction} prospect={prospect} />
        ))}
      </Panel>
    </>
  );
}
