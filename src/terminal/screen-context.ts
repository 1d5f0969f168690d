// Ink lays out the screen and writes its text. Pictures are painted beside it, in the boxes that it leaves for them,
// because Ink measures and tokenises every character of every frame, which is far too slow for a map.

import type { DOMElement } from 'ink';
import { createContext, useContext } from 'react';
import type { Extent, Image, Point, Rect } from '../drawing/raster.js';
import type { Key, KeyHint } from '../play/bindings.js';
import type { Notice } from '../play/controls.js';
import type { Canvas } from './canvas.js';
import type { Lazy } from './lazy.js';
import type { Capabilities } from './terminal.js';

/** True pixels, where the player wants them and the terminal has them. */
export interface FrameImages {
  /** The pixels in one character cell. */
  readonly cell: Extent;
  /** Gives nothing while the code is on its way. The frame is then painted again. */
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

/** Where Ink's layout put a box, and how deeply it is nested. */
export function placeOf(box: DOMElement): Rect & { readonly depth: number } {
  const { left = 0, top = 0, width = 0, height = 0 } = box.yogaNode?.getComputedLayout() ?? {};
  const outer = box.parentNode ? placeOf(box.parentNode) : { x: 0, y: 0, depth: 0 };
  return { x: outer.x + left, y: outer.y + top, width, height, depth: outer.depth + 1 };
}
