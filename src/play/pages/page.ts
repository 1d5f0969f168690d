// What a page is to the flow: state and bindings, which a front end shows and lays out.

import type { Clock } from '../../core/platform.js';
import { anyKey, type Binding, type Key } from '../bindings.js';
import type { Exit } from '../ending.js';

/**
 * A page keeps its state outside React, so that every key of a burst sees what the key before it did,
 * and the whole burst costs one frame.
 */
export interface PageState {
  /** Asked again for every key and frame. The front end adds the key that quits. Without bindings, keys wait for the next page. */
  bindings?(): readonly Binding[];
  /** Letters are typed into a field on this page, so Escape quits in place of `q`. */
  readonly takesText?: boolean;
  /** The page has its own use for Escape, so the front end adds no key that quits. */
  readonly hasOwnExit?: boolean;
  /** A key that is still held from the page before does nothing here. */
  readonly ignoresHeldKey?: boolean;
  /** Called for each key before its binding runs, even if it has none. */
  beforeKey?(key: Key): void;
  /** Asks the player first, where the default is to quit at once. */
  confirmQuit?(quit: () => void): void;
  /** A page is out of sight while the window is too small or the game is suspended. */
  setVisible?(isVisible: boolean): void;
  /** Called when the front end may be stopped with no further warning, as a hidden tab may. */
  keep?(): void;
  /** Called when the page is no longer shown, whether it finished or the game was stopped. */
  close?(): void;
}

/** Lays out the state that `open` makes, and gives it keys until it calls `done`. It is drawn again after each key. */
export type Show<State> = <Result = void>(
  open: (done: (result: Result) => void) => State & PageState,
) => Promise<Result>;

export function exitBindings<Answer>(exits: readonly Exit<Answer>[], done: (answer: Answer) => void): Binding[] {
  return exits.map((exit) => ({ ...exit, run: () => done(exit.answer) }));
}

/** Shows a page until a key of one of its exits is pressed. */
export function ask<State, Answer>(show: Show<State>, state: State, exits: readonly Exit<Answer>[]): Promise<Answer> {
  return show((done) => ({ ...state, bindings: () => exitBindings(exits, done) }));
}

/** Shows a page until the work is done. Keys wait for the page that follows. */
export async function during<State, Result>(work: Promise<Result>, show: Show<State>, state: State): Promise<Result> {
  await show<unknown>((done) => {
    work.then(done, done);
    return { ...state, bindings: undefined };
  });
  return work;
}

/** A player who is still typing presses the next key sooner than this. */
const REST_MS = 400;

/** Shows a page that drops every key until the keys have rested, so that the next page does not take the surplus. */
export function untilKeysRest<State>(show: Show<State>, state: State, clock: Clock): Promise<void> {
  return show((done) => {
    let cancel = clock.after(REST_MS, done);
    const waitAfresh = (): void => {
      cancel();
      cancel = clock.after(REST_MS, done);
    };
    return { ...state, hasOwnExit: true, bindings: () => [{ keys: anyKey, run: waitAfresh }], close: () => cancel() };
  });
}
