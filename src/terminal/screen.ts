import type { ReactElement } from 'react';
import type { Binding, Key } from '../play/bindings.js';

/**
 * A screen keeps its state outside React, so that every key of a burst sees what the key before it did,
 * and the whole burst costs one frame.
 */
export interface Screen {
  view(): ReactElement;
  /** Asked again for every key and frame. The host adds the key that quits. Without bindings, keys wait for the next screen. */
  bindings?(): readonly Binding[];
  /** Letters are typed into a field here. */
  readonly takesText?: boolean;
  /** It gives Escape a meaning of its own, so that with `takesText` no key is left to quit by. */
  readonly hasOwnExit?: boolean;
  /** A key that is still held from the screen before does nothing here. */
  readonly ignoresHeldKey?: boolean;
  /** Hears of each key before its binding runs, even if it has none. */
  beforeKey?(key: Key): void;
  /** Takes the place of quitting at once. */
  confirmQuit?(quit: () => void): void;
  /** It is out of sight while the window is too small or the game is suspended. */
  setVisible?(isVisible: boolean): void;
  /** It is no longer shown, whether it finished or the game was stopped. */
  close?(): void;
}
