import { enteredCells } from '../src/games/lunar/rules/geometry.js';
import { LunarRover } from '../src/games/lunar/rules/rover.js';
import { PUZZLE_GRADES, type PuzzleGrade } from '../src/games/lunar/rules/setup.js';
import { type Cell, SAFE } from '../src/games/lunar/rules/terrain.js';
import { generatePuzzle, type Puzzle } from '../src/games/lunar/solver/puzzles/generator.js';
import { PAR_RANGES } from '../src/games/lunar/solver/puzzles/recipes.js';
import { solveBoard, wallsAlone } from '../src/games/lunar/solver/solve-board.js';
import { figure, quantile, report, seeds, timed } from './measure.js';

const SEEDS = seeds(200);

/** Drives the route of `lunar solve --basic`. It enters no cell twice, so the board need not change under it. */
function plainPathWins({ cells, from }: Puzzle): boolean {
  let rover = LunarRover.land(from, SAFE);
  for (const step of enteredCells(from, solveBoard(wallsAlone(cells), from).route ?? '')) {
    if (!rover.fate) rover = rover.enter(step, cells[step.row]?.[step.col] as Cell);
  }
  return rover.fate === 'won';
}

function reportTimes(name: string, runs: readonly { ms: number }[], atMost?: number): void {
  const times = runs.map(({ ms }) => ms);
  const beside = `median ${figure(quantile(times, 0.5))} ms, most ${figure(quantile(times, 1))} ms`;
  report({ name: `${name}, p99`, value: quantile(times, 0.99), unit: 'ms', atMost, beside });
}

function benchGrade(grade: PuzzleGrade): void {
  const runs = SEEDS.map((seed) => timed(() => generatePuzzle({ grade }, seed)));
  reportTimes(`${grade}, any par`, runs, 1000);
  for (const par of [PAR_RANGES[grade].min, PAR_RANGES[grade].max]) {
    const exact = SEEDS.map((seed) => timed(() => generatePuzzle({ grade, par }, seed)));
    reportTimes(`${grade}, par ${par}`, exact, 1000);
  }
  const puzzles = runs.map(({ value }) => value);
  const proofs = puzzles.map(({ cells, from }) => timed(() => solveBoard(cells, from)));
  const proved = proofs.filter(({ value }, index) => value.status === 'optimal' && value.moves === puzzles[index]?.par);
  const reportShare = (name: string, { length }: readonly unknown[], target: object): void =>
    report({ name: `${grade}, ${name}`, value: (100 * length) / SEEDS.length, unit: '%', ...target });
  reportTimes(`${grade}, solved by the general solver`, proofs);
  reportShare('par proved by the general solver', proved, { atLeast: 100 });
  reportShare('won by a plain shortest path', puzzles.filter(plainPathWins), { atMost: 0 });
}

export function benchPuzzles(): void {
  PUZZLE_GRADES.forEach(benchGrade);
}
