// This checkout against another built one, such as the last release. The two take turns at the same work, so both meet
// the same load. Each row has a fixed share of time, which keeps the whole within three minutes.

import { resolve } from 'node:path';
import { PACKAGE_ROOT } from '../src/node/files.js';
import type { Terminal } from './commands.js';
import {
  CIRCLE,
  IMAGE_VIEWS,
  imageView,
  LARGE,
  openGame,
  spinRate,
  TEXT_VIEWS,
  textView,
  timeKey,
  type View,
} from './frames.js';
import { figure, median, report } from './measure.js';
import { STARTS } from './startup.js';

/** Two copies of one build differ by a few percent. */
const AT_MOST = 1.1;
const ROW_MS = 2800;
const REST_MS = 20;
const SPIN_MS = 700;

/** The same thing of this checkout and of the other. */
type Pair<Side> = readonly [ours: Side, theirs: Side];

/** Times both sides at each turn, until the turns or the row's time run out, and reports the median of their ratios. */
async function inTurns<Side>(
  name: string,
  sides: Pair<Side>,
  time: (side: Side, turn: number) => number | Promise<number>,
  turns = Number.POSITIVE_INFINITY,
): Promise<void> {
  const ours: number[] = [];
  const theirs: number[] = [];
  const deadline = performance.now() + ROW_MS;
  for (let turn = 0; turn < turns && performance.now() < deadline; turn++) {
    // The order is random, since a fixed one would fall in step with the keys, which repeat.
    const isOursFirst = Math.random() < 0.5;
    if (isOursFirst) ours.push(await time(sides[0], turn));
    theirs.push(await time(sides[1], turn));
    if (!isOursFirst) ours.push(await time(sides[0], turn));
  }
  const value = median(ours.map((ms, turn) => ms / (theirs[turn] ?? Number.NaN)));
  const beside = `${figure(median(ours))} ms against ${figure(median(theirs))}, in ${ours.length} turns`;
  report({ name, value, unit: 'x', atMost: AT_MOST, beside });
}

function openBoth(view: View, baseline: string): Promise<Pair<Terminal>> {
  return Promise.all([openGame(view), openGame(view, { root: baseline })]);
}

async function compareMoves(view: View, baseline: string): Promise<void> {
  // Waiting for the globe to turn to each selected satellite would leave time for few keys.
  const keys = view.keys.includes('\t') ? CIRCLE : view.keys;
  const terminals = await openBoth(view, baseline);
  const move = async (terminal: Terminal, turn: number): Promise<number> => {
    const ms = await timeKey(terminal, keys.charAt(turn), view);
    await terminal.rest(REST_MS);
    return ms;
  };
  await inTurns(`${view.name}, key to frame`, terminals, move, keys.length);
  await Promise.all(terminals.map((terminal) => terminal.close()));
}

async function compareSpin(view: View, baseline: string): Promise<void> {
  const terminals = await openBoth(view, baseline);
  await inTurns(`${view.name}, a frame of a spin`, terminals, async (terminal) => {
    const rate = await spinRate(terminal, view, SPIN_MS);
    await terminal.rest();
    return 1000 / rate;
  });
  await Promise.all(terminals.map((terminal) => terminal.close()));
}

export async function benchCompare(): Promise<void> {
  const folder = process.env.PERILUNE_BASELINE;
  if (!folder) return console.log('  Set PERILUNE_BASELINE to the folder of another built checkout.');
  const baseline = resolve(folder);
  for (const { name, time } of STARTS) await inTurns(name, [PACKAGE_ROOT, baseline], time);
  for (const view of [...TEXT_VIEWS, ...IMAGE_VIEWS]) await compareMoves(view, baseline);
  const globes = [textView('globe text', LARGE), imageView('globe', 'kitty'), imageView('globe', 'sixel')];
  for (const view of globes) await compareSpin(view, baseline);
}
