import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { keptTestIn } from '../../src/grading/term/kept-marks.js';
import { digest } from '../../src/node/grading/digests.js';
import { takeLongLock } from '../../src/node/lock.js';
import { fixture, run, write } from '../support/cli.js';
import { assign, CONFINED_IF_POSSIBLE, mark, ROUTE } from './support.js';

const SCRIPT = `${ROUTE}, script: route.txt, points: 10`;
const SOLVER = `${ROUTE}, solver: node p.js, points: 10`;
/** It is rejected, and so flagged. */
const DOUBTFUL = 'dd\nhello!';
/** Its route has a new length nearly every time, and so shows whether it ran again. */
const RANDOM = "console.log('ws'.repeat(1 + Math.random() * 22) + 'dddd')";
const text = (path) => readFileSync(path, 'utf8');
const grade = (flags = '') => run(`perilune grade a.yaml in --json --out out${CONFINED_IF_POSSIBLE}${flags}`);
const studentsOf = async (flags = '') => (await grade(flags)).json.students;
const withSheet = (sheet, flags = '') => {
  write({ 'out/adjust.csv': sheet });
  return grade(flags);
};
const setWork = (top = '') => {
  assign(SCRIPT, top);
  write({ 'in/student01_101_5001_route.txt': 'dddd', 'in/student02_LATE_102_5002_route.txt': 'dddd' });
};

describe('the sheet', () => {
  it('is made once, and never written again', async () => {
    setWork();
    await grade();
    expect(text('out/adjust.csv')).toBe(
      '\ufeffstudent,Test 1,bonus,late,comment,checked\nstudent01,,,,,\nstudent02,,,,,\n',
    );
    write({ 'in/student03_103_5003_route.txt': DOUBTFUL });
    const { err } = await withSheet('student;bonus\r\n101;1\r\ngone;\r\n');
    expect(text('out/adjust.csv')).toBe('student;bonus\r\n101;1\r\ngone;\r\n');
    expect(err).toContain('The sheet has no row for student03');
  });

  it('gives the tests, less the penalty, plus the bonus, as Excel saves it', async () => {
    setWork('late-penalty: 0.1\n');
    const sheet =
      'sep=;\r\nStudent;test 1;bonus;late;comment\r\n;;;;\r\n101;7,5;-1;2;"Très\r\nbien"\r\n102;;-20;0;\r\n';
    const { json } = await withSheet(Buffer.from(sheet, 'latin1'));
    expect(json.students).toMatchObject([
      { points: 5, adjustment: { latePenalty: 1.5, lateDays: 2 }, tests: [{ points: 7.5, isOverridden: true }] },
      { points: 0, adjustment: { latePenalty: 0 } },
    ]);
    expect(text('out/feedback/student01-101.txt')).toContain(
      'Late penalty: -1.50, for 2 days\nDeduction: -1.00\n\nFrom your instructor:\n  Très\n  bien',
    );
  });

  it('is not needed for a late penalty', async () => {
    setWork('late-penalty: 0.1\n');
    expect((await run('perilune grade a.yaml in --json')).json.students).toMatchObject([{ points: 10 }, { points: 9 }]);
  });

  it('has all its faults told with their lines, before any marking', async () => {
    setWork();
    const { status, err } = await withSheet('student,Test 1,Old,late\n999,1\n101,11,2\nstudent01,,,x\n102,1,,,5\n');
    expect(status).toBe(2);
    for (const fault of [
      '1: .*"Old"',
      '2: .*"999"',
      '3: .*0 to 10',
      '4: .*line 3',
      '4: .*no number',
      '5: .*no heading',
    ])
      expect(err).toMatch(new RegExp(`adjust.csv, line ${fault}`));
    expect(readdirSync('out')).toEqual(['adjust.csv']);
  });

  it('leads back to namesakes, guarded names, and ids without their zeros', async () => {
    assign(SCRIPT);
    write({ 'r.csv': 'Name,ID\nTwin,001\nTwin,002\n=Sum,003\nOther,004\n', 'in/001.txt': 'dddd' });
    await grade(' --roster r.csv');
    const rows = text('out/adjust.csv').trim().split('\n').slice(1);
    const sheet = rows.map((row, at) => `${row.replace('Other', '4').split(',')[0]},${at + 1}`).join('\n');
    const { json } = await withSheet(`student,bonus\n${sheet}`, ' --roster r.csv');
    expect(json.students.map(({ adjustment }) => adjustment.bonus)).toEqual([1, 2, 3, 4]);
    expect(text('out/gradebook.csv')).toMatch(/^Other,004,.*,2$/m);
    expect((await withSheet('student,bonus\nTwin,1', ' --roster r.csv')).err).toContain('"Twin (001)" or "Twin (002)"');
  });

  it('tells a test from a column of its own of the same name', async () => {
    setWork();
    write({ 'a.yaml': text('a.yaml').replace('Test 1', 'Bonus') });
    expect((await withSheet('student,Bonus (test),bonus\n101,4,1')).json.students[0].points).toBe(5);
    expect(await withSheet('student,Bonus\n101,4')).toMatchObject({ status: 2 });
  });

  it.each([
    ['checked', 'x', 'xx'],
    ['Test 1', '5', '6'],
  ])('settles a doubt by %s only for the hand-in that was shown', async (column, first, second) => {
    assign(SCRIPT);
    write({ 'in/a.txt': DOUBTFUL });
    const isFlagged = async (cell) => (await withSheet(`student,${column}\na,${cell}`)).json.students[0].needsReview;
    expect([await isFlagged(''), await isFlagged(first)]).toEqual([true, false]);
    write({ 'in/a.txt': `${DOUBTFUL}!` });
    expect([await isFlagged(first), await isFlagged(first), await isFlagged(second)]).toEqual([true, true, false]);
  });

  it('does not hide work that came after points were typed', async () => {
    setWork();
    write({ 'r.csv': 'Name,ID\nstudent01,101\nstudent02,102\nstudent03,103\n' });
    await grade(' --roster r.csv');
    write({ 'in/student03_103_5003_route.txt': 'dddd' });
    const third = async (sheet) => (await withSheet(sheet, ' --roster r.csv')).json.students[2];
    expect((await third('student,Test 1\n103,0')).reviewReasons[0]).toContain('the hand-in has changed');
    expect(await third('student,Test 1,checked\n103,0,x')).toMatchObject({ points: 0, needsReview: false });
  });
});

