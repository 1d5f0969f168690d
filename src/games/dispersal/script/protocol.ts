import type { Session } from '../../../core/session.js';
import { counted, grouped, percent, printable } from '../../../core/text.js';
import type { TextProtocol } from '../../../script/text-protocol.js';
import { ceilingOf } from '../rules/levels.js';
import type { Limits } from '../rules/limits.js';
import { type Dispersal, type DispersalSetup, type DispersalState, stepsLeft } from '../rules/rules.js';
import { earnedScoreOf } from '../rules/score.js';
import { DISPERSAL_TITLE, describeMove, ENDINGS, formatPlace, missionTitle, placeInWords } from './narration.js';
import { plainMap } from './plain-map.js';
import { DispersalReader, isInitials } from './reader.js';
import { DISPERSAL_VOCABULARY } from './vocabulary.js';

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

function heading({ start, seed, mission }: DispersalSetup): string {
  const origin = seed === undefined ? 'from a set start' : `seed ${printable(seed)}`;
  const name = mission ? missionTitle(mission) : `level ${start.length}, ${origin}`;
  const aim = 'Spread the satellites so that the closest two are far apart.';
  return [`${DISPERSAL_TITLE}: ${name}`, aim, ...(mission ? limitLines(mission) : [])].join('\n');
}

function mapText(view: DispersalState): string {
  const { constellation } = view;
  const places = constellation.satellites.map((satellite, index) => {
    const gap = index % PLACES_PER_LINE === 0 ? '\n' : '  ';
    return `${gap}(${index + 1}) ${formatPlace(satellite)}`;
  });
  return `${plainMap(constellation)}${places.join('')}\n${scoreLine(view)}`;
}

function inWords(view: DispersalState): string {
  const { satellites } = view.constellation;
  const lines = satellites.map((satellite, index) => `Satellite ${index + 1} is at ${placeInWords(satellite)}.`);
  return [...lines, scoreLine(view)].join('\n');
}

function scoreLine(view: DispersalState): string {
  const { constellation } = view;
  const { numbers, miles } = constellation.closest;
  const steps = stepsLeft(view);
  const left = steps.length > 0 ? ` ${counted(steps.length, 'move')} left, step ${steps[0]}.` : '';
  const score = `Score ${grouped(constellation.score)}. Closest: ${numbers.join(' and ')}, ${grouped(miles)} miles.`;
  return score + left;
}

function narrate({ state, turn }: Session<Dispersal>, initials: string | undefined): string {
  const score = `${initials ? `${initials} ` : ''}score ${grouped(state.constellation.score).padStart(6)}`;
  return `${String(state.moves).padStart(2)}  ${score}  ${turn.events.map(describeMove).join(' ') || ENDINGS[state.outcome]}`;
}

function summary({ result }: Session<Dispersal>): string {
  const { outcome, moves, score, level, mission, stars = 0 } = result;
  const share = mission ? counted(stars, 'star') : `${percent(score / ceilingOf(level), 1)} of the ceiling`;
  return `${ENDINGS[outcome]}\nResult: ${outcome}, ${counted(moves, 'move')}, score ${grouped(score)}, ${share}.`;
}

export const dispersalProtocol: TextProtocol<Dispersal> = {
  vocabulary: DISPERSAL_VOCABULARY,
  reader: () => new DispersalReader(),
  report: (session) => session.result,
  earnedScore: earnedScoreOf,
  heading,
  mapText,
  inWords,
  narrate,
  summary,
  isInitials,
  prompt: () => 'Move (such as 1N, or quit)',
};
