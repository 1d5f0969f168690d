import { accept, type Checked, refuse } from '../../../core/checked.js';
import type { Session, Turn } from '../../../core/session.js';
import { previewsOf } from './previews.js';
import { type Dispersal, type DispersalState, dispersal, type Move, movableIn, stepsLeft } from './rules.js';
import type { Compass } from './satellite.js';

/** There and back. A satellite tries east and west first, which no pole can turn round. */
const WAYS: readonly (readonly [Compass, Compass])[] = [
  ['E', 'W'],
  ['W', 'E'],
  ['N', 'S'],
  ['S', 'N'],
];

/** The first of the allowed moves that leave the best score. */
function bestLastMove(state: DispersalState): Move | undefined {
  const allowed = movableIn(state.setup)
    .flatMap((satellite) => previewsOf(state, satellite))
    .filter(({ gain }) => gain !== undefined);
  return allowed.sort((a, b) => Number(b.gain) - Number(a.gain))[0]?.move;
}

/** One satellite steps to and fro, always back towards where it was, which the shrinking steps bring to nothing. */
function shuttle(
  start: DispersalState,
  satellite: number,
  [there, back]: readonly [Compass, Compass],
): Move[] | undefined {
  const steps = stepsLeft(start);
  const moves: Move[] = [];
  let state = start;
  let offset = 0;
  for (const [index, degrees] of steps.entries()) {
    const isSpare = index === steps.length - 1 && offset === 0;
    const move: Move | undefined = isSpare
      ? bestLastMove(state)
      : { kind: 'move', satellite, direction: offset > 0 ? back : there };
    const step = move && dispersal.step(state, move);
    if (!move || !step?.ok) return undefined;
    moves.push(move);
    state = step.value.state;
    offset += offset > 0 ? -degrees : degrees;
  }
  return moves;
}

/** Fewer moves than this are as likely to be the player's own. */
const LEAST_FINISH = 3;

/** Real moves that spend all that are left, and cancel. If one step is left over, it is placed where it scores best. */
export function finishingMoves(state: DispersalState): Checked<Move[]> {
  const [longest = 0] = stepsLeft(state);
  for (const satellite of movableIn(state.setup)) {
    const isNearPole = Math.abs(state.constellation.satellite(satellite).lat) + longest > 90;
    for (const way of isNearPole ? WAYS.slice(0, 2) : WAYS) {
      const moves = shuttle(state, satellite, way);
      if (moves) return accept(moves);
    }
  }
  return refuse('No satellite has the room to step to and fro. Make a move yourself, and then finish.');
}

/**
 * How many moves a finished game had made before `finish` spent the rest, or `undefined` if it never did. A game
 * keeps only its moves, so this looks for the longest ending that is just what `finish` would play.
 */
export function movesBeforeFinish(session: Session<Dispersal>): number | undefined {
  if (session.result.outcome !== 'finished') return undefined;
  const { history } = session;
  const moves = history.flatMap(({ events }) => events.map(({ move }) => move));
  const shuttled = moves.at(-2)?.satellite;
  const earliest = moves.slice(0, -1).findLastIndex(({ satellite }) => satellite !== shuttled) + 1;
  const inWords = (some: readonly Move[]): string => some.map(dispersal.format).join(' ');
  for (let made = earliest; made <= moves.length - LEAST_FINISH; made++) {
    const ending = finishingMoves((history[made] as Turn<Dispersal>).state);
    if (ending.ok && inWords(ending.value) === inWords(moves.slice(made))) return made;
  }
  return undefined;
}
