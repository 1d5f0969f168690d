// What a screen is to the host, and what the host gives to its components and pictures while they are drawn.

import type { DOMElement } from 'ink';
import { createContext, type ReactElement, useContext } from 'react';
import type { Extent, Image, Point } from '../drawing/raster.js';
import type { Binding, Key, KeyHint } from '../play/bindings.js';
import type { Notice } from '../play/controls.js';
import type { Canvas } from './canvas.js';
import type { Capabilities } from './terminal.js';

/**
 * A screen keeps its state outside React, so that every key of a burst sees what the key before it did,
 * and the whole burst costs one frame.
 */
export interface Screen {
  view(): ReactElement;
  /** Asked again for every key and frame. The host adds the key that quits. Without bindings, keys wait for the next screen. */
  bindings?(): readonly Binding[];
  /** Letters are typed into a field on this screen, so Escape quits in place of `q`. */
  readonly takesText?: boolean;
  /** The screen has its own use for Escape, so the host adds no key that quits. */
  readonly hasOwnExit?: boolean;
  /** A key that is still held from the screen before does nothing here. */
  readonly ignoresHeldKey?: boolean;
  /** Called for each key before its binding runs, even if it has none. */
  beforeKey?(key: Key): void;
  /** Asks the player first, where the default is to quit at once. */
  confirmQuit?(quit: () => void): void;
  /** A screen is out of sight while the window is too small or the game is suspended. */
  setVisible?(isVisible: boolean): void;
  /** Called when the screen is no longer shown, whether it finished or the game was stopped. */
  close?(): void;
}

/** Code that is loaded when it is first wanted, by something that cannot wait for it. */
export class Lazy<Module> {
  private module: Module | undefined;

  constructor(private readonly load: () => Promise<Module>) {}

  /** Returns nothing while the module is loading, and calls `loaded` when it has come. */
  get(loaded: () => void): Module | undefined {
    if (!this.module)
      void this.load().then((module) => {
        this.module = module;
        loaded();
      });
    return this.module;
  }
}

/** True pixels, where the player wants them and the terminal has them. */
export interface FrameImages {
  /** The pixels in one character cell. */
  readonly cell: Extent;
  /** Returns nothing while the code is loading. The frame is painted again when it has come. */
  load<Module>(code: Lazy<Module>): Module | undefined;
  show(area: Canvas, image: Image): void;
}

/** What a picture may ask of the frame that it is painted in. */
export interface Frame extends Capabilities {
  /** Milliseconds on a monotonic clock. */
  readonly now: number;
  readonly images?: FrameImages | undefined;
  /** Asks to be painted again soon, with no new layout. */
  animate(): void;
  /** Makes a click in `area` press a key. The point is counted from the area's corner. */
  onClick(area: Canvas, key: (point: Point) => Key): void;
}

export type Paint = (canvas: Canvas, frame: Frame) => void;

export interface KeyInfo {
  /** For the line at the bottom: the keys that work now. */
  readonly keyHints: readonly KeyHint[];
  /** Why the last key did nothing. */
  readonly keyNotice: Notice | undefined;
  /** The pixels in one character cell, while maps are shown as images. */
  readonly imageCell?: Extent | undefined;
}

interface ScreenInfo extends Extent, Capabilities, KeyInfo {
  readonly pictures: Map<DOMElement, Paint>;
}

export const ScreenContext = createContext<ScreenInfo | undefined>(undefined);

export function useScreen(): ScreenInfo {
  const screen = useContext(ScreenContext);
  if (!screen) throw new Error('A screen was rendered outside the host.');
  return screen;
}
