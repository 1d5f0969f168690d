import { describe, expect, it } from 'vitest';
import { fingerprint } from '../../../src/core/random.js';
import { formatBoard, parseBoard } from '../../../src/games/lunar/rules/board.js';
import { LARGE_KINDS } from '../../../src/games/lunar/rules/setup.js';
import { Budget } from '../../../src/games/lunar/solver/budget.js';
import { generatePuzzle, RESERVE_SEED } from '../../../src/games/lunar/solver/puzzles/generator.js';
import { PAR_RANGES } from '../../../src/games/lunar/solver/puzzles/large/generator.js';
import { landedAt, Solver, WORK } from '../../../src/games/lunar/solver/solver.js';

/**
 * The shortest win, found forwards from the landing with the rules restated. A state is dropped only if the same cell,
 * damage and emptied fuel cells were reached no later with no less fuel.
 */
function shortestWin({ cells, from }, { burn, harm }) {
  const board = cells.join('');
  const tanks = [...board].flatMap((cell, index) => (cell === 'F' ? [index] : []));
  const fullest = new Uint8Array((600 * 100) << tanks.length);
  let layer = [[from.row * 40 + from.col, 100, 0, 0]];
  for (let moves = 1; layer.length > 0; moves++) {
    const next = [];
    for (const [at, fuel, damage, emptied] of layer) {
      for (const to of [at - 40, at + 40, at % 40 > 0 ? at - 1 : -1, at % 40 < 39 ? at + 1 : -1]) {
        const cell = board[to] ?? 'X';
        if (cell === '$') return moves;
        const taken = burn > 0 && cell === 'F' ? emptied | (1 << tanks.indexOf(to)) : emptied;
        const left = taken === emptied ? fuel - burn : Math.min(100, fuel + 25);
        const hurt = cell === '-' ? damage + harm : damage;
        const state = (taken * 100 + hurt) * 600 + to;
        if (cell === 'X' || hurt >= 100 || left <= fullest[state]) continue;
        fullest[state] = left;
        next.push([to, left, hurt, taken]);
      }
    }
    layer = next;
  }
  return Number.POSITIVE_INFINITY;
}

function kindOf(puzzle) {
  const par = shortestWin(puzzle, { burn: 2, harm: 8 });
  const walls = shortestWin(puzzle, { burn: 0, harm: 0 });
  const margin = par - Math.max(shortestWin(puzzle, { burn: 0, harm: 8 }), shortestWin(puzzle, { burn: 2, harm: 0 }));
  if (margin >= 2) return { kind: margin >= 8 ? 'hard' : 'medium', par };
  return { kind: par >= 20 && par >= walls + 2 ? 'easy' : 'none', par };
}

/** Whether a drive of at most par moves with endless fuel can pass through the place. */
function isWithinPar({ cells, from, par }, place) {
  const seen = new Set();
  let layer = [[from.row, from.col, 0, 0]];
  for (let moves = 1; moves <= par; moves++) {
    const next = [];
    for (const [y, x, rough, passed] of layer) {
      for (const [row, col] of [
        [y - 1, x],
        [y + 1, x],
        [y, x - 1],
        [y, x + 1],
      ]) {
        const cell = cells[row]?.[col] ?? 'X';
        if (cell === '$' && passed) return true;
        const state = [row, col, rough + Number(cell === '-'), passed | Number(row * 40 + col === place)];
        const key = state.reduce((sum, part) => sum * 40 + part);
        if (!'X$'.includes(cell) && state[2] <= 12 && seen.size < seen.add(key).size) next.push(state);
      }
    }
    layer = next;
  }
  return false;
}

describe.each(LARGE_KINDS)('%s puzzles', (kind) => {
  const { min, max } = PAR_RANGES[kind];
  const puzzles = Array.from({ length: 12 }, (_, seed) => generatePuzzle({ kind }, `${seed}`));

  it('have their kind and par, by an independent search', () => {
    for (const puzzle of puzzles) expect(kindOf(puzzle)).toEqual({ kind, par: puzzle.par });
  });

  it.each([min, max])('have exactly par %i when it is asked for', (par) => {
    for (const seed of ['a', 'b', 'c']) expect(kindOf(generatePuzzle({ kind, par }, seed))).toEqual({ kind, par });
  });

  it('come in every par from the reserve seed, so that every seed is served', () => {
    for (let par = min; par <= max; par++) {
      const { cells, from } = generatePuzzle({ kind, par }, RESERVE_SEED);
      expect(new Solver(cells).solve(landedAt(from))).toMatchObject({ status: 'optimal', moves: par });
    }
  });

  it('are proved by the general solver with a hundredth of its work', () => {
    for (const { cells, from, par } of puzzles) {
      const solution = new Solver(cells).solve(landedAt(from), new Budget(WORK / 100));
      expect(solution).toMatchObject({ status: 'optimal', moves: par });
    }
  });

  it('are classic boards that read back, with one target and a safe landing', () => {
    for (const { cells, from } of puzzles) {
      const board = { name: 'puzzle', cells };
      expect(parseBoard(formatBoard(board), 'puzzle', { classic: true })).toEqual({
        ok: true,
        value: board,
        notes: [],
      });
      expect(cells.join('').split('$')).toHaveLength(2);
      expect(cells[from.row][from.col]).toBe(' ');
    }
  });

  it('differ by seed, and are the same when their own par is asked for', () => {
    expect(new Set(puzzles.map(({ cells }) => cells.join(''))).size).toBe(puzzles.length);
    expect(generatePuzzle({ kind, par: puzzles[0].par }, '0')).toEqual(puzzles[0]);
  });

  it.each([min - 1, max + 1, min + 0.5])('refuse par %d with the range', (par) => {
    expect(() => generatePuzzle({ kind, par }, 'a')).toThrow(`from ${min} to ${max}, not ${par}`);
  });
});

it.each(['medium', 'hard'])('a %s puzzle has at least two fuel cells that no best route can take', (kind) => {
  for (const seed of ['a', 'b', 'c']) {
    const puzzle = generatePuzzle({ kind }, seed);
    const places = [...puzzle.cells.join('')].flatMap((cell, place) => (cell === 'F' ? [place] : []));
    expect(places.filter((place) => !isWithinPar(puzzle, place)).length).toBeGreaterThanOrEqual(2);
  }
});

// People share seeds and keep scores by them. If this fails, mend the generator, not the table.
it.each([
  ['easy', undefined, '7', ['4e6d549c893c40e1', 4, 34, 42]],
  ['easy', 30, '1', ['fc2ed8a91db28d39', 2, 39, 30]],
  ['medium', undefined, 'a', ['850afa64eca02001', 3, 5, 68]],
  ['medium', 60, '1', ['fe9556992bac9ce8', 0, 21, 60]],
  ['hard', undefined, 'daily-2027-01-09', ['ec9896118f77c5b5', 14, 11, 70]],
  ['hard', 80, '7', ['ec45ebc842a5a2e9', 12, 0, 80]],
])('%s, par %s, seed %s is always the same puzzle', (kind, par, seed, expected) => {
  const puzzle = generatePuzzle({ kind, par }, seed);
  expect([fingerprint(puzzle.cells.join('\n')), puzzle.from.row, puzzle.from.col, puzzle.par]).toEqual(expected);
});
