// The host holds the terminal and shows screens on it.

import { toBase64 } from '@exodus/bytes/base64.js';
import { Fragment, type ReactElement } from 'react';
import type { Cancel, Clock } from '../core/platform.js';
import { type Binding, bindingFor, type Key, type KeyHint, keyHintsOf } from '../play/bindings.js';
import { type Notice, warningNotice } from '../play/controls.js';
import { isPastedCode } from '../play/pages/code-prompt.js';
import type { PageState, Show } from '../play/pages/page.js';
import { isTooSmall, TooSmall } from './components/page.js';
import { Display } from './display.js';
import type { Input } from './keys.js';
import type { Screen } from './screen.js';
import type { Capabilities, Terminal } from './terminal.js';
import { type ImageSupport, TerminalLink } from './terminal-link.js';

/** Thrown out of `show` when the player or a signal ends the run. */
class Quit extends Error {
  constructor(readonly status: number = 0) {
    super('quit');
  }
}

/** Longer than a keyboard waits before it repeats a key that is held. */
const REPEAT_MS = 700;

/**
 * The first frames with images follow one another unasked, this far apart. Nothing has changed, so they write nothing,
 * but V8 optimises the code of a frame while the player looks at the map, and not during the first moves.
 * That takes a move by kitty from about 60 ms of processor time on all threads to 30 or 40, at p95.
 */
const WARM_UP = { frames: 30, gapMs: 10 };

interface Shown {
  readonly screen: PageState;
  view(): ReactElement;
  /** Repeats of the key that led here are dropped, until that key is let go. */
  isKeyHeld: boolean;
  abort(reason: unknown): void;
}

/** Why a key that has no binding did nothing, where the player could not tell. */
function unboundKeyNotice(key: Input): Notice | undefined {
  const { name } = key;
  if (isPastedCode(key)) return warningNotice('To open that code, go to the title screen and paste it there.');
  if (name === 'paste') return warningNotice('Pasted text was not played. To play a script, use --script FILE.');
  const isOtherScript = name > '\u024f' && /\p{L}/u.test(name);
  return warningNotice(
    isOtherScript ? 'Letter keys need a Latin keyboard layout. The arrows work in any layout.' : undefined,
  );
}

/** Shows one screen after another, and hands each its keys. Keys typed between two screens wait for the second. */
export class Host {
  /** Printed on the main screen after the game has left it. */
  exitSummary = '';
  /** Printed after the summary, while there is a game to go on with. */
  resumeHint = '';
  /** May change the line of key hints, on every screen. */
  reviseHints: (hints: KeyHint[]) => KeyHint[] = (hints) => hints;
  /** The latest message with a code, which is printed after the summary too. */
  shared = '';
  readonly capabilities: Capabilities;
  private readonly link: TerminalLink;
  private readonly display: Display;
  /** The keys that no screen has taken yet. A repeat follows the same key so soon that it may never have been let go. */
  private readonly queue: { readonly key: Input; readonly isRepeat: boolean }[] = [];
  private lastKey = { name: '', at: 0 };
  private current: Shown | undefined;
  /** Shown in place of the screen's own notice until the next key. */
  private keyNotice: Notice | undefined;
  private screensShown = 0;
  private ending: { reason: unknown } | undefined;
  private cancelRedraw: Cancel | undefined;
  private framesWithImages = 0;
  private cancelWarmUp: Cancel | undefined;
  private closing: Promise<void> | undefined;
  /** The terminal's support for images as JSON, to tell when it changes. */
  private knownSupport: string | undefined;
  /** The player has asked for images, and has not been told yet whether there can be any. */
  private owesReason = false;

  constructor(
    private readonly terminal: Terminal,
    readonly clock: Clock,
  ) {
    this.capabilities = terminal.capabilities;
    this.link = new TerminalLink(terminal, clock, {
      changed: () => this.heardFromTerminal(),
      needsRepaint: () => this.drawWhole(),
    });
    this.display = new Display(terminal, clock, this.link, {
      changed: () => this.refresh(),
      exited: (error) => this.end(error ?? new Quit()),
    });
  }

  /** Present once the terminal has said that it can show images. */
  get imageSupport(): ImageSupport | undefined {
    const { support } = this.link;
    return support?.ok ? support.value : undefined;
  }

  get showsImages(): boolean {
    return this.display.images.wanted !== undefined;
  }

  /** `isWanted` is asked for every frame. With `insists`, the player is told why if the terminal cannot show images. */
  wantImages(isWanted: (support: ImageSupport) => boolean, insists: boolean): void {
    this.display.images.isWanted = isWanted;
    this.owesReason = insists;
    this.explainImages();
  }

  /** Shows a warning, if there is one, in place of the screen's own notice until the next key. */
  warn(text: string | undefined): void {
    if (text === undefined) return;
    this.keyNotice = warningNotice(text);
    this.refresh();
  }

  /** Asks the terminal to put a message on the clipboard (OSC 52). It may refuse, and never says. */
  share(message: string): void {
    this.shared = message;
    this.terminal.write(`\x1b]52;c;${toBase64(new TextEncoder().encode(message))}\x07`);
  }

  /** Holds the terminal for as long as `flow` runs, and gives the exit status. */
  async run(flow: () => Promise<void>): Promise<number> {
    this.open();
    try {
      await flow();
      return 0;
    } catch (error) {
      if (error instanceof Quit) return error.status;
      throw error;
    } finally {
      this.quit();
      await this.closing;
    }
  }

