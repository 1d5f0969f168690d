import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { run, write } from '../support/cli.js';
import { assign, BOARD, CONFINED_IF_POSSIBLE, hasCommand, ROUTE } from './support.js';

const PUZZLE = 'game: lunar, puzzle: easy';

/** Every name and every text in the hand-out. */
function everything() {
  const entries = readdirSync('kit', { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map(({ parentPath, name }) => join(parentPath, name));
  return paths.map((path) => `${path}\n${readFileSync(path, 'utf8')}`).join('\n');
}

async function gradeKit(flags = CONFINED_IF_POSSIBLE) {
  const { json } = await run(`perilune grade kit/assignment.yaml kit --single --json${flags}`);
  return json.students[0].tests;
}

it('holds no secret seed, by any route', async () => {
  write({
    'zebra2.txt': `# made from zebra\n${BOARD}`,
    'a.yaml': `title: Week 3, Zebra # the exam is on okapi
tests:
  - &base { name: On zebra, ${PUZZLE}, seed: &seed zebra, solver: python3 solve.py --seed zebra }
  - { <<: *base, name: Again }
  - { name: Shared, ${PUZZLE}, seed: *seed, script: a.txt }
  - { name: Next, ${PUZZLE}, seed: zebra+1, script: b.txt }
  - { name: Own, ${PUZZLE}, seed: "okapi-{student}", script: c.txt }
  - { name: Open, ${PUZZLE}, seed: told, script: d.txt }
  - { name: Board, game: lunar, board: zebra2.txt, script: "*.txt" }
  - { name: Tapir, ${PUZZLE}, seed: okapi, script: e.txt, visibility: hidden }
`,
  });
  const { status, err } = await run('perilune handout a.yaml kit');
  expect(status).toBe(0);
  expect(everything()).not.toMatch(/zebra|okapi|tapir/i);
  expect(everything()).toContain('perilune lunar play --puzzle easy --seed told');
  expect(err.match(/would give away/g)).toHaveLength(3);
  expect((await gradeKit()).map(({ status }) => status).slice(2)).toEqual(Array(5).fill('missing'));
});

it('keeps back the boards and files that only hidden tests use', async () => {
  write({
    'Rover.h': '',
    'open.sh': '. ./shared.sh',
    'shared.sh': '',
    'exam/run.sh': '. ./shared.sh; cat exam/*.dat answers.h Rover.h',
    'exam/one.dat': '',
    'answers.h': '',
  });
  const tests = ['command: sh open.sh', 'command: sh exam/run.sh', `${ROUTE}, script: r.txt`];
  const top = 'files: [Rover.h, open.sh, shared.sh, exam, answers.h, b.txt, a.yaml]\nbuild: cat Rover.cpp\n';
  assign(
    tests.map((keys, at) => (at > 0 ? `${keys}, visibility: hidden` : keys)),
    top,
  );
  expect((await run('perilune handout a.yaml kit')).out).toMatch(/Kept from them:\n {2}exam\/one.dat/);
  expect(readdirSync('kit').sort()).toEqual(['README.md', 'Rover.h', 'assignment.yaml', 'open.sh', 'shared.sh']);
});

it.each([
  [`${PUZZLE}, seed: zebra, bot: sh given.sh`, 'kit', /also stands in given.sh/],
  ['command: sh given.sh, visibility: hidden', 'kit', /Every test is hidden/],
  ['command: sh given.sh', '.', /holds other files/],
  ['command: sh given.sh', 'data/kit', /would lie in data/],
  ['command: sh given.sh', 'a.yaml', /cannot be written/],
])('refuses %s into %s', async (test, folder, message) => {
  write({ 'given.sh': 'echo zebra', 'data/x': '' });
  assign(test, 'files: [given.sh, data]\n');
  expect(await run(`perilune handout a.yaml ${folder}`)).toMatchObject({
    status: 2,
    err: expect.stringMatching(message),
  });
  expect(existsSync(`${folder}/assignment.yaml`)).toBe(false);
});

it('may be written again, until someone edits it', async () => {
  assign(`${PUZZLE}, seed: zebra, solver: python3 solve.py`);
  await run('perilune handout a.yaml kit');
  expect((await run('perilune handout a.yaml kit')).status).toBe(0);
  write({ 'kit/solve.py': 'mine' });
  expect((await run('perilune handout a.yaml kit')).status).toBe(2);
  expect(readFileSync('kit/solve.py', 'utf8')).toBe('mine');
});

it('warns of a command that runs no skeleton', async () => {
  assign([`${ROUTE}, solver: python3 main.py`, `${ROUTE}, bot: python3 main.py bot`]);
  expect((await run('perilune handout a.yaml kit')).err).toMatch(/^Warning: the command of "Test 2" does not run/m);
});

const SETUPS = [
  ['a', `${ROUTE}, solver`],
  ['a', 'game: lunar, board: b.txt, solver'],
  ['b', `${PUZZLE}, seed: zebra, fog: true, bot`],
  ['b', 'game: lunar, board: b.txt, basic: true, bot'],
  ['c', 'game: dispersal, level: 3, seed: zebra, solver'],
  ['d', 'game: dispersal, level: 3, seed: zebra, bot'],
  ['e', 'game: lunar, board: b.txt, rovers: 2, solver'],
  ['f', `${ROUTE}, rovers: 2, bot`],
  ['g', 'game: dispersal, puzzle: easy, seed: gnu, solver'],
  ['h', 'game: dispersal, puzzle: easy, seed: gnu, bot'],
];
const BUILD = [...'abcdefgh'].map((name) => `g++ -Wall -Werror -o ${name} src/${name}.cpp src/util.cpp`).join(' && ');

for (const [tool, command, top] of [
  ['python3', (name) => `python3 ${name}.py`, ''],
  ['g++', (name) => `./${name}`, `build: ${BUILD}\n`],
])
  it.runIf(hasCommand(tool))(`has skeletons that ${tool} runs as they are`, { timeout: 180_000 }, async () => {
    assign(
      SETUPS.map(([name, keys]) => `${keys}: ${command(name)}`),
      top,
    );
    await run('perilune handout a.yaml kit');
    const tests = await gradeKit();
    expect(tests).toHaveLength(SETUPS.length);
    for (const { status, feedback } of tests) {
      expect(status, feedback).toMatch(/failed|partial/);
      expect(feedback).not.toMatch(/reject|never landed|without printing|Line \d/i);
    }
  });
