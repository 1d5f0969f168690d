import { expect, it } from 'vitest';
import { Random } from '../../../src/core/random.js';
import { findingsOf } from '../../../src/games/lunar/play/editor/findings.js';
import { bestWinOn, firstLook, limitsOf } from '../../../src/games/lunar/solver/appraisal.js';
import { farthestSite, noiseBoard } from '../../support/boards.js';
import { bruteForce } from '../../support/brute-force.js';

it('finds par, and par without each gauge, as brute force does', () => {
  let costly = 0;
  for (let seed = 0; seed < 300; seed++) {
    const random = new Random(`${seed}`);
    const cells = noiseBoard(`${seed}`, 3, 10, '     ---XXFR');
    const rover = { position: farthestSite(cells), fuel: 6 + random.below(14), damage: 75 + random.below(25) };
    const board = { name: 'b', cells, from: rover.position, fuel: rover.fuel, damage: rover.damage };
    const win = firstLook(board, board.from);
    const { without, cause } = limitsOf(board, win);
    expect([seed, win.best.moves]).toEqual([seed, bruteForce(cells, rover)]);
    if (cause === 'rock') continue;
    const smooth = cells.map((row) => row.replaceAll('-', ' '));
    const expected = [bruteForce(cells, { ...rover, fuel: 100 }), bruteForce(smooth, rover)];
    expect([seed, without.fuel.moves, (without.armour ?? win.best).moves]).toEqual([seed, ...expected]);
    if (expected.some((moves) => moves !== win.best.moves)) costly++;
  }
  expect(costly).toBeGreaterThan(50);
});

it('counts what fuel costs on a drive that is longer than a full tank', () => {
  const cells = [`${' '.repeat(60)}$`, `${'X'.repeat(30)}F${'X'.repeat(30)}`];
  const board = { name: 'b', cells, from: { row: 0, col: 0 } };
  const win = bestWinOn(board);
  expect([win.best.moves, limitsOf(board, win).without.fuel.moves]).toEqual([62, 60]);
});

it('marks a par that is not proved, and says nothing of what it would cost', () => {
  const best = { status: 'feasible', moves: 9, route: 'ddddddddd' };
  const win = { from: { row: 0, col: 0 }, best, isSiteProved: true };
  const limits = { without: { fuel: { ...best, status: 'optimal', moves: 5 } } };
  const [par, fuel] = findingsOf({ board: { from: win.from }, win, limits, stage: 'done' });
  expect([par.value, fuel.value]).toEqual(['~9, unproved', 'not known']);
});
