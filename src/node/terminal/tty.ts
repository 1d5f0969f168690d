// The real terminal: what it can show, and its modes, keys and signals.

import { constants } from 'node:os';
import { clamp } from '../../core/numbers.js';
import type { Background } from '../../core/platform.js';
import type { Extent } from '../../drawing/raster.js';
import { KeyDecoder } from '../../terminal/keys.js';
import { type Capabilities, END_FRAME, type Terminal, type TerminalEvents } from '../../terminal/terminal.js';
import { Threads } from './threads.js';
import { countFrame, pauseOptimisers } from './v8-flags.js';

type Environment = NodeJS.ProcessEnv;

function hasUnicode(env: Environment): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return locale ? /utf-?8/i.test(locale) : process.platform === 'win32';
}

/** On Windows, Node passes mouse reports on only from 22.17 and 24.2. */
export function hasMouse(platform: string, nodeVersion: string): boolean {
  const [major = 0, minor = 0] = nodeVersion.split('.').map(Number);
  return platform !== 'win32' || major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
}

/** Removes the variables that would mislead chalk and Ink. Both read the environment as they load, so this runs first. */
function prepareEnvironment(env: Environment): void {
  // With CI set, chalk would drop all colour. With DEV set, Ink would look for React's debugger.
  delete env.CI;
  delete env.DEV;
  // GNU screen has no full colour, but passes on the variables of the terminal that it runs in.
  if (env.TERM?.startsWith('screen') && !env.TMUX) {
    delete env.COLORTERM;
    delete env.TERM_PROGRAM;
  }
  // Any terminal that can show a whole screen has colour, even if chalk does not know its name.
  env.FORCE_COLOR ||= env.TERM?.includes('256col') ? '2' : '1';
}

async function detectCapabilities(ascii: boolean): Promise<Capabilities> {
  const { env } = process;
  prepareEnvironment(env);
  const { supportsColor } = await import('chalk');
  const floor = clamp(Number(env.FORCE_COLOR) || 0, 0, 3);
  const colourLevel =
    env.NO_COLOR || env.NODE_DISABLE_COLORS || !supportsColor ? 0 : Math.max(floor, supportsColor.level);
  const unicode = !ascii && hasUnicode(env);
  // The fonts of the Linux console have no braille.
  return { colourLevel, unicode, braille: unicode && env.TERM !== 'linux' };
}

/** The alternate screen, with the cursor hidden, line wrap off, pastes bracketed, and the wheel not sent as arrows. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1007s\x1b[?1007l';
/** Clicks, drags where the terminal has them, and the encoding that suits any size of window. */
const MOUSE = { on: '\x1b[?1000h\x1b[?1002h\x1b[?1006h', off: '\x1b[?1006l\x1b[?1002l\x1b[?1000l' };
/** Windows Terminal and Alacritty cannot restore the wheel's mode, so the mode is first set to their default. */
const RESTORE_WHEEL = '\x1b[?1007h\x1b[?1007r';
/** The frame is wiped first, since GNU screen by default has no alternate screen to leave. */
const LEAVE = `\x1b[0m\x1b[H\x1b[J${MOUSE.off}${RESTORE_WHEEL}\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l`;
const HAS_MOUSE = hasMouse(process.platform, process.versions.node);
const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** However the game ends, the terminal is handed back as it was found. */
class Tty implements Terminal {
  private readonly decoder = new KeyDecoder();
  private readonly undoListening: (() => void)[] = [];
  private escapeTimer: NodeJS.Timeout | undefined;
  private isEntered = false;
  private isMouseOn = false;
  private cleanup = '';

  constructor(readonly capabilities: Capabilities) {}

