// Personal Space in plain text: its map of the world, the same in words for a screen reader, and the lines of a
// transcript.

import { clamp } from '../../../core/numbers.js';
import type { TextProtocol } from '../../../core/protocol.js';
import type { Session } from '../../../core/session.js';
import { counted, grouped, percent, printable } from '../../../core/text.js';
import { type Constellation, formatPlace, letteredPlace, RADIANS } from '../rules/constellation.js';
import { type Dispersal, type DispersalState, earnedScoreOf, stepsLeft } from '../rules/rules.js';
import { ceilingOf, type DispersalSetup, type Limits } from '../rules/setup.js';
import { aidsInWords } from './aids-text.js';
import { DISPERSAL_TITLE, describeMove, ENDINGS, missionTitle, placeInWords } from './narration.js';
import { badgeOf, latticeMap, puzzleStanding } from './puzzle-text.js';
import { DISPERSAL_VOCABULARY, DispersalReader, isInitials } from './reader.js';

/**
 * The world in Mercator's projection, from Natural Earth. It is stored, not drawn, because loading the coastlines
 * would add 8 ms to a piped game's 50. A test draws it afresh and compares.
 */
export const WORLD: readonly string[] = [
  ':. ::::::::::::::::::::. ::::::.      .::::: .::::::::::::::::::::::::::',
  '.:.:::::::::::::::::.::. :::.  ::    .::::::::::::::::::::::::::::::::::',
  '   ::::::::::::::.  ::..  ..         ::::::::::::::::::::::::::::::.::. ',
  '   ..    .:::::::::::::::         ::.:::::::::::::::::::::::::::.  :.   ',
  '           :::::::::::::..         :::::::::::::::::::::::::::::.       ',
  '           :::::::::::            ::::.:::::::::::::::::::::::. .       ',
  '           .:::::::::             :::::.:..:::::::::::::::::..::        ',
  '    .        .::: ...           .:::::::::::::::::::::::::::.           ',
  '               .:::. ::         .::::::::::::::.  .:.  :::  :           ',
  '                   .::::::       .::::::::::::      .  .: :. .          ',
  '                    :::::::::         ::::::.           :...:..::.      ',
  '                    .:::::::.         :::::: :              .::::       ',
  '                      ::::::          .:::: ..             :::::::.     ',
  '                     :::::             :::                 :::::::.     ',
  '                     :::.                                       ..    ..',
  '                     ::                                              .  ',
  '                     ::                                                 ',
  '                                                                        ',
  '                       ..                     ..        . .             ',
  '                     .:.                  :.:::::: ::::::::::::::::.    ',
];

const COLS = WORLD[0]?.length ?? 0;
const ROWS = WORLD.length;
/** A character is twice as tall as it is wide. */
const ROWS_PER_RADIAN = COLS / (2 * Math.PI) / 2;

function rowOf(lat: number): number {
  return clamp(Math.floor(ROWS / 2 - ROWS_PER_RADIAN * Math.asinh(Math.tan(lat * RADIANS))), 0, ROWS - 1);
}

/** The free place nearest to `col` for a label. */
function roomFor(label: string, row: string, col: number): number {
  const places = Array.from({ length: COLS - label.length + 1 }, (_, place) => place);
  const free = places.filter((place) => !/[\d()]/.test(row.slice(place, place + label.length)));
  return free.sort((a, b) => Math.abs(a - col) - Math.abs(b - col))[0] ?? 0;
}

function plainMap({ satellites }: Constellation): string {
  const rows = [...WORLD];
  for (const [index, { lat, lon }] of satellites.entries()) {
    const label = `(${index + 1})`;
    const row = rows[rowOf(lat)] ?? '';
    const col = roomFor(label, row, Math.floor(((lon + 180) / 360) * COLS) - 1);
    rows[rowOf(lat)] = row.slice(0, col) + label + row.slice(col + label.length);
  }
  const labels = new Map(
    [60, 30, 0, -30, -60].map((lat) => [rowOf(lat), `${Math.abs(lat)}${['S', '', 'N'][Math.sign(lat) + 1]}`]),
  );
  const edge = `    +${'-'.repeat(COLS)}+`;
  const meridians = ['180', '90W', '0', '90E'].map((label) => label.padEnd(COLS / 4)).join('');
  return [
    edge,
    ...rows.map((row, index) => `${(labels.get(index) ?? '').padStart(3)} |${row}|`),
    edge,
    `    ${meridians}180`,
  ].join('\n');
}

