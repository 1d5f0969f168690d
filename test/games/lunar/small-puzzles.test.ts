import { describe, expect, it } from 'vitest';
import { fingerprint } from '../../../src/core/random.js';
import { formatBoard, parseBoard } from '../../../src/games/lunar/rules/board.js';
import { SMALL_KINDS } from '../../../src/games/lunar/rules/setup.js';
import { bestFromLanding } from '../../../src/games/lunar/solver/par.js';
import { generatePuzzle, RESERVE_SEED } from '../../../src/games/lunar/solver/puzzles/generator.js';
import { cellAt, distancesFrom } from '../../../src/games/lunar/solver/puzzles/small/grid.js';
import { puzzleSession } from '../../../src/games/lunar/start.js';
import { generateLunarPuzzle, playLunar, solveLunar } from '../../../src/index.js';
import { fewestMoves } from '../../support/exhaustive.js';

const SEEDS = [RESERVE_SEED, ...Array.from({ length: Number(process.env.PUZZLE_SEEDS ?? 5) }, (_, seed) => `${seed}`)];
const PUZZLES = Object.fromEntries(
  SMALL_KINDS.map((kind) => [kind, SEEDS.map((seed) => generatePuzzle({ kind }, seed))]),
);

/** A fingerprint of the boards of the first seeds. If one changes, so does a puzzle that players have shared. */
const PINNED = {
  fuel: '70f665b39fa7e812',
  repair: '5286da9da54f83bd',
  lure: '341fd20d9f8cb216',
  mixed: '3ecb384515c1c2ef',
};

const count = ({ cells }, character) => cells.join('').split(character).length - 1;
const without = (puzzle, characters) => ({
  ...puzzle,
  cells: puzzle.cells.map((row) => [...row].map((cell) => (characters.includes(cell) ? ' ' : cell)).join('')),
});

/** Each way to read "with endless fuel", "with no damage" and "with no aliens", as arguments of the search. */
const EASINGS = {
  fuel: (puzzle) => [[puzzle, { isFuelEndless: true }], [{ ...without(puzzle, 'F'), fuel: 100 }]],
  damage: (puzzle) => [[{ ...without(puzzle, '-R'), damage: 0 }], [{ ...puzzle, damage: 0 }]],
  aliens: (puzzle) => [[without(puzzle, 'A')]],
};

function expectToAdd(puzzle, cause, moves) {
  for (const [easier, rules] of EASINGS[cause](puzzle))
    expect(fewestMoves(easier, puzzle.par - moves, rules)).not.toBeNull();
}

describe.each(SMALL_KINDS)('%s puzzles', (kind) => {
  it('have their par, by an exhaustive search and by the general solver', () => {
    for (const [index, puzzle] of PUZZLES[kind].entries()) {
      const { state } = puzzleSession(puzzle, { kind }, SEEDS[index], {});
      expect(puzzle.par).toSatisfy((par) => par >= 16 && par <= 45);
      expect(fewestMoves(puzzle, puzzle.par)).toBe(puzzle.par);
      expect(bestFromLanding(state)).toMatchObject({ status: 'optimal', moves: puzzle.par });
    }
  });

  it('are 9x15 boards that read back with their start', () => {
    for (const { par: _, ...board } of PUZZLES[kind]) {
      expect(board.cells.map(({ length }) => length)).toEqual(new Array(9).fill(15));
      expect(parseBoard(formatBoard(board), 'p')).toMatchObject({ ok: true, value: board });
      expect([count(board, '$'), board.cells[board.from.row][board.from.col]]).toEqual([1, ' ']);
    }
  });

  it('are the same for ever', () => {
    expect(fingerprint(PUZZLES[kind].slice(0, 6).map(formatBoard).join())).toBe(PINNED[kind]);
  });
});

it('a fuel puzzle has a low tank and 3 or 4 fuel cells, and fuel adds 8 moves', () => {
  for (const puzzle of PUZZLES.fuel) {
    expect(puzzle.fuel).toBeLessThanOrEqual(24);
    expect([count(puzzle, 'F'), count(puzzle, 'R'), count(puzzle, 'A')]).toEqual([expect.toBeOneOf([3, 4]), 0, 0]);
    expectToAdd(puzzle, 'fuel', 8);
  }
});

it('a repair puzzle has worn armour and 2 or 3 kits that it cannot do without, and damage adds 6 moves', () => {
  for (const puzzle of PUZZLES.repair) {
    expect(puzzle.damage).toBeGreaterThanOrEqual(64);
    expect([count(puzzle, 'F'), count(puzzle, 'R'), count(puzzle, 'A')]).toEqual([0, expect.toBeOneOf([2, 3]), 0]);
    expect(fewestMoves(without(puzzle, 'R'), 100)).toBeNull();
    expectToAdd(puzzle, 'damage', 6);
  }
});

it.each([
  ['fuel', 'F'],
  ['repair', 'R'],
])('no %s puzzle is won at par with only the two nearest pickups', (kind, piece) => {
  for (const puzzle of PUZZLES[kind]) {
    const cells = [...puzzle.cells.join('')];
    const distances = distancesFrom(cells, cellAt(puzzle.from));
    const pickups = [...cells.keys()].filter((cell) => cells[cell] === piece);
    for (const cell of pickups.sort((a, b) => distances[a] - distances[b]).slice(2)) cells[cell] = 'X';
    expect(fewestMoves({ ...puzzle, cells: cells.join('').match(/.{15}/g) }, puzzle.par)).toBeNull();
  }
});

it('a lure puzzle has 1 or 2 aliens that add 6 moves, and that must be turned to win within par', () => {
  for (const puzzle of PUZZLES.lure) {
    expect([count(puzzle, 'F'), count(puzzle, 'R'), count(puzzle, 'A')]).toEqual([0, 0, expect.toBeOneOf([1, 2])]);
    expect(fewestMoves(puzzle, puzzle.par, { chases: false })).toBeNull();
    expectToAdd(puzzle, 'aliens', 6);
  }
});

it('in a mixed puzzle, fuel, damage and aliens each add 4 moves', () => {
  for (const puzzle of PUZZLES.mixed) {
    expect(Math.min(...[...'FRA'].map((piece) => count(puzzle, piece)))).toBeGreaterThan(0);
    for (const cause of ['fuel', 'damage', 'aliens']) expectToAdd(puzzle, cause, 4);
  }
});

it.each(['mixed', 'easy'])('the library makes a %s puzzle that it solves and plays', (kind) => {
  const board = generateLunarPuzzle(kind, 1);
  expect(playLunar(board, solveLunar(board).route)).toMatchObject({ outcome: 'won', moves: board.par, par: board.par });
  expect(() => generateLunarPuzzle('steep', 1)).toThrow('one of easy, medium, hard, fuel');
});
