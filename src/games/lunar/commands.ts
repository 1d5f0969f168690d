// The flags of Lunar Rover, what a script is asked where they leave something open, and the game's own commands. What
// `check`, `solve` and `generate` do is in tools.ts, which a game never loads.

import { type Checked, InputError, orThrow } from '../../core/checked.js';
import type { Call, EditCommand, PlayCommand, ScoresCommand, ToolCommand } from '../../core/definition.js';
import { exists, typedPath } from '../../core/files.js';
import { choiceFlag, type Flag, INITIALS_FLAG, jsonFlag, needsSeed, optionFlags, SEED_FLAG } from '../../core/flags.js';
import { parseWhole } from '../../core/numbers.js';
import type { Question, ScriptSetup } from '../../core/protocol.js';
import { noteDrawnSeed } from '../../core/random.js';
import type { Session } from '../../core/session.js';
import type { Board } from './rules/board.js';
import { parseSize, RANDOM_SIDES } from './rules/generator.js';
import { BOARD_SIDES, formatSize, parsePosition } from './rules/geometry.js';
import { tableOf } from './rules/score.js';
import { keepsSeedSecret, LUNAR_OPTIONS, PUZZLE_KINDS } from './rules/setup.js';
import { hasHazards, type Lunar } from './rules/state.js';
import { describeSetup, LUNAR_TITLE } from './script/narration.js';
import { unwinnableWords } from './script/solver-reports.js';
import { bestFromLanding } from './solver/par.js';
import {
  boardToEdit,
  type LunarFlags,
  type LunarStart,
  makesBoard,
  openBoard,
  puzzleChoiceOf,
  seedOfGame,
  shippedBoardNamed,
  shippedBoards,
  startLunar,
  startOf,
} from './start.js';

const PAD_FLAG: Flag = { syntax: '--pad', help: 'fill short rows with safe ground' };

const BOARD_FLAGS: readonly Flag[] = [
  PAD_FLAG,
  { syntax: '--classic', help: 'accept only 15x40 boards of the five classic cells, with no start' },
];

const SIZE_FLAG: Flag = {
  syntax: '--size <RxC>',
  help: 'rows and columns of the random board (default: 15x40)',
  parse: parseSize,
};

const PUZZLE_FLAGS: readonly Flag[] = [
  choiceFlag('--puzzle <kind>', 'use a puzzle, with a fixed landing and a proved par', PUZZLE_KINDS),
  {
    syntax: '--par <N>',
    help: 'the exact par of an easy, medium or hard puzzle',
    parse: (text) => parseWhole(text, 'Par', { min: 0, max: 1e9 }),
  },
];

export const SETUP_FLAGS: readonly Flag[] = [
  ...BOARD_FLAGS,
  { syntax: '--random', help: 'use a random board' },
  SIZE_FLAG,
  ...PUZZLE_FLAGS,
  SEED_FLAG,
  ...optionFlags(LUNAR_OPTIONS),
];

export function fromFlag(help: string): Flag {
  return { syntax: '--from <row,col>', help, parse: parsePosition };
}

/** On a larger board with no hazards, finding par could keep the game from starting for seconds. */
const MAX_CHECKED_CELLS = 10_000;

/** Whether par is found before the first move, to warn of a game that cannot be won. Under fog that would be a clue. */
function isCheckedFirst({ view, state, setup }: Session<Lunar>): boolean {
  if (view.isLanding || view.concealment) return false;
  if (setup.puzzle) return needsSeed(LUNAR_OPTIONS, setup);
  return hasHazards(state) || view.rows * view.cols <= MAX_CHECKED_CELLS;
}

class LunarScriptSetup implements ScriptSetup<Lunar> {
  readonly initials: string | undefined;
  private board: Board | undefined;

  constructor(
    private readonly start: LunarStart,
    private readonly call: Call<LunarFlags>,
  ) {
    this.initials = start.initials;
    if (start.path !== undefined) orThrow(this.takeBoard(start.path));
  }

  questions(): Question[] {
    if (this.board || makesBoard(this.start)) return [];
    const prompt = `Board file (such as ${shippedBoards(this.call.files).join(', ')})`;
    const ifUnanswered = 'The input ended before it named a valid board. Name one: lunar play boards/grid.txt';
    return [{ prompt, ifUnanswered, answer: (line) => this.takeBoard(typedPath(this.call.files, line.raw)) }];
  }

  session(round: number): Session<Lunar> {
    const { start, call } = this;
    const session = startLunar({ ...start, seed: seedOfGame(start, round, call.drawSeed) }, this.board, 1);
    const { from, seed } = session.setup;
    if (round === 1 && seed !== undefined && !keepsSeedSecret(session.setup)) noteDrawnSeed(start, call.output);
    if (from && isCheckedFirst(session) && bestFromLanding(session.state).status === 'unwinnable')
      call.output.err(`Warning: ${unwinnableWords(session.setup, from)}\n`);
    return session;
  }

  private takeBoard(path: string): Checked<Board> {
    const board = openBoard(path, this.call);
    if (board.ok) this.board = board.value;
    return board;
  }
}

