import type { GameTypes } from '../core/game.js';
import type { Session } from '../core/session.js';
import { checkRejectionLimit } from './rejections.js';
import { ScriptLines } from './script-lines.js';
import { ScriptedGame, type ScriptHooks } from './scripted-game.js';
import type { TextProtocol } from './text-protocol.js';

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
