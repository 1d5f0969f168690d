import type { Session } from '../../../core/session.js';
import { counted, printable } from '../../../core/text.js';
import type { TextProtocol } from '../../../script/text-protocol.js';
import { formatPosition, HEADINGS, toPair } from '../rules/geometry.js';
import type { Mark } from '../rules/marks.js';
import { WARNING_MOVES } from '../rules/meteors.js';
import type { LunarRover } from '../rules/rover.js';
import { earnedScoreOf } from '../rules/score.js';
import { keepsSeedSecret } from '../rules/setup.js';
import { ALIEN } from '../rules/terrain.js';
import type { Lunar } from '../rules/types.js';
import type { LunarView } from '../rules/view.js';
import { scoreGame } from '../solver/par.js';
import { describeSetup, describeTurn, LUNAR_TITLE, roverMark, summarise } from './narration.js';
import { plainMap } from './plain-map.js';
import { LunarReader } from './reader.js';
import { surroundings } from './surroundings.js';
import { LUNAR_VOCABULARY } from './vocabulary.js';

function mapText(view: LunarView): string {
  const { rovers, aliens, meteors } = view;
  const marks: Mark[] = [
    ...meteors.map((meteor): Mark => [meteor, '!']),
    ...rovers.map((rover, index): Mark => [rover.position, roverMark(view, index)]),
    ...aliens.map((alien): Mark => [alien, ALIEN]),
  ];
  return [plainMap(view.toRows(), marks), ...pieceLines(view)].join('\n');
}

function pieceLines(view: LunarView): string[] {
  const { rovers, aliens, meteors, bearing } = view;
  const gauges = ({ position, fuel, damage, fate }: LunarRover, index: number): string =>
    `Rover ${roverMark(view, index)} at ${formatPosition(position)}: fuel ${fuel}, damage ${damage}${fate && rovers.length > 1 ? `, ${fate}` : ''}.`;
  return [
    ...rovers.map(gauges),
    ...aliens.map((alien) => `Alien A at ${formatPosition(alien)}, facing ${HEADINGS[alien.facing].name}.`),
    ...meteors.map((meteor) => `Meteor ! at ${formatPosition(meteor)} in ${counted(meteor.moves, 'move')}.`),
    ...(bearing ? [`Beacon: the target lies ${bearing}.`] : []),
  ];
}

function narrate(session: Session<Lunar>): string {
  const { view, turn } = session;
  const rover = turn.events[0]?.rover ?? view.rover;
  const gauges = `fuel ${String(rover?.fuel).padStart(3)}  damage ${String(rover?.damage).padStart(3)}`;
  const marked = view.meteors.filter(({ moves }) => moves === WARNING_MOVES && turn.events[0]?.kind === 'drove');
  const news = [
    ...marked.map((meteor) => `Meteor due at ${formatPosition(meteor)}.`),
    ...(view.bearing ? [`Beacon ${view.bearing}.`] : []),
  ];
  return `${String(view.moves).padStart(3)}  ${gauges}  ${[describeTurn(view, turn.events), ...news].join(' ')}`;
}

/** A line with the seed that the heading kept secret, once the game is over. */
function revealedSeed({ setup, result: { seed } }: Session<Lunar>): string {
  return seed && keepsSeedSecret(setup) ? `\nThe seed was ${printable(seed)}.` : '';
}

function traceFields(view: LunarView): object {
  const { options, bearing } = view;
  const rovers = view.rovers.map(({ position, fuel, damage, fate }) => ({
    position: toPair(position),
    fuel,
    damage,
    outcome: fate ?? 'unfinished',
  }));
  return {
    view: view.toRows(),
    ...(bearing && { bearing }),
    ...(options.rovers && { rovers, active: view.active + 1 }),
    ...((options.aliens || view.aliens.length > 0) && {
      aliens: view.aliens.map((alien) => ({ position: toPair(alien), facing: alien.facing })),
    }),
    ...(options.dynamic && {
      meteors: view.meteors.map((meteor) => ({ position: toPair(meteor), moves: meteor.moves })),
    }),
  };
}

export const lunarProtocol: TextProtocol<Lunar> = {
  vocabulary: LUNAR_VOCABULARY,
  reader: () => new LunarReader(),
  report: (session) => scoreGame(session.state),
  earnedScore: (session) => earnedScoreOf(session.setup, scoreGame(session.state)),
  heading: (setup) =>
    `${LUNAR_TITLE}: ${describeSetup(setup)}\nReach the target $. X is rock, - rough ground, F fuel, R repair.`,
  mapText,
  inWords: (view) => [...pieceLines(view), ...surroundings(view)].join('\n'),
  traceFields,
  narrate,
  summary: (session) => summarise(scoreGame(session.state)) + revealedSeed(session),
  prompt: (view) => (view.isLanding ? 'Landing site (row and column)' : 'Move (W A S D, or quit)'),
};
