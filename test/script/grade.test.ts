import { existsSync } from 'node:fs';
import { beforeEach, expect, it } from 'vitest';
import { hasBash, run, runBuilt, shell, write } from '../support/cli.js';
import { MemoryFiles } from '../support/memory-files.js';

beforeEach(() => write({ 'b.txt': '          $\n' }));

const marks = async (command) => (await run(`${command} --format json`)).json.map(({ mark }) => mark);

it('marks the driving from a fixed site, and the site too where it is free', async () => {
  write({ 'in/a': '0 0 10d', 'in/b': '0 0 d a 10d', 'in/c': '0 5 5d', 'in/d': '0 0 9d' });
  expect(await marks('lunar grade b.txt in')).toEqual([100, 83, 50, 0]);
  expect(await marks('lunar grade b.txt in/b in/a --from 0,0')).toEqual([100, 83.33]);
  expect(await marks('lunar grade b.txt in/ --full-marks 80')).toEqual([100, 100, 62.5, 0]);
});

it('marks Personal Space against the ceiling, after a line of initials', async () => {
  write({ a: `ADA\n${'1E 1W '.repeat(25)}` });
  expect((await run('dispersal grade a --start 0,0;0,90 --json')).json).toMatchObject([
    { script: 'a', mark: 50, rejected: [] },
  ]);
  expect(existsSync('data')).toBe(false);
});

it('plays only the first game, and rejects undo', async () => {
  write({ a: '0 8 d undo d\ny\n0 0 10d' });
  expect((await run('lunar grade b.txt a --json')).json).toMatchObject([
    { moves: 2, mark: 20, practice: false, rejected: [{ text: 'undo' }] },
  ]);
});

it('gives each bad script its own error, and goes on', async () => {
  write({
    'in/1': 'd'.repeat(2 ** 21 + 1),
    'in/2': 'z\n'.repeat(1000),
    'in/3': Buffer.from([0, 255, 27]),
    'in/3b': 'I ran out of time',
    'in/4/x': '',
    'in/6': '0 0 10d',
    'in/.hidden': '',
  });
  const { status, json } = await run('lunar grade b.txt in missing --json');
  expect(status).toBe(0);
  expect(json.map(({ mark, error }) => error ?? mark)).toEqual(
    [
      /at most 2 MB/,
      /1,000 rejected/,
      /a binary file/,
      /No command made sense/,

      /not a plain file/,
      100,
      /no such file/,
    ].map((want) => (want === 100 ? want : expect.stringMatching(want))),
  );
});

it.skipIf(!hasBash)('does not wait for a script that is a pipe', async () => {
  const { json } = await shell('mkfifo pipe; lunar grade b.txt pipe --json');
  expect(json[0].error).toContain('not a plain file');
});

it('keeps every name text in CSV', async () => {
  const names = ['\t=a', '\r=a', '+a', '-a', '=a,"b"', '@a'];
  const files = new MemoryFiles({
    'b.txt': '          $\n',
    ...Object.fromEntries(names.map((name) => [name, '0 0 10d'])),
  });
  const { out } = await run(['lunar', 'grade', '--format', 'csv', '--', 'b.txt', ...names], '', files);
  expect(
    out
      .split('\n')
      .slice(1, -1)
      .map((line) => line.split(',won')[0]),
  ).toEqual(["'\\u0009=a", "'\\u000d=a", "'+a", "'-a", `"'=a,""b"""`, "'@a"]);
});

it.each([
  ['lunar grade boards/grid.txt b.txt', 'no such file'],
  ['lunar grade --random b.txt', '--seed'],
  ['lunar grade b.txt b.txt --aliens 1', '--seed'],
  ['lunar grade b.txt', 'no scripts'],
  ['dispersal grade b.txt --level 3', '--seed'],
  ['dispersal grade b.txt', '--start'],
])('refuses %s', async (command, cause) => {
  expect(await run(command)).toMatchObject({ status: 2, out: '', err: expect.stringContaining(cause) });
});

