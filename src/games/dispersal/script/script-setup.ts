import type { Checked } from '../../../core/checked.js';
import type { Output } from '../../../core/platform.js';
import type { Question, ScriptSetup } from '../../../core/protocol.js';
import { noteDrawnSeed } from '../../../core/random.js';
import { parseInitials } from '../../../core/score-table.js';
import type { ScriptLine } from '../../../core/script-line.js';
import type { Session } from '../../../core/session.js';
import type { Dispersal } from '../rules/rules.js';
import { LEVELS, parseLevel } from '../rules/setup.js';
import { type DispersalStart, startDispersal } from '../start.js';
import { isInitials } from './reader.js';

const NO_LEVEL = 'The input ended before it gave initials and a level. Give the level with a flag: dispersal --level 5';

export class DispersalScriptSetup implements ScriptSetup<Dispersal> {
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
    if (this.start.level !== undefined) return [];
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
    return this.start.level !== undefined && isInitials(line) && this.takeInitials(line).ok;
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
