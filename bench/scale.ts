// Whether a move costs the same on the largest board as on the standard one.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { orThrow } from '../src/core/checked.js';
import { Session } from '../src/core/session.js';
import type { Direction } from '../src/games/lunar/rules/geometry.js';
import { lunar } from '../src/games/lunar/rules/rules.js';
import type { Lunar } from '../src/games/lunar/rules/state.js';
import { SCRATCH } from './commands.js';
import { openGame, SMALL } from './frames.js';
import { figure, median, report, timed } from './measure.js';

/** Every move takes a fuel cell, which is the dearest kind of move. */
const ROUTE = [...`${'d'.repeat(38)}s${'a'.repeat(38)}s`.repeat(6)] as Direction[];
const DRIVES = 200;

function boardOf(rows: number, cols: number): string[] {
  return [...Array(rows - 1).fill('F'.repeat(cols)), '$'.padStart(cols, 'F')];
}

function costOfMove(cells: readonly string[]): { time: number; history: number } {
  setFlagsFromString('--expose-gc');
  const heap = (): number => runInNewContext('gc')() ?? process.memoryUsage().heapUsed;
  const start = Session.start(lunar, { board: { name: 'fuel', cells }, from: { row: 0, col: 0 } });
  const drive = (): Session<Lunar> =>
    ROUTE.reduce((session, direction) => orThrow(session.play({ kind: 'drive', direction })), start);
  const before = heap();
  const runs = Array.from({ length: DRIVES }, () => timed(drive));
  const history = (heap() - before) / DRIVES / ROUTE.length;
  return { time: (1000 * median(runs.map(({ ms }) => ms))) / ROUTE.length, history };
}

async function onScreen(cells: readonly string[]): Promise<number> {
  writeFileSync(join(SCRATCH, 'fuel.txt'), cells.join('\n'));
  const terminal = await openGame({ command: 'lunar play fuel.txt --from 0,0', window: SMALL });
  const times = [];
  for (const key of ROUTE) times.push(await terminal.press(key));
  await terminal.close();
  return median(times);
}

export async function benchScale(): Promise<void> {
  const standard = boardOf(15, 40);
  const largest = boardOf(1000, 1000);
  costOfMove(standard);
  const small = costOfMove(standard);
  const large = costOfMove(largest);
  const compare = (name: string, a: number, b: number, unit: string): void =>
    report({
      name: `1000x1000 over 15x40: ${name}`,
      value: b / a,
      unit: 'x',
      atMost: 2,
      beside: `${figure(b)} against ${figure(a)} ${unit}`,
    });
  compare('time of a move', small.time, large.time, 'microseconds');
  compare('history of a move', small.history, large.history, 'bytes');
  compare('key to frame, median', await onScreen(standard), await onScreen(largest), 'ms');
}
