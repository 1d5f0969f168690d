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
/** The time that a row has. A move in images takes longer to come to rest than a move in text. */
const ROW_MS = { start: 2500, text: 1800, image: 4200, spin: 5000 };
const SPIN_MS = 700;
/** How many rows that miss may have a second round, with new processes, before they are reported. */
const SECOND_ROUNDS = 3;

/** The same thing of this checkout and of the other. */
type Pair<Side> = readonly [ours: Side, theirs: Side];

/** A round ends when its milliseconds or its turns run out. */
interface Limits {
  readonly ms: number;
  readonly turns?: number;
}

interface Comparison {
  readonly name: string;
  /** The milliseconds that each side took, at each turn of a round. */
  readonly round: () => Promise<Pair<number>[]>;
}

async function inTurns<Side>(
  [ours, theirs]: Pair<Side>,
  time: (side: Side, turn: number) => number | Promise<number>,
  { ms, turns = Number.POSITIVE_INFINITY }: Limits,
): Promise<Pair<number>[]> {
  const times: Pair<number>[] = [];
  const deadline = performance.now() + ms;
  for (let turn = 0; turn < turns && performance.now() < deadline; turn++) {
    // The order is random, since a fixed one would fall in step with the keys, which repeat.
    const isOursFirst = Math.random() < 0.5;
    const first = await time(isOursFirst ? ours : theirs, turn);
    const second = await time(isOursFirst ? theirs : ours, turn);
    times.push(isOursFirst ? [first, second] : [second, first]);
  }
  return times;
}

async function inBothGames(
  view: View,
  baseline: string,
  time: (terminal: Terminal, turn: number) => Promise<number>,
  limits: Limits,
): Promise<Pair<number>[]> {
  const terminals = await Promise.all([openGame(view), openGame(view, { root: baseline })]);
  const times = await inTurns(terminals, time, limits);
  await Promise.all(terminals.map((terminal) => terminal.close()));
  return times;
}

function moves(view: View, baseline: string): Comparison {
  // Waiting for the globe to turn to each selected satellite would leave time for few keys.
  const keys = view.keys.includes('\t') ? CIRCLE : view.keys;
  const time = async (terminal: Terminal, turn: number): Promise<number> => {
    const ms = await timeKey(terminal, keys.charAt(turn), view);
    await terminal.rest(view.protocol ? 40 : 20);
    return ms;
  };
  const limits = { ms: view.protocol ? ROW_MS.image : ROW_MS.text, turns: keys.length };
  return { name: `${view.name}, key to frame`, round: () => inBothGames(view, baseline, time, limits) };
}

function spin(view: View, baseline: string): Comparison {
  const time = async (terminal: Terminal): Promise<number> => {
    const rate = await spinRate(terminal, view, SPIN_MS);
    await terminal.rest();
    return 1000 / rate;
  };
  return {
    name: `${view.name}, a frame of a spin`,
    round: () => inBothGames(view, baseline, time, { ms: ROW_MS.spin }),
  };
}

function comparisonsWith(baseline: string): Comparison[] {
  const globes = [textView('globe text', LARGE), imageView('globe', 'kitty'), imageView('globe', 'sixel')];
  return [
    ...STARTS.map(({ name, time }) => ({
      name,
      round: () => inTurns([PACKAGE_ROOT, baseline], time, { ms: ROW_MS.start }),
    })),
    ...[...TEXT_VIEWS, ...IMAGE_VIEWS].map((view) => moves(view, baseline)),
    ...globes.map((view) => spin(view, baseline)),
  ];
}

function medianRatio(times: readonly Pair<number>[]): number {
  return median(times.map(([ours, theirs]) => ours / theirs));
}

export async function benchCompare(): Promise<void> {
  const folder = process.env.PERILUNE_BASELINE;
  if (!folder) return console.log('  Set PERILUNE_BASELINE to the folder of another built checkout.');
  let secondRounds = 0;
  for (const { name, round } of comparisonsWith(resolve(folder))) {
    const times = await round();
    const isRepeated = medianRatio(times) > AT_MOST && secondRounds++ < SECOND_ROUNDS;
    if (isRepeated) times.push(...(await round()));
    const [ours, theirs] = [times.map(([ms]) => ms), times.map(([, ms]) => ms)].map((side) => figure(median(side)));
    const beside = `${ours} ms against ${theirs}, in ${times.length} turns${isRepeated ? ' of two rounds' : ''}`;
    report({ name, value: medianRatio(times), unit: 'x', atMost: AT_MOST, beside });
  }
}
