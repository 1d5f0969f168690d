// Whole games of the built package, in a real pseudo-terminal.

import { readdirSync } from 'node:fs';
import { beforeEach, expect, it } from 'vitest';
import { run, SMALL, write } from '../support/cli.js';
import { Pty } from '../support/pty.js';

beforeEach(() => write({ 'b.txt': SMALL }));

it('Lunar Rover is played from the picker to a win, with a hint from the background thread', async () => {
  const game = await Pty.game('perilune', { env: { CI: 'true', DEV: 'true' } }).sees('Personal Space');
  await game.type('\rb', 'boards/grid.txt');
  await game.type('b.txt\r1,2\rwh', 'The shortest win takes 3 more moves');
  await game.type('ddd', 'Your initials');
  await game.type('bc\r', /► 1 +BC +40/);
  expect(game.raw).toContain('38;5;');
  await game.type('q');
  expect(await game.exit()).toBe(0);
  expect(game.text).toContain('Result: won, 4 moves');
});

it('Personal Space is played from the splash to the top 5, and scores what a script does', async () => {
  const game = await Pty.game('dispersal --seed 7', { env: { NO_COLOR: '1' } }).sees('Team 2aa33081');
  await game.type('\r\réva\r', /Top 5[\s\S]*ÉVA/);
  await game.type(`\r12\r12n${'e'.repeat(49)}`, /► 1 +ÉVA/);
  await game.type('nq');
  expect(await game.exit()).toBe(0);
  expect(game.raw).not.toMatch(/\[(\d+;)*(3|4|9|10)\d[;m]/);
  const { score } = (await run('dispersal --seed 7 --level 12 --json', `12N ${'E'.repeat(49)}`)).json;
  expect((await run('dispersal scores --json')).json.top).toMatchObject([{ initials: 'ÉVA', score }]);
});

it('loses nothing to kill -9, with two games at once, in 7 bits where the locale asks', async () => {
  const land = () => Pty.game('lunar play b.txt --from 0,0', { env: { LANG: 'C' } }).sees('Fuel');
  const games = await Promise.all([land(), land()]);
  await games[0].type('d', /Moves +1/);
  await games[1].type('ddd', /Moves +3/);
  expect(games[1].raw).not.toMatch(/[^\0-\x7f]/);
  for (const game of games) game.kill();
  await Promise.all(games.map((game) => game.exit()));
  const saved = await Promise.all(
    readdirSync('data/autosaves').map((name) => run(`lunar replay data/autosaves/${name} --json`)),
  );
  expect(saved.map(({ json }) => json.moves).sort()).toEqual([1, 3]);
});

it('keeps a board in the editor through kill -9, and solves it on another thread', async () => {
  const editor = await Pty.game('lunar edit').sees(/Par +12/);
  await editor.type(' ', /Par +14/);
  editor.kill();
  await editor.exit();
  const again = await (await Pty.game('lunar edit').sees('as you left it')).sees(/Par +14/);
  await again.type('q', 'Your unsaved board is kept');
  expect(await again.exit()).toBe(0);
});

it('asks and answers in plain text under TERM=dumb, and writes --save on Ctrl-C', async () => {
  const game = await Pty.game('lunar play b.txt --save s.json', { env: { TERM: 'dumb' } }).sees(
    'Landing site (row and column):',
  );
  await game.type('0 0\r', 'Move (W A S D');
  await game.type('dd\r', 'Drove right to (0, 2)');
  await (await game.type('\x03')).exit();
  if (process.platform !== 'win32') expect(game.raw).not.toContain('\x1b');
  expect((await run('lunar replay s.json --json')).json.moves).toBe(2);
});