export const LUNAR_PLAY: PlayCommand<Lunar, LunarFlags> = {
  argument: ['[board]', 'a board file; without one, the game asks'],
  flags: [fromFlag('land there, and go straight to driving'), INITIALS_FLAG, ...SETUP_FLAGS],
  examples: [
    'lunar play boards/grid.txt',
    'lunar play --puzzle lure',
    'lunar play --random --seed week-3',
    'lunar play boards/grid.txt --fog --aliens 4 --graphics pixel',
    'echo "8 1 3d s" | lunar play boards/grid.txt --json',
  ],
  isArgument: (word, files) =>
    /[./\\]/.test(word) || exists(files, word) || shippedBoardNamed(files, word) !== undefined,
  check: ({ args, flags }) => void startOf(args[0], flags),
  byScript: (call) => new LunarScriptSetup(startOf(call.args[0], call.flags), call),
};

export const LUNAR_SCORES: ScoresCommand<LunarFlags> = {
  description: 'print the top 5 of a board, and where they are kept',
  argument: ['[board]', 'a board file (default: boards/grid.txt)'],
  flags: SETUP_FLAGS,
  examples: ['lunar scores boards/grid.txt', 'lunar scores --random --seed week-3 --json'],
  table(call: Call<LunarFlags>): { name: string; title: string } {
    const start = startOf(call.args[0], call.flags);
    if (makesBoard(start) && start.isSeedDrawn) throw new InputError('Say which random board or puzzle with --seed.');
    const board = makesBoard(start) ? undefined : orThrow(openBoard(start.path ?? 'boards/grid.txt', call));
    const { setup } = startLunar(start, board, 1);
    const description = describeSetup({ ...setup, seed: board ? undefined : setup.seed }, true);
    return { name: tableOf(setup), title: `${LUNAR_TITLE}: top 5 on ${description}` };
  },
};

function checkEdit({ args: [path], flags, files }: Call<LunarFlags>): void {
  if (flags.random && flags.size) orThrow(parseSize(formatSize(flags.size), RANDOM_SIDES));
  const isSeeded = puzzleChoiceOf(undefined, flags) ?? flags.random;
  if (!isSeeded && !flags.isSeedDrawn)
    throw new InputError('--seed picks a puzzle or a random board. Add --random, or a kind such as --puzzle easy.');
  const isMade = isSeeded ?? flags.size;
  const read = path === undefined || isMade ? undefined : boardToEdit(files, path, flags);
  if (read) orThrow(read);
}

export const LUNAR_EDIT: EditCommand<LunarFlags> = {
  description: 'draw a board by keys or mouse, with its par as you go',
  argument: ['[file]', 'a board file, which need not be there yet (default: your unsaved board, or a blank one)'],
  flags: [
    ...PUZZLE_FLAGS,
    { syntax: '--random', help: 'start from a random board' },
    SEED_FLAG,
    {
      ...SIZE_FLAG,
      help: 'start from a blank board of this size, or with --random a random one',
      parse: (text) => parseSize(text, BOARD_SIDES),
    },
    PAD_FLAG,
    { ...INITIALS_FLAG, help: '1 to 3 letters, which a friend sees with your code' },
  ],
  examples: ['lunar edit', 'lunar edit mine.txt', 'lunar edit --puzzle lure --seed 7'],
  check: checkEdit,
  withoutScreen: 'A board is plain text, so any text editor can write one, and "lunar check FILE" gives its par.',
};

const CHECK: ToolCommand<LunarFlags> = {
  name: 'check',
  description: 'say whether a board file is valid, what it is made of, and how much of it can win',
  argument: ['<board>', 'a board file'],
  flags: [jsonFlag('print the size, the clean rows and the figures as JSON'), ...BOARD_FLAGS],
  examples: ['lunar check boards/grid.txt --classic', 'lunar check mine.txt --pad --json'],
  run: async (call) => (await import('./tools.js')).reportOnBoard(call),
};

const SOLVE: ToolCommand<LunarFlags> = {
  name: 'solve',
  description: 'print the shortest winning route as a script, or prove that there is none',
  argument: ['[board]', 'a board file, unless --puzzle or --random is given'],
  flags: [
    fromFlag("the landing site (default: the board's @, or the hardest that can win)"),
    { syntax: '--basic', help: 'judge by walls alone, with no fuel, damage or hazards' },
    { syntax: '--all', help: 'print the moves that win from every site', conflicts: 'from' },
    jsonFlag('print the answer as JSON'),
    ...SETUP_FLAGS,
  ],
  examples: [
    'lunar solve boards/grid.txt | lunar play boards/grid.txt',
    'lunar solve boards/grid.txt --all',
    'lunar solve --puzzle easy --seed week-3 --aliens 4',
  ],
  run: async (call) => (await import('./tools.js')).solve(call),
};

const GENERATE: ToolCommand<LunarFlags> = {
  name: 'generate',
  description: 'print a random board, or a puzzle',
  flags: [SEED_FLAG, SIZE_FLAG, ...PUZZLE_FLAGS, jsonFlag("print the rows, and a puzzle's start and par, as JSON")],
  examples: [
    'lunar generate --seed week-3 > mine.txt',
    'lunar generate --size 30x100',
    'lunar generate --puzzle fuel > mine.txt',
    'lunar generate --puzzle medium --par 60 --json',
  ],
  run: async (call) => (await import('./tools.js')).generate(call),
};

export const LUNAR_TOOLS: readonly ToolCommand<LunarFlags>[] = [CHECK, SOLVE, GENERATE];
