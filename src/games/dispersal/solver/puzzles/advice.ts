// The hints of a puzzle. The first says where a satellite can end, and the next gives the move.

import { type Advice, adviceToErase, type Hint } from '../../../../core/advice.js';
import { counted } from '../../../../core/text.js';
import { BEARINGS, formatPlace } from '../../rules/constellation.js';
import {
  type Dispersal,
  type DispersalCommand,
  type DispersalState,
  type Move,
  stateAfter,
} from '../../rules/rules.js';
import type { PuzzleRules } from '../../rules/setup.js';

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

function whereItEnds(move: Move, ending: DispersalState): Hint<Dispersal> {
  const { satellite } = move;
  const place = ending.constellation.satellite(satellite);
  const isReached = ({ constellation }: DispersalState): boolean =>
    formatPlace(constellation.satellite(satellite)) === formatPlace(place);
  return {
    text: `Hint: satellite ${satellite} can end at ${formatPlace(place)}. Another hint gives the move.`,
    commands: [],
    landmark: { place, isReached },
    focus: move,
  };
}

/** `win` is a shortest win from `view`. What is left of it stays one, so there is no need to search again. */
export function adviceToWin(view: DispersalState, win: readonly Move[], { par }: PuzzleRules): Advice<Dispersal> {
  const ending = stateAfter(view, win);
  const margin = ending.moves > par ? `${ending.moves - par} over par` : 'at par';
  const describe = (rest: readonly DispersalCommand[]): string =>
    `Hint: ${moveInWords(rest[0] as Move)}. ${counted(rest.length, 'move')} to win, ${margin}.`;
  const hints = (rest: readonly DispersalCommand[]): Hint<Dispersal>[] => {
    const move = { text: describe(rest), commands: rest.slice(0, 1) };
    return rest.length > 1 ? [whereItEnds(rest[0] as Move, ending), move] : [move];
  };
  return { plan: win, isFirm: true, describe, hints };
}