describe('a second run', () => {
  const setPrograms = () => {
    assign([SOLVER, SCRIPT]);
    write({ 'in/a/p.js': RANDOM, 'in/a/route.txt': 'dddd', 'in/b/p.js': RANDOM, 'in/b/route.txt': 'dd' });
  };
  const ran = async (flags = '') => Number(/Ran (\d+)/.exec((await grade(flags)).err)?.[1]);

  it('prints the same, and repeats only what changed or was asked for', async () => {
    setPrograms();
    const first = await grade();
    expect(await grade()).toMatchObject({ out: first.out, err: expect.stringContaining('Ran 0 tests') });
    write({ 'r.csv': 'Name,ID\na,1\nb,2\n' });
    expect(await ran(' --roster r.csv')).toBe(0);
    rmSync('out/.perilune/assignment.json');
    write({ 'in/b/route.txt': 'dddd' });
    expect([await ran(), await ran(' --again a'), await ran(' --again all')]).toEqual([2, 2, 4]);
    write({ 'a.yaml': text('a.yaml').replace('Test 1', 'Renamed') });
    expect(await ran()).toBe(0);
    write({ 'a.yaml': text('a.yaml').replace('node p.js', 'node ./p.js') });
    expect(await ran()).toBe(2);
    write({ 'b.txt': '      \n    $ \n     X\n' });
    expect(await ran()).toBe(4);
    expect(await grade(' --again nobody')).toMatchObject({ status: 2 });
  });

  it('repeats what ended in an error, and what was damaged', async () => {
    assign(SOLVER);
    write({ 'in/a/p.js': 'process.exit(1)', 'in/b/p.js': RANDOM });
    expect([await ran(), await ran()]).toEqual([2, 1]);
    for (const name of readdirSync('out/.perilune/kept')) {
      const path = `out/.perilune/kept/${name}`;
      write({ [path]: text(path).replace('"share":0.', '"share":9.') });
    }
    expect(await ran()).toBe(2);
  });

  it('reads the stored samples', async () => {
    expect(keptTestIn(text(fixture('kept-test-v1.json')), digest)?.marks).toMatchObject([{ share: 0 }]);
    assign(SCRIPT);
    write({ 'in/student-01.txt': `${DOUBTFUL}!` });
    mkdirSync('out/.perilune', { recursive: true });
    cpSync(fixture('term-ledger-v1.json'), 'out/.perilune/ledger.json');
    cpSync(fixture('term-assignment-v1.json'), 'out/.perilune/assignment.json');
    const { json } = await withSheet('student,Test 1,checked\nstudent-01,5,x');
    expect(json.students[0].reviewReasons[0]).toContain('the hand-in has changed');
  });
});

