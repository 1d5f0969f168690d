import type { Checked } from '../core/checked.js';
import { clamp } from '../core/numbers.js';
import type { Cancel, Clock } from '../core/platform.js';
import {
  type Answer,
  type Attributes,
  type ImageSupport,
  learn,
  QUESTIONS,
  supportOf,
  type TerminalFacts,
} from './image-support.js';
import type { Terminal } from './terminal.js';

/** At most this many frames with images may be on their way. Later ones are dropped until the terminal has caught up. */
const FRAMES_IN_FLIGHT = 2;
/**
 * How many milliseconds an answer is waited for: the first of all, the first to a frame, and a later one.
 * After that it is taken for lost, and one more frame may go.
 */
const PATIENCE = { first: 1000, firstFrame: 250, later: 5000 };
/** On leaving, an answer is given this many times as long as the slowest before it took. */
const LEAVING_MARGIN = 3;
/** Time to read an answer that is overdue, but may have arrived. */
const LEAST_LEAVING_MS = 200;
/** Finding out what a terminal can show takes at most this many rounds of questions. */
const OPENING_ROUNDS = 2;

export interface LinkEvents {
  /** An answer has come, or has been taken for lost. */
  changed(): void;
  /** The terminal may have printed a question in place of answering it. */
  needsRepaint(): void;
}

/** Asks the terminal what it can show, and keeps count of the answers that it owes. */
export class TerminalLink {
  private readonly facts: TerminalFacts = {};
  /** The facts as they stood at the end of the last round of answers, or when it was given up on. */
  private known: TerminalFacts | undefined;
  private answered = 0;
  /** When each question that has no answer yet was asked, the oldest first. */
  private owed: number[] = [];
  private slowestAnswerMs = 0;
  /** How many of the answers owed are not yet taken for lost. */
  private awaited = 0;
  /** No image may go until the size of a cell is known again. */
  private isMeasuring = false;
  private cancelWait: Cancel | undefined;
  private leave: (() => void) | undefined;

  constructor(
    private readonly terminal: Terminal,
    private readonly clock: Clock,
    private readonly events: LinkEvents,
  ) {}

  /** How images can be shown, or why not. Absent while an answer may still come. */
  get support(): Checked<ImageSupport> | undefined {
    return this.known && supportOf(this.known, this.terminal.size);
  }

  get isBehind(): boolean {
    return this.leave !== undefined || this.isMeasuring || this.awaited >= FRAMES_IN_FLIGHT;
  }

  open(): void {
    this.ask(QUESTIONS.cellSize);
  }

  /** The font may have changed with the window. */
  resized(): void {
    if (!this.facts.hasKitty && !this.facts.attributes?.hasSixel) return;
    this.isMeasuring = true;
    this.ask(QUESTIONS.cellSize);
  }

  /** Sends the questions, and then one whose answer tells that the terminal has dealt with all that came before. */
  ask(questions: string = ''): void {
    if (this.leave) return;
    this.terminal.write(questions + QUESTIONS.attributes);
    this.owed.push(this.clock.now());
    this.setAwaited(this.awaited + 1);
  }

  hear(answer: Answer): void {
    learn(this.facts, answer);
    if (answer.kind !== 'attributes') return;
    this.answered++;
    const now = this.clock.now();
    this.slowestAnswerMs = Math.max(this.slowestAnswerMs, now - (this.owed.shift() ?? now));
    const questions = this.answered === 1 && !this.leave ? this.questionsAfter(answer) : '';
    if (questions) this.ask(questions);
    else this.known = { ...this.facts };
    if (questions.includes(QUESTIONS.kitty)) this.events.needsRepaint();
    if (!this.leave) {
      this.setAwaited(Math.max(0, this.awaited - 1));
      this.events.changed();
    } else if (this.owed.length === 0) this.leaveNow();
  }

  /**
   * Runs `leave` once no answer is owed that the shell would get as keys, or once the last is long overdue.
   * A later call replaces a `leave` that is still waiting.
   */
  whenQuiet(leave: () => void): void {
    const lastAsked = this.owed.at(-1);
    this.cancelWait?.();
    this.leave = leave;
    if (lastAsked === undefined) this.leaveNow();
    else this.cancelWait = this.clock.after(this.msUntilOverdue(lastAsked), () => this.leaveNow());
  }

  /** The second round of questions. Kitty's question waits for it, because tmux and screen would take that for a title. */
  private questionsAfter({ isVt220, hasSixel }: Attributes): string {
    if (this.facts.hasKitty) return '';
    return (isVt220 ? QUESTIONS.kitty : '') + (hasSixel ? QUESTIONS.sixelColours : '');
  }

  private msUntilOverdue(askedAt: number): number {
    const allowed = clamp(LEAVING_MARGIN * this.slowestAnswerMs, PATIENCE.first, PATIENCE.later);
    return Math.max(LEAST_LEAVING_MS, askedAt + allowed - this.clock.now());
  }

  private leaveNow(): void {
    const { leave } = this;
    this.leave = undefined;
    this.owed = [];
    this.setAwaited(0);
    leave?.();
  }

  private setAwaited(count: number): void {
    const framePatience = this.answered > OPENING_ROUNDS ? PATIENCE.later : PATIENCE.firstFrame;
    this.awaited = count;
    this.isMeasuring &&= count > 0;
    this.cancelWait?.();
    if (count > 0) this.cancelWait = this.clock.after(this.known ? framePatience : PATIENCE.first, () => this.giveUp());
  }

  private giveUp(): void {
    this.known ??= { ...this.facts };
    this.isMeasuring = false;
    this.awaited = Math.min(this.awaited, FRAMES_IN_FLIGHT) - 1;
    this.events.changed();
  }
}
