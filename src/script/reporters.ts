// The ways to print a scripted game: as a transcript, as one JSON result, or as a trace with a JSON line for each step.

import type { GameTypes } from '../core/game.js';
import type { Output } from '../core/platform.js';
import type { TextProtocol } from '../core/protocol.js';
import { sessionsAlong, undoInWords } from '../core/record.js';
import { challengeInWords, partingOf, verdictOn } from '../core/rival.js';
import type { Session } from '../core/session.js';
import { counted, jsonLine } from '../core/text.js';
import { formatWarning } from './line-notes.js';
import { ScriptedGame } from './scripted-game.js';

/** A reporter has a method for each moment at which it has something to say. */
export interface Reporter<T extends GameTypes> {
  began?(game: ScriptedGame<T>): void;
  played?(game: ScriptedGame<T>): void;
  undid?(game: ScriptedGame<T>, undone: Session<T>): void;
  rejected?(game: ScriptedGame<T>): void;
  /** A line has been played, and the game goes on. */
  waits?(game: ScriptedGame<T>): void;
  ended?(game: ScriptedGame<T>): void;
  /** Prints text for a person to read beside the results. The JSON reporters leave it out. */
  remarks?(text: string): void;
}

export function jsonReporter<T extends GameTypes>(output: Output): Reporter<T> {
  return { ended: (game) => output.out(`${jsonLine(game.report)}\n`) };
}

export function traceReporter<T extends GameTypes>(protocol: TextProtocol<T>, output: Output): Reporter<T> {
  const line = (game: ScriptedGame<T>): void =>
    output.out(`${jsonLine({ ...game.report, ...protocol.traceFields?.(game.session.view) })}\n`);
  return { began: line, played: line, undid: line, rejected: line };
}

function countsOf<T extends GameTypes>({ report: { rejected, warnings } }: ScriptedGame<T>): string {
  const lines = warnings.map((warning) => `Warning: ${formatWarning(warning)}`);
  return [`${counted(rejected.length, 'command')} rejected.`, ...lines].join('\n');
}

function challengeLine<T extends GameTypes>({ rival }: Session<T>): string {
  return rival ? `${challengeInWords(rival)}\n` : '';
}

function verdictLine<T extends GameTypes>(session: Session<T>): string {
  const { rival, isOver } = session;
  const parting = rival && isOver && partingOf(session, rival.session);
  return rival ? `${verdictOn(rival, session)}${parting ? ` You parted at move ${parting.move}.` : ''}\n` : '';
}

/** Who a transcript is written for. */
export interface Audience {
  /** A function, since a script may give the initials after its game has begun. */
  initials(): string | undefined;
  readonly isTyped: boolean;
  /** Describe the game in words, since a screen reader can make nothing of a map. */
  readonly wantsWords: boolean;
}

export function transcriptReporter<T extends GameTypes>(
  protocol: TextProtocol<T>,
  { initials, isTyped, wantsWords }: Audience,
  output: Output,
): Reporter<T> {
  const say = (text: string): void => output.out(`${text}\n`);
  const show = ({ session }: ScriptedGame<T>): string =>
    `\n${wantsWords ? protocol.inWords(session.view) : protocol.mapText(session.view)}\n`;
  return {
    began: (game) => say(`${protocol.heading(game.session.setup)}\n${challengeLine(game.session)}${show(game)}`),
    played: ({ session }) => say(protocol.narrate(session, initials())),
    undid: ({ session }, undone) =>
      say(`${undoInWords(undone)}${session.isPractice ? ' The game is now practice.' : ''}`),
    waits: isTyped ? (game) => say(show(game)) : undefined,
    ended: (game) =>
      say(`${show(game)}\n${protocol.summary(game.session)}\n${verdictLine(game.session)}${countsOf(game)}`),
    remarks: say,
  };
}

/** Prints a game that was played earlier, as if it were being played now. */
export function reportAgain<T extends GameTypes>(
  protocol: TextProtocol<T>,
  session: Session<T>,
  reporter: Reporter<T>,
): void {
  const [first = session, ...later] = sessionsAlong(session);
  const game = new ScriptedGame(protocol, first);
  reporter.began?.(game);
  for (const current of later) {
    game.session = current;
    reporter.played?.(game);
  }
  reporter.ended?.(game);
}
