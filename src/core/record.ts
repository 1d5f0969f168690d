// A session written down as its setup and commands, for saves, replays and other threads, and played back from them.

import { accept, type Checked, orThrow, refuse } from './checked.js';
import type { Game, GameTypes } from './game.js';
import { type Rival, Session, type Sight, type Tally, type Turn, undoCostOf } from './session.js';
import { quote } from './text.js';

export const UNDO = 'undo';
export const REDO = 'redo';

/** A session as plain data. The state is left out, and is found again by playing the commands through the rules. */
export interface GameRecord<T extends GameTypes> {
  readonly setup: T['setup'];
  /** As the game formats them. */
  readonly commands: readonly string[];
  /** The commands after those, which were taken back and can be redone. */
  readonly undone: readonly string[];
  readonly tally: Tally;
  readonly rival?: RivalRecord | undefined;
}

/** A rival as plain data. The setup is that of the game which holds it. */
interface RivalRecord {
  readonly initials?: string | undefined;
  readonly sight?: Sight | undefined;
  readonly commands: readonly string[];
  readonly tally: Tally;
}

function rivalRecordOf<T extends GameTypes>({ session, ...rest }: Rival<T>): RivalRecord {
  const { commands, tally } = recordOf(session);
  return { ...rest, commands, tally };
}

export function recordOf<T extends GameTypes>(session: Session<T>): GameRecord<T> {
  const { game, setup, history, future, tally, rival } = session;
  const commandsOf = (turns: readonly Turn<T>[]): string[] =>
    turns.flatMap(({ made }) => (made ? [game.format(made.command)] : []));
  return {
    setup,
    commands: commandsOf(history),
    undone: commandsOf(future),
    tally,
    ...(rival && { rival: rivalRecordOf(rival) }),
  };
}

function playText<T extends GameTypes>(session: Session<T>, text: string): Checked<Session<T>> {
  const command = session.game.parse(text);
  return command === undefined ? refuse('It is not a command of this game.') : session.play(command);
}

/** Does one thing that a player can: a formatted command, `undo` or `redo`. */
export function perform<T extends GameTypes>(session: Session<T>, action: string): Checked<Session<T>> {
  if (action === UNDO) return session.undo();
  return action === REDO ? session.redo() : playText(session, action);
}

/** Plays a record back into a session. Throws an `InputError` if the rules refuse its setup. */
export function restore<T extends GameTypes>(
  game: Game<T>,
  { setup, commands, undone, tally, rival }: GameRecord<T>,
): Checked<Session<T>> {
  let session = Session.start(game, setup);
  let undos = 0;
  for (const [index, text] of [...commands, ...undone].entries()) {
    const next = playText(session, text);
    if (!next.ok) return refuse(`Command ${index + 1}, ${quote(text)}, is refused. ${next.reason}`);
    if (index >= commands.length && undoCostOf(game, next.value.turn)) undos++;
    session = next.value;
  }
  for (; undos > 0; undos--) session = orThrow(session.undo());
  return rival ? restoreRival(session.withTally(tally), rival) : accept(session.withTally(tally));
}

function restoreRival<T extends GameTypes>(
  own: Session<T>,
  { commands, tally, ...rest }: RivalRecord,
): Checked<Session<T>> {
  const session = restore(own.game, { setup: own.setup, commands, undone: [], tally });
  return session.ok
    ? accept(own.withRival({ ...rest, session: session.value }))
    : refuse(`In the rival's game: ${session.reason}`);
}

/** The session at its start and after each command. Those from before the game became practice are not practice. */
export function sessionsAlong<T extends GameTypes>({ game, setup, history, tally, rival }: Session<T>): Session<T>[] {
  let current = Session.start(game, setup).withRival(rival);
  return history.map(({ made }, index) => {
    if (made) current = orThrow(current.play(made.command));
    const isLate = index === history.length - 1 || current.result.moves > (tally.practiceAfter ?? 0);
    return isLate ? current.withTally(tally) : current;
  });
}

/** What a player could see of a game just after one command. */
export interface Moment<T extends GameTypes> {
  readonly view: T['view'];
  readonly events: readonly T['event'][];
  readonly result: T['result'];
  /** Absent at the start. */
  readonly command: T['command'] | undefined;
}

export function momentsOf<T extends GameTypes>({ game, history }: Session<T>): Moment<T>[] {
  return history.map(({ state, events, made }) => ({
    view: game.view(state),
    events,
    result: game.result(state),
    command: made?.command,
  }));
}

/** Tells the player what an undo from this session has taken back. */
export function undoInWords<T extends GameTypes>({ result: { moves } }: Session<T>): string {
  return moves > 0 ? `Took back move ${moves}.` : 'Took back the landing.';
}
