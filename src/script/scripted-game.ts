// Plays one game from the lines of a script. Piped play, grading and the library all go through `ScriptedGame`.

import { InputError, refuse } from '../core/checked.js';
import type { GameTypes } from '../core/game.js';
import type { LineNote, Meaning, Reader, Report, TextProtocol } from '../core/protocol.js';
import { UNDO } from '../core/record.js';
import { NOT_A_COMMAND, type ScriptLine, words } from '../core/script-line.js';
import type { Rival, Session } from '../core/session.js';
import { grouped, shorten } from '../core/text.js';
import { checkRejectionLimit, LABEL, leftOverAfter, OPEN_COMMENT, UNDO_IN_GRADING, Warnings } from './line-notes.js';
import { ScriptLines } from './script-lines.js';
import { LineTidier, type TidyLine } from './tidy/line-tidier.js';

const QUIT = words('quit');
const TAKE_BACK = words(UNDO);
export const YES = words('y|yes');
export const NO = words('n|no|q|quit');
const MAX_MOVES = 100_000;

/** The fields that every result object has besides the game's own. */
export interface Played {
  readonly practice: boolean;
  readonly rejected: readonly LineNote[];
  /** The lines that were played in one way, but may have meant another. */
  readonly warnings: readonly LineNote[];
  /** In a challenge, how its sender did. */
  readonly rival?: RivalReport;
}

interface RivalReport {
  readonly outcome: string;
  readonly moves: number;
  readonly score: number;
  readonly practice: boolean;
  readonly hints: number;
  readonly scripted: boolean;
  readonly initials: string | null;
}

function rivalReport<T extends GameTypes>(protocol: TextProtocol<T>, { session, initials }: Rival<T>): RivalReport {
  const { outcome, moves, score = 0 } = protocol.report(session);
  const { hints, scripted } = session.tally;
  return { outcome, moves, score, practice: session.isPractice, hints, scripted, initials: initials ?? null };
}

/** The result object of `--json`. */
export type FullReport<T extends GameTypes> = Report<T> & Played;

/** What differs between playing a script, grading it and replaying it. */
export interface ScriptHooks<T extends GameTypes> {
  /** Whether the script may undo. If not, no history is kept, so a game of any length takes little memory. */
  readonly mayUndo?: boolean;
  /** Called with the first line. Returns true if that line gave initials, and so is not to be played. */
  takesFirstLine?(line: ScriptLine): boolean;
  /** Called with each command that the rules took, for a caller that needs them from a game with no history. */
  obeyed?(command: T['command']): void;
  played?(game: ScriptedGame<T>): void;
  undid?(game: ScriptedGame<T>, undone: Session<T>): void;
  rejected?(rejection: LineNote, game: ScriptedGame<T>): void;
}

/** Plays the lines of a script into one session, until the game ends or the script quits. */
export class ScriptedGame<T extends GameTypes> {
  /** Something other than an answer to "play again?" follows the game's end. */
  hasLeftovers = false;
  private readonly reader: Reader<T>;
  private readonly tidier: LineTidier;
  private readonly warnings = new Warnings();
  /** The line that is being played, already tidied. */
  private line: ScriptLine | undefined;
  private moves: number;
  private hasQuit = false;

  constructor(
    private readonly protocol: TextProtocol<T>,
    public session: Session<T>,
    private readonly hooks: ScriptHooks<T> = {},
    readonly rejected: LineNote[] = [],
  ) {
    this.reader = protocol.reader();
    this.tidier = new LineTidier(protocol.vocabulary);
    this.moves = session.result.moves;
  }

  get isDone(): boolean {
    return this.hasQuit || this.session.isOver;
  }

  get report(): FullReport<T> {
    return this.reportWith(this.protocol.report(this.session));
  }

  /** A game's own result, with the fields that all games share. */
  reportWith(own: Report<T>): FullReport<T> {
    const { isPractice: practice, rival } = this.session;
    const report = { ...own, practice, rejected: this.rejected, warnings: this.warnings.list };
    return rival ? { ...report, rival: rivalReport(this.protocol, rival) } : report;
  }

  /** Plays the lines that have arrived. Whatever follows the game's end stays in them. */
  play(lines: ScriptLines): void {
    while (!this.isDone) {
      const line = lines.next();
      if (!line) return;
      if (line === this.line) this.playWord(line);
      else this.beginLine(line);
    }
  }

  /** Notes what was left unfinished or unplayed, once the game is done or no more lines will come. */
  close(lines: ScriptLines): void {
    const unfinished = this.reader.end?.();
    if (unfinished) this.reject(unfinished);
    const { openComment } = lines;
    if (openComment && !this.isDone) this.warnings.add({ line: openComment, text: '/*', reason: OPEN_COMMENT });
    if (this.session.isOver && !this.hasLeftovers) this.findLeftovers(lines);
  }

