import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { MAX_HAND_IN_ITEMS } from '../../src/grading/hand-ins/gather.js';
import { asking, fromFolder, numbered, ROUTE, tarOf, workOf, zipOf } from './downloads.js';

const BOT = asking({ bot: 'node bot.js' });
const LINK = { type: 'symlink', linkname: '/usr/bin/python3' };

/** The work of the first student, in a class that has one more. */
const firstWork = async (files, course = ROUTE) => workOf((await fromFolder({ ...files, 'z.txt': '' }, course))[0]);
const zipped = (files, course = ROUTE) => firstWork({ 'a.zip': zipOf(files) }, course);
const just = (files, ...doubts) => ({
  files,
  otherReadings: [],
  doubts: doubts.map((one) => expect.stringMatching(one)),
});

describe('typed text', () => {
  const canvas = (body) => ({
    'a_1_text.html': `<html><head><title>Week 3: a</title></head><body>\n<h1>Week 3: a</h1>\n<div>${body}</div></body></html>`,
  });
  const moodle = (body) => ({ 'a_1_assignsubmission_onlinetext/onlinetext.html': `<html><body>${body}</body></html>` });

  it.each([
    ['<p>dd</p>\n<p>w&nbsp;<b>s</b><br>d &amp; a</p>', 'dd\nw s\nd & a'],
    ['<ol><li>1e</li><li>2w</li></ol>', '1e\n2w'],
    ['<h1>dd</h1><pre>w\ns</pre><a href="x">a</a><img alt="d">', 'dd\nw\ns\na'],
    ['<table><tr><td>d</td><td>w</td></tr></table>', 'd\nw'],
    [`<p>${'d '.repeat(99)}d</p>`, `${'d '.repeat(99)}d`],
  ])('is the script: %s', async (html, text) => {
    expect(await firstWork(canvas(html))).toEqual(just({ 'route.txt': text }));
  });

  it.each([
    ['route*.txt', 'route.txt'],
    ['*.{txt,md}', 'typed.txt'],
    ['**/part[12].*', 'part1.txt'],
    ['moves/week?.txt', 'moves/week1.txt'],
  ])('gets a name that %s finds', async (script, path) => {
    expect(await firstWork(moodle('<h1>dd</h1>'), asking([{ script }, { script }]))).toEqual(just({ [path]: 'dd' }));
  });

  it('gives way to a file, and is then another reading', async () => {
    expect(await firstWork({ ...moodle('ww'), 'a_1_assignsubmission_file/route.txt': 'dd' })).toMatchObject({
      files: { 'route.txt': 'dd' },
      otherReadings: [[{ 'route.txt': 'ww' }, expect.stringMatching(/not the typed text/)]],
    });
  });

  it.each([
    [canvas('dd'), asking([{ script: 'a.txt' }, { script: 'b.txt' }]), { 'a.txt': 'dd', 'b.txt': 'dd' }, /of 2 files/],
    [canvas('print()'), BOT, {}, /needs files/],
    [canvas('<img src="route.png">'), ROUTE, {}, /holds no text/],
    [{ 'a_1_link.html': '<a href="x">x</a>' }, ROUTE, {}, /web address/],
  ])('is in doubt where it cannot be what was asked for: %#', async (files, course, marked, doubt) => {
    expect(await firstWork(files, course)).toEqual(just(marked, doubt));
  });
});

