import { jsonFlag, SEED_FLAG } from '../../../core/flags.js';
import type { ToolCommand } from '../../../game-definition.js';
import { BOARD_FLAGS, fromFlag, type LunarFlags, PUZZLE_FLAGS, SETUP_FLAGS, SIZE_FLAG } from './flags.js';

const BOARD_ARGUMENT = ['<board>', 'a board file'] as const;

const CHECK: ToolCommand<LunarFlags> = {
  name: 'check',
  description: 'say whether a board file is valid, what it is made of, and how much of it can win',
  argument: BOARD_ARGUMENT,
  flags: [jsonFlag('print the size, the clean rows and the figures as JSON'), ...BOARD_FLAGS],
  examples: ['lunar check boards/grid.txt --classic', 'lunar check mine.txt --pad --json'],
  run: async (call) => (await import('./check.js')).reportOnBoard(call),
};

const SOLVE: ToolCommand<LunarFlags> = {
  name: 'solve',
  description: 'print the shortest winning route as a script, or prove that there is none',
  argument: ['[board]', 'a board file, unless --puzzle or --random is given'],
  flags: [
    fromFlag('the landing site (default: the hardest one that can win)'),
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
  run: async (call) => (await import('./solve.js')).solve(call),
};

const GENERATE: ToolCommand<LunarFlags> = {
  name: 'generate',
  description: 'print a random board, or a puzzle',
  flags: [SEED_FLAG, SIZE_FLAG, ...PUZZLE_FLAGS, jsonFlag("print the rows, and a puzzle's landing and par, as JSON")],
  examples: [
    'lunar generate --seed week-3 > mine.txt',
    'lunar generate --size 30x100',
    'lunar generate --puzzle medium --par 60 --json',
  ],
  run: async (call) => (await import('./generate.js')).generate(call),
};

export const LUNAR_TOOLS: readonly ToolCommand<LunarFlags>[] = [CHECK, SOLVE, GENERATE];