  private beginLine(line: ScriptLine): void {
    const isAnswer = this.line === undefined && this.hooks.takesFirstLine?.(line);
    const { code, skipped, doubt }: Partial<TidyLine> = isAnswer ? {} : this.tidier.tidy(line.rest);
    this.line = line;
    this.warnings.beginLine(line, code ?? '');
    line.replaceRest(code ?? '');
    if (doubt) this.warnings.addForLine(doubt);
    if (!skipped) return;
    const reason = skipped.isLabel ? LABEL : this.reader.explain(skipped.text, this.session);
    this.reject({ line: line.number, text: skipped.text, reason });
  }

  private playWord(line: ScriptLine): void {
    if (line.take(QUIT)) this.hasQuit = true;
    else if (line.peek(TAKE_BACK)) this.undo(line);
    else this.obey(this.reader.read(line, this.session), line);
  }

  private undo(line: ScriptLine): void {
    const text = line.takeWord();
    const earlier = this.hooks.mayUndo
      ? this.session.undo()
      : refuse('A script that is graded cannot take back a move.');
    if (!this.hooks.mayUndo) this.warnings.addForLine(UNDO_IN_GRADING);
    if (!earlier.ok) {
      this.reject({ line: line.number, text, reason: earlier.reason });
      return;
    }
    const undone = this.session;
    this.session = earlier.value;
    this.moves = this.session.result.moves;
    this.hooks.undid?.(this, undone);
  }

  private obey(meaning: Meaning<T>, line: ScriptLine): void {
    if ('reason' in meaning) {
      this.reject(meaning);
      return;
    }
    const { text, selected, doubt } = meaning;
    if (doubt) this.warnings.add({ line: line.number, text, reason: doubt });
    if (selected !== this.session.tally.selected) this.session = this.session.withTally({ selected });
    if (meaning.isEcho) this.hooks.played?.(this);
    for (const command of meaning.commands) {
      const isPlayed = this.session.isOver ? this.leaveOver(line.number, text) : this.advance(command, line, text);
      if (!isPlayed && meaning.leadsLine) line.takeRest();
      if (!isPlayed) return;
    }
  }

  private advance(command: T['command'], line: ScriptLine, text: string): boolean {
    const next = this.session.play(command);
    if (!next.ok) {
      this.reject({ line: line.number, text, reason: next.reason });
      return false;
    }
    if (this.session.game.isMove(command) && ++this.moves > MAX_MOVES)
      throw new InputError(
        `Line ${line.number}: a game takes at most ${grouped(MAX_MOVES)} moves. Shorten the script.`,
      );
    const session = this.hooks.mayUndo ? next.value : next.value.withoutHistory();
    this.session = session.tally.scripted ? session : session.withTally({ scripted: true });
    this.warnings.notePlayed();
    this.hooks.obeyed?.(command);
    this.hooks.played?.(this);
    return true;
  }

  private leaveOver(line: number, text: string): false {
    this.hasLeftovers = true;
    this.warnings.add({ line, text, reason: leftOverAfter(this.moves) });
    return false;
  }

  /** Warns of moves after the game's end. Only lines that have arrived count, since a result never waits for more. */
  private findLeftovers(lines: ScriptLines): void {
    for (const line of lines.lookAhead()) {
      const { code, hasMoves } = this.tidier.tidy(line.rest);
      const text = line.rest.replaceAll(NOT_A_COMMAND, '');
      line.replaceRest(code);
      if (line.peek(YES) || (line.take(NO) && line.isDone)) return;
      if (hasMoves) return void this.leaveOver(line.number, text);
    }
  }

  private reject({ line, text, reason }: LineNote): void {
    const rejection = { line, text: shorten(text), reason };
    this.rejected.push(rejection);
    this.warnings.noteRejected(rejection);
    this.hooks.rejected?.(rejection, this);
  }
}

export interface WholeScript<T extends GameTypes> extends Pick<ScriptHooks<T>, 'obeyed'> {
  readonly protocol: TextProtocol<T>;
  readonly session: Session<T>;
  readonly mayUndo: boolean;
}

/** A game that prints nothing, and throws an `InputError` past a limit. */
export function silentGame<T extends GameTypes>({
  protocol,
  session,
  mayUndo,
  obeyed,
}: WholeScript<T>): ScriptedGame<T> {
  return new ScriptedGame(protocol, session, {
    mayUndo,
    obeyed,
    takesFirstLine: protocol.isInitials,
    rejected: (rejection, { rejected }) => checkRejectionLimit(rejection, rejected.length, false),
  });
}

/** Plays the first game of a script that is all at hand. */
export function playWhole<T extends GameTypes>(options: WholeScript<T>, text: string): ScriptedGame<T> {
  const game = silentGame(options);
  const lines = ScriptLines.of(text);
  game.play(lines);
  game.close(lines);
  return game;
}
