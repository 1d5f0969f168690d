// A mark is right, or it is flagged with the true cause, and nothing is overwritten.

import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { GRADINGS } from '../../src/games/grading.js';
import { TaskBook } from '../../src/grading/assignment.js';
import { readAssignment } from '../../src/grading/assignment-file.js';
import { markClass } from '../../src/grading/mark-class.js';
import { commandsIn } from '../../src/grading/shell-words.js';
import { diskFiles } from '../../src/node/files.js';
import { run, write } from '../support/cli.js';
import { assign, CONFINED_IF_POSSIBLE, hasCommand, mark, ROUTE } from './support.js';

const SCRIPT = `${ROUTE}, script: route.txt`;
const SOLVER = `${ROUTE}, solver: node p.js`;
const WINS = "console.log('dddd')";
const text = (path) => readFileSync(path, 'utf8');
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, t]) => [path, Buffer.from(`${t}`)])));

describe('a folder of several students', () => {
  it('is flagged at full marks', async () => {
    const { al, late, zipped } = await mark(SCRIPT, {
      'al/route.txt': 'dddd',
      'al/old/route.txt': 'dddd',
      'late/cy/route.txt': 'dddd',
      'late/di/route.txt': 'dddd',
      'zipped/ed.zip': zip({ 'route.txt': 'dddd' }),
      'zipped/flo.zip': zip({ 'route.txt': 'dddd' }),
    });
    expect([al, late, zipped].map(({ needsReview }) => needsReview)).toEqual([false, true, true]);
    expect(late.reviewReasons).toEqual([expect.stringContaining('"cy/" and "di/"')]);
  });

  it("is opened if it holds a service's names", async () => {
    const marks = await mark(SCRIPT, { 'al_101_9_route.txt': 'dddd', 'late/di_LATE_104_13_route.txt': 'dddd' });
    expect(marks.di).toMatchObject({ id: '104', late: true, points: 100 });
  });
});

it('plays the games that were cut off in the time that later tests leave', async () => {
  assign([`${ROUTE}, solver: slow, games: 5`, `${ROUTE}, solver: quick, games: 5`]);
  const assignment = readAssignment(diskFiles, 'a.yaml', GRADINGS);
  let now = 0;
  const play = async ({ command, limits }) => {
    const needed = command === 'slow' ? 7000 : 10;
    now += Math.min(needed, limits.clockMs);
    return {
      end: needed > limits.clockMs ? 'clock' : 'exited',
      status: 0,
      output: 'dddd',
      firstErrors: '',
      lastErrors: '',
    };
  };
  const ok = (value) => ({ ok: true, value });
  const machine = { copyOf: async () => ok({ run: play, close() {} }), elapsedMs: () => now };
  const student = { doubts: [], handIn: { open: async () => ok({ files: [], otherReadings: [], doubts: [] }) } };
  const options = { assignment, book: new TaskBook(diskFiles), machine, deadlineMs: 51_000, jobs: 1, onProgress() {} };
  expect(await markClass([student] as never, options as never)).toMatchObject([{ points: 200, reviewReasons: [] }]);
});

it.each([
  ['python3 -c "import solve; solve.main()"', [['python3', '-c', 'import solve; solve.main()']]],
  ["if true; then A=1 ./a 2>&1 | b 'c d'; fi # e", [['true'], ['./a', '2', '1'], ['b', 'c d'], ['fi']]],
  ['sh -c "node p.js"', [['sh'], ['node', 'p.js']]],
])('reads the commands of %s', (line, commands) => expect(commandsIn(line)).toEqual(commands));

describe.skipIf(process.platform === 'win32')('a build', () => {
  const EITHER = `${ROUTE}, solver: "if [ -f p ]; then ./p; else node p.js; fi"`;

  it('that fails spares the tests that do not need it, however they are written', async () => {
    const { a } = await mark([EITHER, `${ROUTE}, solver: 'node "p.js"'`], { 'a/p.js': WINS }, 'build: "false"\n');
    expect(a.total).toBe(200);
  });

  it('that skips a source for its letter case is flagged so', async () => {
    const { a } = await mark(EITHER, { 'a/P.c': '' }, 'build: if [ -f p.c ]; then cc -o p p.c; fi\n');
    expect(a.reviewReasons).toEqual([expect.stringMatching(/"p.c" .* "P.c". Letter case/)]);
  });

  it.skipIf(!hasCommand('make'))('has the empty folders, and no old program', async () => {
    const files = { Makefile: 'p:\n\tcp p.c obj/p && cp obj/p p\n', 'p.c': '#!/bin/sh\necho dddd\n', p: '\x7fELF' };
    mkdirSync('in/a/obj', { recursive: true });
    const work = {
      ...Object.fromEntries(Object.entries(files).map(([path, content]) => [`a/${path}`, content])),
      'b.zip': zip({ ...files, 'obj/': '' }),
      'c.zip': zip({ 'x/Makefile': files.Makefile, 'x/p.c': files['p.c'], 'x/obj/.gitkeep': '' }),
    };
    const { a, b, c } = await mark(`${ROUTE}, solver: ./p`, work, 'build: make\n');
    expect([a.points, b.points, c.points]).toEqual([100, 100, 100]);
  });
});

