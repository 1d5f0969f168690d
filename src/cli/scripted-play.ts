// Playing by script: the flags that ask for it, and what is done with each game that the script plays.

import type { Command } from 'commander';
import { InputError } from '../core/checked.js';
import { displayPath } from '../core/files.js';
import { choiceFlag, jsonFlag, scoreFlag } from '../core/flags.js';
import type { GameTypes } from '../core/game.js';
import { ignoringClosedReader, type Output } from '../core/platform.js';
import type { Report, ScriptSetup } from '../core/protocol.js';
import { grouped } from '../core/text.js';
import type { Entry } from '../play/flow.js';
import { formatScoreTable } from '../script/listings.js';
import { type Audience, jsonReporter, type Reporter, traceReporter, transcriptReporter } from '../script/reporters.js';
import { ScriptRun } from '../script/run.js';
import type { ScriptedGame } from '../script/scripted-game.js';
import { addFlags, type Context, EXIT, type GameCall, type SharedFlags, wantsPlain, warnOf } from './context.js';

export interface ScriptFlags {
  readonly script?: string;
  readonly json?: boolean;
  readonly trace?: boolean;
  readonly strict?: boolean;
  readonly expect?: string;
  readonly minScore?: number;
}

export function addScriptFlags(command: Command, outcomes: readonly string[]): Command {
  command.option('--save <file>', 'write the last game there when the run ends').optionsGroup('Scripts:');
  return addFlags(command, [
    { syntax: '--script <file>', help: 'read commands from a file, not from standard input' },
    jsonFlag('print one line of JSON per game, not the transcript'),
    { syntax: '--trace', help: 'print a line of JSON after each command, for a program that plays' },
    { syntax: '--strict', help: 'stop with status 2 at the first rejected command' },
    choiceFlag('--expect <outcome>', 'status 1 unless every game ends so', outcomes),
    scoreFlag('--min-score <N>', 'status 1 unless every game scores that much', 0),
  ]);
}

/** A flag that only scripts have asks for plain text, even in a terminal. */
export function wantsScreen({
  flags,
  context,
}: {
  readonly flags: ScriptFlags & SharedFlags;
  readonly context: Context;
}): boolean {
  const { script, json, trace, strict, expect, minScore } = flags;
  return (
    context.machine.hasScreen &&
    !wantsPlain(context.machine, flags) &&
    [script, json, trace, strict, expect, minScore].every((flag) => flag === undefined)
  );
}

/** Opens the game's screens at `entry` if that is what the player wants, and then says so once they have quit. */
export async function shownOnScreen(call: GameCall<ScriptFlags>, entry: Entry<GameTypes>): Promise<boolean> {
  const screens = wantsScreen(call) ? await call.context.bundle.loadScreens?.() : undefined;
  if (!screens?.has(call.game)) return false;
  await screens.showGame(call, entry);
  return true;
}

export function reporterFor(
  { game, flags }: GameCall<ScriptFlags>,
  audience: Audience,
  output: Output,
): Reporter<GameTypes> {
  if (flags.trace) return traceReporter(game.protocol, output);
  return flags.json ? jsonReporter(output) : transcriptReporter(game.protocol, audience, output);
}

/** A save may replace an older save, but never the board or script that the run reads. */
export function checkSavePath({ flags: { save, script }, files }: GameCall<ScriptFlags>, board?: string): void {
  for (const path of [script, board]) {
    if (save !== undefined && path !== undefined && files.absolute(path) === files.absolute(save))
      throw new InputError(`--save would overwrite ${displayPath(path)}. Give the save a name of its own.`);
  }
}

type Verdict = Pick<Report<GameTypes>, 'outcome' | 'score'>;

function shortfall({ outcome, score = 0 }: Verdict, { expect, minScore = 0 }: ScriptFlags): string | undefined {
  if (expect !== undefined && outcome !== expect) return `Expected the outcome ${expect}, but it was ${outcome}.`;
  if (score < minScore) return `Expected a score of at least ${grouped(minScore)}, but it was ${grouped(score)}.`;
  return undefined;
}

