// How a puzzle of Personal Space is graded: by par over moves, with feedback from its review.

import { worstMoves } from '../../../core/advice.js';
import { orThrow } from '../../../core/checked.js';
import { Session } from '../../../core/session.js';
import { counted } from '../../../core/text.js';
import type { Findings, Task } from '../../../grading/game-grading.js';
import { type Dispersal, type DispersalCommand, dispersal } from '../rules/rules.js';
import type { PuzzleRules, PuzzleSetup } from '../rules/setup.js';
import { dispersalProtocol } from '../script/protocol.js';
import { crowdingInWords } from '../script/puzzle-text.js';
import { reviewOfPuzzle } from '../solver/puzzles/review.js';
import { positionOf, solvePositions } from '../solver/puzzles/wins.js';

/** Each list begins with its length, so a program can read the whole input as numbers. */
function solverInputOf({ start, puzzle: { aim, steps, pinned, zones } }: PuzzleSetup): string {
  const lines = [
    [start.length],
    ...start,
    [aim],
    [steps.length, ...steps],
    [pinned.length, ...pinned],
    [zones.length],
    ...zones.map(({ centre, degrees }) => [...centre, degrees]),
  ];
  return lines.map((numbers) => `${numbers.join(' ')}\n`).join('');
}

function endingInWords({ state }: Session<Dispersal>, { aim, par }: PuzzleRules): string {
  const moves = counted(state.moves, 'move');
  if (state.outcome === 'won')
    return `It wins in ${moves}, ${state.moves > par ? `where ${par} would do` : 'which is par'}.`;
  const opening =
    state.outcome === 'unfinished' ? `The moves end after ${state.moves}` : `No move is left after ${state.moves}`;
  return `${opening}, and the aim is ${aim} deg. ${crowdingInWords(state)}`;
}

function examine(setup: PuzzleSetup, ending: Session<Dispersal>, commands: readonly DispersalCommand[]): Findings {
  const { aim, par } = setup.puzzle;
  const remarks = [endingInWords(ending, setup.puzzle)];
  if (commands.length === 0) return { remarks, progress: 0 };
  const played = commands.reduce((earlier, command) => orThrow(earlier.play(command)), Session.start(dispersal, setup));
  const wins = solvePositions(
    played.history.map(({ state }) => positionOf(state)),
    aim,
  );
  const review = reviewOfPuzzle(played, wins);
  const nearest = Math.min(...wins.map((win) => win?.length ?? par));
  const costly = worstMoves(review).map((move) => review.verdicts[move]?.text ?? '');
  return { remarks: [...remarks, ...costly], progress: (par - nearest) / par };
}

export function puzzleTask(setup: PuzzleSetup): Task<Dispersal> {
  return {
    protocol: dispersalProtocol,
    session: Session.start(dispersal, setup),
    passingOutcome: 'won',
    assess: ({ result }) => ({ share: setup.puzzle.par / result.moves }),
    solverInput: { stdin: solverInputOf(setup) },
    examine: (ending, commands) => examine(setup, ending, commands),
  };
}
