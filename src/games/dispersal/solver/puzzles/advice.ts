// The hints of a puzzle. The first names what is surprising in a win and where it leads, and the next gives the move.

import { type Advice, adviceToErase, type Hint } from '../../../../core/advice.js';
import { counted } from '../../../../core/text.js';
import { BEARINGS, formatPlace } from '../../rules/constellation.js';
import {
  type Dispersal,
  type DispersalCommand,
  type DispersalState,
  type Move,
  stateAfter,
  stepsLeft,
} from '../../rules/rules.js';
import type { PuzzleRules } from '../../rules/setup.js';
import { IDEAS, type Idea, ideaOf, type Journey, journeyWith, type Line } from './ideas.js';
import { DEGREE, placeAt } from './lattice.js';

export function adviceWithoutMove(text: string): Advice<Dispersal> {
  return { plan: [], isFirm: true, describe: () => text };
}

function moveInWords({ satellite, direction }: Move): string {
  return `move satellite ${satellite} ${BEARINGS[direction].name}`;
}

/** `advice` wins after the first `kept` moves of the sketch, and no win is left after any more of them. */
export function adviceOnLostSketch(kept: number, advice: Advice<Dispersal>): Advice<Dispersal> {
  const next = `${moveInWords(advice.plan[0] as Move)}. No win is left after move ${kept + 1}.`;
  return adviceToErase({ kept, advice }, next);
}

const IDEA_WORDS: Readonly<Record<Idea, string>> = {
  'make room': 'is clear, but can make room and end at',
  'cross a pole': 'can jump over a pole and end at',
  swap: 'can swap sides with another and end at',
  'go round': 'can go far round the globe and end at',
  overshoot: 'can go too far, turn back and end at',
};

function lineOf(view: DispersalState, win: readonly Move[], aim: number): Line {
  const places = view.constellation.coordinates.map(placeAt);
  const ends = stateAfter(view, win).constellation.coordinates.map(placeAt);
  const journeyOf = (satellite: number): Journey => ({
    start: places[satellite - 1] as number,
    end: ends[satellite - 1] as number,
    moves: [...win.keys()].filter((move) => win[move]?.satellite === satellite),
  });
  const movers = new Set(win.map(({ satellite }) => satellite));
  return { journeys: [...movers].map(journeyOf), places, steps: stepsLeft(view), aim: aim * DEGREE };
}

/** The next move of the satellite that shows the day's idea, or else another idea, or else moves first. */
function surpriseIn(view: DispersalState, win: readonly Move[], aim: number): { move: Move; words: string } {
  const line = lineOf(view, win, aim);
  for (const idea of [ideaOf(view.setup.seed ?? ''), ...IDEAS]) {
    const first = journeyWith(idea, line)?.moves[0];
    if (first !== undefined) return { move: win[first] as Move, words: IDEA_WORDS[idea] };
  }
  return { move: win[0] as Move, words: 'can end at' };
}

function ideaHint(view: DispersalState, win: readonly Move[], aim: number): Hint<Dispersal> {
  const { move, words } = surpriseIn(view, win, aim);
  const { satellite } = move;
  const place = stateAfter(view, win).constellation.satellite(satellite);
  const isReached = ({ constellation }: DispersalState): boolean =>
    formatPlace(constellation.satellite(satellite)) === formatPlace(place);
  return {
    text: `Hint: satellite ${satellite} ${words} ${formatPlace(place)}.`,
    commands: [],
    landmark: { place, isReached },
    focus: move,
  };
}

/** `win` is a shortest win from `view`. What is left of it stays one, so there is no need to search again. */
export function adviceToWin(view: DispersalState, win: readonly Move[], { par, aim }: PuzzleRules): Advice<Dispersal> {
  const ending = stateAfter(view, win);
  const margin = ending.moves > par ? `${ending.moves - par} over par` : 'at par';
  const describe = (rest: readonly DispersalCommand[]): string =>
    `Hint: ${moveInWords(rest[0] as Move)}. ${counted(rest.length, 'move')} to win, ${margin}.`;
  const hints = (rest: readonly DispersalCommand[]): Hint<Dispersal>[] => {
    const move = { text: describe(rest), commands: rest.slice(0, 1) };
    const made = win.length - rest.length;
    return rest.length > 1 ? [ideaHint(stateAfter(view, win.slice(0, made)), win.slice(made), aim), move] : [move];
  };
  return { plan: win, isFirm: true, describe, hints };
}
