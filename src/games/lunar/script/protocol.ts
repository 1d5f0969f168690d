// Lunar Rover in plain text: its map, the same in words for a screen reader, and the lines of a transcript and a trace.

import type { TextProtocol } from '../../../core/protocol.js';
import type { Session } from '../../../core/session.js';
import { capitalised, counted, printable } from '../../../core/text.js';
import {
  distance,
  formatPosition,
  HEADINGS,
  nearest,
  type Position,
  positionsOf,
  type Size,
  toPair,
} from '../rules/geometry.js';
import { type MovePreview, previewMoves } from '../rules/previews.js';
import type { Fate, LunarRover } from '../rules/rover.js';
import { earnedScoreOf } from '../rules/score.js';
import { ALIEN_SIGHT, isSmall, keepsSeedSecret, type LunarSetup, WARNING_MOVES } from '../rules/setup.js';
import type { Lunar, LunarView } from '../rules/state.js';
import { type Glyph, overlaid } from '../rules/surface.js';
import { ALIEN, type Cell, FUEL, REPAIR, ROCK, TERRAIN } from '../rules/terrain.js';
import { scoreGame } from '../solver/par.js';
import { briefingOf, describeSetup, describeTurn, LUNAR_TITLE, roverGlyph, summarise } from './narration.js';
import { LUNAR_VOCABULARY, LunarReader } from './reader.js';

const NUMBER_EVERY = 5;

function columnRuler(cols: number): string {
  const numbers = Array.from({ length: Math.ceil(cols / NUMBER_EVERY) }, (_, index) => String(index * NUMBER_EVERY));
  return numbers
    .map((number) => number.padEnd(NUMBER_EVERY))
    .join('')
    .trimEnd();
}

/** Rows of cells in a frame with rulers, in 7-bit text. Later glyphs cover earlier ones. */
export function plainMap(rows: readonly string[], glyphs: Iterable<Glyph> = []): string {
  const cols = rows[0]?.length ?? 0;
  const margin = String(rows.length - 1).length;
  const edge = `${' '.repeat(margin)} +${'-'.repeat(cols)}+`;
  const lines = overlaid(rows, glyphs).map((row, index) => `${String(index).padStart(margin)} |${row}|`);
  return [`${' '.repeat(margin + 2)}${columnRuler(cols)}`, edge, ...lines, edge].join('\n');
}

const OUTCOME_WARNINGS: Readonly<Partial<Record<Fate | 'hit', string>>> = {
  destroyed: 'which would destroy the rover',
  'out-of-fuel': 'which would empty the tank',
  caught: 'where an alien would catch the rover',
  hit: 'where a meteor is about to strike',
};

function sideLine({ direction, cell, fate, isSeen }: MovePreview): string {
  const { name } = HEADINGS[direction];
  const ground = cell === undefined ? 'the edge of the board' : TERRAIN[cell].name;
  const warning = fate ? OUTCOME_WARNINGS[fate] : isSeen && 'where an alien would see the rover';
  return `${capitalised(name)}: ${ground}${warning ? `, ${warning}` : ''}.`;
}

function wayTo(from: Position, to: Position): string {
  const down = to.row - from.row;
  const right = to.col - from.col;
  const legs = [
    down && `${Math.abs(down)} ${down > 0 ? 'down' : 'up'}`,
    right && `${Math.abs(right)} ${right > 0 ? 'right' : 'left'}`,
  ];
  return legs.filter(Boolean).join(' and ');
}

/** Up to this many fuel cells are each named, and of more only the nearest. So too with repair kits. */
const NAMED_PICKUPS = 4;

function pickupLines(view: LunarView, from: Position, pickup: Cell, name: string): string[] {
  const places = positionsOf(view.toRows(), pickup).filter((place) => distance(from, place) > 0);
  const [first, ...others] =
    places.length > NAMED_PICKUPS
      ? [nearest(from, places) as Position]
      : places.sort((a, b) => distance(from, a) - distance(from, b));
  const more = others.length > 0 ? [`Others are ${others.map((place) => wayTo(from, place)).join('; ')}.`] : [];
  return first ? [[`The nearest ${name} is ${wayTo(from, first)}.`, ...more].join(' ')] : [];
}

