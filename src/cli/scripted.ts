// The flags and the wiring of a game that is played by script.
import type { Command } from 'commander';
import type { GameTypes } from '../core/game.js';
import type { Session } from '../core/session.js';
import { grouped } from '../core/text.js';
import type { Dialect, Opening, Report } from '../script/dialect.js';
import { jsonReporter, type Reporter, transcriptReporter } from '../script/reporters.js';
import { ScriptRun } from '../script/run.js';
import type { ScriptedGame } from '../script/scripted-game.js';
import { type Context, EXIT, type GlobalFlags } from './context.js';
import { choiceOption, scoreOption } from './options.js';

export interface ScriptFlags extends GlobalFlags {
  readonly script?: string;
  readonly json?: boolean;
  readonly strict?: boolean;
  readonly expect?: string;
  readonly minScore?: number;
}

export function addScriptOptions(command: Command, outcomes: readonly string[]): Command {
  return command
    .optionsGroup('Scripts:')
    .option('--script <file>', 'read commands from a file, not from standard input')
    .option('--json', 'print one line of JSON per game, not the transcript')
    .option('--strict', 'stop with status 2 at the first rejected command')
    .addOption(choiceOption('--expect <outcome>', 'status 1 unless every game ends so', outcomes))
    .addOption(scoreOption('--min-score <N>', 'status 1 unless every game scores that much', 0));
}

/** A flag that only scripts have asks for plain text, even in a terminal. */
export function wantsScreen(flags: ScriptFlags, context: Context): boolean {
  const { script, json, strict, expect, minScore } = flags;
  return context.hasScreen && [script, json, strict, expect, minScore].every((flag) => flag === undefined);
}

type Judged = Pick<Report<GameTypes>, 'outcome' | 'score'>;

function shortfall({ outcome, score = 0 }: Judged, { expect, minScore = 0 }: ScriptFlags): string | undefined {
  if (expect !== undefined && outcome !== expect) return `Expected the outcome ${expect}, but it was ${outcome}.`;
  return score < minScore
    ? `Expected a score of at least ${grouped(minScore)}, but it was ${grouped(score)}.`
    : undefined;
}

/** Plays a script, and does for each of its games what the flags ask. */
export class ScriptedPlay<T extends GameTypes> {
  private readonly reporter: Reporter<T>;
  private readonly isTyped: boolean;
  private games = 0;

  constructor(
    private readonly dialect: Dialect<T>,
    private readonly opening: Opening<T>,
    private readonly flags: ScriptFlags,
    private readonly context: Context,
  ) {
    this.isTyped = context.isTyped && flags.script === undefined;
    this.reporter = flags.json
      ? jsonReporter(context.output)
      : transcriptReporter(dialect, opening, context.output, this.isTyped);
  }

  async run(): Promise<void> {
    const { dialect, opening, reporter, flags, context } = this;
    const { output } = context;
    const prompt = this.isTyped ? (text: string): void => output.err(`${text}: `) : undefined;
    const settle = (game: ScriptedGame<T>): Promise<void> => this.settle(game);
    const input = context.input(flags.script);
    await new ScriptRun({
      dialect,
      opening,
      reporter,
      input,
      output,
      isStrict: flags.strict === true,
      prompt,
      settle,
    }).run();
    if (this.games === 0) this.judge({ outcome: 'unfinished' });
  }

  private async settle({ session }: ScriptedGame<T>): Promise<void> {
    this.games++;
    if (this.flags.expect !== undefined || this.flags.minScore !== undefined) this.judge(this.dialect.report(session));
    await this.rank(session);
  }

  private judge(report: Judged): void {
    const unmet = shortfall(report, this.flags);
    if (unmet === undefined) return;
    this.context.output.err(`${unmet}\n`);
    this.context.exitCode = EXIT.unmet;
  }

  private async rank(session: Session<T>): Promise<void> {
    const { initials } = this.opening;
    const standing = initials && !session.isPractice && this.dialect.standing(session);
    if (!initials || !standing) return;
    const { rankScripted } = await import('./scores.js');
    const table = await rankScripted(session.game.name, standing, initials, this.flags, this.context);
    this.reporter.remarks?.(`\n${table}`);
  }
}
