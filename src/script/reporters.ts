import type { GameTypes } from '../core/game.js';
import { counted, jsonLine } from '../core/text.js';
import type { Dialect, Opening } from './dialect.js';
import type { Output } from './output.js';
import type { ScriptedGame } from './scripted-game.js';

/** One way to print a scripted game. It has a method for each moment at which it has something to say. */
export interface Reporter<T extends GameTypes> {
  began?(game: ScriptedGame<T>): void;
  played?(game: ScriptedGame<T>): void;
  rejected?(game: ScriptedGame<T>): void;
  /** A line has been played, and the game goes on. */
  waits?(game: ScriptedGame<T>): void;
  ended?(game: ScriptedGame<T>): void;
  /** For a person to read, beside the results. */
  remarks?(text: string): void;
}

export function jsonReporter<T extends GameTypes>(output: Output): Reporter<T> {
  return { ended: (game) => output.out(`${jsonLine(game.report)}\n`) };
}

export function transcriptReporter<T extends GameTypes>(
  dialect: Dialect<T>,
  opening: Opening<T>,
  output: Output,
  isTyped: boolean,
): Reporter<T> {
  const say = (text: string): void => output.out(`${text}\n`);
  const show = ({ session }: ScriptedGame<T>): string => `\n${dialect.picture(session.view)}\n`;
  return {
    began: (game) => say(`${dialect.heading(game.session.setup)}\n${show(game)}`),
    played: ({ session }) => say(dialect.narrate(session, opening.initials)),
    waits: isTyped ? (game) => say(show(game)) : undefined,
    ended: (game) =>
      say(`${show(game)}\n${dialect.summary(game.session)}\n${counted(game.rejected.length, 'command')} rejected.`),
    remarks: say,
  };
}
