// Cuts a script's text into numbered lines without their comments, as the text arrives, and limits how much is read.

import { InputError } from '../core/checked.js';
import { plainTextFault } from '../core/files.js';
import { MEGABYTE } from '../core/numbers.js';
import { ScriptLine } from '../core/script-line.js';
import { grouped } from '../core/text.js';

/** What one game may read. These end an endless pipe; no real game comes near them. */
export const MAX_SCRIPT_BYTES = 2 * MEGABYTE;

const MAX_LINE_LENGTH = MEGABYTE;

const MAX_LINES = 100_000;

const LINE_END = /\r\n|\r|\n/;

/** A comment to the end of the line, or a block comment, which may end on a later line. */
const COMMENT = /#.*|\/\/.*|\/\*.*?(\*\/|$)/gs;
/** A path such as //server/share/board.txt, which only looks like a comment. */
const NETWORK_PATH = /^\/\/[^\s/]+\/.*\.\w+$/;

/** Takes the comments out of a script's lines, which it must be given in order. */
class Comments {
  /** The number of the line on which a comment began that is still open. */
  openSince: number | undefined;

  strip(line: string, number: number): string {
    const since = this.openSince;
    if (since === undefined && (!/[#/]/.test(line) || NETWORK_PATH.test(line))) return line;
    this.openSince = undefined;
    return (since === undefined ? line : `/*${line}`).replace(COMMENT, (_, close?: string, at?: number) => {
      if (close === '') this.openSince = at === 0 ? (since ?? number) : number;
      return ' ';
    });
  }
}

interface TextPiece {
  readonly text: string;
  readonly isLast: boolean;
}

/** Gives the next piece of a script's text, once there is one. */
export type TextSource = () => Promise<TextPiece>;

/** The lines of a script that have arrived. A script that is all at hand and one that trickles in are read alike. */
export class ScriptLines {
  /** No more text will come. */
  isComplete = false;
  private waiting: string[] = [];
  private taken = 0;
  private unfinished = '';
  private readonly comments = new Comments();
  private followsReturn = false;
  private current: ScriptLine | undefined;
  private spent = { lines: 0, bytes: 0 };

  constructor(private readonly maxBytes: number = MAX_SCRIPT_BYTES) {}

  static of(text: string): ScriptLines {
    const lines = new ScriptLines(text.length);
    lines.add({ text, isLast: true });
    return lines;
  }

  /** The number of the line on which a comment began that has not ended. */
  get openComment(): number | undefined {
    return this.comments.openSince;
  }

  add({ text, isLast }: TextPiece): void {
    const fault = this.current ? undefined : plainTextFault(this.unfinished + text);
    if (fault) throw new InputError(`The script cannot be read: ${fault}`);
    const parts = (this.unfinished + (this.followsReturn ? text.replace(/^\n/, '') : text)).split(LINE_END);
    if (text !== '') this.followsReturn = text.endsWith('\r');
    this.unfinished = parts.pop() ?? '';
    if ((isLast && this.unfinished !== '') || this.unfinished.length > MAX_LINE_LENGTH) parts.push(this.unfinished);
    this.waiting = this.waiting.slice(this.taken).concat(parts);
    this.taken = 0;
    this.isComplete = isLast;
  }

  /** The line that holds the next word, if that has arrived. */
  next(): ScriptLine | undefined {
    while (!this.current || this.current.isDone) {
      const text = this.waiting[this.taken];
      if (text === undefined) return undefined;
      this.taken++;
      this.current = this.lineOf(text);
    }
    return this.current;
  }

  /** Copies of the lines that have arrived but are still to be read, from the next word on. */
  *lookAhead(): Generator<ScriptLine> {
    const comments = Object.assign(new Comments(), this.comments);
    let number = this.current?.number ?? 0;
    const rest = this.current?.rest;
    if (rest) yield new ScriptLine(number, rest, rest);
    for (const raw of [...this.waiting.slice(this.taken), this.isComplete ? '' : this.unfinished]) {
      const line = new ScriptLine(++number, raw, comments.strip(raw, number));
      if (!line.isDone) yield line;
    }
  }

  /** Starts counting lines and bytes afresh, since the limits are for each game. */
  beginGame(): void {
    this.spent = { lines: 0, bytes: 0 };
  }

  private lineOf(text: string): ScriptLine {
    const number = (this.current?.number ?? 0) + 1;
    if (text.length > MAX_LINE_LENGTH)
      throw new InputError(`Line ${number} is longer than 1 MB, the limit for a line. Break it into shorter ones.`);
    this.spent.lines++;
    this.spent.bytes += text.length;
    if (this.spent.lines <= MAX_LINES && this.spent.bytes <= this.maxBytes)
      return new ScriptLine(number, text, this.comments.strip(text, number));
    const limits = `${grouped(MAX_LINES)} lines and ${MAX_SCRIPT_BYTES / MEGABYTE} MB`;
    throw new InputError(`Line ${number}: one game's script is at most ${limits}. Does the input never end?`);
  }
}

/** A script that is read only as far as it is needed. */
export class ScriptInput {
  readonly lines = new ScriptLines();

  constructor(private readonly source: TextSource) {}

  /** The line that holds the next word, or `undefined` at the end. */
  async next(): Promise<ScriptLine | undefined> {
    while (!this.lines.next() && !this.lines.isComplete) this.lines.add(await this.source());
    return this.lines.next();
  }
}
