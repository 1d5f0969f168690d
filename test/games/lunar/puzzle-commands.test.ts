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
  ['lunar play --par 30', '--puzzle easy'],
  ['lunar play boards/grid.txt --puzzle easy', 'its own board'],
  ['lunar solve --puzzle easy --from 1,1', 'its own board and landing'],
  ['lunar solve', 'a board file, or --puzzle'],
  ['lunar grade a.txt --puzzle easy', '--seed'],
  ['lunar daily --date 2027-02-30', '2027-02-30'],
])('refuses %s', async (command, cause) => {
  expect(await run(command)).toMatchObject({ status: 2, err: expect.stringContaining(cause) });
});