it('traces each move, undo and rejection, but no selection', async () => {
  const { lines } = await run('dispersal --level 2 --seed 1 --trace', '2 NN x undo');
  expect(lines.map(({ moves, rejected, practice }) => [moves, rejected.length, practice])).toEqual([
    [0, 0, false],
    [1, 0, false],
    [2, 0, false],
    [2, 1, false],
    [1, 1, true],
  ]);
});

it('marks the site of a fleet, of which --from fixes only the first', async () => {
  write({ a: '0 9 rover 2 d' });
  expect(await marks('lunar grade b.txt a --from 0,0 --rovers 2')).toEqual([10]);
});

it('puts warnings beside the marks, or for CSV on standard error, and has one word for an outcome', async () => {
  write({ a: '0 0\n5d oops 5d', b: 'no idea at all' });
  const [table, csv, gradescope] = await Promise.all(
    ['table', 'csv', 'gradescope'].map((format) => run(`lunar grade b.txt a b --format ${format}`)),
  );
  expect(table.out).toMatch(
    /100\.00 +won.* a\n +Warning: Line 2: .*"5d 5d", without "oops".*\n +0\.00 +unfinished.*No command made sense/,
  );
  expect([csv.out, csv.err]).toEqual([
    expect.stringMatching(/a,won.*\nb,unfinished/),
    expect.stringContaining('a: Warning: Line 2'),
  ]);
  expect(gradescope.json.tests[0].output).toContain('Warning: Line 2');
});

it('notes a script that would earn more without a first line that may be a word', async () => {
  write({ 'b.txt': '   \n  $\n   \n', a: 'was\ndd' });
  const { json } = await run('lunar grade b.txt a --from 1,0 --json');
  expect(json).toMatchObject([{ mark: 0, note: expect.stringMatching(/^Line 1, "was", was played as moves/) }]);
});

it('lists the grading commands in the help of the built command, and suggests them', async () => {
  expect((await runBuilt('lunar --help')).out).toMatch(/^ {2}grade .*^ {2}cases /ms);
  expect((await runBuilt('lunar grae')).err).toContain('Did you mean grade');
});

it('warns when the given site cannot win', async () => {
  write({ 'b.txt': ' X$\n', a: 'd' });
  expect((await run('lunar grade b.txt a --from 0,0')).err).toContain('No route can win from (0, 0)');
});

it('marks against the best win of the batch where the solver has no proof, and says so', async () => {
  // Rover 1 gets past the alien only if rover 2 draws it away, and the solver drives one rover alone.
  const lure = '2 2 rover 2 dda rover 1 ';
  write({ 'b.txt': '     A$\nXXXXX X\n       \n', a: `${lure}dddddd`, b: `${lure}dadddddd` });
  const { json } = await run('lunar grade b.txt b a --from 0,0 --rovers 2 --json');
  expect(json).toMatchObject([
    { moves: 9, par: 9, parProved: false, score: 90, note: expect.stringContaining('best known') },
    { moves: 11, par: 9, score: 74 },
  ]);
  expect(json[1].mark / json[0].mark).toBeCloseTo(74 / 90);
});

it('marks a script at the limit on moves in little memory, and refuses one over it alone', async () => {
  const rows = Array.from({ length: 102 }, (_, row) => (row === 101 ? '$' : '').padEnd(1000, 'F'));
  const sweep = '999d s 999a s\n'.repeat(50);
  write({ 'b.txt': rows.join('\n'), 'in/a': sweep, 'in/b': `${sweep}d`, 'in/c': '101s' });
  const { json } = await runBuilt('lunar grade b.txt in --from 0,0 --json', '', { node: ['--max-old-space-size=80'] });
  expect(json).toMatchObject([
    { moves: 100_000 },
    { error: expect.stringContaining('at most 100,000 moves') },
    { mark: 100 },
  ]);
});

it('check applies the limit on aliens that play does', async () => {
  write({ 'b.txt': `${'A'.repeat(600)}\n$${'A'.repeat(599)}` });
  expect(await run('lunar check b.txt')).toMatchObject({
    status: 2,
    err: expect.stringContaining('at most 1,000 aliens'),
  });
});
