// Personal Space's planner: how good its plans and hints are, and how long they take.

import { setTimeout as pause } from 'node:timers/promises';
import { orThrow } from '../src/core/checked.js';
import { Random } from '../src/core/random.js';
import { Session } from '../src/core/session.js';
import { COMPASS } from '../src/games/dispersal/rules/constellation.js';
import { type Dispersal, dispersal, stateAfter } from '../src/games/dispersal/rules/rules.js';
import { ceilingOf, randomSetup } from '../src/games/dispersal/rules/setup.js';
import { DispersalAdvisor } from '../src/games/dispersal/solver/advisor.js';
import { WORK } from '../src/games/dispersal/solver/plan.js';
import { planMoves } from '../src/games/dispersal/solver/planner.js';
import { reviewDispersal } from '../src/games/dispersal/solver/review.js';
import { Threads } from '../src/node/terminal/threads.js';
import { argsOf, runNode } from './commands.js';
import { figure, report, seeds } from './measure.js';

const LEVELS = [2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 18];
const STARTS = 4;
/** The time that a player takes between two hints. */
const THINKING_MS = 1000;
/** The best known score of a start is the best of the plan and of a search this many times as long. */
const LONG_SEARCH = 12;
/** How many moves of a plan are made before the one that strays. */
const STRAY_MOVES = [0, 8, 17, 26, 35, 43];
const WORKER = new URL('../dist/worker.js', import.meta.url);

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

function gapsOf({
  state: {
    constellation: { satellites },
  },
}: Session<Dispersal>): number[] {
  return satellites
    .flatMap((one, index) => satellites.slice(0, index).map((other) => one.milesTo(other)))
    .sort((a, b) => a - b);
}

/** Each move is the one that scores most. A tie goes to the one whose next closest pair is farthest apart. */
function bestSingleMoves(session: Session<Dispersal>): number {
  if (session.isOver) return session.result.score;
  const tried = session.setup.start.flatMap((_, index) =>
    COMPASS.map((direction) => orThrow(session.play({ kind: 'move', satellite: index + 1, direction }))),
  );
  const ranked = tried.map((next) => ({ next, gaps: gapsOf(next) }));
  const [best] = ranked.sort(
    (a, b) => b.gaps.map((gap, index) => gap - (a.gaps[index] ?? 0)).find((more) => Math.abs(more) > 1e-6) ?? 0,
  );
  return bestSingleMoves(best?.next ?? session);
}

function solveLevel(level: number): { ms: number; gap: number }[] {
  const runs = seeds(STARTS).map((seed) => {
    const setup = randomSetup(level, seed);
    const { ms, out } = runNode(argsOf(`dispersal solve --level ${level} --seed ${seed} --json`));
    const { score } = JSON.parse(out);
    const best = Math.max(score, planMoves({ satellites: setup.start }, LONG_SEARCH * WORK.full).score);
    return { ms, score, gap: 100 * (1 - score / best), baseline: bestSingleMoves(Session.start(dispersal, setup)) };
  });
  const share = (of: 'score' | 'baseline'): string =>
    figure((100 * mean(runs.map((run) => run[of]))) / ceilingOf(level));
  const beside = `${share('score')}% of the ceiling; best single moves ${share('baseline')}%`;
  report({
    name: `level ${level}, worst gap to the best known`,
    value: Math.max(...runs.map(({ gap }) => gap)),
    unit: '%',
    atMost: level <= 8 ? 0.3 : 0.45,
    beside,
  });
  return runs;
}

/** The first hint starts a thread. The second comes after a move that was not advised, which is the slow case. */
async function hintTimes(level: number): Promise<number[]> {
  const threads = new Threads(WORKER);
  const advisor = new DispersalAdvisor(threads.run);
  let session = Session.start(dispersal, randomSetup(level, 'hints'));
  const times = [];
  for (let hint = 0; hint < 4; hint++) {
    const began = performance.now();
    const { plan } = await advisor.advise(
      session.history.map(({ state }) => state),
      new AbortController().signal,
    );
    times.push(performance.now() - began);
    await pause(THINKING_MS);
    session = orThrow(
      session.play({ kind: 'move', satellite: 1, direction: plan.map(dispersal.format)[0] === '1N' ? 'S' : 'N' }),
    );
  }
  threads.close();
  return times;
}

/** How far the hint after one unadvised move falls below a long search, at points from early in a plan to late. */
function hintGaps(level: number, seed: string): number[] {
  const start = dispersal.start(randomSetup(level, seed));
  const { moves, ending } = planMoves({ satellites: start.setup.start });
  return STRAY_MOVES.map((made) => {
    const satellite = ((moves[made]?.satellite ?? 1) % level) + 1;
    const strayed = stateAfter(start, [...moves.slice(0, made), { kind: 'move', satellite, direction: 'N' }]);
    const problem = { satellites: strayed.constellation.coordinates, made: made + 1 };
    const { score } = planMoves({ ...problem, toward: ending });
    return 100 * (1 - score / Math.max(score, planMoves(problem, LONG_SEARCH * WORK.full).score));
  });
}

/** No move is the planner's, so every position needs a search. */
async function reviewTime(level: number): Promise<number> {
  const random = new Random('review');
  let session = Session.start(dispersal, randomSetup(level, 'review'));
  while (!session.isOver) {
    const satellite = random.below(level) + 1;
    session = orThrow(session.play({ kind: 'move', satellite, direction: random.pick(COMPASS) }));
  }
  const threads = new Threads(WORKER);
  const began = performance.now();
  await reviewDispersal(session, { offload: threads.run });
  const ms = performance.now() - began;
  threads.close();
  return ms;
}

async function benchHintsAndReview(): Promise<void> {
  const gaps = [12, 18].flatMap((level) => hintGaps(level, '0'));
  report({ name: 'hint after an unadvised move, worst gap', value: Math.max(...gaps), unit: '%', atMost: 2.5 });
  report({ name: 'review at level 18, complete', value: await reviewTime(18), unit: 'ms', atMost: 5000 });
}

export async function benchPlanner(): Promise<void> {
  const runs = LEVELS.flatMap(solveLevel);
  report({ name: 'mean gap to the best known', value: mean(runs.map(({ gap }) => gap)), unit: '%', atMost: 0.2 });
  report({ name: 'dispersal solve, slowest', value: Math.max(...runs.map(({ ms }) => ms)), unit: 'ms', atMost: 1000 });
  const hints = [await hintTimes(2), await hintTimes(8), await hintTimes(18)];
  report({
    name: 'first hint, slowest',
    value: Math.max(...hints.map(([first = 0]) => first)),
    unit: 'ms',
    atMost: 1000,
  });
  report({
    name: 'following hint, slowest',
    value: Math.max(...hints.flatMap((times) => times.slice(1))),
    unit: 'ms',
    atMost: 100,
  });
  await benchHintsAndReview();
}
