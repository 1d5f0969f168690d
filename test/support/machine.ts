import { byteSource, textSource } from '../../src/node/streams.js';
import { ScriptInput } from '../../src/script/script-lines.js';
import { FakeClock } from './fake-clock.js';

let ids = 0;

/** A machine with no terminal, whose output is kept in `text`. `stdin` is text, bytes, or a list of chunks. */
export function testMachine(files, stdin = '') {
  const chunks = [stdin].flat().map((chunk) => Buffer.from(chunk));
  const standardInput = new ScriptInput(textSource(async () => chunks.shift() ?? Buffer.alloc(0)));
  const text = { out: '', err: '' };
  return {
    text,
    files,
    clock: new FakeClock(),
    processId: process.pid,
    isRunning: () => false,
    newId: () => `${++ids}`.padStart(8, '0'),
    newSeed: () => '123456',
    output: { out: (more) => (text.out += more), err: (more) => (text.err += more) },
    input: (path) => (path === undefined ? standardInput : new ScriptInput(textSource(byteSource(path)))),
    dataFolder: async (flag) => flag ?? 'data',
    beforeSignal() {},
  };
}
