// The interface between the screens and a real terminal, which node/terminal/ implements.

import type { Extent } from '../drawing/raster.js';
import type { Input } from './keys.js';

/** Latin letters, arrows, box drawing and shapes: one cell each, with no need to measure. That saves 1 ms a frame. */
export const SINGLE_WIDTH = /^[ -~\xa0-\xac\xae-\u02ff\u2010-\u2027\u2190-\u21ff\u2500-\u25fc\u2605\u2606]*$/;

/** The terminal shows all that comes between these at once. */
export const BEGIN_FRAME = '\x1b[?2026h';
export const END_FRAME = '\x1b[?2026l';

export interface Capabilities {
  /** As chalk counts it: 0 for no colour, 1 for 16 colours, 2 for 256 and 3 for millions. */
  readonly colourLevel: number;
  readonly unicode: boolean;
  readonly braille: boolean;
}

export interface TerminalEvents {
  keys(keys: readonly Input[]): void;
  /** The size may have changed, and what was drawn may be gone. */
  needsRepaint(): void;
  /** The game goes out of sight on Ctrl-Z, and comes back on `fg`. */
  visible(isVisible: boolean): void;
  /** The terminal wants to go back to the shell for a while, and does once `leave` is called. */
  suspending(leave: () => void): void;
  /** A signal or a closed terminal ends the game, with this exit status. */
  stopped(status: number): void;
  failed(error: unknown): void;
}

/** What the host needs of a terminal. Tests put in their own. */
export interface Terminal {
  readonly size: Extent;
  readonly capabilities: Capabilities;
  open(events: TerminalEvents): void;
  write(text: string): void;
  setMouse(isOn: boolean): void;
  /** What to write when it goes back to the shell, however that comes about. */
  setCleanup(text: string): void;
  /** The bytes as kitty takes them: deflated, in base 64. */
  compress(bytes: Uint8Array): string;
  close(): void;
}
