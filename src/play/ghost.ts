// A rival's game, played alongside the player's own, move for move.

import type { GameTypes } from '../core/game.js';
import { type Moment, momentsOf } from '../core/record.js';
import { nameOf } from '../core/rival.js';
import type { Rival, Session } from '../core/session.js';

/** The first command that two games do not share. */
export interface Parting<T extends GameTypes> {
  /** The number of the move, from 1. */
  readonly move: number;
  /** Both games, just before it. */
  readonly view: T['view'];
  /** What the player did there. */
  readonly command: T['command'];
}

/** What a map shows of a rival. */
export interface Ghost<T extends GameTypes> {
  readonly name: string;
  /** The rival's game after as many moves as the player has made, or at its end. */
  readonly view: T['view'];
  /** What the rival's moves have done so far. */
  events(): T['event'][];
  /** Absent until the two games have parted. */
  readonly parting?: Parting<T> | undefined;
}

/** A game at its start and after each move, with any landings and switches that followed the move. */
export function momentsByMove<T extends GameTypes>(session: Session<T>): Moment<T>[] {
  const byMove: Moment<T>[] = [];
  for (const moment of momentsOf(session)) byMove[moment.result.moves] = moment;
  return byMove;
}

export function partingOf<T extends GameTypes>(own: Session<T>, other: Session<T>): Parting<T> | undefined {
  const { game } = own;
  const theirs = other.history;
  for (const [index, { made }] of own.history.entries()) {
    const rivals = theirs[index]?.made;
    if (!made || !rivals || game.format(made.command) === game.format(rivals.command)) continue;
    const { state } = made.after;
    return { move: game.result(state).moves + 1, view: game.view(state), command: made.command };
  }
  return undefined;
}

export class Race<T extends GameTypes> {
  private readonly moments: readonly Moment<T>[];

  constructor(private readonly rival: Rival<T>) {
    this.moments = momentsByMove(rival.session);
  }

  ghostAt(move: number, parting: Parting<T> | undefined): Ghost<T> {
    const { view } = this.moments[Math.min(move, this.moments.length - 1)] as Moment<T>;
    const events = (): T['event'][] => this.moments.slice(1, move + 1).flatMap((moment) => moment.events);
    return { name: nameOf(this.rival), view, events, parting: parting && move >= parting.move ? parting : undefined };
  }

  ghostBeside(session: Session<T>): Ghost<T> {
    return this.ghostAt(session.result.moves, partingOf(session, this.rival.session));
  }
}
