import { expect, it } from 'vitest';
import { enteredCells, HEADINGS } from '../../src/games/lunar/rules/geometry.js';
import { play } from '../support/screen.js';

it('offers every kind on the title, and goes back from that menu', async () => {
  const game = await play('lunar --seed 1');
  await (await game.type('n', 'A mixed puzzle')).matches('lunar-puzzle-menu');
  await game.type('0', '► A new puzzle');
  await game.type('6', 'lure puzzle, seed 1');
});

it.each([
  ['fuel', 'Fuel: The tank is low.'],
  ['repair', 'Repair: The armour is worn.'],
  ['lure', 'Lure: An alien that sees you turns'],
  ['mixed', 'Mixed: Low fuel, worn armour'],
])('opens a %s puzzle on what to mind, in wide cells, and gives three stars at par', async (kind, briefing) => {
  const game = await play(`lunar --puzzle ${kind} --seed 1`);
  const { route } = (await game.run(`lunar solve --puzzle ${kind} --seed 1 --json`)).json;
  expect((await game.sees(briefing)).text).toContain('[@]');
  await game.type(route, /Earned +★ ★ ★/);
  await game.type('r', 'not one was wasted');
});

it('sketches a step back among aliens, and shows their reply and the gauges', async () => {
  const game = await play('lunar b.txt', { files: { 'b.txt': 'fuel: 30\n    A    \n         \n   @    $\n' } });
  await game.type('xd', 'An alien sees the rover there');
  await game.type('a', /Fuel, damage +26, 0[\s\S]*Moves +2/);
  expect(game.text).toMatch(/2►.*\[\+\] A▲/);
});

it('says when the alien that ends a sketch turned, and how aliens fly', async () => {
  const game = await play('lunar b.txt', {
    files: { 'b.txt': ' @   A     \n           \n           \n          $\n' },
  });
  expect((await game.type('xdd', 'Move 2 meets an alien at (0, 3). It turned at move 1.')).text).toContain('>A<');
  await game.type('?', 'Rock neither');
});

it('warns of a move that an alien would see', async () => {
  const game = await play('lunar b.txt', { files: { 'b.txt': ' @    A    \n           \n          $\n' } });
  await game.sees(/D → +an alien sees you/);
});

it('leaves the best route to the review after a win over par', async () => {
  const game = await play('lunar --puzzle repair --seed 1');
  const { route } = (await game.run('lunar solve --puzzle repair --seed 1 --json')).json;
  const board = (await game.run('lunar generate --puzzle repair --seed 1 --json')).json;
  const cells = enteredCells({ row: board.from[0], col: board.from[1] }, route);
  const isSafe = (index) => board.cells[cells[index].row][cells[index].col] === ' ';
  const at = cells.findIndex((_, index) => index > 0 && isSafe(index - 1) && isSafe(index));
  const slower = route.slice(0, at + 1) + HEADINGS[route[at]].opposite + route.slice(at);
  expect((await game.type(slower, /Earned +★ ★ ☆/)).text).not.toMatch(/[←↑→↓]/);
  await game.type('r', 'Better');
});
