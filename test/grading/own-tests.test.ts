import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { run, write } from '../support/cli.js';
import { assign, CONFINED_IF_POSSIBLE, hasCommand, mark, ROUTE } from './support.js';

const isPosix = process.platform !== 'win32';

describe.runIf(isPosix)('a command that prints TAP', () => {
  it.each([
    ['a failed check', '1..4\nok 1 - a\nnot ok 2 - b\nok 3 - c\nok 4 - d\n', 'exit 1', 9, /^$/],
    ['a plan at the end', 'ok 1 - a\nnot ok 2 - b\n1..2\n', '', 6, /^$/],
    ['a crash halfway', '1..4\nok 1 - a\n', 'kill -SEGV $$', 3, /^$/],
    ['a hang halfway', '1..4\nok 1 - a\nok 2 - b\n', 'while :; do :; done', 6, /^$/],
    ['a crash after the last check', '1..1\nok 1\n', 'kill -SEGV $$', 12, /ended badly/],
    ['no plan', 'ok 1 - a\nnot ok 2 - b\n', '', 6, /no TAP plan/],
    ['a crash before a plan at the end', 'ok 1 - a\n', 'kill -SEGV $$', 0, /no TAP plan/],
    ['SKIP and TODO', '1..4\nok 1\nok 2 # SKIP no disk\nnot ok 3 # TODO\nnot ok 4\n', '', 6, /^$/],
    ['nothing but skips', '1..0 # SKIP\n', '', 0, /nothing was tested/],
    ['Bail out!', '1..3\nok 1\nBail out! no board\nok 2\nok 3\n', '', 4, /no board/],
    ['a repeated check', '1..2\nok 1\nok 2\nnot ok 2\n', '', 6, /repeat/],
    ['checks beyond the plan', '1..2\nok 1\nok 2\nok 3\n', '', 12, /not in the plan/],
    ['too many without numbers', '1..2\nok\nok\nok\nnot ok\n', '', 6, /not in the plan/],
    ['a second plan', '1..1\nok 1\n1..2\nok 1\nnot ok 2\n', '', 6, /2 TAP plans/],
    ['glued lines', 'Hi1..3\nx=3ok 1 - a\n#Xnot ok 2 - b\n    ok 3 - c\n', '', 8, /^$/],
    ['a board among the checks', '1..2\r\nok 1 - a\r\n  ---\r\n    X $\rok 2 - b\r\n', '', 12, /^$/],
    ['prose', '1..2\nok 1 - a\nfuel is ok 2\n', '', 6, /^$/],
    ['subtests', '1..2\n# Subtest: a\n    1..2\n    ok 1 - x\n    ok 2 - y\nok 1 - a\n', 'exit 1', 6, /^$/],
    ['a bare ok, which is not TAP', 'ok\n', 'exit 1', 0, /^$/],
  ])('is marked with %s', async (_name, output, ending, points, reason) => {
    const work = { 'a/out.txt': output, 'a/end.sh': ending };
    const { a } = await mark('command: cat out.txt; . ./end.sh, points: 12, timeout: 0.5', work);
    expect(a.points).toBe(points);
    expect(a.reviewReasons.join()).toMatch(reason);
  });

  it('names each check, and gives the notes of one that failed', async () => {
    const tap = '1..3\nok 1 - same\nnot ok 2 - same\n# expected 98\nok 3\n';
    const { a } = await mark('command: cat out.txt', { 'a/out.txt': tap });
    expect(a.checks).toEqual({ same: 'passed', 'same (2)': 'failed', 'check 3': 'passed' });
    expect(a.feedback).toBe('2 of 3 checks passed.\nFailed: same (2)\n  expected 98');
  });

  it('is flagged if it ends well before its driver prints anything', async () => {
    write({ 'unit.sh': '. ./work.sh; echo 1..1; echo ok 1' });
    const { a } = await mark('command: sh unit.sh', { 'a/work.sh': 'exit 0' }, 'files: [unit.sh]\n');
    expect(a.reviewReasons.join()).toMatch(/none of the checks/);
  });
});