  get size(): Extent {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  open(events: TerminalEvents): void {
    const hangUp = (): void => events.stopped(128 + constants.signals.SIGHUP);
    // These listeners stay after `close`, because the last writes fail if the terminal has gone.
    for (const stream of [process.stdin, process.stdout]) stream.on('error', hangUp);
    this.listen(process.stdin.setEncoding('utf8'), 'end', hangUp);
    this.listen(process.stdin, 'data', (chunk: string) => this.receive(chunk, events));
    // Node's `resize` event stays silent for a window that shrank and grew back at once, though its rows were cut off.
    this.listen(process, 'SIGWINCH', events.needsRepaint);
    for (const signal of FATAL_SIGNALS)
      this.listen(process, signal, () => events.stopped(128 + constants.signals[signal]));
    // A write past a limit on file size raises SIGXFSZ. Ink ends the process on it, unless there is another listener.
    this.listen(process, 'SIGXFSZ', () => undefined);
    this.listen(process, 'uncaughtException', events.failed);
    this.listen(process, 'exit', () => this.leave());
    this.listen(process, 'SIGTSTP', () => this.suspend(process.pid, events));
    this.listen(process, 'SIGCONT', () => this.resume(events));
    this.enter();
  }

  write(text: string): void {
    if (this.isEntered && text !== '') process.stdout.write(text);
    if (text.endsWith(END_FRAME)) countFrame();
  }

  /** The mouse is off unless there is something to click, because mouse reports stop the user from selecting text. */
  setMouse(isOn: boolean): void {
    if (HAS_MOUSE && isOn !== this.isMouseOn) this.write(isOn ? MOUSE.on : MOUSE.off);
    this.isMouseOn = isOn;
  }

  setCleanup(text: string): void {
    this.cleanup = text;
  }

  /** Deflates a tile of an image, as base64. Tiles are small, and zlib is quicker to set up with a small window and chunk. */
  compress(bytes: Uint8Array): string {
    return process
      .getBuiltinModule('node:zlib')
      .deflateSync(bytes, { level: 1, windowBits: 12, memLevel: 6, chunkSize: 4000 })
      .toString('base64');
  }

  close(): void {
    clearTimeout(this.escapeTimer);
    this.leave();
    for (const undo of this.undoListening.splice(0)) undo();
    process.stdin.pause();
  }

  private listen<Value>(source: NodeJS.EventEmitter, event: string, listener: (value: Value) => void): void {
    source.on(event, listener);
    this.undoListening.push(() => source.off(event, listener));
  }

  private receive(chunk: string, events: TerminalEvents): void {
    clearTimeout(this.escapeTimer);
    for (const key of this.decoder.push(chunk)) {
      if (key.name === 'ctrl-c') events.stopped(128 + constants.signals.SIGINT);
      else if (key.name === 'ctrl-z') this.suspend(0, events);
      else if (key.name === 'ctrl-l') events.needsRepaint();
      else events.keys([key]);
    }
    const { waitMs } = this.decoder;
    if (waitMs) this.escapeTimer = setTimeout(() => events.keys(this.decoder.flush()), waitMs);
  }

  private enter(): void {
    if (this.isEntered) return;
    process.stdin.setRawMode(true);
    this.isEntered = true;
    this.isMouseOn = false;
    this.write(ENTER);
  }

  private leave(): void {
    if (!this.isEntered) return;
    this.write(this.cleanup + LEAVE);
    this.isEntered = false;
    process.stdin.setRawMode(false);
  }

  /** Ctrl-Z stops the whole process group (0): stopping only this process would leave `npm start` waiting. */
  private suspend(target: number, events: TerminalEvents): void {
    if (process.platform === 'win32' || !this.isEntered) return;
    events.visible(false);
    events.suspending(() => this.stopProcess(target, events));
  }

  private stopProcess(target: number, events: TerminalEvents): void {
    this.leave();
    const listeners = process.listeners('SIGTSTP');
    process.removeAllListeners('SIGTSTP');
    process.kill(target, 'SIGTSTP');
    // Execution goes on from here after `fg`, or at once where there is no job control.
    for (const listener of listeners) process.on('SIGTSTP', listener);
    this.resume(events);
  }

  private resume(events: TerminalEvents): void {
    this.enter();
    events.visible(true);
    events.needsRepaint();
    // The window may have been resized meanwhile, and Node asks for its size only on this signal.
    process.kill(process.pid, 'SIGWINCH');
  }
}

/** `worker` is the script of a background thread. */
export async function openTerminal(
  ascii: boolean,
  worker: URL,
): Promise<{ terminal: Terminal; background: Background }> {
  pauseOptimisers();
  return { terminal: new Tty(await detectCapabilities(ascii)), background: new Threads(worker) };
}
