// Plays a student's script, solver or bot on one task.

import { asChecked } from '../core/checked.js';
import type { GameTypes } from '../core/game.js';
import { jsonLine } from '../core/text.js';
import { ScriptLines } from '../script/script-lines.js';
import { playWhole, type ScriptedGame, silentGame, type WholeScript } from '../script/scripted-game.js';
import type { Task } from './game-grading.js';
import { type Conversation, type Fault, type JudgedRun, MAX_OUTPUT_BYTES } from './programs.js';

/** Feedback looks back over this many commands. With many aliens each costs 90 KB. */
const EXAMINED_COMMANDS = 1000;
/** Feedback shows the end of standard error, where a bot can repeat only its latest input. */
const KEPT_ANSWERS = 50;
const BLANK_LINE = 'the bot printed a blank line, which is answered like any other, so it may have fallen out of step';

/** A student's work, played on one task. */
export interface Attempt<T extends GameTypes = GameTypes> {
  readonly task: Task<T>;
  /** Absent if there was nothing to play. */
  readonly game?: ScriptedGame<T> | undefined;
  readonly commands: readonly T['command'][];
  readonly fault?: Fault | undefined;
  /** Why this may not be the game that the student was told to play. */
  readonly doubtOfGame?: string | undefined;
  /** A slip that may have cost points. The student is told of it, and is flagged, if any were lost. */
  readonly slip?: string | undefined;
  /** Other ways to take the same work. They are played only if this attempt loses points. */
  alternatives?(): Iterable<Alternative>;
  /** Whether an early ending may come from a line that was never meant as moves, such as a name. */
  mayBeMisread?(): boolean;
  /** The first line of the feedback. */
  readonly preface?: string | undefined;
}

/** Another way to take a student's work, which may be what was meant. */
export interface Alternative {
  readonly attempt: Attempt;
  /** Why a person should look, if it earns more. */
  readonly doubt: string;
  /** The alternative is played on another game, where a slightly better mark may be luck. */
  readonly isOtherGame?: boolean;
}

function recorder<T extends GameTypes>({ protocol, session }: Task<T>, commands: T['command'][]): WholeScript<T> {
  return {
    protocol,
    session,
    mayUndo: false,
    obeyed: (command) => commands.length < EXAMINED_COMMANDS && commands.push(command),
  };
}

/** One line of moves, or one letter to a line, leaves no room for anything else. Comments and a landing site do not count. */
function mayHoldProse(script: string): boolean {
  const lines = script
    .split(/[\r\n]/)
    .map((line) => line.replace(/#.*/, '').trim())
    .filter((line) => /\p{L}/u.test(line));
  return lines.length > 1 && lines.some((line) => line.length > 1);
}

export function attemptByScript<T extends GameTypes>(task: Task<T>, script: string): Attempt<T> {
  const commands: T['command'][] = [];
  const game = asChecked(() => playWhole(recorder(task, commands), script));
  if (game.ok) return { task, commands, game: game.value, mayBeMisread: () => mayHoldProse(script) };
  return { task, commands, fault: { status: 'error', text: game.reason, doubt: game.reason } };
}

/** A program that ends badly may still have printed a whole answer. One that had to be stopped has given none. */
export function attemptBySolver<T extends GameTypes>(task: Task<T>, { run, fault }: JudgedRun): Attempt<T> {
  if (run.end !== 'exited' || (fault && run.output.trim() === '')) return { task, commands: [], fault };
  const played = { ...attemptByScript(task, run.output), mayBeMisread: undefined };
  return fault ? { ...played, fault } : played;
}

/** A game between the rules and a bot. Each line that the bot writes is answered by exactly one. */
export class BotGame<T extends GameTypes> implements Conversation {
  readonly opening: string;
  /** Hears each line that is played. */
  onLine: ((line: string) => void) | undefined;
  private readonly commands: T['command'][] = [];
  private readonly game: ScriptedGame<T>;
  private readonly lines = new ScriptLines();
  private readonly answers: string[] = [];
  private fault: Fault | undefined;
  private slip: string | undefined;

  constructor(private readonly task: Task<T>) {
    this.game = silentGame(recorder(task, this.commands));
    this.opening = this.traceLine();
  }

  answer(written: readonly string[]): { reply: string; isDone: boolean } {
    let reply = '';
    for (const line of written) {
      if (this.isDone) break;
      if (line.trim() === '') this.slip = BLANK_LINE;
      this.onLine?.(line);
      this.play(line);
      // A bot that writes so much at once is not reading, and its answers would only fill the memory.
      if (reply.length < MAX_OUTPUT_BYTES) reply += this.traceLine();
    }
    if (this.answers.push(reply) > KEPT_ANSWERS) this.answers.shift();
    return { reply, isDone: this.isDone };
  }

  /** The first line that the bot was sent, and the latest ones. */
  get sent(): string {
    return this.opening + this.answers.join('').slice(-MAX_OUTPUT_BYTES);
  }

  attemptAfter(faultOfRun: Fault | undefined): Attempt<T> {
    const { task, game, commands, slip } = this;
    game.close(this.lines);
    return { task, game, commands, slip, fault: game.isDone ? undefined : (this.fault ?? faultOfRun) };
  }

  private get isDone(): boolean {
    return this.game.isDone || this.fault !== undefined;
  }

  private play(line: string): void {
    const played = asChecked(() => {
      this.lines.add({ text: `${line}\n`, isLast: false });
      this.game.play(this.lines);
    });
    if (!played.ok) this.fault = { status: 'error', text: played.reason };
  }

  private traceLine(): string {
    const { game, task } = this;
    const { seed: _seed, ...line }: { seed?: unknown } = {
      ...game.report,
      ...task.protocol.traceFields?.(game.session.view),
    } as object;
    return `${jsonLine(task.forBot?.(line) ?? line)}\n`;
  }
}
