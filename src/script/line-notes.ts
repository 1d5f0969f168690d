// What is said about a script's lines. A rejection is a command that was not played. A warning is a line that was
// played in one way, but may have meant another.

import { InputError } from '../core/checked.js';
import type { LineNote } from '../core/protocol.js';
import { NOT_A_COMMAND, type ScriptLine } from '../core/script-line.js';
import { grouped, quote, shorten } from '../core/text.js';
import { SPACES } from './tidy/prose.js';

const MAX_REJECTIONS = 1000;

/** Later warnings are dropped, since a script with so many only repeats the same few. */
const MAX_WARNINGS = 100;

export function formatRejection({ line, text, reason }: LineNote): string {
  return `Line ${line}: ${quote(text)} is rejected. ${reason}`;
}

/** Stops a script at its first rejection under `--strict`, and at its 1,000th in any case. */
export function checkRejectionLimit(rejection: LineNote, count: number, isStrict: boolean): void {
  if (isStrict) throw new InputError(`${formatRejection(rejection)} Stopped, because of --strict.`);
  if (count < MAX_REJECTIONS) return;
  const stop = `Stopped after ${grouped(MAX_REJECTIONS)} rejected commands. Is this a script for this game?`;
  throw new InputError(`${formatRejection(rejection)} ${stop}`);
}

export const LABEL = 'It was taken for a label, and not played.';
export const OPEN_COMMENT = 'The comment that begins here never ends, so nothing after it was played. End it with */.';
export const UNDO_IN_GRADING =
  'undo is not allowed in grading, so the move before it stands. Delete both from the script.';

const LEFT_OVER = 'so the moves left over were not played. Check the route, or delete them.';

export function leftOverAfter(moves: number): string {
  return `The game ended at move ${grouped(moves)}, ${LEFT_OVER}`;
}

export function isAboutLeftOver({ reason }: LineNote): boolean {
  return reason.endsWith(LEFT_OVER);
}

export function formatWarning({ line, text, reason }: LineNote): string {
  return `Line ${line}: ${quote(text)}. ${reason}`;
}

/** Gathers the warnings of one game, and adds one for a line that was partly played and partly rejected. */
export class Warnings {
  readonly list: LineNote[] = [];
  private line = { number: 0, text: '', code: '' };
  private rejectedWord: string | undefined;
  private hasPlayed = false;
  private hasWarned = false;

  /** `code` is the line after tidying. */
  beginLine({ number, rest }: ScriptLine, code: string): void {
    this.line = { number, text: rest, code };
    this.rejectedWord = undefined;
    this.hasPlayed = false;
    this.hasWarned = false;
  }

  add({ line, text, reason }: LineNote): void {
    if (this.list.length < MAX_WARNINGS) this.list.push({ line, text: shorten(text), reason });
  }

  addForLine(reason: string): void {
    if (!this.hasWarned) this.add({ line: this.line.number, text: this.line.text, reason });
    this.hasWarned = true;
  }

  notePlayed(): void {
    this.hasPlayed = true;
    this.warnIfMixed();
  }

  noteRejected({ line, text }: LineNote): void {
    if (line === this.line.number) this.rejectedWord ??= text;
    this.warnIfMixed();
  }

  private warnIfMixed(): void {
    if (!this.hasPlayed || this.rejectedWord === undefined || this.hasWarned) return;
    const commands = this.line.code
      .split(SPACES)
      .filter((word) => !word.startsWith(NOT_A_COMMAND) && word !== this.rejectedWord);
    const reading = `It was read as ${quote(commands.join(' ').trim())}, without ${quote(this.rejectedWord)}.`;
    this.addForLine(`${reading} Correct what was meant as a move, and put # before the rest.`);
  }
}
