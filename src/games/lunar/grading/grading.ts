// How Lunar Rover is graded: the game that a test sets, what programs are told of it, and the feedback.

import { worstMoves } from '../../../core/advice.js';
import { InputError, orThrow } from '../../../core/checked.js';
import { needsSeed } from '../../../core/flags.js';
import { Session } from '../../../core/session.js';
import { counted, grouped } from '../../../core/text.js';
import {
  defineGrading,
  type Findings,
  type GameGrading,
  type Task,
  type TaskRequest,
} from '../../../grading/game-grading.js';
import type { ProgramInput } from '../../../grading/programs.js';
import { fromFlag, SETUP_FLAGS } from '../commands.js';
import { type Board, formatBoard } from '../rules/board.js';
import { gaugeLines, startingGauges } from '../rules/gauges.js';
import { formatPosition } from '../rules/geometry.js';
import { lunar } from '../rules/rules.js';
import { LUNAR_OPTIONS, type LunarSetup } from '../rules/setup.js';
import { ENDINGS, isLanding, type Lunar, type LunarCommand } from '../rules/state.js';
import { FUEL, SAFE } from '../rules/terrain.js';
import { lunarProtocol } from '../script/protocol.js';
import { bestFromLanding, scoreGame } from '../solver/par.js';
import { prospectsOf } from '../solver/prospects.js';
import { reviewOfDrive } from '../solver/review.js';
import { wallsAlone } from '../solver/solve-board.js';
import { type LunarFlags, makesBoard, readBoardFile, startLunar, startOf } from '../start.js';
import { lunarGuide } from './guides.js';
import { LunarMarking } from './marking.js';
import { LUNAR_CASES } from './own-game/cases.js';

const BOARD_FILE = 'perilune-board.txt';
const TOLD_MOVES = 3;
const BLIND_SOLVER = 'a solver is not told of added aliens or of meteors, so luck has a part. A bot sees them.';

type Request = TaskRequest<LunarFlags>;

function setupOf({ kind, flags, board: path, requireSeed }: Request, board: Board | undefined): LunarSetup {
  const start = startOf(path, flags);
  if (path === undefined && !makesBoard(start))
    throw new InputError('say what to play on, with board, puzzle or random.');
  if (makesBoard(start) || needsSeed(LUNAR_OPTIONS, start)) requireSeed();
  if (kind === 'solver' && (start.fog || start.hide))
    throw new InputError('a solver is given the whole board, so it cannot play under fog or hide. Use a bot.');
  return startLunar(start, board, 1).setup;
}

/** On a board that is all fuel, and stays so, only walls count. */
function byWallsAlone(setup: LunarSetup): LunarSetup {
  return { ...setup, board: { name: setup.board.name, cells: wallsAlone(setup.board.cells) }, keepsPickups: true };
}

function whyUnwinnable({ session, highestPar, needsBatch }: LunarMarking): string | undefined {
  const { from, rovers } = session.setup;
  if (from && !rovers && bestFromLanding(session.state).status === 'unwinnable')
    return `no route can win from ${formatPosition(from)}. Choose another site or seed: lunar solve BOARD --all shows the sites.`;
  if ((!from || rovers) && highestPar === 0 && !needsBatch)
    return 'no site but the target itself can win. Choose another board.';
  return undefined;
}

/** The rows are only terrain and aliens, so that a solver which knows nothing of starts still reads them. */
function solverInputOf({ board, from }: LunarSetup): ProgramInput {
  const rows = formatBoard({ cells: board.cells });
  const { fuel, damage } = startingGauges(board);
  const gauges = gaugeLines(board).length > 0 ? `${fuel} ${damage}\n` : '';
  const stdin = `${board.cells.length} ${board.cells[0]?.length}\n${from?.row ?? -1} ${from?.col ?? -1}\n${rows}${gauges}`;
  return { stdin, files: { [BOARD_FILE]: rows }, pathVariables: { PERILUNE_BOARD: BOARD_FILE } };
}

