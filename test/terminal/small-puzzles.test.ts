import { expect, it } from 'vitest';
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
