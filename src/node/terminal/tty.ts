import { constants } from 'node:os';
import type { Extent } from '../../drawing/raster.js';
import { KeyDecoder } from '../../terminal/keys.js';
import { type Capabilities, END_FRAME, type Terminal, type TerminalEvents } from '../../terminal/terminal.js';
import { hasMouse } from './capabilities.js';
import { countFrame } from './v8-flags.js';

/** The alternate screen, with the cursor hidden, line wrap off, pastes marked, and the wheel not sent as arrows. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1007s\x1b[?1007l';
const MOUSE = { on: '\x1b[?1000h\x1b[?1006h', off: '\x1b[?1006l\x1b[?1000l' };
/** Windows Terminal and Alacritty cannot restore the wheel's mode, so it is first set as they start with it. */
const RESTORE_WHEEL = '\x1b[?1007h\x1b[?1007r';
/** The frame is wiped first, since GNU screen by default has no alternate screen to leave. */
const LEAVE = `\x1b[0m\x1b[H\x1b[J${MOUSE.off}${RESTORE_WHEEL}\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l`;
const HAS_MOUSE = hasMouse(process.platform, process.versions.node);
const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** The process's terminal: its modes, keys and signals. However the game ends, it is handed back as it was found. */
export class Tty implements Terminal {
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
    // These stay after `close`, because a terminal that has gone fails the writes that hand it back.
    for (const stream of [process.stdin, process.stdout]) stream.on('error', hangUp);
    this.listen(process.stdin.setEncoding('utf8'), 'end', hangUp);
    this.listen(process.stdin, 'data', (chunk: string) => this.receive(chunk, events));
    // Node's own event stays silent for a window that shrank and grew back at once, though its rows were cut off.
    this.listen(process, 'SIGWINCH', events.needsRepaint);
    for (const signal of FATAL_SIGNALS)
      this.listen(process, signal, () => events.stopped(128 + constants.signals[signal]));
    // A write past a limit on file size raises this. Ink would end the process on it, unless another listens.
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

  /** Off unless there is something to click, because it keeps the terminal from selecting text. */
  setMouse(isOn: boolean): void {
    if (HAS_MOUSE && isOn !== this.isMouseOn) this.write(isOn ? MOUSE.on : MOUSE.off);
    this.isMouseOn = isOn;
  }

  setCleanup(text: string): void {
    this.cleanup = text;
  }

  /** A tile is small, and a small window is quicker to set up. */
  compress(bytes: Uint8Array): string {
    return process
      .getBuiltinModule('node:zlib')
      .deflateSync(bytes, { level: 1, windowBits: 12, memLevel: 6 })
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