describe.runIf(isPosix)('any other command', () => {
  it('earns all or nothing by its status', async () => {
    const { a, b } = await mark('command: sh t.sh', { 'a/t.sh': 'echo note >&2', 'b/t.sh': 'echo wrong; exit 1' });
    expect(a).toMatchObject({ points: 100, status: 'passed', needsReview: false });
    expect(b).toMatchObject({
      points: 0,
      status: 'failed',
      needsReview: false,
      feedback: expect.stringMatching(/wrong/),
    });
  });

  it('runs after a failed build, unless it needs what that makes', async () => {
    const tests = ['command: sh t.sh', 'command: "! ./rover"', 'command: sh uses.sh'];
    const { a } = await mark(tests, { 'a/t.sh': '', 'a/uses.sh': './rover' }, 'build: false -o rover\n');
    expect(a.tests.map(({ status }) => status)).toEqual(['passed', 'error', 'error']);
    expect(a.tests[2].feedback).toMatch(/^The build failed/);
    expect(a.needsReview).toBe(false);
  });

  it.runIf(hasCommand('gcc'))("shows a compiler's first errors, and flags a foreign cause", async () => {
    const work = { 'a/m.c': '#warning early\nint main() { return x; }', 'b/m.c': '#include <conio.h>\n' };
    const { a, b } = await mark('command: gcc m.c && ./a.out', work);
    expect(a).toMatchObject({ status: 'error', needsReview: false });
    expect(a.feedback).toMatch(/try again:\n {2}m\.c:2:\d+: error/);
    expect(b.reviewReasons.join()).toMatch(/only Windows has/);
  });
});

describe.runIf(isPosix)("the instructor's files", () => {
  it("replace a student's own, with a warning where more than line ends differed", async () => {
    write({ 'given.h': 'one\ntwo\n' });
    const work = { 'a/given.h': 'one\r\ntwo', 'b/given.h': 'one\n2\n', 'c/src/Given.h': 'mine', 'c/x.txt': '' };
    const command = 'command: "! grep -rLi two --include=*.h . | grep ."';
    const { a, b, c } = await mark(command, work, 'files: [given.h]\nbuild: grep two given.h\n');
    expect([a.points, b.points, c.points]).toEqual([100, 100, 100]);
    expect(a.warnings).toEqual([]);
    expect(b.warnings).toMatchObject([{ line: 2, text: 'given.h' }]);
    expect(c.feedback).toMatch(/Warning: Your "src\/Given.h" differs/);
  });

  it("may be folders, and leave alone a student's file of the same name elsewhere", async () => {
    write({ 'tests/main.sh': 'sh main.sh', 'starter/note.txt': '' });
    const top = 'files: [tests, starter/./note.txt]\n';
    const { a } = await mark('command: sh tests/main.sh', { 'a/main.sh': 'cat note.txt' }, top);
    expect(a).toMatchObject({ points: 100, warnings: [] });
  });

  it('travel in the autograder', async () => {
    write({ 'setup.sh': 'true', 'work/x.txt': '' });
    assign(['command: sh setup.sh, points: 8', 'manual: true, points: 2'], 'files: [setup.sh]\n');
    expect((await run('perilune autograder a.yaml a.zip')).out).toMatch(/of 8 points.*other 2/);
    const zip = unzipSync(readFileSync('a.zip'), { filter: ({ name }) => !name.startsWith('perilune/') });
    write(Object.fromEntries(Object.entries(zip).map(([name, bytes]) => [`zip/${name}`, Buffer.from(bytes)])));
    const { json } = await run(`perilune grade zip/assignment.yaml work --single --json${CONFINED_IF_POSSIBLE}`);
    expect(json.students[0].points).toBe(8);
  });
});

describe('a test that is marked by hand', () => {
  const TESTS = [`${ROUTE}, script: route.txt, points: 8`, 'manual: true, points: 2'];

  it('is missing and flagged, and needs no confinement', async () => {
    const { a } = await mark(TESTS, { 'a/any-name.txt': 'dddd' }, '', '');
    expect(a).toMatchObject({
      total: 8,
      tests: [{}, { status: 'missing' }],
      reviewReasons: [expect.stringMatching(/by hand/)],
    });
  });

  it('has no score in Gradescope, and does not count against --min-mark', async () => {
    assign(TESTS);
    write({ 'work/route.txt': 'dddd' });
    const { status, out } = await run('perilune grade a.yaml work --single --format gradescope --min-mark 100');
    expect(status).toBe(0);
    expect(JSON.parse(out).tests[1]).not.toHaveProperty('max_score');
  });
});

it.each([
  ['manual: false', '', /line 3: manual: It is true/],
  ['command: make, game: lunar', '', /line 3: "game" is not a key/],
  ['command: make', 'files: [gone.h]\n', /line 2: gone.h cannot be read/],
  ['command: make', 'files: [.]\n', /line 2: .*the assignment itself/],
])('refuses %s with %j', async (test, top, message) => {
  assign(test, top);
  expect(await run('perilune grade a.yaml . --single')).toMatchObject({
    status: 2,
    err: expect.stringMatching(message),
  });
});