describe('the folder', () => {
  it('sends edited feedback, drops stale hand-ins, and sets aside what was changed', async () => {
    setWork();
    await grade();
    write({ 'out/feedback/student01-101.txt': 'Mine', 'out/gradebook.csv': 'Edited' });
    rmSync('in/student02_LATE_102_5002_route.txt');
    await grade();
    expect(Object.values(unzipSync(readFileSync('out/feedback.zip'))).map((bytes) => strFromU8(bytes))).toEqual([
      'Mine',
    ]);
    expect(readdirSync('out/hand-ins')).toEqual(['student01-101']);
    expect(readdirSync('out/set-aside')).toEqual(['gradebook.csv.old-1']);
    write({ 'out/hand-ins/student01-101/notes.txt': 'Notes', 'in/student01_101_5001_route.txt': 'dd' });
    await grade();
    expect(text('out/hand-ins/student01-101/route.txt')).toBe('dd');
    expect(text('out/set-aside/student01-101.old-1/notes.txt')).toBe('Notes');
  });

  it.each(['in', 'in/out', '.', 'other', 'b.txt', 'new --single', 'new --feedback new/x'])(
    'may not be %s',
    async (words) => {
      setWork();
      write({ 'other/thesis.txt': '' });
      const before = readdirSync('.', { recursive: true });
      expect(await run(`perilune grade a.yaml in --out ${words}`)).toMatchObject({ status: 2, out: '' });
      expect(readdirSync('.', { recursive: true })).toEqual(before);
    },
  );

  it("may not be another assignment's", async () => {
    setWork();
    await grade();
    write({ 'a.yaml': text('a.yaml').replace('Project 3', 'Project 4') });
    expect((await grade()).err).toContain('was made for another assignment, "Project 3"');
    rmSync('out/.perilune/assignment.json');
    expect(await grade()).toMatchObject({ status: 0 });
  });

  it.skipIf(process.platform === 'win32')('is never written through a link', async () => {
    setWork();
    await grade();
    rmSync('out/hand-ins', { recursive: true });
    symlinkSync('../in', 'out/hand-ins');
    expect(await grade()).toMatchObject({ status: 2 });
    expect(existsSync('in/student01_101_5001_route.txt')).toBe(true);
  });
});