/** Plays a script, and does for each of its games what the flags ask. */
class ScriptedPlay {
  private readonly reporter: Reporter<GameTypes>;
  private readonly script: ScriptRun<GameTypes>;
  /** By round. An id is made only for a game that is ranked or saved. */
  private readonly ids: (string | undefined)[];

  constructor(
    private readonly setup: ScriptSetup<GameTypes>,
    private readonly call: GameCall<ScriptFlags>,
  ) {
    const { flags } = call;
    const { machine } = call.context;
    // A reader that leaves must not spare a game its verdict, its rank or its save.
    const mustFinish = [flags.expect, flags.minScore, flags.save, setup.initials].some((flag) => flag !== undefined);
    const output = mustFinish ? ignoringClosedReader(call.output) : call.output;
    const isTyped = machine.isTyped && flags.script === undefined;
    this.ids = [undefined, setup.id];
    this.reporter = reporterFor(
      call,
      { initials: () => setup.initials, isTyped, wantsWords: flags.plain === true },
      output,
    );
    this.script = new ScriptRun({
      protocol: call.game.protocol,
      setup,
      reporter: this.reporter,
      input: machine.input(flags.script),
      output,
      isStrict: flags.strict === true,
      prompt: isTyped ? (text) => output.err(`${text}: `) : undefined,
      afterGame: (game) => this.afterGame(game),
    });
  }

  async run(): Promise<void> {
    const save = await this.saver();
    if (save) this.call.context.machine.beforeSignal(save);
    try {
      await this.script.run();
    } catch (error) {
      // A run that failed before its first command must not replace a save with an empty game.
      if (this.script.game?.session.turn.made) save?.();
      throw error;
    }
    save?.();
    if (!this.script.game) this.judge({ outcome: 'unfinished' });
  }

  private get id(): string {
    const id = this.ids[this.script.round] ?? this.call.context.machine.newId();
    this.ids[this.script.round] = id;
    return id;
  }

  private async saver(): Promise<(() => void) | undefined> {
    const { save: path } = this.call.flags;
    if (path === undefined) return undefined;
    const { saves } = await this.call.openStore();
    return () => {
      const session = this.script.game?.session;
      const written = session && saves.write(path, { id: this.id, initials: this.setup.initials, session });
      const message = written?.ok
        ? written.value.note
        : (written?.reason ?? 'Note: no game was begun, so none is saved.');
      if (message) this.call.output.err(`${message}\n`);
      if (written?.ok === false) this.call.context.exitCode = EXIT.couldNotRun;
    };
  }

  private async afterGame(game: ScriptedGame<GameTypes>): Promise<void> {
    const { expect, minScore } = this.call.flags;
    if (expect !== undefined || minScore !== undefined) this.judge(game.report);
    if (this.setup.initials) await this.rank(game, this.setup.initials);
  }

  private judge(verdict: Verdict): void {
    const unmet = shortfall(verdict, this.call.flags);
    if (unmet === undefined) return;
    this.call.output.err(`${unmet}\n`);
    this.call.context.exitCode = EXIT.unmet;
  }

  private async rank(game: ScriptedGame<GameTypes>, initials: string): Promise<void> {
    const { session } = game;
    const { protocol, daily } = this.call.game;
    const earned = protocol.earnedScore(session);
    if (!earned || daily?.dayOf(session.setup)) return;
    const { rankGame } = await import('../storage/score-file.js');
    const { scores } = await this.call.openStore();
    const ranking = await rankGame(scores, { id: this.id, session, earned, initials: () => initials });
    if (!ranking) return;
    game.session = ranking.session;
    warnOf(ranking.scores, this.call.output);
    this.reporter.remarks?.(`\n${formatScoreTable('Top 5', ranking.scores.table(earned.tables[0] ?? ''))}`);
  }
}

export function playScript(setup: ScriptSetup<GameTypes>, call: GameCall<ScriptFlags>): Promise<void> {
  return new ScriptedPlay(setup, call).run();
}