  /** Shows a screen until it calls `done`. */
  show<Result = void>(create: (done: (result: Result) => void) => Screen): Promise<Result> {
    return this.layOut<Screen>((screen) => screen.view())(create);
  }

  /** Makes one of the flow's pages from its layout. */
  layOut<State>(layout: (state: State) => ReactElement): Show<State> {
    return (open) =>
      new Promise((resolve, reject) => {
        if (this.ending) return reject(this.ending.reason);
        const screen = open((result) => {
          this.dismiss();
          resolve(result);
        });
        this.current = { screen, view: () => layout(screen), isKeyHeld: screen.ignoresHeldKey === true, abort: reject };
        this.screensShown++;
        screen.setVisible?.(this.hasRoom);
        this.deliver();
      });
  }

  /** Asks for a new frame. All requests during one burst of keys share one frame. */
  refresh(): void {
    if (!this.ending) this.cancelRedraw ??= this.clock.soon(() => this.draw());
  }

  quit(): void {
    this.end(new Quit());
  }

  /** The key that leaves the program. On a screen that takes text `q` is a letter, so there it is Escape. */
  quitBinding(screen?: PageState): Binding {
    const quit = (): void => this.quit();
    return {
      keys: [screen?.takesText ? 'escape' : 'q'],
      does: 'quit',
      run: () => (screen?.confirmQuit ? screen.confirmQuit(quit) : quit()),
    };
  }

  private open(): void {
    this.terminal.open({
      keys: (keys) => this.receive(keys),
      needsRepaint: () => this.repaint(),
      visible: (isVisible) => this.current?.screen.setVisible?.(isVisible),
      suspending: (leave) => this.ending || this.link.whenQuiet(leave),
      stopped: (status) => this.end(new Quit(status)),
      failed: (error) => this.end(error),
    });
    this.link.open();
  }

  private receive(input: readonly Input[]): void {
    for (const key of input) {
      if (key.answer) this.link.hear(key.answer);
      else this.enqueue(key);
    }
    if (input.some(({ answer }) => !answer)) this.deliver();
  }

  private enqueue(key: Input): void {
    const at = this.clock.now();
    this.queue.push({ key, isRepeat: key.name === this.lastKey.name && at - this.lastKey.at < REPEAT_MS });
    this.lastKey = { name: key.name, at };
  }

  private heardFromTerminal(): void {
    const support = JSON.stringify(this.imageSupport);
    if (support !== this.knownSupport) this.refresh();
    this.knownSupport = support;
    this.explainImages();
    this.display.catchUp();
  }

  private explainImages(): void {
    const { support } = this.link;
    if (!this.owesReason || !support) return;
    this.owesReason = false;
    if (!support.ok) this.warn(`No images: ${support.reason}.`);
  }

  private get hasRoom(): boolean {
    return !isTooSmall(this.terminal.size);
  }

  private bindingsOf(screen: PageState): readonly Binding[] {
    if (!this.hasRoom) return [this.quitBinding()];
    const own = screen.bindings?.();
    if (!own) return [];
    return screen.hasOwnExit ? own : [...own, this.quitBinding(screen)];
  }

  private deliver(): void {
    while (this.current?.screen.bindings) {
      const queued = this.queue.shift();
      if (!queued) break;
      this.current.isKeyHeld &&= queued.isRepeat;
      const key = queued.key.at ? this.display.keyAt(queued.key.at, queued.key.name) : queued.key;
      if (key && !this.current.isKeyHeld) this.press(this.current.screen, key);
    }
    this.refresh();
  }

  private press(screen: PageState, key: Key): void {
    screen.beforeKey?.(key);
    const binding = bindingFor(this.bindingsOf(screen), key);
    this.keyNotice = binding ? undefined : unboundKeyNotice(key);
    binding?.run(key);
  }

  private repaint(): void {
    this.link.resized();
    this.current?.screen.setVisible?.(this.hasRoom);
    this.drawWhole();
  }

  private drawWhole(): void {
    this.display.forget();
    this.refresh();
  }

  /** The React key keeps the state of one screen's hooks from passing to the next. */
  private draw(): void {
    this.cancelRedraw = undefined;
    if (!this.current) return;
    const { screen, view } = this.current;
    const element = <Fragment key={this.screensShown}>{this.hasRoom ? view() : <TooSmall />}</Fragment>;
    const keyHints = this.reviseHints(keyHintsOf(this.bindingsOf(screen)));
    this.display.show(element, { keyHints, keyNotice: this.keyNotice });
    if (this.showsImages) this.warmUp();
  }

  private warmUp(): void {
    this.cancelWarmUp?.();
    if (++this.framesWithImages < WARM_UP.frames)
      this.cancelWarmUp = this.clock.after(WARM_UP.gapMs, () => this.refresh());
  }

  private dismiss(): void {
    const screen = this.current?.screen;
    this.current = undefined;
    this.display.freeze();
    screen?.close?.();
  }

  private end(reason: unknown): void {
    if (this.ending) return;
    this.ending = { reason };
    this.cancelRedraw?.();
    this.cancelWarmUp?.();
    this.closing = new Promise((closed) => this.link.whenQuiet(() => closed(this.terminal.close())));
    this.current?.abort(reason);
    this.dismiss();
    this.display.close();
  }
}