it('flags programs that work only at home, each with its cause', async () => {
  const signs = [
    ['java.nio.file.NoSuchFileException: Data.txt', 'Letter case'],
    ["ImportError: cannot import name 'batched' from 'itertools'", 'newer Python'],
    ['  symbol:   method getFirst()\n  location: class ArrayList<Integer>', 'newer Python or Java'],
    ["UnicodeDecodeError: 'utf-8' codec can't decode", 'UTF-8'],
    ["No module named 'Utils'", 'Letter case'],
    ["undefined reference to `sqrt'", '-lm'],
    ['unknown type name ‘__int64’', 'Windows'],
    ["AttributeError: module 'ctypes' has no attribute 'windll'", 'Windows'],
    ['error: ‘sort’ is not a member of ‘std’', 'header'],
    ['because the return value of "java.lang.System.console()" is null', 'System.console()'],
    ['os.getlogin()\n  ^^^\nOSError: [Errno 6] No such device or address', 'getlogin'],
  ];
  const work = signs.flatMap(([errors], at) => [
    [
      `s${at}/p.js`,
      `console.error(Buffer.from('${Buffer.from(errors ?? '').toString('hex')}', 'hex') + ''); process.exit(1)`,
    ],
    [`s${at}/data.txt`, ''],
    [`s${at}/utils/__init__.py`, ''],
  ]);
  const marks = await mark(SOLVER, Object.fromEntries(work));
  expect(signs.map((_, at) => marks[`s${at}`].reviewReasons)).toEqual(
    signs.map(([, cause = '']) => [expect.stringContaining(cause)]),
  );
});

it('flags a file that a source names in another letter case, and shows what the program said', async () => {
  const { a } = await mark(SOLVER, {
    'a/p.js': "const name = 'Costs.txt'; console.error('No luck')",
    'a/costs.txt': '',
  });
  expect(a.reviewReasons).toEqual([expect.stringMatching(/"Costs.txt" .* Letter case/)]);
  expect(a.feedback).toContain('No luck');
});

it('keeps a seeded board out of the feedback of a program that repeats it', async () => {
  const echo = (what) =>
    `process.stdin.once('data', (d) => { console.error(${what}); console.error('oops'); process.exit(1) })`;
  const game = 'game: lunar, puzzle: easy, seed: secret';
  const { a } = await mark([`${game}, solver: node p.js`, `${game}, bot: node q.js`], {
    'a/p.js': echo("'' + d"),
    'a/q.js': echo("JSON.parse(d).view.join('\\n')"),
  });
  for (const { feedback } of a.tests) expect(feedback).toMatch(/ends:\n {2}oops\n {2}\(Lines that repeat/);
});

it('flags a bot that loses points after a blank line', async () => {
  const { a } = await mark(`${ROUTE}, bot: node p.js`, { 'a/p.js': "console.log('d\\n')" });
  expect(a.reviewReasons).toEqual([expect.stringContaining('blank line')]);
});

it('gives partial credit in Personal Space on the scale of full-marks', async () => {
  const test = 'game: dispersal, start: "0,0;0,90", full-marks: 50000, partial: 0.9, points: 10, script: plan.txt';
  const { a, b } = await mark(test, { 'a.txt': '2E 2E', 'b.txt': '2E 2E finish' });
  expect([a.points, b.points]).toEqual([3.27, 3.63]);
  expect(b.feedback).toContain('50,000 earns full marks');
});

it('refuses a seed that a comment cuts short', async () => {
  write({ 'a.yaml': 'tests:\n  - name: A\n    game: lunar\n    puzzle: easy\n    script: r.txt\n    seed: w #3\n' });
  expect(await run('perilune grade a.yaml in')).toMatchObject({
    status: 2,
    err: expect.stringContaining('line 6: "#3"'),
  });
});

it.skipIf(process.platform === 'win32')('refuses a TMPDIR that is not there', async () => {
  assign(SOLVER);
  write({ 'in/a/p.js': WINS });
  vi.stubEnv('TMPDIR', `${process.cwd()}/none`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const ran = await run(`perilune grade a.yaml in${CONFINED_IF_POSSIBLE}`);
  expect(ran).toMatchObject({ status: 2, err: expect.stringContaining('Set TMPDIR') });
});

describe('nothing is overwritten', () => {
  const setWork = () => {
    assign(SCRIPT);
    write({ 'in/al/route.txt': 'dddd', 'in/bo/route.txt': 'dd', 'roster.csv': 'name,id\nal,1\nbo,2\n' });
  };

  it.each(['--results in/bo/route.txt', '--results roster.csv', '--feedback in'])('by --single %s', async (flags) => {
    setWork();
    expect((await run(`perilune grade a.yaml in/al --single ${flags}`)).status).toBe(2);
  });

  it('but for earlier results', async () => {
    setWork();
    for (const format of ['table', 'csv', 'excel', 'json', 'gradescope', 'table'])
      expect((await run(`perilune grade a.yaml in/al --single --results r --format ${format}`)).status).toBe(0);
  });

  it('when one late student is marked into the same feedback folder', async () => {
    setWork();
    await run('perilune grade a.yaml in --roster roster.csv --feedback fb');
    const earlier = text('fb/al-1.txt');
    rmSync('in/al', { recursive: true });
    await run('perilune grade a.yaml in --roster roster.csv --feedback fb');
    expect(text('fb/al-1.txt.old-1')).toBe(earlier);
    expect((await run('perilune grade a.yaml in --feedback fb')).err).toContain('Removed 2 feedback files');
  });

  it('when an autograder was edited', async () => {
    setWork();
    for (const _ of [1, 2]) await run('perilune autograder a.yaml g.zip');
    const edited = zipSync({ ...unzipSync(readFileSync('g.zip')), 'setup.sh': Buffer.from('mine') });
    write({ 'g.zip': edited });
    await run('perilune autograder a.yaml g.zip');
    expect(readdirSync('.').filter((name) => name.startsWith('g.'))).toEqual(['g.zip', 'g.zip.old-1']);
    expect(readFileSync('g.zip.old-1').equals(edited)).toBe(true);
  });
});
