import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { run, write } from '../support/cli.js';
import { BOARD, ROUTE } from './support.js';

const faultOf = async (yaml) => {
  write({ 'b.txt': BOARD, 'walled.txt': ' X$\n', 'a.yaml': yaml, 'in/student-01.txt': 'dddd' });
  const { status, out, err } = await run('perilune grade a.yaml in');
  expect({ status, out }).toEqual({ status: 2, out: '' });
  return err;
};
const withTest = (keys) => `title: T\ntests:\n  - { name: A, ${ROUTE}, script: r.txt }\n  - { name: B, ${keys} }\n`;

it.each([
  [`${ROUTE}, script: r.txt, ponits: 3`, '"ponits" is not a key. The keys here are name, game'],
  [`${ROUTE}, script: r.txt, solver: x`, 'exactly one of script, solver, bot, implementation'],
  [ROUTE, 'exactly one of'],
  ['game: chess, script: r.txt', 'lunar or dispersal, not "chess"'],
  ['game: lunar, board: none.txt, script: r.txt', 'none.txt'],
  ['game: lunar, board: walled.txt, from: [0, 0], script: r.txt', 'no route can win from (0, 0)'],
  ['game: lunar, board: b.txt, from: 1,0, script: r.txt', 'put quotes round a value with a comma'],
  [`${ROUTE}, fog: true, solver: x`, 'cannot play under fog or hide. Use a bot.'],
  ['game: lunar, puzzle: easy, script: r.txt', 'needs a seed'],
  ['game: lunar, puzzle: easy, par: 200, seed: 1, script: r.txt', '20'],
  [`${ROUTE}, script: r.txt, partial: 2`, 'partial: It is a number from 0 to 1'],
  [`${ROUTE}, script: r.txt, visibility: never`, 'after_published'],
  [`${ROUTE}, script: *.txt`, 'put quotes round'],
  ['game: dispersal, level: 4, seed: 1, fog: true, script: r.txt', '"fog" is not a key'],
  ['game: lunar, puzzle: easy, script: r.txt, seed: “w3”', 'straight quotes'],
  ['game: lunar, puzzle: easy, script: r.txt, seed: “w3-{student}”', 'straight quotes'],
  ['game: lunar, puzzle: easy, script: r.txt, seed: "week–3"', 'U+2013'],
  [`${ROUTE}, script: ‘r.txt’`, 'straight quotes'],
  [`${ROUTE}, solver: python3 “my bot.py”`, 'straight quotes'],
  ...['{Student}', '{id}', '{ student }', '{{student}}', '$student', '<student>'].map((name) => [
    `game: lunar, puzzle: easy, script: r.txt, seed: "w3-${name}"`,
    'Only {student}, written just so',
  ]),
  [`${ROUTE}, solver: x, memory: 1GB`, 'In megabytes'],
  ['game: dispersal, implementation: x', 'this game has no cases'],
])('refuses the test { %s } at its line', async (keys, cause) => {
  const err = await faultOf(withTest(keys));
  expect(err).toContain('a.yaml, line 4: ');
  expect(err).toContain(cause);
});

it.each([
  ['', 'line 1: expected an assignment'],
  ['title: T\ntests: []\n', 'line 2: expected tests'],
  ['title: T\ntests:\n\t- name: A\n', 'line 3: this is not valid YAML'],
  [withTest(`${ROUTE}, script: r.txt`).replace('name: B', 'name: A'), 'line 4: two tests are named "A"'],
])('refuses the file %j', async (yaml, cause) => expect(await faultOf(yaml)).toContain(cause));

it('finds a faulty game before any program has run', async () => {
  const build = `build: node -e "require('fs').writeFileSync(process.argv[1], '')" ${JSON.stringify(resolve('ran'))}\n`;
  await faultOf(
    `${build}tests:\n  - { name: A, ${ROUTE}, solver: x }\n  - { name: B, game: lunar, board: walled.txt, from: "0,0", bot: x }`,
  );
  expect(existsSync('ran')).toBe(false);
});

it('keeps a seed as it was written, and finds boards beside the assignment', async () => {
  const route = async (seed) => (await run(`lunar solve --puzzle easy --seed ${seed} --json`)).json.route;
  write({
    'week/b.txt': BOARD,
    'week/a.yaml': `tests:\n  - { name: A, game: lunar, puzzle: easy, seed: 007, script: a.txt }\n  - { name: B, game: lunar, board: b.txt, from: [1, 0], script: b.txt }`,
    'in/student-01/a.txt': await route('007'),
    'in/student-01/b.txt': 'dddd',
  });
  expect((await run('perilune grade week/a.yaml in --json')).json).toMatchObject({
    title: 'a',
    students: [{ points: 200 }],
  });
});

it('answers any damage to an assignment with marks or a message', async () => {
  const clean = withTest(`${ROUTE}, script: "r*.txt", points: 2.5, partial: 0.5, games: 2`);
  const edit = fc.tuple(
    fc.nat(clean.length),
    fc.nat(6),
    fc.string({ unit: fc.constantFrom(...'{}[]:,"*&!|>#-?%\n\t 09a\x1b'), maxLength: 4 }),
  );
  write({ 'b.txt': BOARD, 'in/student-01/r.txt': 'dd' });
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
      write({
        'a.yaml': edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), clean),
      });
      const { status, out, err } = await run('perilune grade a.yaml in');
      expect(status === 0 ? out : err).toMatch(status === 0 ? /student-01/ : /a\.yaml/);
      expect(out + err).not.toContain('\x1b');
    }),
  );
});

it('reads an assignment that was pasted from a web page as the clean one', async () => {
  const clean = withTest(`${ROUTE}, script: r.txt`);
  write({ 'b.txt': BOARD, 'in/student-01/r.txt': 'dddd' });
  for (const text of [clean.replaceAll('\n', '\r'), clean.replaceAll(' ', '\u00a0'), `\`\`\`yaml\n${clean}\`\`\`\n`]) {
    write({ 'a.yaml': text });
    expect((await run('perilune grade a.yaml in --json')).json.students[0].points).toBe(200);
  }
});

it('refuses to expose a folder that is not there', async () => {
  expect(await faultOf(`expose: [lib]\n${withTest(`${ROUTE}, script: r.txt`)}`)).toContain('line 1: there is no lib');
});

it("passes on the notes of a board, as when a title's underline became a row", async () => {
  write({
    'b.txt': `Week 3\n------\n${BOARD}`,
    'a.yaml': `title: The “Moon”\ntests:\n  - { name: A, ${ROUTE}, script: r.txt }\n`,
    'in/student-01.txt': 'dddd',
  });
  const { err } = await run('perilune grade a.yaml in');
  const own = (await run('lunar grade b.txt in --from 1,0')).err;
  expect(own).toContain('Skipped');
  expect(err).toBe(own.replaceAll('Note: ', 'Note: b.txt: '));
});
