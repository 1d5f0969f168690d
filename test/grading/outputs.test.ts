import { linkSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { fixture, hasBash, run, shell, write } from '../support/cli.js';
import { assign, ROUTE } from './support.js';

const text = (path) => readFileSync(path, 'utf8');
const texts = () => readdirSync('fb').filter((name) => !name.startsWith('.'));
const grade = (flags = '') => run(`perilune grade a.yaml in --feedback fb${flags}`);
const setWork = () => {
  assign(`${ROUTE}, script: route.txt`);
  write({ 'in/student-01.txt': 'dddd', 'in/student-02.txt': 'dd' });
};

describe.skipIf(process.platform === 'win32')('an output among the inputs', () => {
  it.each([
    'in --feedback in',
    'in --feedback in/..fb',
    'in --feedback link/new',
    'link --feedback in/new',
    'in --feedback deep/../new',
    'in --feedback .',
    'in --single --feedback in/fb',
    'in/student-01.txt --single --feedback in',
    'in/student-01.txt --single --results in/student-01.txt',
    'in --single --results a.yaml',
  ])('is refused: %s', async (words) => {
    setWork();
    mkdirSync('in/student-03');
    symlinkSync('in', 'link');
    symlinkSync('in/student-03', 'deep');
    const before = readdirSync('.', { recursive: true });
    expect(await run(`perilune grade a.yaml ${words}`)).toMatchObject({ status: 2, out: '' });
    expect(readdirSync('.', { recursive: true })).toEqual(before);
    expect(text('in/student-01.txt')).toBe('dddd');
  });

  it.skipIf(!hasBash || process.platform !== 'linux')('is refused when the shell sends the marks there', async () => {
    setWork();
    expect(await shell('perilune grade a.yaml in > in/marks.csv')).toMatchObject({ status: 2 });
  });

  it('is never written through a link in the feedback folder', async () => {
    setWork();
    mkdirSync('fb');
    symlinkSync('../in/student-01.txt', 'fb/student-01.txt');
    linkSync('in/student-02.txt', 'fb/student-02.txt');
    await grade();
    expect([text('in/student-01.txt'), text('in/student-02.txt')]).toEqual(['dddd', 'dd']);
    expect(text('fb/student-01.txt')).toContain('100.00 of 100');
  });
});

describe('a second run into a feedback folder', () => {
  it('keeps an edit while the feedback is the same, and sets it aside once that changes', async () => {
    setWork();
    await grade();
    write({ 'fb/student-02.txt': 'Come and see me.' });
    expect((await grade()).err).not.toContain('student-02');
    expect(text('fb/student-02.txt')).toBe('Come and see me.');

    write({ 'in/student-01.txt': 'd', 'in/student-02.txt': 'dddd' });
    expect((await grade()).err).toContain('student-02.txt.old-1');
    expect(texts()).toEqual(['student-01.txt', 'student-02.txt', 'student-02.txt.old-1']);
    expect(text('fb/student-02.txt.old-1')).toBe('Come and see me.');
    expect(text('fb/student-01.txt')).toContain('student-01: 0.00 of 100');
  });

  it("removes what is stale, unless it was edited, and leaves the instructor's own files", async () => {
    setWork();
    write({ 'in/student-03.txt': 'd' });
    await grade();
    write({ 'fb/student-03.txt': 'Edited.', 'fb/notes.txt': 'Mine.' });
    for (const name of ['student-02', 'student-03']) rmSync(`in/${name}.txt`);
    await grade();
    expect(texts()).toEqual(['notes.txt', 'student-01.txt', 'student-03.txt.old-1']);
  });

  it("leaves the rest of the class alone after one student's run", async () => {
    setWork();
    await grade();
    await run('perilune grade a.yaml in/student-01.txt --single --feedback fb');
    expect(texts()).toEqual(['student-01.txt', 'student-02.txt']);
  });

  it('loses nothing in a folder that has no record', async () => {
    setWork();
    await grade();
    rmSync('fb/.perilune-feedback.json');
    rmSync('in/student-02.txt');
    write({ 'fb/student-01.txt': 'Edited.' });
    await grade();
    expect(texts()).toEqual(['student-01.txt', 'student-01.txt.old-1', 'student-02.txt.old-1']);
  });

  it('reads a record of version 1', async () => {
    setWork();
    write({ 'fb/.perilune-feedback.json': text(fixture('feedback-v1.json')), 'fb/student-09.txt': 'Stale.\n' });
    await grade();
    expect(texts()).toEqual(['student-01.txt', 'student-02.txt']);
  });
});

it('replaces an autograder of ours, and no other file', async () => {
  setWork();
  const zip = zipSync({ 'student-01/run_autograder': Buffer.from('dddd') });
  write({ 'class.zip': zip, 'notes.zip': 'no zip' });
  for (const name of ['class.zip', 'notes.zip'])
    expect(await run(`perilune autograder a.yaml ${name}`)).toMatchObject({ status: 2, err: /not an autograder/ });
  expect(readFileSync('class.zip')).toEqual(Buffer.from(zip));
  for (const _ of [1, 2]) expect((await run('perilune autograder a.yaml ours.zip')).status).toBe(0);
});