/** The name of a board's file would tell a bot where to read what fog hides. */
function forBot(line: object, { keepsPickups }: LunarSetup): object {
  const { view = [] }: { view?: string[] } = line;
  return { ...line, board: 'board', view: keepsPickups ? view.map((row) => row.replaceAll(FUEL, SAFE)) : view };
}

function endingInWords({ state, result: { outcome, moves, position } }: Session<Lunar>): string {
  if (isLanding(state)) return 'The rover never landed. Begin with its site, as a row and a column.';
  const place = `(${position?.join(', ')})`;
  if (outcome === 'unfinished')
    return `The moves end after ${grouped(moves)}, with the rover at ${place}, short of the target.`;
  const { par } = scoreGame(state);
  if (outcome !== 'won') return `${ENDINGS[outcome].message} That was on move ${grouped(moves)}, at ${place}.`;
  return moves === par
    ? `It wins in ${counted(moves, 'move')}, and no route from that site is known to be shorter.`
    : `It wins in ${counted(moves, 'move')}, where ${par} would do.`;
}

function examine(
  { session, highestPar }: LunarMarking,
  ending: Session<Lunar>,
  commands: readonly LunarCommand[],
): Findings {
  const remarks = [endingInWords(ending)];
  const { outcome, par } = scoreGame(ending.state);
  if (outcome === 'won' && (par ?? 0) < highestPar)
    remarks.push(`A harder site earns more: the best one takes ${counted(highestPar, 'move')}.`);
  if (commands.length === 0) return { remarks, progress: 0 };
  const played = commands.reduce((earlier, command) => orThrow(earlier.play(command)), session);
  const found = prospectsOf(played);
  const review = reviewOfDrive(played, found);
  const [start, ...later] = found.prospects.map(({ toWin }) => toWin ?? Number.POSITIVE_INFINITY);
  const gained = Number.isFinite(start) ? Number(start) - Math.min(Number(start), ...later) : 0;
  remarks.push(
    ...worstMoves(review)
      .slice(0, TOLD_MOVES)
      .map((move) => review.verdicts[move]?.text ?? ''),
  );
  return { remarks, progress: gained / (Math.max(highestPar, Number(start)) || 1) };
}

function prepareTask(request: Request): Task<Lunar> {
  const read = request.board === undefined ? undefined : readBoardFile(request.files, request.board, request.flags);
  const setup = setupOf(request, read && orThrow(read));
  const played = request.flags.basic ? byWallsAlone(setup) : setup;
  const marking = new LunarMarking(Session.start(lunar, played));
  const isBlind = request.kind === 'solver' && needsSeed(LUNAR_OPTIONS, setup);
  return {
    protocol: lunarProtocol,
    session: marking.session,
    passingOutcome: 'won',
    assess: (ending) => marking.assess(ending),
    learn: marking.needsBatch ? (ending) => marking.learn(ending) : undefined,
    unwinnable: whyUnwinnable(marking),
    warning: isBlind ? BLIND_SOLVER : marking.siteWarning,
    boardNotes: read?.ok ? read.notes : [],
    solverInput: solverInputOf(setup),
    forBot: (line) => forBot(line, played),
    examine: (ending, commands) => examine(marking, ending, commands),
  };
}

export const LUNAR_GRADING: GameGrading<Lunar, LunarFlags> = defineGrading({
  name: 'lunar',
  flags: [...SETUP_FLAGS, fromFlag("the landing site of every script (default: the board's @, if any)")],
  testKeys: [{ syntax: '--basic', help: 'only walls count' }],
  usage: {
    line: '[options] <board> <script...>',
    argument: ['<files...>', 'the board (unless --random or --puzzle), then script files or folders of them'],
    examples: ['lunar grade week3.txt handins/ --from 8,0 --format csv', 'lunar grade --random --seed week-3 handins/'],
  },
  needsBoardFile: ({ random, size, puzzle }: LunarFlags) => !(random || size || puzzle),
  prepareTask,
  guideFor: lunarGuide,
  cases: LUNAR_CASES,
});
