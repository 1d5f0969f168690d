// Piped play from start to end: the opening questions, a game, and more games for as long as the script says yes.

import { InputError } from '../core/checked.js';
import type { GameTypes } from '../core/game.js';
import type { Output } from '../core/platform.js';
import type { LineNote, Question, ScriptSetup, TextProtocol } from '../core/protocol.js';
import type { Session } from '../core/session.js';
import { grouped, shorten } from '../core/text.js';
import { checkRejectionLimit, formatRejection } from './line-notes.js';
import type { Reporter } from './reporters.js';
import type { ScriptInput } from './script-lines.js';
import { NO, ScriptedGame, type ScriptHooks, YES } from './scripted-game.js';
import { LineTidier } from './tidy/line-tidier.js';

const MAX_GAMES = 1000;

interface RunOptions<T extends GameTypes> {
  readonly protocol: TextProtocol<T>;
  readonly setup: ScriptSetup<T>;
  readonly input: ScriptInput;
  readonly output: Output;
  readonly reporter: Reporter<T>;
  readonly isStrict: boolean;
  /** Shows a prompt, where a person is typing. */
  prompt?(text: string): void;
  /** Called after each game's result is out, to rank it and judge it. */
  afterGame(game: ScriptedGame<T>): Promise<void>;
}

export class ScriptRun<T extends GameTypes> {
  /** The game in play, or the last one. */
  game: ScriptedGame<T> | undefined;
  round = 0;
  private rejections = 0;

  constructor(private readonly options: RunOptions<T>) {}

  async run(): Promise<void> {
    for (let round = 1; round <= MAX_GAMES; round++) {
      this.options.input.lines.beginGame();
      const rejected: LineNote[] = [];
      for (const question of this.options.setup.questions(round)) {
        if (!(await this.ask(question, rejected))) return;
      }
      const game = await this.play(this.options.setup.session(round), rejected, round);
      await this.options.afterGame(game);
      if (!game.session.isOver || !(await this.wantsAnother(game))) return;
    }
    throw new InputError(`One run plays at most ${grouped(MAX_GAMES)} games. Does the input never end?`);
  }

  private rejected(rejection: LineNote, game?: ScriptedGame<T>): void {
    checkRejectionLimit(rejection, ++this.rejections, this.options.isStrict);
    this.options.output.err(`${formatRejection(rejection)}\n`);
    if (game) this.options.reporter.rejected?.(game);
  }

  /** Reads lines until one answers the question. Returns false if the script quits instead of answering. */
  private async ask(question: Question, rejected: LineNote[]): Promise<boolean> {
    for (;;) {
      this.options.prompt?.(question.prompt);
      const line = await this.options.input.next();
      if (!line && question.ifUnanswered) throw new InputError(question.ifUnanswered);
      if (!line) return true;
      if (line.rest.toLowerCase() === 'quit') return false;
      const answer = question.answer(line);
      if (!answer.ok && !question.ifUnanswered) return true;
      const text = shorten(line.takeRest());
      if (answer.ok) return true;
      const rejection = { line: line.number, text, reason: answer.reason };
      rejected.push(rejection);
      this.rejected(rejection);
    }
  }

  private async play(session: Session<T>, rejected: LineNote[], round: number): Promise<ScriptedGame<T>> {
    const { protocol, setup, input, reporter, prompt } = this.options;
    const hooks: ScriptHooks<T> = {
      ...reporter,
      mayUndo: true,
      takesFirstLine: (line) => round === 1 && setup.takesFirstLine?.(line) === true,
      rejected: (rejection, game) => this.rejected(rejection, game),
    };
    const game = new ScriptedGame(protocol, session, hooks, rejected);
    this.game = game;
    this.round = round;
    reporter.began?.(game);
    while (!game.isDone) {
      prompt?.(protocol.prompt(game.session.view));
      if (!(await input.next())) break;
      game.play(input.lines);
      if (!game.isDone) reporter.waits?.(game);
    }
    game.close(input.lines);
    reporter.ended?.(game);
    return game;
  }

  private async wantsAnother(game: ScriptedGame<T>): Promise<boolean> {
    const { protocol, input, output, prompt } = this.options;
    if (!game.hasLeftovers) {
      prompt?.('Play again? (y/n)');
      const line = await input.next();
      const { code, hasMoves } = new LineTidier(protocol.vocabulary).tidy(line?.rest ?? '');
      line?.replaceRest(code);
      if (line?.take(YES)) return true;
      if (!hasMoves || line?.take(NO)) return false;
    }
    output.err('Note: the game ended before the script did. The moves left over were not played.\n');
    return false;
  }
}
