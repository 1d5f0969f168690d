import type { Advisor } from '../core/advice.js';
import type { Checked } from '../core/checked.js';
import { displayPath } from '../core/files.js';
import type { GameTypes } from '../core/game.js';
import type { Clock } from '../core/platform.js';
import { REDO, UNDO, undoInWords } from '../core/record.js';
import { FREE_HINTS, type Session } from '../core/session.js';
import type { GameSaver, WrittenSave } from '../storage/save-files.js';
import type { TimeLimit } from '../terminal/play/game-ui.js';
import type { DailyTry } from './daily-try.js';
import { Hints } from './hints.js';
import type { Notice } from './notice.js';
import { Stopwatch } from './stopwatch.js';

interface LiveGameParts<T extends GameTypes> {
  readonly session: Session<T>;
  readonly clock: Clock;
  readonly advisor: Advisor<T>;
  readonly saver: GameSaver<T>;
  readonly timeLimit: TimeLimit<T> | undefined;
  readonly daily: DailyTry<T> | undefined;
  /** The game is over, or the player has left it. */
  finished(session: Session<T>): void;
}

export interface LiveGameEvents<T extends GameTypes> {
  /** Something on screen is out of date. */
  changed(): void;
  notify(notice: Notice): void;
  advised(command: T['command']): void;
}

/** A session on screen, with its clock, hints and autosave. A screen gets its view, and may send it commands. */
export class LiveGame<T extends GameTypes> {
  readonly hints: Hints<T>;
  private readonly stopwatch: Stopwatch;
  private session: Session<T>;

  constructor(
    private readonly parts: LiveGameParts<T>,
    private readonly listener: LiveGameEvents<T>,
  ) {
    const { session, clock, advisor, timeLimit } = parts;
    this.session = session;
    this.stopwatch = new Stopwatch(clock, session.tally.elapsedMs, timeLimit?.ms, () => this.checkTime());
    this.hints = new Hints(advisor, clock, {
      session: () => this.session,
      advised: (command) => (command === undefined ? listener.changed() : listener.advised(command)),
      play: (command) => this.send(command),
    });
  }

  get view(): T['view'] {
    return this.session.view;
  }

  /** What the last command did. */
  get events(): readonly T['event'][] {
    return this.session.turn.events;
  }

  get isPractice(): boolean {
    return this.session.isPractice;
  }

  /** It is a day's game, and that day does not count yet and still can. */
  get isDayAtStake(): boolean {
    return this.parts.daily?.isAtStake === true;
  }

  get hasFreeHint(): boolean {
    return this.session.tally.hints < FREE_HINTS;
  }

  get isPracticeAfterUndo(): boolean {
    const earlier = this.session.undo();
    return earlier.ok && earlier.value.isPractice;
  }

  get secondsLeft(): number | undefined {
    return this.stopwatch.secondsLeft;
  }

  send(command: T['command']): void {
    this.advance(this.session.play(command), this.session.game.format(command));
  }

  undo(): void {
    this.listener.notify({ text: `${undoInWords(this.session)} Press r to redo it.` });
    this.advance(this.session.undo(), UNDO);
  }

  redo(): void {
    this.advance(this.session.redo(), REDO);
  }

  showHint(): void {
    this.record(this.session.withTally({ hints: this.session.tally.hints + 1 }));
    this.parts.daily?.addHelp('hint');
    this.hints.start('hint');
  }

  startAutopilot(): void {
    this.record(this.session.withTally({ assisted: true }));
    this.parts.daily?.addHelp('autopilot');
    this.hints.start('autopilot');
  }

  save(): void {
    this.listener.notify(savedNotice(this.parts.saver.save(this.withTime(this.session))));
  }

  leave(): void {
    this.parts.finished(this.session);
  }

  setClockRunning(isRunning: boolean): void {
    this.stopwatch.setRunning(isRunning);
  }

  /** Ends the game if its time is up. */
  checkTime(): void {
    const { timeLimit } = this.parts;
    if (timeLimit && this.secondsLeft === 0) this.send(timeLimit.command);
    else this.listener.changed();
  }

  /** The game goes off the screen. Gives the words that say how to go on with it, if it has an autosave. */
  close(): string {
    this.stopwatch.setRunning(false);
    this.hints.stop();
    const isKept = this.parts.saver.leave(this.withTime(this.session));
    return isKept ? `Your game is kept. To go on with it: ${this.session.game.name} resume` : '';
  }

  private withTime(session: Session<T>): Session<T> {
    return session.withTally({ elapsedMs: this.stopwatch.elapsedMs, selected: undefined });
  }

  private record(session: Session<T>, action?: string): void {
    this.session = this.withTime(session);
    const warning = this.parts.saver.autosave(this.session, action);
    if (warning) this.listener.notify({ text: warning, tone: 'warn' });
  }

  private advance(next: Checked<Session<T>>, action: string): void {
    if (next.ok) {
      this.record(next.value, action);
      this.hints.moved(action);
    } else {
      this.listener.notify({ text: next.reason, tone: 'bad' });
      this.hints.stop();
    }
    if (this.session.isOver) this.parts.finished(this.session);
    this.listener.changed();
  }
}

export function savedNotice(saved: Checked<WrittenSave>): Notice {
  if (!saved.ok) return { text: saved.reason, tone: 'bad' };
  return { text: `Saved as ${displayPath(saved.value.path)} ${saved.value.note ?? ''}`.trim(), tone: 'good' };
}
