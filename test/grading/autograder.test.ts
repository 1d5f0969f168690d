import { spawn } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, it, onTestFinished } from 'vitest';
import { hasBash, run, shell, write } from '../support/cli.js';
import { assign, hasBubblewrap, isRoot, ROUTE } from './support.js';

const RUN = 'AUTOGRADER_DIR=grader bash grader/source/run_autograder';
const resultsNow = () => JSON.parse(readFileSync('grader/results/results.json', 'utf8'));

async function unpackAutograder() {
  const { out } = await run('perilune autograder a.yaml out.zip');
  const entries = Object.entries(unzipSync(readFileSync('out.zip')));
  write(Object.fromEntries(entries.map(([name, bytes]) => [`grader/source/${name}`, bytes])));
  return out;
}

/** Lays out the folders as Gradescope does. */
function handIn(files, user = { name: 'student-01' }) {
  rmSync('grader/submission', { recursive: true, force: true });
  mkdirSync('grader/submission', { recursive: true });
  write(Object.fromEntries(Object.entries(files).map(([name, text]) => [`grader/submission/${name}`, text])));
  write({ 'grader/submission_metadata.json': JSON.stringify({ users: [user] }) });
}

async function submit(files, user, before = '') {
  handIn(files, user);
  await shell(`${before} ${RUN}`);
  return resultsNow();
}

it.skipIf(!hasBash)('packs a zip whose two scripts mark a submission, whatever happens', async () => {
  assign([
    `${ROUTE}, script: route.txt, points: 20, visibility: after_published`,
    'game: lunar, puzzle: easy, seed: "w-{student}", script: own.txt, points: 5',
  ]);
  expect(await unpackAutograder()).toContain('25 points');
  rmSync('b.txt');
  expect((await shell('bash grader/source/setup.sh')).status).toBe(0);

  const { route } = (await run('lunar solve --puzzle easy --seed w-s01 --json')).json;
  expect(await submit({ 'route.txt': 'wdddds', 'own.txt': route }, { name: 'student-01', sid: 's01' })).toMatchObject({
    score: 18.33,
    tests: [
      { score: 13.33, max_score: 20, status: 'failed', visibility: 'after_published' },
      { score: 5, status: 'passed' },
    ],
  });
  expect(await submit({}, { name: '$(touch hacked) --x' })).toMatchObject({
    score: 0,
    tests: [{ score: 0 }, { score: 0 }],
  });
  expect(existsSync('hacked')).toBe(false);

  rmSync('grader/source/assignment.yaml');
  expect(await submit({}, {})).toEqual({ score: 0, output: expect.stringContaining('tell your instructor') });
});

describe.skipIf(!hasBash)('setup.sh', () => {
  /** Runs it with these shell functions in place of the commands of their names. */
  const setUpWith = (stubs) => {
    const functions = Object.entries(stubs).map(([name, body]) => `${name}() { ${body}; }; export -f ${name};`);
    return shell(`${functions.join(' ')} bash grader/source/setup.sh`);
  };

  it('installs a command that the assignment names, and fails if it is still not there', async () => {
    assign(`${ROUTE}, solver: no-such-language p.x`);
    await unpackAutograder();
    const present = Object.fromEntries(['gcc', 'g++', 'make', 'python3', 'setpriv'].map((name) => [name, ':']));
    const { status, out, err } = await setUpWith({ ...present, 'apt-get': 'echo "apt-get $*"' });
    expect(out).toContain('apt-get install -y no-such-language');
    expect({ status, err }).toEqual({ status: 1, err: expect.stringContaining('needs no-such-language') });
  });

  it('fails where Node cannot run', async () => {
    assign(`${ROUTE}, script: r.txt`);
    await unpackAutograder();
    const stubs = { node: 'return 1', curl: ':', tar: ':', 'update-ca-certificates': ':', 'apt-get': ':' };
    expect(await setUpWith(stubs)).toMatchObject({ status: 1, err: expect.stringContaining('does not run') });
  });
});

describe.skipIf(!hasBash || !hasBubblewrap)('a program that hangs', () => {
  const TESTS = [`${ROUTE}, solver: sleep 600, games: 70`, `${ROUTE}, solver: echo dddd`, `${ROUTE}, script: r.txt`];

  it("costs only its own test, within Gradescope's time", async () => {
    assign(TESTS, 'gradescope-minutes: 0.2\n');
    await unpackAutograder();
    expect(await submit({ 'r.txt': 'dddd' })).toMatchObject({
      score: 200,
      tests: [{ score: 0, output: expect.stringContaining('had run out') }, { score: 100 }, { score: 100 }],
    });
  });

  it('leaves the results so far, if the grader is cut off', async () => {
    assign(TESTS);
    await unpackAutograder();
    handIn({ 'r.txt': 'dddd' });
    const grader = spawn('bash', ['-c', RUN], { detached: true, stdio: 'ignore' });
    onTestFinished(() => void process.kill(-grader.pid, 'SIGKILL'));
    await expect.poll(resultsNow, { timeout: 30_000 }).toMatchObject({ score: 100, tests: { length: 3 } });
  });
});

it.skipIf(!hasBash || !isRoot || process.platform !== 'linux' || !process.execPath.startsWith('/usr/'))(
  'closes the seeds and the results to a program where bubblewrap does not work',
  async () => {
    assign(`${ROUTE}, solver: sh p.sh`);
    await unpackAutograder();
    write({ 'broken/bwrap': '#!/bin/sh\nexit 1\n' });
    for (const path of ['.', 'broken/bwrap']) chmodSync(path, 0o755);
    const root = `${process.cwd()}/grader`;
    const program = `cat ${root}/source/assignment.yaml || ls ${root}/results || echo dddd`;
    const path = `PATH=$PWD/broken:${dirname(process.execPath)}:/usr/bin:/bin`;
    expect(await submit({ 'p.sh': program }, undefined, path)).toMatchObject({ score: 100 });
  },
);
