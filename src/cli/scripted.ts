// The flags and the wiring of a game that is played by script.

import { resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../core/checked.js';
import type { GameTypes } from '../core/game.js';
import { rankable } from '../core/score-table.js';
import { grouped } from '../core/text.js';
import type { Dialect, Opening, Report } from '../script/dialect.js';
import type { Output } from '../script/output.js';
import type { Player } from '../script/reporters.js';
import { jsonReporter, type Reporter, traceReporter, transcriptReporter } from '../script/reporters.js';
import { ScriptRun } from '../script/run.js';
import type { ScriptedGame } from '../script/scripted-game.js';
import { shown } from '../storage/files.js';
import { newGameId } from '../storage/game-id.js';
import { type Context, EXIT, type GlobalFlags } from './context.js';
import { choiceOption, scoreOption } from './options.js';

export interface ScriptFlags extends GlobalFlags {
  readonly script?: string;
  readonly json?: boolean;
  readonly trace?: boolean;
  readonly save?: string;
  readonly strict?: boolean;
  readonly expect?: string;
  readonly minScore?: number;
}

export function addScriptOptions(command: Command, outcomes: readonly string[]): Command {
  return command
    .option('--save <file>', 'write the last game there when the run ends')
    .optionsGroup('Scripts:')
    .option('--script <file>', 'read commands from a file, not from standard input')
    .option('--json', 'print one line of JSON per game, not the transcript')
    .option('--trace', 'print a line of JSON after each command, for a program that plays')
    .option('--strict', 'stop with status 2 at the first rejected command')
    .addOption(choiceOption('--expect <outcome>', 'status 1 unless every game ends so', outcomes))
    .addOption(scoreOption('--min-score <N>', 'status 1 unless every game scores that much', 0));
}

/** A flag that only scripts have asks for plain text, even in a terminal. */
export function wantsScreen(flags: ScriptFlags, context: Context): boolean {
  const { script, json, trace, strict, expect, minScore } = flags;
  return context.hasScreen && [script, json, trace, strict, expect, minScore].every((flag) => flag === undefined);
}

type Judged = Pick<Report<GameTypes>, 'outcome' | 'score'>;

function shortfall({ outcome, score = 0 }: Judged, { expect, minScore = 0 }: ScriptFlags): string | undefined {
  if (expect !== undefined && outcome !== expect) return `Expected the outcome ${expect}, but it was ${outcome}.`;
  return score < minScore
    ? `Expected a score of at least ${grouped(minScore)}, but it was ${grouped(score)}.`
    : undefined;
}

export function reporterFor<T extends GameTypes>(
  dialect: Dialect<T>,
  player: Player,
  flags: ScriptFlags,
  output: Output,
): Reporter<T> {
  if (flags.trace) return traceReporter(dialect, output);
  return flags.json ? jsonReporter(output) : transcriptReporter(dialect, player, output);
}

/** Plays a script, and does for each of its games what the flags ask. */
export class ScriptedPlay<T extends GameTypes> {
  private readonly reporter: Reporter<T>;
  private readonly script: ScriptRun<T>;
  /** By round. An id is made only for a game that is ranked or saved. */
  private readonly ids: (string | undefined)[];

  constructor(
    private readonly dialect: Dialect<T>,
    private readonly opening: Opening<T>,
    private readonly flags: ScriptFlags,
    private readonly context: Context,
  ) {
    const { output } = context;
    const isTyped = context.isTyped && flags.script === undefined;
    const prompt = isTyped ? (text: string): void => output.err(`${text}: `) : undefined;
    const reporter = reporterFor(dialect, { initials: () => opening.initials, isTyped }, flags, output);
    const [input, isStrict] = [context.input(flags.script), flags.strict === true];
    this.script = new ScriptRun({
      dialect,
      opening,
      reporter,
      input,
      output,
      isStrict,
      prompt,
      settle: (game) => this.settle(game),
    });
    [this.reporter, this.ids] = [reporter, [undefined, opening.id]];
  }

  async run(): Promise<void> {
    const save = await this.saver();
    if (save) this.context.beforeSignal?.(save);
    await this.script.run().finally(save);
    if (!this.script.game) this.judge({ outcome: 'unfinished' });
  }

  private get id(): string {
    const id = this.ids[this.script.round] ?? newGameId();
    this.ids[this.script.round] = id;
    return id;
  }

  private async saver(): Promise<(() => void) | undefined> {
    const { save: path } = this.flags;
    if (path === undefined) return undefined;
    const { writeSave } = await import('../storage/save-files.js');
    return () => {
      const session = this.script.game?.session;
      const written = session && writeSave(path, { id: this.id, initials: this.opening.initials, session });
      if (!written || written.ok) return;
      this.context.output.err(`${written.reason}\n`);
      this.context.exitCode = EXIT.couldNotRun;
    };
  }

  private async settle(game: ScriptedGame<T>): Promise<void> {
    if (this.flags.expect !== undefined || this.flags.minScore !== undefined) this.judge(game.report);
    await this.rank(game);
  }

  private judge(report: Judged): void {
    const unmet = shortfall(report, this.flags);
    if (unmet === undefined) return;
    this.context.output.err(`${unmet}\n`);
    this.context.exitCode = EXIT.unmet;
  }

  private async rank(game: ScriptedGame<T>): Promise<void> {
    const [{ initials }, { session }] = [this.opening, game];
    const standing = initials && rankable(session, this.dialect.standing(session));
    if (!initials || !standing) return;
    const { rankScripted } = await import('./scores.js');
    const { table, isKept } = await rankScripted(
      session.game.name,
      standing,
      { id: this.id, initials },
      this.flags,
      this.context,
    );
    game.session = session.noting({ ranked: isKept });
    this.reporter.remarks?.(`\n${table}`);
  }
}

/** A save may replace an older save, but never the board or script that the run reads. */
export function checkSavePath({ save, script }: ScriptFlags, board?: string): void {
  const read =
    save === undefined
      ? undefined
      : [script, board].find((path) => path !== undefined && resolve(path) === resolve(save));
  if (read !== undefined)
    throw new InputError(`--save would overwrite ${shown(read)}. Give the save a name of its own.`);
}