describe('a slip in a later run', () => {
  const ROSTER = ' --roster r.csv';
  const FEEDBACK = 'out/feedback/student01-101.txt';
  const setClass = async () => {
    assign(SCRIPT);
    for (const n of [1, 2, 3]) write({ [`in/student0${n}_10${n}_500${n}_route.txt`]: 'dddd' });
    write({ 'r.csv': 'Name,ID\nstudent01,101\nstudent02,102\nstudent03,103\n' });
    await withSheet('student,bonus\n101,2', ROSTER);
  };
  const refusal = async (flags) => {
    const stored = () => ['gradebook.csv', '.perilune/assignment.json'].map((name) => text(`out/${name}`));
    const before = stored();
    const { status, err } = await grade(flags);
    expect([status, stored()]).toEqual([2, before]);
    return err;
  };

  it('flags a student whose hand-in is gone until that is checked, and keeps their results', async () => {
    await setClass();
    rmSync('in/student01_101_5001_route.txt');
    for (const _ of [1, 2]) expect((await studentsOf(ROSTER))[0].reviewReasons[0]).toContain('it is gone');
    expect(text('out/gradebook.csv')).not.toContain('student01');
    expect((await withSheet('student,bonus,checked\n101,2,x', ROSTER)).json.students[0].needsReview).toBe(false);
    write({ 'in/student01_101_5001_route.txt': 'dddd' });
    expect((await grade(ROSTER)).err).toContain('Ran 0 tests');
  });

  it('stops when most hand-ins are gone, and says how to go on', async () => {
    await setClass();
    for (const n of [1, 2]) rmSync(`in/student0${n}_10${n}_500${n}_route.txt`);
    expect(await refusal(ROSTER)).toMatch(/2 of them are not among these: student01; student02.*\n.*assignment.json/);
    rmSync('out/.perilune/assignment.json');
    expect((await studentsOf(ROSTER)).map(({ needsReview }) => needsReview)).toEqual([true, true, false]);
  });

  it('stops when the roster is forgotten, or the service has changed', async () => {
    await setClass();
    expect(await refusal('')).toContain('was last marked with --roster r.csv');
    rmSync('in', { recursive: true });
    write({ 'in/student01_7_assignsubmission_file_/route.txt': 'dddd' });
    expect(await refusal(ROSTER)).toContain('from Canvas, and these are from Moodle');
  });

  it('tells of an edit that is set aside until it can be restored', async () => {
    await setClass();
    write({ [FEEDBACK]: 'Mine' });
    await withSheet('student,bonus\n101,3', ROSTER);
    expect((await grade(ROSTER)).err).toContain('student01-101.txt.old-1 is still set aside');
    await withSheet('student,bonus\n101,2', ROSTER);
    expect(Object.values(unzipSync(readFileSync('out/feedback.zip'))).map((one) => strFromU8(one))).toContain('Mine');
    expect((await grade(ROSTER)).err).not.toContain('old-1');
  });

  it.each(['latin1', 'utf16le'] as const)('names feedback that mixes UTF-8 with %s', async (encoding) => {
    await setClass();
    write({ [FEEDBACK]: Buffer.concat([Buffer.from('Très\n'), Buffer.from('Café\n', encoding)]) });
    expect(await refusal(ROSTER)).toMatch(/student01-101.txt mixes.*UTF-8/);
    write({ [FEEDBACK]: Buffer.from('Très\nCafé\n', 'latin1') });
    expect(await grade(ROSTER)).toMatchObject({ status: 0 });
  });

  it('keeps out of a folder that is in use, but not of one whose run was killed', async () => {
    await setClass();
    const unlock = takeLongLock('out/.perilune/run.lock');
    const [name = ''] = readdirSync('out/.perilune/run.lock');
    expect(await refusal(ROSTER)).toContain('Another run is marking in out');
    unlock?.();
    write({ [`out/.perilune/run.lock/${name.replace(`-${process.pid}-`, '-999999999-')}`]: '' });
    expect(await grade(ROSTER)).toMatchObject({ status: 0 });
    expect(existsSync('out/.perilune/run.lock')).toBe(false);
  });
});

describe('sameAs', () => {
  it('names those whose sources differ only in white space', async () => {
    const work = {
      'a/p.js': "console.log('dddd')",
      'b/p.js': "console.log( 'dddd' )\r\n",
      'c/p.js': '',
      'd/p.js': ' ',
    };
    expect(await mark(SOLVER, work)).toMatchObject({ a: { sameAs: ['b'] }, b: { sameAs: ['a'] }, c: { sameAs: [] } });
  });

  it('passes over the best route, and the members of a group', async () => {
    assign(SCRIPT);
    write({ 'in/a.txt': 'dddd', 'in/b.txt': 'dddd', 'in/c.txt': 'wsdddd', 'in/Team 1.txt': 'ws dddd' });
    write({ 'r.csv': 'Name,ID,Group\na,1,\nb,2,\nc,3,\nd,4,Team 1\ne,5,Team 1\n' });
    const students = await studentsOf(' --roster r.csv');
    expect(students.map(({ sameAs }) => sameAs)).toEqual([[], [], ['d', 'e'], ['c'], ['c']]);
  });
});
