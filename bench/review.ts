import { orThrow } from '../src/core/checked.js';
import { onThisThread } from '../src/core/platform.js';
import { Random } from '../src/core/random.js';
import { Session } from '../src/core/session.js';
import { generateBoard } from '../src/games/lunar/rules/generator.js';
import { DIRECTIONS } from '../src/games/lunar/rules/geometry.js';
import { lunar } from '../src/games/lunar/rules/rules.js';
import type { Lunar } from '../src/games/lunar/rules/state.js';
import { solveUnderHazards } from '../src/games/lunar/solver/hazard-solver.js';
import { LUNAR_JOBS } from '../src/games/lunar/solver/jobs.js';
import { reviewLunar } from '../src/games/lunar/solver/review.js';
import { solveBoard } from '../src/games/lunar/solver/solve-board.js';
import { startLunar } from '../src/games/lunar/start.js';
import { figure, quantile, report, seeds } from './measure.js';

const MOVES = 100;

/** A drive of up to 100 moves, each drawn from those that leave a win. Few are the best, so the review must solve most positions. */
function wander(start: Session<Lunar>, seed: string): Session<Lunar> {
  const random = new Random(seed, 'wander');
  let session = start;
  while (session.result.moves < MOVES) {
    const next = DIRECTIONS.map((direction) => orThrow(session.play({ kind: 'drive', direction })));
    const winnable = next.filter(({ isOver, state }) => !isOver && solveUnderHazards(state).moves !== null);
    if (winnable.length === 0) break;
    session = random.pick(winnable);
  }
  return session;
}

function onRandomBoard(seed: string): Session<Lunar> {
  const board = generateBoard(seed);
  return Session.start(lunar, { board, from: solveBoard(board.cells).from });
}

function onHardPuzzle(seed: string): Session<Lunar> {
  return startLunar({ puzzle: { grade: 'hard' }, seed, isSeedDrawn: false }, undefined, 1);
}

export async function benchReview(): Promise<void> {
  for (const [name, start] of Object.entries({ 'random boards': onRandomBoard, 'hard puzzles': onHardPuzzle })) {
    const games = seeds(50).map((seed) => wander(start(seed), seed));
    const times: number[] = [];
    for (const session of games) {
      const began = performance.now();
      await reviewLunar(session, { offload: onThisThread(LUNAR_JOBS) });
      times.push(performance.now() - began);
    }
    const moves = quantile(
      games.map(({ result }) => result.moves),
      0.5,
    );
    const beside = `median ${figure(quantile(times, 0.5))} ms for ${moves} moves, most ${figure(quantile(times, 1))} ms`;
    report({ name: `lunar, ${name}, p95`, value: quantile(times, 0.95), unit: 'ms', atMost: 100, beside });
  }
}