function landmarkLines(view: LunarView, from: Position): string[] {
  const target = nearest(from, view.targets);
  return [
    ...(target ? [`The target is ${wayTo(from, target)}.`] : []),
    ...pickupLines(view, from, FUEL, 'fuel'),
    ...pickupLines(view, from, REPAIR, 'repair kit'),
  ];
}

/** What lies on each side of the rover and where the target is, or before landing, what the board is like. */
function surroundings(view: LunarView): string[] {
  const { rover, targets } = view;
  if (view.outcome !== 'unfinished') return [];
  if (rover && !view.isLanding)
    return [...previewMoves(view, rover).map(sideLine), ...landmarkLines(view, rover.position)];
  const target = targets[0]
    ? `The target is at row ${targets[0].row}, column ${targets[0].col}.`
    : 'The target is hidden.';
  return [`The board has rows 0 to ${view.rows - 1} and columns 0 to ${view.cols - 1}.`, target];
}

/** The ground of a board up to this size, which is a small puzzle's, is read out before the first move. */
const READ_OUT: Size = { rows: 9, cols: 15 };

function rowInWords(row: string, index: number): string {
  const runs = [...row.matchAll(/([^ ])\1*/g)].map(({ 0: run, index: col }) => {
    const last = col + run.length - 1;
    return `${run[0] === ROCK ? 'rock' : TERRAIN[run[0] as Cell].name} at ${col}${last > col ? ` to ${last}` : ''}`;
  });
  return `Row ${index}: ${runs.join(', ') || 'all safe'}.`;
}

function groundLines(view: LunarView): string[] {
  const { rows, cols, moves, concealment, isLanding } = view;
  if (rows > READ_OUT.rows || cols > READ_OUT.cols || moves > 0 || concealment || isLanding) return [];
  return [`Columns run from 0 to ${cols - 1}. What is not named is safe ground.`, ...view.toRows().map(rowInWords)];
}

function mapText(view: LunarView): string {
  const { rovers, aliens, meteors } = view;
  const glyphs: Glyph[] = [
    ...meteors.map((meteor): Glyph => [meteor, '!']),
    ...rovers.map((rover, index): Glyph => [rover.position, roverGlyph(view, index)]),
    ...aliens.map((alien): Glyph => [alien, ALIEN]),
  ];
  return [plainMap(view.toRows(), glyphs), ...pieceLines(view)].join('\n');
}

function pieceLines(view: LunarView): string[] {
  const { rovers, aliens, meteors, bearing } = view;
  const gauges = ({ position, fuel, damage, fate }: LunarRover, index: number): string =>
    `Rover ${roverGlyph(view, index)} at ${formatPosition(position)}: fuel ${fuel}, damage ${damage}${fate && rovers.length > 1 ? `, ${fate}` : ''}.`;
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
  const announced = view.meteors.filter(({ moves }) => moves === WARNING_MOVES && turn.events[0]?.kind === 'drove');
  const news = [
    ...announced.map((meteor) => `Meteor due at ${formatPosition(meteor)}.`),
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

/** The lines that say what to mind in a small puzzle. */
function pointOf({ puzzle, board }: LunarSetup): string {
  if (!puzzle || !isSmall(puzzle.kind)) return '';
  const aliens = `\nAn alien A flies a cell a move. It sees ${ALIEN_SIGHT} cells along its row and column, over rock too.`;
  return `\n${briefingOf(puzzle)}${board.cells.some((row) => row.includes(ALIEN)) ? aliens : ''}`;
}

export const lunarProtocol: TextProtocol<Lunar> = {
  vocabulary: LUNAR_VOCABULARY,
  reader: () => new LunarReader(),
  report: (session) => scoreGame(session.state),
  earnedScore: (session) => earnedScoreOf(session.setup, scoreGame(session.state)),
  heading: (setup) =>
    `${LUNAR_TITLE}: ${describeSetup(setup)}\nReach the target $. X is rock, - rough ground, F fuel, R repair.${pointOf(setup)}`,
  mapText,
  inWords: (view) => [...groundLines(view), ...pieceLines(view), ...surroundings(view)].join('\n'),
  traceFields,
  narrate,
  summary: (session) => summarise(scoreGame(session.state)) + revealedSeed(session),
  prompt: (view) => (view.isLanding ? 'Landing site (row and column)' : 'Move (W A S D, or quit)'),
};
