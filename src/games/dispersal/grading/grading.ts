// How Personal Space is graded: the game that a test sets, the scale of its marks, and the feedback.

import { InputError, orThrow } from '../../../core/checked.js';
import { choiceFlag } from '../../../core/flags.js';
import { clamp } from '../../../core/numbers.js';
import type { Session } from '../../../core/session.js';
import { counted, grouped } from '../../../core/text.js';
import {
  defineGrading,
  type Findings,
  type GameGrading,
  type Task,
  type TaskRequest,
} from '../../../grading/game-grading.js';
import { SETUP_FLAGS } from '../commands.js';
import { finishingMoves, movesBeforeFinish } from '../rules/previews.js';
import type { Dispersal, DispersalCommand } from '../rules/rules.js';
import { ceilingOf, type PuzzleKind, TOTAL_MOVES } from '../rules/setup.js';
import { describeMove } from '../script/narration.js';
import { dispersalProtocol } from '../script/protocol.js';
import { planMoves } from '../solver/planner.js';
import { generatePuzzle } from '../solver/puzzles/generator.js';
import { type DispersalFlags, startDispersal, startOf } from '../start.js';
import { dispersalGuide } from './guides.js';
import { puzzleTask } from './puzzle-task.js';

const TOLD_MOVES = 3;

type Flags = DispersalFlags & { readonly mark?: 'ceiling' | 'gain' };

/** The score that earns nothing, and the one that earns full marks. */
interface Scale {
  readonly least: number;
  readonly most: number;
  readonly inWords: string;
}

function scaleOf(
  { setup, result: { score, level } }: Session<Dispersal>,
  mark: Flags['mark'],
  fullMarks?: number,
): Scale {
  if (fullMarks) return { least: 0, most: fullMarks, inWords: `A score of ${grouped(fullMarks)} earns full marks.` };
  const ceiling = ceilingOf(level);
  if (mark !== 'gain')
    return {
      least: 0,
      most: ceiling,
      inWords: `The mark is its share of ${grouped(ceiling)}, the best that is known.`,
    };
  const most = planMoves({ satellites: setup.start }).score;
  return { least: score, most, inWords: `The mark counts from the start's ${grouped(score)} up to ${grouped(most)}.` };
}

/** Where the start cannot be bettered, keeping its score is all there is. */
function shareOn({ least, most }: Scale, score: number): number {
  return most > least ? clamp((score - least) / (most - least), 0, 1) : Number(score >= most);
}

function playOn(session: Session<Dispersal>, commands: readonly DispersalCommand[]): Session<Dispersal> {
  return commands.reduce((earlier, command) => orThrow(earlier.play(command)), session);
}

/** The moves after which the score fell below its best so far, and stayed there. */
function costlyMoves({ history, result, setup }: Session<Dispersal>, ownMoves: number): string[] {
  const moves = history
    .slice(0, ownMoves + 1)
    .flatMap(({ state, events }) =>
      events.map((moved) => ({ number: state.moves, moved, fall: moved.before.score - moved.after.score })),
    );
  const lasting = moves.filter(({ moved, fall }) => fall > 0 && moved.before.score > result.score);
  return lasting
    .sort((a, b) => b.fall - a.fall)
    .slice(0, TOLD_MOVES)
    .map(({ number, moved }) => `Move ${number}: ${describeMove(moved, setup)}`);
}

/** The moves that `finish` makes are not the student's, so none of them is blamed. */
function remarksOnMoves(played: Session<Dispersal>, scale: Scale): string[] {
  const made = movesBeforeFinish(played);
  if (made === undefined) return costlyMoves(played, TOTAL_MOVES);
  const short = grouped(Math.max(0, scale.most - played.result.score));
  const when = made === 0 ? 'before its first move' : `after ${counted(made, 'move')}`;
  const unused = `It finishes ${when}, so ${TOTAL_MOVES - made} of the ${TOTAL_MOVES} moves gain nothing, and it ends ${short} short of full marks.`;
  return [unused, ...costlyMoves(played, made)];
}

function examine(
  start: Session<Dispersal>,
  scale: Scale,
  ending: Session<Dispersal>,
  commands: readonly DispersalCommand[],
): Findings {
  const {
    moves,
    constellation: { score, closest },
  } = ending.state;
  const unfinished = `It makes ${moves} of the ${TOTAL_MOVES} moves. All must be made, and the word finish spends those that are left.`;
  const pair = `The closest two are ${closest.numbers.join(' and ')}, ${grouped(closest.miles)} miles apart.`;
  return {
    remarks: [
      ending.isOver ? `It scores ${grouped(score)}. ${scale.inWords}` : unfinished,
      pair,
      ...remarksOnMoves(playOn(start, commands), scale),
    ],
    progress: ending.isOver ? 0 : shareOn(scale, playOn(ending, orThrow(finishingMoves(ending.state))).result.score),
  };
}

function preparePuzzle(kind: PuzzleKind, { flags, fullMarks, requireSeed }: TaskRequest<Flags>): Task<Dispersal> {
  if (fullMarks !== undefined || flags.mark)
    throw new InputError(
      `A puzzle's mark is par over moves, and not a score. Leave out ${flags.mark ? 'mark' : 'full-marks'}.`,
    );
  requireSeed();
  return puzzleTask(generatePuzzle(kind, flags.seed));
}

function prepareTask(request: TaskRequest<Flags>): Task<Dispersal> {
  const { flags, fullMarks, requireSeed } = request;
  const start = { ...startOf(flags), timer: false };
  if (start.puzzle) return preparePuzzle(start.puzzle, request);
  if (start.level === undefined)
    throw new InputError('Say what the scripts are for: --start, or --seed with --level or --puzzle.');
  if (!start.start) requireSeed();
  const session = startDispersal(start, start.level, 1);
  const places = session.setup.start;
  const scale = scaleOf(session, flags.mark, fullMarks);
  return {
    protocol: dispersalProtocol,
    session,
    passingOutcome: 'finished',
    assess: ({ result }) => ({ share: shareOn(scale, result.score) }),
    solverInput: { stdin: `${places.length}\n${places.map((place) => `${place.join(' ')}\n`).join('')}` },
    examine: (ending, commands) => examine(session, scale, ending, commands),
  };
}

export const DISPERSAL_GRADING: GameGrading<Dispersal, Flags> = defineGrading({
  name: 'dispersal',
  flags: SETUP_FLAGS,
  testKeys: [choiceFlag('--mark <scale>', 'what the score is measured against', ['ceiling', 'gain'])],
  usage: {
    examples: [
      'dispersal grade handins/ --level 5 --seed week-3 --format csv',
      'dispersal grade handins/ --puzzle medium --seed week-3',
    ],
  },
  prepareTask,
  guideFor: dispersalGuide,
});
