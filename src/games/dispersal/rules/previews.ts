// Moves tried out before they are made: what each of a satellite's four would gain, and the moves that spend the
// rest of a game, or of one step size, in steps that cancel.

import { accept, type Checked, refuse } from '../../../core/checked.js';
import type { Session, Turn } from '../../../core/session.js';
import {
  COMPASS,
  type Compass,
  type Constellation,
  compareMiles,
  MILES_PER_DEGREE,
  type Satellite,
} from './constellation.js';
import { aimMilesOf, roomOf } from './room.js';
import { type Dispersal, type DispersalState, dispersal, type Move, stepsLeft } from './rules.js';
import { type DispersalSetup, movableIn } from './setup.js';

/** What a move would do, without making it. */
export interface Preview {
  readonly move: Move;
  readonly place: Satellite;
  /** The change in score, or `undefined` if the rules refuse the move. */
  readonly gain: number | undefined;
  /** The miles from `place` to the nearest other satellite. */
  readonly room: number;
  /** The change in the satellite's room, in whole miles. Most moves change this, and few change the score. */
  readonly roomGain: number;
}

interface Neighbour {
  readonly number: number;
  readonly miles: number;
}

/** A satellite's four moves. */
export function previewsOf(state: DispersalState, satellite: number): Preview[] {
  const { constellation } = state;
  const [degrees] = stepsLeft(state);
  if (degrees === undefined) return [];
  return COMPASS.map((direction) => {
    const move: Move = { kind: 'move', satellite, direction };
    const step = dispersal.step(state, move);
    const gain = step.ok ? step.value.state.constellation.score - constellation.score : undefined;
    const place = constellation.satellite(satellite).moved(direction, degrees);
    const room = roomOf(constellation, satellite, place);
    return { move, place, gain, room, roomGain: Math.round(room) - Math.round(roomOf(constellation, satellite)) };
  });
}

/** The other satellites, the nearest first. */
export function neighboursOf(constellation: Constellation, satellite: number): Neighbour[] {
  const own = constellation.satellite(satellite);
  return constellation.satellites
    .map((other, index) => ({ number: index + 1, miles: own.milesTo(other) }))
    .filter(({ number }) => number !== satellite)
    .sort((a, b) => compareMiles(a.miles, b.miles));
}

/** The radius of each satellite's ring. The game's goal is reached exactly when no two rings overlap. */
export function ringDegrees(setup: DispersalSetup): number {
  return aimMilesOf(setup) / MILES_PER_DEGREE / 2;
}

/** Pairs of a direction and its opposite. East and west are tried first, since crossing a pole reverses the others. */
const WAYS: readonly (readonly [Compass, Compass])[] = [
  ['E', 'W'],
  ['W', 'E'],
  ['N', 'S'],
  ['S', 'N'],
];

function allowedMoves(state: DispersalState): Preview[] {
  return movableIn(state.setup)
    .flatMap((satellite) => previewsOf(state, satellite))
    .filter(({ gain }) => gain !== undefined);
}

/** The first of the allowed moves that leave the best score. */
function bestLastMove(state: DispersalState): Move | undefined {
  return allowedMoves(state).sort((a, b) => Number(b.gain) - Number(a.gain))[0]?.move;
}

/** Of the allowed moves that leave the best score, the one that gives its satellite the most room. */
function bestOddMove(state: DispersalState): Move | undefined {
  return allowedMoves(state).sort((a, b) => Number(b.gain) - Number(a.gain) || b.roomGain - a.roomGain)[0]?.move;
}

/** The next steps of a game, which are to be spent, and what to do with a last one that nothing cancels. */
interface Spending {
  readonly steps: readonly number[];
  spare(state: DispersalState): Move | undefined;
}

/** Moves one satellite to and fro, always back towards where it began, so that the shrinking steps end there. */
function shuttle(
  start: DispersalState,
  satellite: number,
  [there, back]: readonly [Compass, Compass],
  { steps, spare }: Spending,
): Move[] | undefined {
  const moves: Move[] = [];
  let state = start;
  let offset = 0;
  for (const [index, degrees] of steps.entries()) {
    const isSpare = index === steps.length - 1 && offset === 0;
    const move: Move | undefined = isSpare
      ? spare(state)
      : { kind: 'move', satellite, direction: offset > 0 ? back : there };
    const step = move && dispersal.step(state, move);
    if (!move || !step?.ok) return undefined;
    moves.push(move);
    state = step.value.state;
    offset += offset > 0 ? -degrees : degrees;
  }
  return moves;
}

function cancellingMoves(state: DispersalState, spending: Spending): Checked<Move[]> {
  const [longest = 0] = spending.steps;
  for (const satellite of movableIn(state.setup)) {
    const isNearPole = Math.abs(state.constellation.satellite(satellite).lat) + longest > 90;
    for (const way of isNearPole ? WAYS.slice(0, 2) : WAYS) {
      const moves = shuttle(state, satellite, way, spending);
      if (moves) return accept(moves);
    }
  }
  return refuse('No satellite has the room to step to and fro. Make a move yourself, and then try again.');
}

/** Real moves that spend all that are left, and cancel. If one step is left over, it is placed where it scores best. */
export function finishingMoves(state: DispersalState): Checked<Move[]> {
  if (state.setup.puzzle) return refuse('A puzzle has no finish. It ends as soon as it is won.');
  return cancellingMoves(state, { steps: stepsLeft(state), spare: bestLastMove });
}

/** Real moves that spend the rest of this step size, and cancel. An odd one is placed where it scores best. */
export function markingTime(state: DispersalState): Checked<Move[]> {
  const steps = stepsLeft(state);
  const change = steps.findIndex((degrees) => degrees !== steps[0]);
  return cancellingMoves(state, { steps: change < 0 ? steps : steps.slice(0, change), spare: bestOddMove });
}

/** An ending of fewer moves than this is as likely to be the player's own as the work of `finish`. */
const LEAST_FINISH = 3;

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
