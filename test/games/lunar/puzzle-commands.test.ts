import { expect, it } from 'vitest';
import { run, write } from '../../support/cli.js';

it('prints a puzzle that reads back, with the par that it promises', async () => {
  const { json } = await run('lunar generate --puzzle easy --par 30 --seed 1 --json');
  const { out, err } = await run('lunar generate --puzzle easy --par 30 --seed 1');
  write({ 'p.txt': out });
  expect(err).toContain(`--from ${json.from}`);
  expect((await run(`lunar solve p.txt --from ${json.from} --json`)).json).toMatchObject({
    status: 'optimal',
    moves: 30,
  });
});

it('solves, plays and grades the same puzzle', async () => {
  const flags = '--puzzle medium --par 60 --seed 7';
  const { out: script } = await run(`lunar solve ${flags}`);
  write({ 'a.txt': script });
  expect((await run(`lunar play ${flags} --json`, script)).json).toMatchObject({
    outcome: 'won',
    puzzle: 'medium',
    par: 60,
    seed: '7',
  });
  expect((await run(`lunar grade a.txt ${flags} --json`)).json).toMatchObject([{ mark: 100 }]);
});

it.each(['fuel', 'repair', 'lure', 'mixed'])('prints a %s puzzle as a board that carries its start', async (kind) => {
  const { json } = await run(`lunar generate --puzzle ${kind} --seed 1 --json`);
  write({ 'p.txt': (await run(`lunar generate --puzzle ${kind} --seed 1`)).out });
  expect(Object.keys(json)).toEqual(['puzzle', 'seed', 'cells', 'from', 'fuel', 'damage', 'par']);
  expect(json.cells.join('')).not.toContain('@');
  expect((await run('lunar play p.txt --json')).json).toMatchObject({
    position: json.from,
    fuel: json.fuel,
    damage: json.damage,
    par: json.par,
  });
});

it('saves, resumes and grades a small puzzle', async () => {
  const flags = '--puzzle mixed --seed 7';
  const { out: script } = await run(`lunar solve ${flags}`);
  const { route, moves } = (await run(`lunar solve ${flags} --json`)).json;
  write({ 'a.txt': script });
  await run(`lunar play ${flags} --save s.json`, route.slice(0, 5));
  expect((await run('lunar resume s.json --json', route.slice(5))).json).toMatchObject({
    outcome: 'won',
    puzzle: 'mixed',
    par: moves,
  });
  expect((await run(`lunar grade a.txt ${flags} --json`)).json).toMatchObject([{ mark: 100 }]);
});

it('reads out the whole of a small board, and where its pickups are', async () => {
  write({ 'p.txt': 'F@--X R\nXXX  F$\n' });
  const { out } = await run('lunar play p.txt --plain');
  expect(out).toContain('Row 0: fuel cell at 0, rough ground at 2 to 3, rock at 4, repair kit at 6.');
  expect(out).toContain(
    'The nearest fuel is 1 left. Others are 1 down and 4 right.\nThe nearest repair kit is 5 right.',
  );
});

it.each([
  ['2027-01-04', 'fuel'],
  ['2027-01-05', 'repair'],
  ['2027-01-06', 'easy'],
  ['2027-01-07', 'lure'],
  ['2027-01-08', 'medium'],
  ['2027-01-09', 'mixed'],
  ['2027-01-10', 'hard'],
])('has on %s a puzzle that is %s', async (day, puzzle) => {
  expect((await run(`lunar daily --date ${day} --json`)).json).toMatchObject({ puzzle, seed: `daily-${day}` });
});

it.each([
  ['lunar play --puzzle easy --par 5', 'from 20 to 48, not 5'],
  ['lunar play --puzzle lure --par 30', 'Leave out --par'],
  ['lunar play --puzzle fuel --classic', 'Leave out --classic'],
  ['lunar play --par 30', '--puzzle easy'],
  ['lunar play boards/grid.txt --puzzle easy', 'its own board'],
  ['lunar solve --puzzle easy --from 1,1', 'its own board and landing'],
  ['lunar solve', 'a board file, or --puzzle'],
  ['lunar grade a.txt --puzzle easy', '--seed'],
  ['lunar daily --date 2027-02-30', '2027-02-30'],
])('refuses %s', async (command, cause) => {
  expect(await run(command)).toMatchObject({ status: 2, err: expect.stringContaining(cause) });
});