const PLACES_PER_LINE = 5;

function limitLines({ steps, pinned = [], zones = [] }: Limits): string[] {
  return [
    `You have ${counted(steps.length, 'move')}, of these degrees: ${steps.join(' ')}.`,
    ...(pinned.length > 0 ? [`Pinned: ${pinned.join(', ')}.`] : []),
    ...zones.map(
      ({ centre: [lat, lon], degrees }) => `No move may end within ${degrees} deg of ${formatPlace({ lat, lon })}.`,
    ),
  ];
}

function heading({ start, seed, mission, puzzle }: DispersalSetup): string {
  const origin = seed === undefined ? 'from a set start' : `seed ${printable(seed)}`;
  const kind = puzzle ? `${puzzle.kind} puzzle` : `level ${start.length}`;
  const name = mission ? missionTitle(mission) : `${kind}, ${origin}`;
  const aim = puzzle
    ? `Put every two satellites at least ${puzzle.aim} deg apart. Par is ${counted(puzzle.par, 'move')}.`
    : 'Spread the satellites so that the closest two are far apart.';
  const limits = puzzle ?? mission;
  return [`${DISPERSAL_TITLE}: ${name}`, aim, ...(limits ? limitLines(limits) : [])].join('\n');
}

function mapText(view: DispersalState): string {
  const { constellation, setup } = view;
  const places = constellation.satellites.map((satellite, index) => {
    const gap = index % PLACES_PER_LINE === 0 ? '\n' : '  ';
    if (setup.puzzle) return `${gap}${badgeOf(view, index + 1)} ${formatPlace(satellite)}`;
    return `${gap}(${index + 1}) ${letteredPlace(satellite)}`;
  });
  return `${setup.puzzle ? latticeMap(view) : plainMap(constellation)}${places.join('')}\n${scoreLine(view)}`;
}

function inWords(view: DispersalState): string {
  const { satellites } = view.constellation;
  const lines = satellites.map((satellite, index) => `Satellite ${index + 1} is at ${placeInWords(satellite)}.`);
  return [...lines, ...aidsInWords(view), scoreLine(view)].join('\n');
}

function scoreLine(view: DispersalState): string {
  if (view.setup.puzzle) return puzzleStanding(view);
  const { constellation } = view;
  const { numbers, miles } = constellation.closest;
  const steps = stepsLeft(view);
  const left = steps.length > 0 ? ` ${counted(steps.length, 'move')} left, step ${steps[0]}.` : '';
  const score = `Score ${grouped(constellation.score)}. Closest: ${numbers.join(' and ')}, ${grouped(miles)} miles.`;
  return score + left;
}

function narrate({ state, turn }: Session<Dispersal>, initials: string | undefined): string {
  const score = `${initials ? `${initials} ` : ''}score ${grouped(state.constellation.score).padStart(6)}`;
  const words = turn.events.map((moved) => describeMove(moved, state.setup)).join(' ') || ENDINGS[state.outcome];
  return [String(state.moves).padStart(2), ...(state.setup.puzzle ? [] : [score]), words].join('  ');
}

function summary({ result }: Session<Dispersal>): string {
  const { outcome, moves, score, level, mission, par, stars = 0 } = result;
  const share = mission ? counted(stars, 'star') : `${percent(score / ceilingOf(level), 1)} of the ceiling`;
  const worth = par === undefined ? `score ${grouped(score)}, ${share}` : `par ${par}, ${counted(stars, 'star')}`;
  return `${ENDINGS[outcome]}\nResult: ${outcome}, ${counted(moves, 'move')}, ${worth}.`;
}

/** A bot that is given a puzzle needs all of its limits. */
function traceFields(view: DispersalState): object {
  if (!view.setup.puzzle) return {};
  const { aim, pinned, zones } = view.setup.puzzle;
  return { aim, stepsLeft: stepsLeft(view), pinned, zones };
}

export const dispersalProtocol: TextProtocol<Dispersal> = {
  vocabulary: DISPERSAL_VOCABULARY,
  reader: () => new DispersalReader(),
  report: (session) => session.result,
  earnedScore: earnedScoreOf,
  heading,
  mapText,
  inWords,
  traceFields,
  narrate,
  summary,
  isInitials,
  prompt: () => 'Move (such as 1N, or quit)',
};
