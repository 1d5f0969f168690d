import { setTimeout as pause } from 'node:timers/promises';
import { throughStockInk } from './baseline.js';
import { figure, quantile, report } from './measure.js';
import { argsOf } from './process.js';
import { END_OF_FRAME, Terminal, type Window } from './terminal.js';

const SMALL = { cols: 80, rows: 24, atMost: 16 };
const LARGE = { cols: 200, rows: 50, atMost: 33 };
const LUNAR = 'lunar play boards/grid.txt --from 8,1';
const DISPERSAL = 'dispersal --level 18 --seed 7 --initials ABC --no-timer';
const DRIVE = 'ddddddddaaaaaaaa'.repeat(3);
const DISPERSE = 'ne\tsw\twn\t'.repeat(6);
export const FRAME_VIEWS: Readonly<Record<string, readonly [command: string, keys: string]>> = {
  'lunar text': [LUNAR, DRIVE],
  'lunar pencil': [LUNAR, `e${DRIVE}`],
  'lunar fog': [`${LUNAR} --fog`, DRIVE],
  'lunar pixel': [`${LUNAR} --graphics pixel`, DRIVE],
  ...Object.fromEntries(
    ['mercator', 'polar', 'globe'].flatMap((view) =>
      ['text', 'pixel'].map((kind) => [
        `${view} ${kind}`,
        [`${DISPERSAL} --view ${view} --graphics ${kind}`, DISPERSE],
      ]),
    ),
  ),
};
const STOCK_FRAMES = 12;
const KEY_REPEAT_MS = 33;

export async function openGame(
  command: string,
  window: Window,
  onData?: (data: string) => void,
  root?: string,
): Promise<Terminal> {
  const terminal = new Terminal(argsOf(command, root), window, onData);
  await terminal.press('');
  if (command.startsWith('dispersal')) await terminal.press('\r\r\r', 'Closest');
  await terminal.rest(600);
  return terminal;
}

async function keyToFrame(
  name: string,
  [command, keys]: readonly [string, string],
  { atMost, ...window }: typeof SMALL,
): Promise<void> {
  const pieces: string[] = [''];
  const times: number[] = [];
  const bytes: number[] = [];
  const terminal = await openGame(command, window, (data) => pieces.push(`${pieces.pop()}${data}`));
  for (const key of keys) {
    pieces.push('');
    times.push(await terminal.press(key));
    await terminal.rest();
    if (key !== '\t') bytes.push(Buffer.byteLength(terminal.output));
  }
  await terminal.close();
  const p95 = quantile(times, 0.95);
  const stock = quantile(await throughStockInk(pieces.slice(0, STOCK_FRAMES + 1), window), 0.95);
  report({
    name: `${name} ${window.cols}x${window.rows}, key to frame, p95`,
    value: p95,
    unit: 'ms',
    atMost,
    beside: `stock Ink ${figure(stock)} ms, ${figure(stock / p95)}x`,
  });
  report({
    name: '  written for a move, median',
    value: quantile(bytes, 0.5),
    unit: 'B',
    atMost: 1024,
    beside: `p95 ${quantile(bytes, 0.95)}`,
  });
}

/** Holds the key that spins the globe for ten seconds, and then asks for help. */
async function heldKey(window: Window): Promise<void> {
  const terminal = await openGame(DISPERSAL, window);
  const began = performance.now();
  terminal.output = '';
  while (performance.now() - began < 10_000) {
    terminal.write('.');
    await pause(KEY_REPEAT_MS);
  }
  const rate = (1000 * (terminal.output.split(END_OF_FRAME).length - 1)) / (performance.now() - began);
  const lag = await terminal.press('?', 'Rules');
  await terminal.close();
  report({ name: `globe ${window.cols}x${window.rows}, spun by a held key`, value: rate, unit: 'fps', atLeast: 30 });
  report({ name: '  the next key, after 10 s of that', value: lag, unit: 'ms', atMost: 100 });
}

export async function benchFrames(): Promise<void> {
  for (const window of [SMALL, LARGE]) {
    for (const [name, view] of Object.entries(FRAME_VIEWS)) await keyToFrame(name, view, window);
    await heldKey(window);
  }
}

/** A hint first, so that the background thread is counted. Then a move, undone and redone, with some turning of the globe. */
export async function benchMemory(): Promise<void> {
  for (const [name, command, keys] of [
    ['lunar pixel', `${LUNAR} --graphics pixel`, 'ur'],
    ['globe', DISPERSAL, 'urururur.'],
  ] as const) {
    const terminal = await openGame(command, LARGE);
    await terminal.press('h', 'Hint');
    await terminal.press('\x1b[C\x1b[Cuur');
    await terminal.rest(1000);
    const sizes = [];
    for (let frame = 1; frame <= 10_000; frame++) {
      await terminal.press(keys.charAt((frame - 1) % keys.length));
      if (frame % 500 === 0) sizes.push(terminal.megabytes);
    }
    await terminal.close();
    const early = Math.max(...sizes.slice(0, 10));
    const late = Math.max(...sizes.slice(10));
    report({ name: `${name} 200x50, peak over 10,000 frames`, value: Math.max(early, late), unit: 'MB', atMost: 150 });
    report({ name: '  second half over first half', value: late / early, unit: 'x', atMost: 1.05 });
  }
}
