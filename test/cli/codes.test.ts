import { readFileSync, rmSync } from 'node:fs';
import { beforeEach, expect, it } from 'vitest';
import { fixture, run, runBuilt, write } from '../support/cli.js';

let code = '';

beforeEach(async () => {
  write({ 'mine.txt': '      \n    $ \n      \n' });
  await run('lunar play mine.txt --save s.json --initials ann', '1 0 wdddds');
  code = (await run('lunar share s.json')).out.trim();
  rmSync('mine.txt');
});

it('prints one word and nothing else, which the built package opens with no file', async () => {
  expect(await run('lunar share s.json')).toMatchObject({ status: 0, out: `${code}\n`, err: '' });
  const { json } = await runBuilt(`perilune open ${code} --json`, 'dddd');
  expect(json).toMatchObject({ outcome: 'won', moves: 4, board: 'shared 3x6' });
  expect(json.rival).toEqual({
    outcome: 'won',
    moves: 6,
    score: 27,
    practice: false,
    hints: 0,
    scripted: true,
    initials: 'ANN',
  });
});

it('takes a message as one argument or as many, with words that begin with a dash', async () => {
  const message = `-- Forwarded -> beat me: ${code.slice(0, 20)} ${code.slice(20)}. - Ann`;
  for (const words of [[message], message.split(' ').slice(1)])
    expect((await run(['perilune', 'open', '--json', ...words])).json.rival.moves).toBe(6);
});

it.each([
  [() => `perilune open ${code} --jsno`, 'There is no flag --jsno'],
  [() => `perilune open ${code.slice(0, -1)}`, 'cut short or altered'],
  [() => 'perilune open hello', 'There is no code in that text'],
  [() => 'perilune open', 'Give the code'],
  [() => 'lunar share', 'There is no autosave'],
])('gives the cause, and status 2 (%#)', async (command, cause) => {
  expect(await run(command())).toMatchObject({ status: 2, out: '', err: expect.stringContaining(cause) });
});

it.each(['', ' --plain'])(
  'tells how the sender did and how the challenge stands, and shows no move of theirs%s',
  async (flag) => {
    const { out } = await run(`lunar open ${code}${flag}`, 'dddd');
    expect(out).toContain('ANN won in 6 moves (by script).\n');
    expect(out).toContain(
      'You lead! You won in 4 moves (by script). ANN won in 6 moves (by script). You parted at move 1.',
    );
    expect(out).not.toContain('Drove up');
  },
);

it('shows the help that the sender took', async () => {
  await run(`perilune open ${code} --save t.json`, 'w undo dddd');
  const answer = (await run('lunar share t.json --initials bob')).out;
  expect((await run(['perilune', 'open', answer, '--json'])).json.rival).toMatchObject({
    moves: 4,
    practice: true,
    initials: 'BOB',
  });
});

it('keeps the rival in a save', async () => {
  await run(`perilune open ${code} --save t.json`, 'dd');
  expect((await run('lunar resume t.json --json', 'dd')).json).toMatchObject({ outcome: 'won', rival: { moves: 6 } });
});

it('opens the sample save of a challenge', async () => {
  const { json } = await run(['lunar', 'resume', fixture('lunar-challenge-v2.json'), '--json'], 'dd');
  expect(json).toMatchObject({ outcome: 'won', moves: 4, rival: { moves: 6, initials: 'ANN' } });
});

it('keeps what fog hides, and its seed, until the end', async () => {
  await run(
    'lunar play --random --fog --seed very-secret --save f.json',
    (await run('lunar solve --random --seed very-secret')).out,
  );
  const foggy = (await run('lunar share f.json')).out.trim();
  for (const flag of ['--plain', '--trace', '--ascii']) {
    const { out, err } = await run(`perilune open ${foggy} ${flag}`);
    expect(out + err).not.toMatch(/very-secret|\$.*\||par \d/);
  }
});

it('prints no code for a save that is not the puzzle which it names', async () => {
  await run('lunar play --puzzle easy --seed 1 --save p.json', (await run('lunar solve --puzzle easy --seed 1')).out);
  write({ 'p.json': readFileSync('p.json', 'utf8').replace('"seed": "1"', '"seed": "2"') });
  expect(await run('lunar share p.json')).toMatchObject({ status: 2, out: '' });
});
