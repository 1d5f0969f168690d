// The real machine as a command sees it: its clock, its streams, its signals and its source of chance.

import { closeSync, fstatSync } from 'node:fs';
import { type Cancel, type Clock, idFrom, type Output, type System, seedFrom } from '../core/platform.js';
import { printable } from '../core/text.js';
import { ScriptInput } from '../script/script-lines.js';
import { dataFolder, diskFiles } from './files.js';
import { isStillRunning } from './processes.js';
import { byteSource, standardOutput, textSource } from './streams.js';

const systemClock: Clock = {
  now: () => performance.now(),
  date: () => new Date(),
  after(ms: number, run: () => void): Cancel {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
  soon(run: () => void): Cancel {
    const immediate = setImmediate(run);
    return () => clearImmediate(immediate);
  },
};

/** The exit status of a process that SIGHUP ended. */
const HUNG_UP = 129;

/** All that a command is given of the machine. Tests put in their own, and so can play a whole game in process. */
export interface Machine extends System {
  readonly output: Output;
  /** A person is typing. */
  readonly isTyped: boolean;
  /** Full screens can be drawn. */
  readonly hasScreen: boolean;
  /** `INK_SCREEN_READER` says so. */
  readonly hasScreenReader: boolean;
  /** `PERILUNE_SITE`: the address of a web page that opens codes. */
  readonly site?: string | undefined;
  /** Standard error is a terminal that can redraw a line. */
  readonly showsProgress: boolean;
  /** The named script, or else standard input. */
  input(path?: string): ScriptInput;
  /** Where scores and saves are kept, given what `--data-dir` says. */
  dataFolder(flag: string | undefined): Promise<string>;
  /** For a player who named none. This is the one place where chance enters. */
  newSeed(): string;
  /** Has something done before a signal ends the process. */
  beforeSignal(last: () => void): void;
}

/** Loading `node:tty` takes 4 ms of a piped game's 50, so it is asked only about a device. */
function isTerminal(stream: number): boolean {
  const isDevice = process.platform === 'win32' || fstatSync(stream).isCharacterDevice();
  return isDevice && process.getBuiltinModule('node:tty').isatty(stream);
}

function drawsOn(stream: number): boolean {
  return isTerminal(stream) && process.env.TERM !== 'dumb';
}

/**
 * Node aborts on its way out if it cannot restore a terminal that has hung up, but passes over one that is closed.
 * A run that has lost its output that way ends as SIGHUP would end it, even if the signal has not come.
 */
function closeLostTerminalsAtExit(): void {
  const terminals = [0, 1, 2].filter(isTerminal);
  process.on('exit', () => {
    const lost = terminals.filter((stream) => !isTerminal(stream));
    if (lost.includes(1)) process.exitCode = HUNG_UP;
    for (const stream of lost) closeSync(stream);
  });
}

function beforeSignal(last: () => void): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => {
      last();
      process.kill(process.pid, signal);
    });
  }
}

function scriptInput(path?: string): ScriptInput {
  return new ScriptInput(textSource(byteSource(path)));
}

export function processMachine(): Machine {
  const standardInput = scriptInput();
  closeLostTerminalsAtExit();
  return {
    files: diskFiles,
    clock: systemClock,
    processId: process.pid,
    isRunning: isStillRunning,
    newId: () => idFrom(Math.random),
    newSeed: () => seedFrom(Math.random),
    output: standardOutput((stream) => process.platform === 'win32' && isTerminal(stream)),
    isTyped: isTerminal(0),
    hasScreen: isTerminal(0) && drawsOn(1),
    hasScreenReader: process.env.INK_SCREEN_READER === 'true',
    site: printable(process.env.PERILUNE_SITE?.trim() ?? '') || undefined,
    showsProgress: drawsOn(2),
    input: (path) => (path === undefined ? standardInput : scriptInput(path)),
    dataFolder,
    beforeSignal,
  };
}
