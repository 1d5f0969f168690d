import type { GameTypes } from '../core/game.js';
import { ignoringClosedReader } from '../core/platform.js';
import { grouped } from '../core/text.js';
import { formatScoreTable } from '../script/listings.js';
import type { Reporter } from '../script/reporters.js';
import { ScriptRun } from '../script/run.js';
import type { ScriptedGame } from '../script/scripted-game.js';
import type { Report, ScriptSetup } from '../script/text-protocol.js';
import { EXIT, type GameCall, warnOf } from './context.js';
import { reporterFor, type ScriptFlags } from './script-flags.js';

type Verdict = Pick<Report<GameTypes>, 'outcome' | 'score'>;

function shortfall({ outcome, score = 0 }: Verdict, { expect, minScore = 0 }: ScriptFlags): string | undefined {
  if (expect !== undefined && outcome !== expect) return `Expected the outcome ${expect}, but it was ${outcome}.`;
  if (score < minScore) return `Expected a score of at least ${grouped(minScore)}, but it was ${grouped(score)}.`;
  return undefined;
}

/** Plays a script, and does for each of its games what the flags ask. */
export class ScriptedPlay {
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
    const earned = this.call.game.protocol.earnedScore(session);
    if (!earned) return;
    const { rankGame } = await import('../storage/score-file.js');
    const { scores } = await this.call.openStore();
    const ranking = await rankGame(scores, { id: this.id, session, earned, initials: () => initials });
    if (!ranking) return;
    game.session = ranking.session;
    warnOf(ranking.scores, this.call.output);
    this.reporter.remarks?.(`\n${formatScoreTable('Top 5', ranking.scores.table(earned.tables[0] ?? ''))}`);
  }
}
