// One game in play, with its history. Undo, redo and what counts as practice are written here once, for every game.

import { accept, type Checked, orThrow, refuse } from './checked.js';
import type { Game, GameTypes, Step } from './game.js';

/** A game with more hints than this is practice. */
export const FREE_HINTS = 3;

/** What is counted about a game outside its state, so that undo does not reset it. */
export interface Tally {
  readonly elapsedMs: number;
  readonly hints: number;
  /** Undo or the autopilot was used, or the player knew what the game hides. */
  readonly assisted: boolean;
  /** The game became practice after this many moves. Saves of the first release do not say. */
  readonly practiceAfter?: number;
  /** The game's score is in the score file. */
  readonly ranked: boolean;
  /** A script made some of the moves. */
  readonly scripted: boolean;
  /** The piece that a script last named, in a game where naming one is not a command. */
  readonly selected?: number;
}

/** One link of the history. Sessions share their links, so keeping a move costs one of these. */
export interface Turn<T extends GameTypes> extends Step<T> {
  readonly made?: { readonly command: T['command']; readonly after: Turn<T> };
}

/** What it costs every later try to have seen a rival's play. */
export const SIGHTS = ['free', 'hint', 'practice'] as const;
export type Sight = (typeof SIGHTS)[number];

/** The sender of a challenge, whose game on the same setup is there to be beaten. */
export interface Rival<T extends GameTypes> {
  readonly initials?: string | undefined;
  readonly session: Session<T>;
  /** Present once the player has been shown the rival's play, which then runs alongside as a ghost. */
  readonly sight?: Sight | undefined;
}

interface Undone<T extends GameTypes> {
  readonly turn: Turn<T>;
  readonly earlier: Undone<T> | undefined;
}

const FRESH: Tally = { elapsedMs: 0, hints: 0, assisted: false, ranked: false, scripted: false };

function turnsUpTo<T extends GameTypes>(last: Turn<T>): Turn<T>[] {
  const turns: Turn<T>[] = [];
  for (let turn: Turn<T> | undefined = last; turn; turn = turn.made?.after) turns.push(turn);
  return turns.reverse();
}

/** What it costs to take a turn back, or `undefined` if undo does not stop there. */
export function undoCostOf<T extends GameTypes>(game: Game<T>, { made }: Turn<T>): 'free' | 'practice' | undefined {
  if (!made) return undefined;
  return game.isMove(made.command) ? 'practice' : game.undoCost?.(made.after.state, made.command);
}

/** The landings with which a game began. A landing that ended the game is left out. */
export function landingsOf<T extends GameTypes>({ game, history }: Session<T>): T['command'][] {
  const turns = history.slice(1);
  const end = turns.findIndex(({ state, made }) => game.isOver(state) || !game.isLanding?.(made?.command));
  return turns.slice(0, end < 0 ? undefined : end).map(({ made }) => made?.command);
}

/** A session takes commands from keys, scripts and replays alike. Immutable: every change gives a new session. */
export class Session<T extends GameTypes> {
  private constructor(
    readonly game: Game<T>,
    readonly setup: T['setup'],
    readonly turn: Turn<T>,
    readonly tally: Tally,
    readonly rival?: Rival<T>,
    private readonly undone?: Undone<T>,
  ) {}

  static start<T extends GameTypes>(game: Game<T>, setup: T['setup']): Session<T> {
    return new Session(game, setup, { state: game.start(setup), events: [] }, FRESH);
  }

  /** A new game on the rival's setup, from the rival's landing. */
  static against<T extends GameTypes>(rival: Rival<T>): Session<T> {
    const help = { hints: Number(rival.sight === 'hint'), assisted: rival.sight === 'practice' };
    const start = Session.start(rival.session.game, rival.session.setup).withRival(rival).withTally(help);
    return landingsOf(rival.session).reduce((session: Session<T>, command) => orThrow(session.play(command)), start);
  }

  get state(): T['state'] {
    return this.turn.state;
  }

  get view(): T['view'] {
    return this.game.view(this.state);
  }

  get result(): T['result'] {
    return this.game.result(this.state);
  }

  get isOver(): boolean {
    return this.game.isOver(this.state);
  }

  get isPractice(): boolean {
    return this.tally.assisted || this.tally.hints > FREE_HINTS;
  }

  /** Every turn from the start to now. */
  get history(): Turn<T>[] {
    return turnsUpTo(this.turn);
  }

  /** The turns that redo would bring back. */
  get future(): Turn<T>[] {
    let farthest = this.undone;
    while (farthest?.earlier) farthest = farthest.earlier;
    return farthest ? turnsUpTo(farthest.turn).slice(this.history.length) : [];
  }

  play(command: T['command']): Checked<Session<T>> {
    if (this.isOver) return refuse('The game is over.');
    const step = this.game.step(this.state, command);
    if (!step.ok) return step;
    const turn = { state: step.value.state, events: step.value.events, made: { command, after: this.turn } };
    return accept(new Session(this.game, this.setup, turn, this.tally, this.rival));
  }

  /** Takes back the last move or landing, and with it any free commands that followed. */
  undo(): Checked<Session<T>> {
    let turn: Turn<T> | undefined = this.turn;
    while (turn && !undoCostOf(this.game, turn)) turn = turn.made?.after;
    if (!turn?.made) return refuse('There is no move to take back.');
    if (this.isRivalsLanding(turn)) return refuse('A challenge starts from this landing.');
    const { after } = turn.made;
    const undone = { turn: this.turn, earlier: this.undone };
    const tally = undoCostOf(this.game, turn) === 'free' ? this.tally : this.assistedFrom(after);
    return accept(new Session(this.game, this.setup, after, tally, this.rival, undone));
  }

  redo(): Checked<Session<T>> {
    if (!this.undone) return refuse('There is no move to redo.');
    return accept(new Session(this.game, this.setup, this.undone.turn, this.tally, this.rival, this.undone.earlier));
  }

  /** The same game with no way back, which lets its earlier states be freed. */
  withoutHistory(): Session<T> {
    return new Session(this.game, this.setup, { state: this.state, events: this.turn.events }, this.tally, this.rival);
  }

  withTally(change: Partial<Tally>): Session<T> {
    const next = new Session(this.game, this.setup, this.turn, { ...this.tally, ...change }, this.rival, this.undone);
    return next.isPractice && next.tally.practiceAfter === undefined
      ? next.withTally({ practiceAfter: this.result.moves })
      : next;
  }

  withRival(rival: Rival<T> | undefined): Session<T> {
    return new Session(this.game, this.setup, this.turn, this.tally, rival, this.undone);
  }

  private isRivalsLanding(turn: Turn<T>): boolean {
    const { game, rival } = this;
    if (!rival || !game.isLanding?.(turn.made?.command)) return false;
    return turnsUpTo(turn).length - 1 <= landingsOf(rival.session).length;
  }

  private assistedFrom({ state }: Turn<T>): Tally {
    const practiceAfter = Math.min(this.game.result(state).moves, this.tally.practiceAfter ?? Number.POSITIVE_INFINITY);
    return { ...this.tally, assisted: true, practiceAfter };
  }
}