describe('archives', () => {
  it.each(['a.tar.gz', 'a.TGZ', 'a.tar', 'a_1_9_work-1.tar.gz'])('%s is opened', async (name) => {
    const tar = await tarOf({ './': { type: 'directory' }, './work/route.txt': 'dd', './work/._route.txt': '' });
    const [handIn] = await fromFolder({ [name]: name.endsWith('.tar') ? gunzipSync(tar) : tar });
    expect([handIn.student, (await workOf(handIn)).files]).toEqual(['a', { 'route.txt': 'dd' }]);
  });

  it.each(['.rar', '.7z', '.tar.xz'])('a %s is named by its kind', async (ending) => {
    const cause = new RegExp(`a ${ending} archive is not opened`);
    expect(await zipped({ 'route.txt': 'dd', [`old${ending}`]: 'x' })).toEqual(just({ 'route.txt': 'dd' }, cause));
    expect(await zipped({ [`work${ending}`]: 'x' })).toMatch(cause);
  });

  it('a tar that is damaged, or leaves its folder, is refused', async () => {
    const cut = gzipSync(gunzipSync(await tarOf({ 'route.txt': 'd'.repeat(999) })).subarray(0, 700));
    expect(await firstWork({ 'a.tgz': cut })).toMatch(/damaged/);
    expect(await firstWork({ 'a.tgz': await tarOf({ '../route.txt': '' }) })).toMatch(/leads out of its folder/);
  });

  it('a tar is inflated only so far', async () => {
    const bomb = Buffer.concat(Array(300).fill(gzipSync(Buffer.alloc(2 ** 20))));
    expect(await firstWork({ 'a.tgz': bomb })).toMatch(/unpacks to more than 200 MB/);
  });

  it('a loose file comes before the one in an archive', async () => {
    expect(await zipped({ 'route.txt': 'new', 'old.zip': zipOf({ 'route.txt': 'old' }) })).toMatchObject({
      files: { 'route.txt': 'new' },
      otherReadings: [[{ 'route.txt': 'old' }, '"a.zip/route.txt" was marked, and not "a.zip/old.zip/route.txt".']],
    });
  });

  it("one that the assignment names, or among a program's data, stays shut", async () => {
    const files = { 'bot.js': '', 'maps.zip': 'x', 'data/more.zip': 'y' };
    expect(await zipped(files, asking({ bot: 'node bot.js maps.zip' }))).toEqual(
      just(files, /more.zip" was not opened/),
    );
  });
});

describe('a project in a folder', () => {
  it.each([
    ['node bot.js', ['README.txt', 'work/bot.js', 'work/lib/x.js'], ['bot.js', 'lib/x.js', 'README.txt']],
    ['node bot.js', ['route.txt', 'docs/x.pdf', 'a/b/bot.js'], ['bot.js', 'docs/x.pdf', 'route.txt']],
    ['make && ./rover', ['notes.txt', 'rover/Makefile'], ['Makefile', 'notes.txt']],
    ['g++ src/*.cpp', ['README', 'work/src/a.cpp'], ['src/a.cpp', 'README']],
    ['java Main', ['README.md', 'work/Main.class'], ['Main.class', 'README.md']],
    ['cd work && node bot.js', ['work/bot.js'], ['work/bot.js']],
    ['node bot.js', ['bot.js', 'lib/x.js'], ['bot.js', 'lib/x.js']],
  ])('is laid out for %s: %j', async (bot, paths, laidOut) => {
    const { files } = await zipped(Object.fromEntries(paths.map((path) => [path, ''])), asking({ bot }));
    expect(Object.keys(files).sort()).toEqual(laidOut.sort());
  });

  it('has a second project as another reading', async () => {
    expect(await zipped({ 'v1/bot.js': 'one', 'v2/bot.js': 'two' }, BOT)).toMatchObject({
      files: { 'bot.js': 'one' },
      otherReadings: [[{ 'bot.js': 'two' }, 'The project in "v1/" was marked, and not the one in "v2/".']],
    });
  });
});

describe('what is left out', () => {
  const many = (folder) => numbered(MAX_HAND_IN_ITEMS + 1, (at) => [`${folder}/${at}.py`, '']);

  it('a link, with a doubt only if it may be needed', async () => {
    const files = { 'a.tgz': await tarOf({ 'route.txt': 'dd', 'tools/python': LINK }) };
    expect(await firstWork(files)).toEqual(just({ 'route.txt': 'dd' }));
    expect(await firstWork(files, BOT)).toMatchObject({ doubts: [expect.stringMatching(/python": it is a link/)] });
  });

  it.each([
    ['venv', many('venv/lib')],
    ['py3', { 'py3/pyvenv.cfg': '', ...many('py3/lib') }],
    ['site-packages', many('lib/site-packages')],
    ['node_modules', many('node_modules/x')],
  ])('the thousands of files in %s', async (name, packages) => {
    expect(await zipped({ 'route.txt': 'dd', ...packages })).toEqual(just({ 'route.txt': 'dd' }));
    expect(await zipped({ 'bot.js': '', ...packages }, BOT)).toEqual(just({ 'bot.js': '' }, `${name}" were left out`));
  });

  it('but not a small node_modules', async () => {
    const files = { 'bot.js': '', 'node_modules/heap/bot.js': '' };
    expect(await zipped(files, BOT)).toEqual(just(files));
  });
});
