// The panels beside the map while the player drives: the rover's gauges, and the moves ahead or the pencil's sketch.

import { Box } from 'ink';
import type { ReactElement } from 'react';
import { counted } from '../../../core/text.js';
import { type Colour, THEME } from '../../../drawing/colour.js';
import { Panel } from '../../../terminal/components/page.js';
import { Bar, Faint, Figure, ThemedText } from '../../../terminal/components/text.js';
import { ARROWS, meteorLook, roverLook } from '../drawing/glyphs.js';
import { SMALL_SPRITES } from '../drawing/sprites.js';
import { causeOf, DOUBTS } from '../play/pencil.js';
import { type Bearing, distance, formatPosition } from '../rules/geometry.js';
import { type MovePreview, previewMoves, type Sketch } from '../rules/previews.js';
import type { Fate, LunarRover } from '../rules/rover.js';
import type { LunarView } from '../rules/state.js';
import { FATAL_DAMAGE, FULL_TANK, MOVE_COST, ROUGH, TERRAIN } from '../rules/terrain.js';
import { parText } from '../script/solver-reports.js';
import type { Par } from '../solver/par.js';
import { groundEntry, Sample, Swatch } from './legend.js';

const WARNINGS: Readonly<Record<Fate | 'hit', string>> = {
  won: 'the target!',
  crashed: 'rock: a crash',
  'off-board': 'the edge: lost',
  destroyed: 'fatal damage',
  'out-of-fuel': 'runs dry',
  caught: 'an alien: caught',
  hit: 'a meteor strike',
};

const BEARING_ARROWS: Readonly<Record<Bearing, string>> = {
  N: '↑',
  NE: '↗',
  E: '→',
  SE: '↘',
  S: '↓',
  SW: '↙',
  W: '←',
  NW: '↖',
};

function beaconText({ bearing }: LunarView): string {
  return bearing ? ` · beacon ${bearing} ${BEARING_ARROWS[bearing]}` : '';
}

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

function Gauges({ rover: { fuel, damage } }: { readonly rover: LunarRover }): ReactElement {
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

interface AheadProps {
  readonly preview: MovePreview;
  readonly isPixel: boolean;
}

function Ahead({ preview: { direction, cell, fate }, isPixel }: AheadProps): ReactElement {
  const fg = fate === 'won' ? THEME.gold : THEME.bad;
  return (
    <Box gap={1}>
      <ThemedText fg={THEME.gold} bold>{`${direction.toUpperCase()} ${ARROWS[direction]}`}</ThemedText>
      <Box width={isPixel ? 2 : 3}>
        {cell && <Sample entry={groundEntry(cell)} sprites={isPixel ? SMALL_SPRITES : undefined} />}
      </Box>
      <ThemedText fg={fate && fg} bold={fate !== undefined}>
        {fate ? WARNINGS[fate] : cell && TERRAIN[cell].name}
      </ThemedText>
    </Box>
  );
}

/** Each rover with its fuel. */
function Fleet({ view }: { readonly view: LunarView }): ReactElement {
  // Four rovers fill the line, and leave no room for a space.
  const space = view.rovers.length < 4 ? ' ' : '';
  const label = ({ fate, fuel }: LunarRover): string => space + (fate ? 'out' : `${fuel}`.padEnd(3));
  return (
    <Box justifyContent="space-between">
      {view.rovers.map((rover, index) => (
        <ThemedText key={index}>
          <Swatch look={roverLook(view, index)} />
          {label(rover)}
        </ThemedText>
      ))}
    </Box>
  );
}

interface DrivingProps {
  readonly view: LunarView;
  readonly rover: LunarRover;
  readonly par: Par | undefined;
  readonly sketch: Sketch | undefined;
  readonly isPixel: boolean;
}

/** What follows the count of moves. */
function ParNote({ par }: { readonly par: Par }): ReactElement {
  if (par.status === 'unwinnable') return <ThemedText fg={THEME.warn}>, cannot win</ThemedText>;
  return <Faint>{` of par ${parText(par) ?? '?'}`}</Faint>;
}

/** The rover hides the warning of a meteor on its own cell, so the countdown shows here. */
function RoverPanel({ view, rover, par }: DrivingProps): ReactElement {
  const meteor = view.meteors.find((warning) => distance(warning, rover.position) === 0);
  return (
    <Panel title={view.options.rovers ? `Rover ${view.active + 1} of ${view.rovers.length}` : 'Rover'}>
      {view.options.rovers && <Fleet view={view} />}
      <Gauges rover={rover} />
      <Figure label="Position">
        {meteor && <Swatch look={meteorLook(meteor.moves)} />} {formatPosition(rover.position)}
      </Figure>
      <Figure label="Moves">
        {view.moves}
        {par && <ParNote par={par} />}
      </Figure>
    </Panel>
  );
}

function AheadPanel({ view, rover, isPixel }: DrivingProps): ReactElement {
  return (
    <Panel title={`Ahead${beaconText(view)}`}>
      {previewMoves(view, rover).map((preview) => (
        <Ahead key={preview.direction} preview={preview} isPixel={isPixel} />
      ))}
    </Panel>
  );
}

function Verdict({ sketch }: { readonly sketch: Sketch }): ReactElement {
  const hits = sketch.strokes.filter(({ isHit }) => isHit).length;
  if (sketch.failure) return <ThemedText fg={THEME.bad} bold>{`It ${causeOf(sketch)}`}</ThemedText>;
  if (sketch.rover.fate)
    return (
      <ThemedText fg={THEME.gold} bold>
        It reaches the target
      </ThemedText>
    );
  if (hits > 0) return <ThemedText fg={THEME.warn}>{`It takes ${counted(hits, 'meteor hit')}`}</ThemedText>;
  return <ThemedText fg={THEME.good}>The rover is still going</ThemedText>;
}

/** How things stand at the end of the sketch. */
function PencilPanel({ view, sketch }: { readonly view: LunarView; readonly sketch: Sketch }): ReactElement {
  const { start, strokes, rover, doubt, failure } = sketch;
  return (
    <Panel title={`Pencil${beaconText(view)}`}>
      <Figure label="Fuel, damage" fg={failure ? THEME.bad : THEME.bright}>
        {rover.fuel}, {rover.damage}
      </Figure>
      <Figure label={failure ? 'Fails at' : 'Ends at'}>{formatPosition(failure ?? rover.position)}</Figure>
      <Figure label="Moves">
        {strokes.length}
        {start.moves > 0 && <Faint>{`, ${start.moves + strokes.length} in all`}</Faint>}
      </Figure>
      <Verdict sketch={sketch} />
      {doubt && <ThemedText fg={THEME.warn}>Unsure: {DOUBTS[doubt]}</ThemedText>}
    </Panel>
  );
}

export function DrivingPanels(props: DrivingProps): ReactElement {
  const { view, sketch } = props;
  return (
    <>
      <RoverPanel {...props} />
      {sketch ? <PencilPanel view={view} sketch={sketch} /> : <AheadPanel {...props} />}
    </>
  );
}
