import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { expect, onTestFinished, vi } from 'vitest';
import { runCommandLine } from '../../src/cli/program.js';
import { TerminalScreens } from '../../src/cli/screens.js';
import { planMoves } from '../../src/games/dispersal/solver/planner.js';
import { loadAllJobs } from '../../src/games/games.js';
import { SCREENS } from '../../src/games/screens.js';
import { PACKAGE_ROOT } from '../../src/node/files.js';
import { KeyDecoder } from '../../src/terminal/keys.js';
import { BUNDLE, run, SMALL, wordsOf } from './cli.js';
import { Emulator } from './emulator.js';
import { inThread } from './games.js';
import { testMachine } from './machine.js';
import { MemoryFiles } from './memory-files.js';

/** Plans are rough here, since these tests are about what is shown of them. */
const PLAN_WORK = 100_000;

const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

/** Screens played inside this process, with a disk in memory, a fake clock and background jobs done on the spot. */
export class Played extends Emulator {
  #decoder = new KeyDecoder();
  #events;

  constructor({
    files = {},
    cols = 80,
    rows = 24,
    colourLevel = 3,
    unicode = true,
    braille = unicode,
    kind,
    today,
  } = {}) {
    super(cols, rows, kind);
    this.files = files instanceof MemoryFiles ? files : new MemoryFiles({ 'b.txt': SMALL, ...files });
    this.machine = testMachine(this.files);
    this.clock = this.machine.clock;
    if (today) this.clock.today = today;
    this.terminal = {
      size: { width: cols, height: rows },
      capabilities: { colourLevel, unicode, braille },
      open: (events) => (this.#events = events),
      write: (text) => {
        this.receive(text);
        const answers = this.answer(text);
        if (answers) setImmediate(() => this.send(answers));
      },
      setCleanup: (text) => (this.cleanup = text),
      compress: (bytes) => deflateSync(bytes).toString('base64'),
      setMouse() {},
      close: () => (this.isClosed = true),
    };
    onTestFinished(() => this.#events?.stopped(0));
  }

  async start(command, { games = BUNDLE.games, screens = SCREENS } = {}) {
    const jobs = { ...(await loadAllJobs()), planMoves: (problem) => planMoves(problem, PLAN_WORK) };
    const background = { run: inThread(jobs), close() {} };
    const openTerminal = async (ascii) => {
      if (ascii) Object.assign(this.terminal.capabilities, { unicode: false, braille: false });
      return { terminal: this.terminal, background };
    };
    const bundle = { ...BUNDLE, games, loadScreens: async () => new TerminalScreens(screens, openTerminal) };
    runCommandLine(wordsOf(command), { ...this.machine, hasScreen: true }, bundle).then(
      (status) => (this.status = status),
    );
    await vi.waitUntil(() => this.raw.includes('\x1b[?2026l') || this.status !== undefined, {
      timeout: 20_000,
      interval: 1,
    });
    return this.sees('');
  }

  /** A command without a screen, on the same disk. */
  run(command, stdin) {
    return run(command, stdin, this.files);
  }

  send(keys) {
    this.#events.keys([...this.#decoder.push(keys), ...this.#decoder.flush()]);
  }

  /**
   * Waits until nothing more will happen without a key or the clock. A frame that needs a module writes nothing until
   * that has come, so a frame that is asked for counts as something happening, and imports are awaited last.
   */
  async waitFor() {
    const activity = () => this.raw.length + this.clock.soonCalls;
    for (let before = -1; before !== activity(); ) {
      before = activity();
      await nextTurn();
      await nextTurn();
      await vi.dynamicImportSettled();
    }
    await this.parsed();
  }

  /** Lets that much time go by. */
  async wait(ms, expected = '') {
    const end = this.clock.time + ms;
    while (this.clock.runNext(end)) await nextTurn();
    this.clock.time = end;
    return this.sees(expected);
  }

  setVisible(isVisible) {
    this.#events.visible(isVisible);
  }

  resize(cols, rows) {
    this.screen.resize(cols, rows);
    this.terminal.size = { width: cols, height: rows };
    this.#events.needsRepaint();
  }

  /** Compares the whole frame with `test/terminal/frames/NAME.txt`. `npm test -- -u` writes it afresh. */
  async matches(name) {
    await expect(`${this.text}\n`).toMatchFileSnapshot(join(PACKAGE_ROOT, 'test/terminal/frames', `${name}.txt`));
    return this;
  }
}

/** `options` may give other `games` and `screens` than ours. */
export function play(command, options) {
  return new Played(options).start(command, options);
}
