// The flags of Personal Space, what a script is asked where they leave something open, and the game's own commands. What
// `solve` and `generate` do is in tools.ts, which a game never loads.

import type { Checked } from '../../core/checked.js';
import type { PlayCommand, ScoresCommand, ToolCommand } from '../../core/definition.js';
import { choiceFlag, type Flag, INITIALS_FLAG, jsonFlag, SEED_FLAG } from '../../core/flags.js';
import type { Output } from '../../core/platform.js';
import type { Question, ScriptSetup } from '../../core/protocol.js';
import { noteDrawnSeed } from '../../core/random.js';
import { parseInitials } from '../../core/score-table.js';
import type { ScriptLine } from '../../core/script-line.js';
import type { Session } from '../../core/session.js';
import { type Dispersal, tableOf } from './rules/rules.js';
import { LEVELS, PUZZLE_KINDS, parseLevel, parseStart } from './rules/setup.js';
import { DISPERSAL_TITLE } from './script/narration.js';
import { isInitials } from './script/reader.js';
import { type DispersalFlags, type DispersalStart, namesGame, startDispersal, startOf } from './start.js';

function levelFlag(help: string): Flag {
  return { syntax: '--level <N>', help, parse: parseLevel };
}

const PUZZLE_FLAG: Flag = choiceFlag('--puzzle <kind>', 'a puzzle with a few steps and a proved par', PUZZLE_KINDS);

export const SETUP_FLAGS: readonly Flag[] = [
  PUZZLE_FLAG,
  levelFlag(`the number of satellites, ${LEVELS.min} to ${LEVELS.max}`),
  SEED_FLAG,
  { syntax: '--no-timer', help: 'play without the clock (a script never has one)' },
  { syntax: '--start <positions>', help: 'start from "lat,lon;lat,lon;...", which sets the level', parse: parseStart },
];

const NO_LEVEL = 'The input ended before it gave initials and a level. Give the level with a flag: dispersal --level 5';

class DispersalScriptSetup implements ScriptSetup<Dispersal> {
  initials: string | undefined;
  private level: number | undefined;

  constructor(
    private readonly start: DispersalStart,
    private readonly output: Output,
  ) {
    this.initials = start.initials;
    this.level = start.level;
  }

  /** A later game keeps its level unless the script names another. */
  questions(round: number): Question[] {
    if (namesGame(this.start)) return [];
    const level: Question = {
      prompt: `Level (${LEVELS.min} to ${LEVELS.max})`,
      ifUnanswered: round === 1 ? NO_LEVEL : undefined,
      answer: (line) => this.takeLevel(line),
    };
    const initials: Question = {
      prompt: 'Your initials',
      ifUnanswered: NO_LEVEL,
      answer: (line) => this.takeInitials(line),
    };
    return this.initials === undefined ? [initials, level] : [level];
  }

  session(round: number): Session<Dispersal> {
    if (round === 1 && !this.start.start) noteDrawnSeed(this.start, this.output);
    return startDispersal(this.start, this.level ?? LEVELS.min, round);
  }

  /** Scripts written for the prompts begin with initials, and keep working when a flag gives the level. */
  takesFirstLine(line: ScriptLine): boolean {
    return namesGame(this.start) && isInitials(line) && this.takeInitials(line).ok;
  }

  private takeInitials(line: ScriptLine): Checked<string> {
    const initials = parseInitials(line.rest);
    if (initials.ok) this.initials ??= initials.value;
    return initials;
  }

  private takeLevel(line: ScriptLine): Checked<number> {
    const level = parseLevel(line.rest);
    if (level.ok) this.level = level.value;
    return level;
  }
}

export const DISPERSAL_PLAY: PlayCommand<Dispersal, DispersalFlags> = {
  flags: [...SETUP_FLAGS, INITIALS_FLAG],
  examples: [
    'dispersal --level 5',
    'dispersal --puzzle easy',
    'echo "1N 2E 3 south" | dispersal --level 3 --seed 7 --json',
  ],
  check: ({ flags }) => void startOf(flags),
  byScript: ({ flags, output }) => new DispersalScriptSetup({ ...startOf(flags), timer: false }, output),
};

export const DISPERSAL_SCORES: ScoresCommand<DispersalFlags> = {
  description: 'print the top 5, and where they are kept',
  flags: [levelFlag("that level's table, not the overall one")],
  examples: ['dispersal scores', 'dispersal scores --level 5 --json'],
  table: ({ flags: { level } }) => ({
    name: tableOf(level),
    title: `${DISPERSAL_TITLE}: top 5 ${level ? `at level ${level}` : 'overall'}`,
  }),
};

const SOLVE: ToolCommand<DispersalFlags> = {
  name: 'solve',
  description: 'print a plan of 50 moves, or the shortest win of a puzzle, as a script',
  flags: [...SETUP_FLAGS, jsonFlag('print the plan and its score as JSON')],
  examples: [
    'dispersal solve --level 8 --seed 7 | dispersal --level 8 --seed 7',
    'dispersal solve --start "0,0;10,10" --json',
    'dispersal solve --puzzle hard --seed 7',
  ],
  run: async (call) => (await import('./tools.js')).solve(call),
};

const GENERATE: ToolCommand<DispersalFlags> = {
  name: 'generate',
  description: 'print a puzzle',
  flags: [PUZZLE_FLAG, SEED_FLAG, jsonFlag('print its satellites, limits, aim and par as JSON')],
  examples: ['dispersal generate --puzzle easy --seed week-3', 'dispersal generate --puzzle hard --json'],
  run: async (call) => (await import('./tools.js')).generate(call),
};

export const DISPERSAL_TOOLS: readonly ToolCommand<DispersalFlags>[] = [SOLVE, GENERATE];
