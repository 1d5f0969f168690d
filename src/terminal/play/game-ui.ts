import type { ReactElement } from 'react';
import type { GameTypes } from '../../core/game.js';
import type { Binding, KeyHint } from '../../play/bindings.js';
import type { Notice } from '../../play/notice.js';
import type { Key } from '../keys.js';

/** A step that a slip of the hand must not take. Its own key again, `y` or Enter takes it, and any other calls it off. */
export interface Question {
  readonly text: string;
  readonly yes: KeyHint;
  run(): void;
}

/** What a game's keys may do. */
export interface GameControls<T extends GameTypes> {
  send(command: T['command']): void;
  /** Shows a line until the next key. */
  notify(notice: Notice): void;
  ask(question: Question): void;
}

/** What is drawn over a game besides its view. */
export interface Overlays<T extends GameTypes> {
  /** The command that a hint on show recommends. */
  readonly hinted?: T['command'] | undefined;
  readonly secondsLeft?: number | undefined;
}

export interface TimeLimit<T extends GameTypes> {
  readonly ms: number;
  /** It ends the game when the time is up. */
  readonly command: T['command'];
}

/** The part of the play screen that differs between the games. It sees views, and so nothing that is hidden. */
export interface GameUi<T extends GameTypes> {
  readonly title: string;
  /** For the help. */
  readonly rules: ReactElement;
  readonly timeLimit?: TimeLimit<T> | undefined;
  /** The right of the title line. */
  detail(): string;
  /** The map and the gauges. */
  body(view: T['view'], overlays: Overlays<T>): ReactElement;
  /** What the last command did, or what to do first. */
  status(view: T['view'], events: readonly T['event'][]): Notice;
  bindings(view: T['view'], controls: GameControls<T>): Binding[];
  /** The keys that change only how the game is looked at, and so work in a replay too. */
  viewBindings?(): Binding[];
  /** Gives the reason if the terminal cannot show what was asked for. */
  toggleGraphics?(): Notice | undefined;
  beforeKey?(key: Key): void;
  /** Points the controls at a command that was advised, or played for the player. */
  focusOn?(command: T['command']): void;
}

export function graphicsBinding<T extends GameTypes>(
  ui: GameUi<T>,
  notify: (notice: Notice | undefined) => void,
): Binding {
  return { keys: ['g'], does: 'graphics', isOff: !ui.toggleGraphics, run: () => notify(ui.toggleGraphics?.()) };
}
