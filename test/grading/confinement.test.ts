import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { availableParallelism } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { PACKAGE_ROOT } from '../../src/node/files.js';
import { run, write } from '../support/cli.js';
import { assign, bubblewrapWorksFor, hasBubblewrap, isRoot, mark, ROUTE } from './support.js';

const SOLVER = `${ROUTE}, solver: node p.js`;
const NOBODY = { uid: 65534, gid: 65534 };
const SYSTEM_PATH = [dirname(process.execPath), '/usr/bin', '/bin'].join(delimiter);
const othersCanRunNode = isRoot && spawnSync(process.execPath, ['--version'], { cwd: '/', ...NOBODY }).status === 0;

if (!hasBubblewrap) console.warn('The tests of confinement are skipped, because bubblewrap does not work here.');

it.runIf(process.env.PERILUNE_NEEDS_BUBBLEWRAP)('has the bubblewrap that the other tests here need', () => {
  expect(hasBubblewrap).toBe(true);
});

function script(path, text) {
  write({ [path]: `#!/bin/sh\n${text}\n` });
  chmodSync(path, 0o755);
}

function putFirstOnPath(folder) {
  vi.stubEnv('PATH', resolve(folder) + delimiter + process.env.PATH);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** Starts a copy of the package, which lies in the test's folder, with its temporary files in `tmp`. */
function startGrader({ user = {}, lacksBubblewrap = false, closes = lacksBubblewrap, tmpMode = 0o1777, flags = [] }) {
  for (const part of ['bin', 'dist/grading.js', 'package.json'])
    cpSync(join(PACKAGE_ROOT, part), `package/${part}`, { recursive: true });
  mkdirSync('tmp', { recursive: true });
  chmodSync('tmp', tmpMode);
  chmodSync('.', 0o755);
  if (lacksBubblewrap) script('broken/bwrap', 'echo "bwrap: No permissions to create new namespace" >&2; exit 1');
  if (closes) spawnSync('chmod', ['go=', 'a.yaml', 'b.txt', 'in', 'package']);
  const env = { PATH: resolve('broken') + delimiter + SYSTEM_PATH, HOME: resolve('home'), TMPDIR: resolve('tmp') };
  const grader = spawn(process.execPath, ['package/bin/perilune.js', 'grade', 'a.yaml', 'in', '--json', ...flags], {
    env,
    ...user,
  });
  const text = { out: '', err: '' };
  grader.stdout.on('data', (more) => (text.out += more));
  grader.stderr.on('data', (more) => (text.err += more));
  return { grader, ended: once(grader, 'close').then(([status]) => ({ status, ...text })) };
}

async function reportOf(way) {
  const { out, err } = await startGrader(way).ended;
  if (out === '') throw new Error(err);
  return JSON.parse(out);
}

/** A solver that names, in its feedback, each of these expressions that did not throw. */
const trying = (deeds) => `const fs = require('fs'), done = [];
  ${Object.entries(deeds)
    .map(([name, deed]) => `try { ${deed}; done.push('${name}') } catch {}`)
    .join('\n')}
  console.error('Done: [' + done + ']'); process.exit(1);`;
const reading = (path) => `if (!fs.readFileSync(${JSON.stringify(resolve(path))}).length) throw 0`;

function processesWith(word) {
  const has = (id) => spawnSync('grep', ['-qa', word, `/proc/${id}/cmdline`]).status === 0;
  return spawnSync('sh', ['-c', `grep -la "$(cat)" /proc/[0-9]*/cmdline | cut -d/ -f3`], { input: word })
    .stdout.toString()
    .split('\n')
    .filter((id) => id && has(id));
}

/** Starts a child that has a session of its own, has left the folder, and never ends. */
const leavingChild = (word, then) =>
  `require('child_process').spawn(process.execPath, ['-e', 'console.log(); setInterval(() => {}, 1000)', '${word}'], { detached: true, cwd: '/' }).stdout.on('data', () => { ${then} });`;

const WAYS = [
  { name: 'bubblewrap', kind: 'bubblewrap', works: hasBubblewrap },
  {
    name: 'bubblewrap, for an ordinary user',
    kind: 'bubblewrap',
    user: NOBODY,
    works: othersCanRunNode && bubblewrapWorksFor(NOBODY),
  },
  { name: 'an unprivileged user', kind: 'user', lacksBubblewrap: true, works: othersCanRunNode },
];

for (const way of WAYS)
  describe.skipIf(!way.works)(`confined by ${way.name}`, () => {
    it('a build and a program reach only their own copy', async () => {
      const program = trying({
        assignment: reading('a.yaml'),
        board: reading('b.txt'),
        classmate: reading('in/b/p.js'),
        package: reading('package/dist/grading.js'),
        remove: `fs.rmSync(${JSON.stringify(resolve('notes.txt'))})`,
        system: "fs.writeFileSync('/usr/perilune-test', '')",
        own: "fs.writeFileSync('mine', ''); fs.writeFileSync(require('os').tmpdir() + '/mine', '')",
      });
      assign(SOLVER, 'build: node make.js\n');
      write({
        'notes.txt': 'mine',
        'in/a/p.js': program,
        'in/a/make.js': '',
        'in/b/p.js': '1',
        'in/b/make.js': program,
      });
      const { confinement, students } = await reportOf(way);
      expect(confinement).toBe(way.kind);
      for (const { tests } of students) expect(tests[0].feedback).toContain('Done: [own]');
      expect(readFileSync('notes.txt', 'utf8')).toBe('mine');
    });

    it('nothing that a program started outlives its game', async () => {
      const word = `child-of-${crypto.randomUUID()}`;
      assign(SOLVER);
      write({ 'in/a/p.js': leavingChild(word, "console.log('dddd'); process.exit()") });
      expect((await reportOf(way)).students[0].points).toBe(100);
      expect([processesWith(word), readdirSync('tmp')]).toEqual([[], []]);
    });

    it.each(['SIGINT', 'SIGKILL'])('nothing outlives a grader that gets %s', async (signal) => {
      const word = `child-of-${crypto.randomUUID()}`;
      assign(`${SOLVER}, timeout: 60`);
      write({ 'in/a/p.js': leavingChild(word, '') });
      const { grader, ended } = startGrader(way);
      await expect.poll(() => processesWith(word), { timeout: 30_000 }).toHaveLength(1);
      grader.kill(signal);
      await ended;
      await expect.poll(() => [processesWith(word), readdirSync('tmp')], { timeout: 10_000 }).toEqual([[], []]);
    });

    it('memory, processes and the disk are limited', async () => {
      assign(`${ROUTE}, solver: sh p.sh, memory: 200`);
      write({
        'in/disk/p.sh': 'for n in 1 2 3; do truncate -s 300M $n; done; sleep 60',
        'in/memory/p.sh': "node -e 'const kept = Buffer.alloc(400e6, 1); setInterval(() => kept, 1000)'",
        'in/right/p.sh': 'echo dddd',
        'in/threads/p.sh': "perl -e 'for (1..600) { sleep 60 unless fork // 1 } sleep 60'",
      });
      const { students } = await reportOf(way);
      expect(students.map(({ tests: [{ status, feedback }] }) => [status, feedback])).toEqual([
        ['error', expect.stringContaining('to the disk')],
        ['error', expect.stringContaining('200 MB of memory')],
        ['passed', expect.any(String)],
        ['error', expect.stringContaining('processes and threads')],
      ]);
    });
  });

describe.skipIf(!othersCanRunNode)('without bubblewrap', () => {
  it('root refuses until the secrets are closed, by the command that it gives', async () => {
    assign(SOLVER);
    write({ 'in/a/p.js': "console.log('dddd')" });
    const { status, err } = await startGrader({ lacksBubblewrap: true, closes: false }).ended;
    expect({ status, err }).toEqual({ status: 2, err: expect.stringContaining('--unconfined') });
    spawnSync('sh', ['-c', /^ {2}(chmod .*)$/m.exec(err)[1]]);
    expect(await reportOf({ lacksBubblewrap: true, closes: false })).toMatchObject({
      confinement: 'user',
      students: [{ points: 100 }],
    });
  });

  it('root refuses a TMPDIR that programs cannot enter', async () => {
    assign(SOLVER);
    write({ 'in/a/p.js': "console.log('dddd')" });
    const ended = await startGrader({ lacksBubblewrap: true, tmpMode: 0o700 }).ended;
    expect(ended).toMatchObject({ status: 2, err: expect.stringContaining('Set TMPDIR') });
  });

  it('a game leaves nothing in /tmp for the next', async () => {
    const note = `/tmp/note-${crypto.randomUUID()}`;
    assign(`${SOLVER}, games: 2`);
    write({ 'in/a/p.js': `require('fs').writeFileSync('${note}', '', { flag: 'wx' }); console.log('dddd')` });
    expect((await reportOf({ lacksBubblewrap: true })).students[0].points).toBe(100);
    expect(existsSync(note)).toBe(false);
  });
});

describe.skipIf(process.platform !== 'linux' || (isRoot && !othersCanRunNode))('where nothing can confine', () => {
  const way = { lacksBubblewrap: true, closes: false, user: isRoot ? NOBODY : {} };

  it('no program runs without --unconfined, and scripts are marked', async () => {
    assign(SOLVER);
    write({ 'in/a/p.js': `require('fs').writeFileSync('${resolve('tmp/ran')}', ''); console.log('dddd')` });
    const { status, err } = await startGrader(way).ended;
    expect({ status, err }).toEqual({ status: 2, err: expect.stringMatching(/No permissions.*--unconfined/) });
    expect(existsSync('tmp/ran')).toBe(false);
    expect(await reportOf({ ...way, flags: ['--unconfined'] })).toMatchObject({
      confinement: 'none',
      students: [{ points: 100 }],
    });
    assign(`${ROUTE}, script: p.js`);
    expect(await reportOf(way)).not.toHaveProperty('confinement');
  });
});

describe.skipIf(!hasBubblewrap)('inside bubblewrap', () => {
  it('there is no network', async () => {
    let calls = 0;
    const server = createServer((caller) => caller.destroy(void calls++)).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const program = `require('net').connect(${server.address().port}, '127.0.0.1').on('error', () => console.log('dddd'))`;
    expect((await mark(SOLVER, { 'a/p.js': program })).a.points).toBe(100);
    expect(calls).toBe(0);
  });

  it('an exposed folder can be read and not written, and the secrets in it stay hidden', async () => {
    write({ 'lib/data.txt': 'data', 'lib/node_modules/perilune/solver.js': '1' });
    chmodSync('.', 0o755);
    chmodSync('lib', 0o777);
    const program = trying({
      data: reading('lib/data.txt'),
      write: `fs.writeFileSync(${JSON.stringify(resolve('lib/new'))}, '')`,
      assignment: reading('a.yaml'),
      classmate: reading('in/b/p.js'),
    });
    for (const folders of ['lib', '.'])
      expect((await mark(SOLVER, { 'a/p.js': program, 'b/p.js': '1' }, `expose: [${folders}]\n`)).a.feedback).toContain(
        'Done: [data]',
      );
  });

  it("the tool on the instructor's PATH runs, without the copy of this package that is installed with it", async () => {
    script('env/real/tool', `cat ${resolve('env/lib/route')} ${resolve('env/lib/node_modules/perilune/route')}`);
    write({ 'env/lib/route': 'dddd', 'env/lib/node_modules/perilune/route': 'secret' });
    mkdirSync('env/bin');
    symlinkSync('../real/tool', 'env/bin/tool');
    putFirstOnPath('env/bin');
    const { a } = await mark(`${ROUTE}, solver: tool`, { 'a/x': '' });
    expect(a).toMatchObject({ points: 100, warnings: [] });
    expect(a.feedback).toContain('No such file');
  });

  it("a version manager's choice in the instructor's folder holds in the student's", async () => {
    script('.pyenv/shims/python3', 'echo the shim');
    script('.pyenv/bin/pyenv', `echo ${resolve('.pyenv/versions/3.9/bin')}/$2`);
    script('.pyenv/versions/3.9/bin/python3', 'echo dddd');
    putFirstOnPath('.pyenv/shims');
    expect((await mark(`${ROUTE}, solver: python3 p.py`, { 'a/p.py': '' })).a.points).toBe(100);
  });

  it('a tool that cannot run there is an error, and never silently another', async () => {
    script('elsewhere/python', 'echo 3.9');
    script('wrappers/python3', `exec ${resolve('elsewhere/python')}`);
    putFirstOnPath('wrappers');
    assign(`${ROUTE}, solver: python3 p.py`);
    write({ 'in/a/p.py': '' });
    expect(await run('perilune grade a.yaml in')).toMatchObject({
      status: 2,
      err: expect.stringMatching(/"python3".*expose/),
    });
  });
});

describe.skipIf(process.platform !== 'linux')('the time of a program', () => {
  const working = (seconds) => `while (process.cpuUsage().user < ${seconds}e6) for (let i = 0; i < 1e6; i++);`;

  it('is CPU time, so that waiting for a core or a moment of sleep costs nothing', async () => {
    const rivals = Array.from({ length: 3 * availableParallelism() }, () => spawn('sh', ['-c', 'while :; do :; done']));
    onTestFinished(() => rivals.map((rival) => rival.kill()));
    const program = `${working(0.5)} setTimeout(() => console.log('dddd'), 1100)`;
    expect((await mark(`${SOLVER}, timeout: 1`, { 'a/p.js': program })).a.points).toBe(100);
  });

  it('is summed over all its processes, and ends for one that waits for ever', async () => {
    const { many, asleep } = await mark(`${ROUTE}, solver: sh p.sh, timeout: 0.5`, {
      'many/p.sh': `for n in 1 2 3 4; do node -e '${working(0.3)}' & done; wait; echo dddd`,
      'asleep/p.sh': 'sleep 600',
    });
    expect(many).toMatchObject({ status: 'timeout', feedback: expect.stringContaining('0.5 s of CPU time') });
    expect(asleep).toMatchObject({ status: 'timeout', feedback: expect.stringContaining('slept or waited') });
  });
});
