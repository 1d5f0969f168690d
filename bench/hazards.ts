// The search for par among aliens and meteors: how long it takes, and how often it ends in a proof.

import { generateBoard } from '../src/games/lunar/rules/generator.js';
import { cellsIn, distance, type Position, positionsOf, type Size } from '../src/games/lunar/rules/geometry.js';
import { lunar } from '../src/games/lunar/rules/rules.js';
import type { LunarOptions, LunarSetup } from '../src/games/lunar/rules/setup.js';
import type { LunarState } from '../src/games/lunar/rules/state.js';
import { SAFE, TARGET } from '../src/games/lunar/rules/terrain.js';
import { solveUnderHazards } from '../src/games/lunar/solver/hazard-solver.js';
import { generatePuzzle } from '../src/games/lunar/solver/puzzles/generator.js';
import { surveyGame } from '../src/games/lunar/solver/solve-board.js';
import { summariseSurvey } from '../src/games/lunar/solver/survey.js';
import { puzzleSession } from '../src/games/lunar/start.js';
import { cpuTimed, median, report, seeds } from './measure.js';

const HAZARDS: Record<string, LunarOptions> = {
  '4 aliens': { aliens: 4 },
  '16 aliens': { aliens: 16 },
  '1,000 aliens': { aliens: 1000 },
  meteors: { dynamic: true },
};

/** A game that starts on safe ground, `away` cells from the target. */
function setupOn(seed: string, size: Size, away: number): LunarSetup {
  const board = generateBoard(seed, size);
  const target = positionsOf(board.cells, TARGET)[0] as Position;
  const around = { row: target.row - away, col: target.col - away, rows: 2 * away + 1, cols: 2 * away + 1 };
  const from = [...cellsIn(around)].find(
    (site) => distance(site, target) === away && board.cells[site.row]?.[site.col] === SAFE,
  );
  return { board, seed, from };
}

function benchSize(size: Size, away: number, count: number): void {
  const setups = seeds(count).map((seed) => setupOn(seed, size, away));
  for (const [name, options] of Object.entries(HAZARDS)) {
    const states = setups.map((setup) => lunar.start({ ...setup, ...options }));
    const runs = states.map((state) => cpuTimed(() => solveUnderHazards(state).status));
    const tally = (...statuses: string[]): number => runs.filter(({ value }) => statuses.includes(value)).length;
    report({
      name: `${size.rows}x${size.cols} with ${name}, slowest`,
      value: Math.max(...runs.map(({ ms }) => ms)),
      unit: 'ms',
      beside: `of ${count}: ${tally('optimal', 'unwinnable')} proved, ${tally('feasible')} feasible`,
    });
  }
}

/** Puzzles of both kinds, each with both kinds of hazard. A puzzle and its hazards share a seed, as in play. */
function puzzleGames(count: number): LunarState[] {
  return (['easy', 'medium'] as const).flatMap((kind) =>
    seeds(count).flatMap((number) => {
      const seed = `s${number}`;
      const puzzle = generatePuzzle({ kind }, seed);
      return [{ aliens: 4 }, { dynamic: true }].map((options) => puzzleSession(puzzle, { kind }, seed, options).state);
    }),
  );
}

export function benchHazardPuzzles(): void {
  const runs = puzzleGames(100).map((state) => cpuTimed(() => solveUnderHazards(state).status));
  const tally = (...statuses: string[]): number => runs.filter(({ value }) => statuses.includes(value)).length;
  const times = runs.map(({ ms }) => ms);
  const lost = tally('unwinnable');
  const proved = (100 * (tally('optimal') + lost)) / runs.length;
  const found = (100 * tally('optimal', 'feasible')) / (runs.length - lost);
  report({ name: 'puzzles with hazards, proved', value: proved, unit: '%', atLeast: 85, beside: `of ${runs.length}` });
  const beside = `leaving out ${lost} that are proved to have none`;
  report({ name: 'puzzles with hazards, a route found', value: found, unit: '%', atLeast: 99, beside });
  report({ name: 'puzzles with hazards, median', value: median(times), unit: 'ms' });
  report({ name: 'puzzles with hazards, slowest', value: Math.max(...times), unit: 'ms', atMost: 2000 });
}

function benchSurveys(count: number): void {
  for (const options of [{ aliens: 4 }, { dynamic: true }]) {
    const starts = seeds(count).map((seed) => lunar.start({ board: generateBoard(seed), seed, ...options }));
    const runs = starts.map((start) => cpuTimed(() => summariseSurvey(surveyGame(start))));
    const proved = runs.filter(({ value }) => value.unknown === 0 && value.hardest.status === 'optimal');
    report({
      name: `every site with ${options.dynamic ? 'meteors' : '4 aliens'}, slowest`,
      value: Math.max(...runs.map(({ ms }) => ms)),
      unit: 'ms',
      beside: `of ${count}: the best score proved on ${proved.length}`,
    });
  }
}

export function benchHazards(): void {
  benchHazardPuzzles();
  benchSurveys(5);
  benchSize({ rows: 15, cols: 40 }, 20, 30);
  benchSize({ rows: 1000, cols: 1000 }, 100, 3);
}
