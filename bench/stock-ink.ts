// Records what a game drew, and times the same frames through stock Ink.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import xterm, { type IBufferCell } from '@xterm/headless';
import { buildSync } from 'esbuild';
import { channels } from '../src/drawing/colour.js';
import { SCRATCH, Terminal, type Window } from './commands.js';

function codesOf(cell: IBufferCell): string {
  const colour = (isFull: boolean, value: number): string => (isFull ? `2;${channels(value).join(';')}` : `5;${value}`);
  return `\x1b[38;${colour(cell.isFgRGB(), cell.getFgColor())}m\x1b[48;${colour(cell.isBgRGB(), cell.getBgColor())}m`;
}

/** The screen after each piece of output, as styled rows. */
async function framesOf(pieces: readonly string[], window: Window): Promise<string[][]> {
  const screen = new xterm.Terminal({ ...window, allowProposedApi: true });
  const rowAt = (y: number): string => {
    const cells = Array.from(
      { length: window.cols },
      (_, x) => screen.buffer.active.getLine(y)?.getCell(x) as IBufferCell,
    );
    const codes = cells.map(codesOf);
    return `${cells.map((cell, x) => (codes[x] === codes[x - 1] ? '' : codes[x]) + (cell.getChars() || ' ')).join('')}\x1b[39m\x1b[49m`;
  };
  const frames = [];
  for (const piece of pieces) {
    await new Promise<void>((resolve) => screen.write(piece, resolve));
    frames.push(Array.from({ length: window.rows }, (_, y) => rowAt(y)));
  }
  return frames;
}

export async function throughStockInk(pieces: readonly string[], window: Window): Promise<number[]> {
  const program = join(SCRATCH, 'stock-ink-player.mjs');
  const data = join(SCRATCH, 'frames.json');
  buildSync({
    entryPoints: ['bench/stock-ink-player.tsx'],
    outdir: SCRATCH,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    jsx: 'automatic',
    banner: { js: "import{createRequire as r}from'node:module';const require=r(import.meta.url);" },
    define: { 'process.env.NODE_ENV': '"production"' },
    external: ['react-devtools-core'],
  });
  const frames = (await framesOf(pieces, window)).filter((frame, index, all) => `${frame}` !== `${all[index - 1]}`);
  writeFileSync(data, JSON.stringify(frames));
  // One row to spare, or Ink would clear the terminal for every frame.
  const terminal = new Terminal([program, data], { ...window, rows: window.rows + 1 });
  await terminal.press('');
  const times = [];
  while (times.length < frames.length - 1) {
    await terminal.rest(100);
    times.push(await terminal.press('x'));
  }
  await terminal.close();
  return times;
}
