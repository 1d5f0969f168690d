// Making a puzzle of Personal Space, and the hints and the review of a game on it.

import { onThisThread } from '../src/core/platform.js';
import { Random } from '../src/core/random.js';
import { Session } from '../src/core/session.js';
import { previewsOf } from '../src/games/dispersal/rules/previews.js';
import { type Dispersal, dispersal } from '../src/games/dispersal/rules/rules.js';
import { movableIn, PUZZLE_KINDS, type PuzzleSetup } from '../src/games/dispersal/rules/setup.js';
import { DispersalAdvisor } from '../src/games/dispersal/solver/advisor.js';
import { DISPERSAL_JOBS } from '../src/games/dispersal/solver/planner.js';
import { generatePuzzle } from '../src/games/dispersal/solver/puzzles/generator.js';
import { reviewDispersal } from '../src/games/dispersal/solver/review.js';
import { figure, median, quantile, report, seeds, timed } from './measure.js';

const SEEDS = seeds(200);
const TARGET_MS = 1000;
const offload = onThisThread(DISPERSAL_JOBS);

/** Random moves soon lose, and to prove that no win is left takes the longest search. */
function randomGame(setup: PuzzleSetup): Session<Dispersal>[] {
  const random = new Random(setup.seed, 'bench');
  const sessions = [Session.start(dispersal, setup)];
  for (let last = sessions[0]; last && !last.isOver; last = sessions.at(-1)) {
    const { state } = last;
    const next = last.play(random.pick(movableIn(setup).flatMap((number) => previewsOf(state, number))).move);
    if (next.ok) sessions.push(next.value);
  }
  return sessions;
}

async function timesOf<T>(cases: readonly T[], work: (one: T) => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  for (const one of cases) {
    const began = performance.now();
    await work(one);
    times.push(performance.now() - began);
  }
  return times;
}

function hint({ history }: Session<Dispersal>): Promise<unknown> {
  const views = history.map(({ state }) => state);
  return new DispersalAdvisor(offload).advise(views, new AbortController().signal);
}

function reportQuantile(name: string, times: readonly number[], share: number): void {
  const beside = `median ${figure(median(times))} ms, most ${figure(quantile(times, 1))} ms`;
  report({ name, value: quantile(times, share), unit: 'ms', atMost: TARGET_MS, beside });
}

export async function benchSpacePuzzles(): Promise<void> {
  for (const kind of PUZZLE_KINDS) {
    const made = SEEDS.map((seed) => timed(() => generatePuzzle(kind, seed)));
    const games = made.map(({ value }) => randomGame(value));
    const endings = games.flatMap((sessions) => sessions.slice(-1));
    reportQuantile(
      `${kind}, made and proved, p99`,
      made.map(({ ms }) => ms),
      0.99,
    );
    reportQuantile(`${kind}, slowest hint`, await timesOf(games.flat(), hint), 1);
    reportQuantile(`${kind}, slowest review`, await timesOf(endings, (game) => reviewDispersal(game, { offload })), 1);
  }
}
