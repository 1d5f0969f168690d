// Making a small Lunar Rover puzzle, and a hint and a review in one.

import { orThrow } from '../src/core/checked.js';
import { onThisThread } from '../src/core/platform.js';
import { Random } from '../src/core/random.js';
import type { Session } from '../src/core/session.js';
import { DIRECTIONS } from '../src/games/lunar/rules/geometry.js';
import { SMALL_KINDS, type SmallKind } from '../src/games/lunar/rules/setup.js';
import type { Lunar } from '../src/games/lunar/rules/state.js';
import { LunarAdvisor } from '../src/games/lunar/solver/advisor.js';
import { LUNAR_JOBS } from '../src/games/lunar/solver/jobs.js';
import { bestFromLanding } from '../src/games/lunar/solver/par.js';
import { generatePuzzle } from '../src/games/lunar/solver/puzzles/generator.js';
import { reviewLunar } from '../src/games/lunar/solver/review.js';
import { puzzleSession } from '../src/games/lunar/start.js';
import { report, reportTimes, seeds, timed } from './measure.js';

const SEEDS = seeds(200);
const WANDERED_MOVES = 45;
const offload = onThisThread(LUNAR_JOBS);

/** Drives at random among the moves that the rover survives, so that a review must solve most positions. */
function wander(start: Session<Lunar>, seed: string, moves: number): Session<Lunar> {
  const random = new Random(seed, 'wander');
  let session = start;
  while (session.result.moves < moves) {
    const next = DIRECTIONS.map((direction) => orThrow(session.play({ kind: 'drive', direction })));
    const going = next.filter(({ isOver }) => !isOver);
    if (going.length === 0) break;
    session = random.pick(going);
  }
  return session;
}

async function timeEach<Input, Output>(
  inputs: readonly Input[],
  work: (input: Input) => Promise<Output>,
): Promise<{ ms: number; value: Output }[]> {
  const runs: { ms: number; value: Output }[] = [];
  for (const input of inputs) {
    const began = performance.now();
    const value = await work(input);
    runs.push({ ms: performance.now() - began, value });
  }
  return runs;
}

function reportAll(name: string, { length }: readonly unknown[]): void {
  report({ name, value: (100 * length) / SEEDS.length, unit: '%', atLeast: 100 });
}

async function benchKind(kind: SmallKind): Promise<void> {
  const made = SEEDS.map((seed) => ({ seed, ...timed(() => generatePuzzle({ kind }, seed)) }));
  reportTimes(`${kind}, made and proved`, made, 300);
  const games = made.map(({ seed, value }) => ({
    seed,
    par: value.par,
    start: puzzleSession(value, { kind }, seed, {}),
  }));
  const hinted = games.flatMap(({ start, seed }) => [start, wander(start, seed, 5)]);
  const { signal } = new AbortController();
  const hints = await timeEach(hinted, ({ view }) => new LunarAdvisor(offload).advise([view], signal));
  reportTimes(`${kind}, a hint`, hints, 1000);
  const wandered = games.map(({ start, seed }) => wander(start, seed, WANDERED_MOVES));
  const reviews = await timeEach(wandered, (session) => reviewLunar(session, { offload }));
  reportTimes(`${kind}, a review`, reviews, 1000);
  reportAll(
    `${kind}, reviews that are exact`,
    reviews.filter(({ value }) => value.doubt === undefined),
  );
  const isProved = ({ start, par }: (typeof games)[number]): boolean => {
    const { status, moves } = bestFromLanding(start.state);
    return status === 'optimal' && moves === par;
  };
  reportAll(`${kind}, par proved by the general solver`, games.filter(isProved));
}

export async function benchSmallPuzzles(): Promise<void> {
  for (const kind of SMALL_KINDS) await benchKind(kind);
}
