import type { Session } from '../../core/session.js';
import type { Dialect } from '../../script/dialect.js';
import type { Lunar } from '../rules/game.js';
import { formatPosition } from '../rules/geometry.js';
import { standingOf } from '../rules/score.js';
import type { LunarView } from '../rules/view.js';
import { scoreGame } from '../solver/par.js';
import { describeEvents, describeSetup, summarise } from './narration.js';
import { type Mark, plainMap } from './plain-map.js';
import { LunarReader } from './reader.js';

function picture(view: LunarView): string {
  const marks = view.rovers.map((rover): Mark => [rover.position, '@']);
  const gauges = view.rovers.map(
    ({ position, fuel, damage }) => `Rover @ at ${formatPosition(position)}: fuel ${fuel}, damage ${damage}.`,
  );
  return [plainMap(view.toRows(), marks), ...gauges].join('\n');
}

function narrate({ view, turn }: Session<Lunar>): string {
  const gauges = `fuel ${String(view.rover?.fuel).padStart(3)}  damage ${String(view.rover?.damage).padStart(3)}`;
  return `${String(view.moves).padStart(3)}  ${gauges}  ${describeEvents(turn.events)}`;
}

export const lunarDialect: Dialect<Lunar> = {
  reader: () => new LunarReader(),
  report: (session) => scoreGame(session.state),
  standing: (session) => standingOf(session.setup, scoreGame(session.state)),
  heading: (setup) =>
    `Lunar Rover: ${describeSetup(setup)}\nReach the target $. X is rock, - rough ground, F fuel, R repair.`,
  picture,
  narrate,
  summary: (session) => summarise(scoreGame(session.state)),
  prompt: (view) => (view.isLanding ? 'Landing site (row and column)' : 'Move (W A S D, or quit)'),
};
