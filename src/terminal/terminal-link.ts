// The conversation with a terminal about images: the questions that it is asked, its answers, what follows from them,
// and which answers it still owes. See xterm's "Control Sequences", and kitty's graphics protocol.

import { accept, type Checked, refuse } from '../core/checked.js';
import { clamp, type Range } from '../core/numbers.js';
import type { Cancel, Clock } from '../core/platform.js';
import type { Extent } from '../drawing/raster.js';
import { nameIn, type TerminalName } from './terminal-names.js';

const QUESTIONS = {
  /** Tries an image of one pixel, and shows nothing. */
  kitty: '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\',
  /** Some terminals tell only the size of their window. */
  cellSize: '\x1b[14t\x1b[16t',
  name: '\x1b[>0q',
  sixelColours: '\x1b[?1;1;0S',
  /** Every terminal answers this, and in order. So once it has, it has dealt with all that was sent before. */
  attributes: '\x1b[c',
} as const;

interface Attributes {
  /** The terminal calls itself a VT220 or later. tmux, screen, the Linux console and Apple's Terminal do not. */
  readonly isVt220: boolean;
  readonly hasSixel: boolean;
  /** The answer is that of a tmux built with sixel, which says nothing of the terminal around it. */
  readonly isTmux: boolean;
}

export type Answer =
  | { readonly kind: 'kitty' }
  | { readonly kind: 'name'; readonly name: TerminalName | undefined }
  | { readonly kind: 'cell' | 'window'; readonly size: Extent }
  | { readonly kind: 'colours'; readonly count: number }
  | ({ readonly kind: 'attributes' } & Attributes);

/** An answer, or any start of one. */
const ANSWER_START =
  /^\x1b(?:_(?:G(?:i(?:=\d*(?:;(?:OK?|E[A-Z]*(?::[ -~]*)?)?(?:\x1b|\x1b\\.*)?)?)?)?)?|\[(?:\?[\d;]*(?:[cS].*)?|[46](?:;[\d;]*(?:t.*)?)?)?)$/s;

/** A name, or any start of one but the shortest, which is far more often Escape and then the letter P. */
const NAME_START = /^\x1bP>(?:\|[ -~]{0,200}(?:\x1b|\x1b\\.*)?)?$/s;

export function startsAnswer(text: string): boolean {
  return ANSWER_START.test(text) || NAME_START.test(text);
}

const VT220 = 62;
const TMUX_WITH_SIXEL = '1;2;4';

/** The first number is the kind of terminal, and the rest are what it can do. */
function attributesOf(numbers: string): Attributes {
  const [kind, ...features] = numbers.split(';');
  return { isVt220: Number(kind) >= VT220, hasSixel: features.includes('4'), isTmux: numbers === TMUX_WITH_SIXEL };
}

export function answerOf(sequence: string): Answer | undefined {
  if (sequence === '\x1b_Gi=31;OK\x1b\\') return { kind: 'kitty' };
  if (/^\x1bP>\|.*\x1b\\$/s.test(sequence)) return { kind: 'name', name: nameIn(sequence.slice(4)) };
  const [, code, height, width] = /^\x1b\[([46]);(\d+);(\d+)t$/.exec(sequence) ?? [];
  if (code) return { kind: code === '6' ? 'cell' : 'window', size: { width: Number(width), height: Number(height) } };
  const count = /^\x1b\[\?1;0;(\d+)S$/.exec(sequence)?.[1];
  if (count) return { kind: 'colours', count: Number(count) };
  const attributes = /^\x1b\[\?([\d;]*)c$/.exec(sequence)?.[1];
  return attributes === undefined ? undefined : { kind: 'attributes', ...attributesOf(attributes) };
}

const CELL_SIDES: Range = { min: 4, max: 100 };
/** kitty scales an image to its cells, so any size will do where it does not tell. */
const USUAL_CELL: Extent = { width: 10, height: 20 };
/** In a window of more pixels than this, kitty is sent images of half the size. */
const MAX_WINDOW_PIXELS = 2.5e6;
export const SIXEL_COLOURS = 256;

export interface ImageSupport {
  readonly protocol: 'kitty' | 'sixel';
  /** The pixels of an image that one character cell holds. */
  readonly cell: Extent;
  readonly name?: TerminalName | undefined;
}

/** What the terminal has told so far. */
interface TerminalFacts {
  hasKitty?: boolean;
  name?: TerminalName | undefined;
  attributes?: Attributes;
  cell?: Extent;
  window?: Extent;
  colours?: number;
}

export function learn(facts: TerminalFacts, answer: Answer): void {
  if (answer.kind === 'kitty') facts.hasKitty = true;
  else if (answer.kind === 'attributes') facts.attributes = answer;
  else if (answer.kind === 'name') facts.name = answer.name;
  else if (answer.kind === 'colours') facts.colours = answer.count;
  else facts[answer.kind] = answer.size;
}

function cellOf({ cell, window }: TerminalFacts, size: Extent): Extent | undefined {
  const shared = window && {
    width: Math.floor(window.width / size.width),
    height: Math.floor(window.height / size.height),
  };
  const isSane = (side: number): boolean => side >= CELL_SIDES.min && side <= CELL_SIDES.max;
  return [cell, shared].find((found) => found && isSane(found.width) && isSane(found.height));
}

function kittySupport(cell: Extent, size: Extent): ImageSupport {
  const shrink = cell.width * size.width * cell.height * size.height > MAX_WINDOW_PIXELS ? 2 : 1;
  return {
    protocol: 'kitty',
    cell: { width: Math.round(cell.width / shrink), height: Math.round(cell.height / shrink) },
  };
}

/** How images can be shown in a window of `size` cells, or why they cannot. */
export function supportOf(facts: TerminalFacts, size: Extent): Checked<ImageSupport> {
  const { hasKitty, name, attributes, colours = SIXEL_COLOURS } = facts;
  const cell = cellOf(facts, size);
  if (hasKitty) return accept({ ...kittySupport(cell ?? USUAL_CELL, size), name });
  if (!attributes) return refuse('the terminal has not said whether it shows them');
  if (attributes.isTmux) return refuse('tmux does not tell whether the terminal around it shows them');
  if (!attributes.hasSixel) return refuse('this terminal has neither kitty nor sixel graphics');
  if (colours < SIXEL_COLOURS) return refuse(`its sixel has ${colours} colours, and ${SIXEL_COLOURS} are needed`);
  return cell ? accept({ protocol: 'sixel', cell, name }) : refuse('the terminal does not tell the size of its cells');
}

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

interface LinkEvents {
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
    private readonly terminal: { readonly size: Extent; write(text: string): void },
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
    return (isVt220 ? QUESTIONS.name + QUESTIONS.kitty : '') + (hasSixel ? QUESTIONS.sixelColours : '');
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
