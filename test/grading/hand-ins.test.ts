import { mkdirSync, symlinkSync, truncateSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/core/checked.js';
import { MAX_ARCHIVES, MAX_DEPTH, MAX_HAND_IN_ITEMS } from '../../src/grading/hand-ins/gather.js';
import { MAX_HAND_IN_BYTES } from '../../src/grading/hand-ins/items.js';
import { MAX_ENTRIES } from '../../src/node/grading/archive-items.js';
import { readSingleSubmission, readSubmissions } from '../../src/node/grading/submissions.js';
import { run, write } from '../support/cli.js';
import { asking, contentOf, contentsOf, fromZip, numbered, ROUTE, SOURCES, tarOf, workOf, zipOf } from './downloads.js';

const DIRECTORY_ENTRY = 46;
const UUID = '0b9d6c1e-5a3f-4c7b-9e21-7f4a8d2c6b10';

const directoryEntryOf = (zip, name) => zip.lastIndexOf(name) - DIRECTORY_ENTRY;

/** Gives the entry a kind of block that Deflate does not have. */
function spoil(zip, name) {
  zip[zip.indexOf(name) + name.length] = 0xff;
  return zip;
}

describe.each(SOURCES)('a class in %s', (_, read) => {
  it('has a file, a folder or a zip for each student, in name order', async () => {
    const handIns = await read({ 's10.txt': 'a', 's2/route.txt': 'b', 'S3.ZIP': zipOf({ 'route.txt': 'c' }) });
    expect(Object.entries(await contentsOf(handIns))).toEqual([
      ['s2', { 'route.txt': 'b' }],
      ['S3', { 'route.txt': 'c' }],
      ['s10', { 's10.txt': 'a' }],
    ]);
  });

  it.each([
    ['student_01.txt', 'student_01', null, false, 'student_01.txt'],
    ['e\u0301le\u0300ve.01.txt', 'élève.01', null, false, 'élève.01.txt'],
    ['student01_11_901_route.txt', 'student01', '11', false, 'route.txt'],
    ['student01_LATE_11_901_route-2.txt', 'student01', '11', true, 'route.txt'],
    ['student_one_late_11_901_my_2_3_route.txt', 'student_one', '11', true, 'my_2_3_route.txt'],
    ['学生01_11_901_路线.txt', '学生01', '11', false, '路线.txt'],
    ['student01_11_text.html', 'student01', '11', false, 'route.txt'],
    ['anon_a1B2c_text.html', 'anon_a1B2c', null, false, 'route.txt'],
    ['student01_11_901_route-1.v2.txt', 'student01', '11', false, 'route.v2.txt'],
    ['student01_11_901_route.v2-1.txt', 'student01', '11', false, 'route.v2.txt'],
    ['student01_11_901_route-1-2.txt', 'student01', '11', false, 'route.txt'],
    [`student01_11_901_route-${UUID}.txt`, 'student01', '11', false, 'route.txt'],
    ['student01_11_901_2026_route.txt', 'student01', '11', false, '2026_route.txt'],
    ['team_2_101_5001_route.txt', 'team_2', '101', false, 'route.txt'],
    ['rovers_2_LATE_101_5001_route.txt', 'rovers_2', '101', true, 'route.txt'],
    ['team_2_101_text.html', 'team_2', '101', false, 'route.txt'],
    ['Default group_assignsubmission_file/route.txt', 'Default group', null, false, 'route.txt'],
    ['LATE_anon_a1B2c_901_route.txt', 'anon_a1B2c', null, true, 'route.txt'],
    ['Élève Un_11_assignsubmission_file/route.txt', 'Élève Un', '11', false, 'route.txt'],
    ['Student_01 B_11_assignsubmission_file_/route-1.txt', 'Student_01 B', '11', false, 'route-1.txt'],
    ['Student 01_11_assignsubmission_file_route.txt', 'Student 01', '11', false, 'route.txt'],
  ])('reads the name %s', async (path, student, id, late, ownName) => {
    const handIns = await read({ [path]: 'moves' });
    expect(handIns).toMatchObject([{ student, id, late, doubts: [] }]);
    expect(await contentOf(handIns[0])).toEqual({ [ownName]: 'moves' });
  });

  it("gathers a Canvas student's files by id, and takes the highest resubmission of each", async () => {
    const handIns = await read({
      'student_11_901_route.txt': 'first',
      'student_11_902_route-2.txt': 'third',
      'student_LATE_11_903_route-10.txt': 'last',
      'student_11_904_bot.py': 'bot',
      'student_12_905_route.txt': 'namesake',
    });
    expect(await Promise.all(handIns.map(async (one) => [one.id, one.late, await contentOf(one)]))).toEqual([
      ['11', true, { 'route.txt': 'last', 'bot.py': 'bot' }],
      ['12', false, { 'route.txt': 'namesake' }],
    ]);
  });

  it('keeps a number that the assignment or most of the class has in the name', async () => {
    const files = { 'a_1_1_week-3.txt': '', 'b_2_2_week-3.txt': '', 'c_3_3_week-3-1.txt': '', 'c_3_4_part-1.txt': '' };
    expect(await contentsOf(await read(files, asking({ script: 'part-1.txt' })))).toEqual({
      a: { 'week-3.txt': '' },
      b: { 'week-3.txt': '' },
      c: { 'week-3.txt': '', 'part-1.txt': '' },
    });
  });

  it('offers the older copy, and the names as they came, as other readings', async () => {
    const [handIn] = await read({ 'a_1_1_part-1.h': 'one', 'a_1_2_part-2.h': 'two' });
    expect(await workOf(handIn)).toEqual({
      files: { 'part.h': 'two' },
      otherReadings: [
        [{ 'part.h': 'one' }, '"part-2.h" was marked as the newer copy, and not "part-1.h".'],
        [{ 'part-1.h': 'one', 'part-2.h': 'two' }, expect.stringMatching(/"part-1.h" was taken for Canvas's copy/)],
      ],
      doubts: [],
    });
  });

  it('takes a copy with a UUID for the newest, and says when not all were tried', async () => {
    const copies = numbered(7, (at) => [`a_1_${at + 1}_route-${at + 1}.txt`, 'old']);
    const [handIn] = await read({ ...copies, [`a_1_8_route-${UUID}.txt`]: 'new' });
    expect(await workOf(handIn)).toMatchObject({
      files: { 'route.txt': 'new' },
      otherReadings: { length: 4 },
      doubts: [expect.stringMatching(/more versions/)],
    });
  });

  it('looks into lone folders and a zip inside a zip, but not into src', async () => {
    const inner = zipOf({ 'route.txt': 'c' });
    const handIns = await read({
      'a.zip': zipOf({ 'work/final/route.txt': 'a', '__MACOSX/work/._route.txt': '' }),
      'b/work/src/main.cpp': 'b',
      'c.zip': zipOf({ 'inner.zip': inner }),
      'd_4_assignsubmission_file/work.zip': inner,
    });
    expect(await contentsOf(handIns)).toEqual({
      a: { 'route.txt': 'a' },
      b: { 'src/main.cpp': 'b' },
      c: { 'route.txt': 'c' },
      d: { 'route.txt': 'c' },
    });
  });

  it('ignores clutter', async () => {
    const clutter = { '.DS_Store': '', '__MACOSX/a': '', 'Thumbs.db': '', 'a/.git/HEAD': '', 'a/desktop.ini': '' };
    const handIns = await read({ ...clutter, 'a/route.txt': 'a', 'b_2_2_..': 'outside' });
    expect(await contentsOf(handIns)).toEqual({ a: { 'route.txt': 'a' }, b: {} });
  });

  it.each([
    ['is no zip', () => 'moves', /"a.zip": the zip is damaged.*Hand it in again/],
    ['is cut short', () => zipOf({ 'route.txt': 'moves' }).subarray(0, 60), /damaged/],
    ['has a damaged file', () => spoil(zipOf({ 'route.txt': 'moves' }), 'route.txt'), /"a.zip\/route.txt": .*damaged/],
    ['has too many files', () => zipOf(numbered(MAX_HAND_IN_ITEMS + 1, (at) => [`f${at}`, ''])), /more than 2,000/],
    ['is too deep', () => zipOf({ top: '', [`${'d/'.repeat(MAX_DEPTH + 1)}f`]: '' }), /more than 32 deep/],
    ['has a link', () => zipOf({ link: '../b.txt' }, { os: 3, attrs: 0o120777 * 2 ** 16 }), /it is a link/],
    ['holds too many zips', () => zipOf(numbered(MAX_ARCHIVES + 1, (at) => [`${at}.zip`, zipOf({})])), /20 archives/],
    ...['../x', 'work/../../x', '..\\x', '/x', 'C:\\x'].map((path) => [
      `has the path ${path}`,
      () => zipOf({ 'route.txt': 'moves', [path]: '' }),
      /leads out of its folder/,
    ]),
  ])('spoils only the hand-in whose zip %s', async (_, make, reason) => {
    expect(await contentsOf(await read({ 'a.zip': make(), 'b.txt': 'b' }))).toEqual({
      a: expect.stringMatching(reason),
      b: { 'b.txt': 'b' },
    });
  });
});

describe('a class zip', () => {
  const threeStudents = (options = {}) => zipOf({ 'a.txt': 'a', 'b.txt': 'b'.repeat(2000), 'c.txt': 'c' }, options);
  const onlySpoilt = (reason) => ({ a: { 'a.txt': 'a' }, b: expect.stringMatching(reason), c: { 'c.txt': 'c' } });

  it('may have the folder of the class at its top', async () => {
    const handIns = await fromZip(zipOf({ 'week3/a.txt': 'a', 'week3/b.txt': 'b' }));
    expect(handIns.map(({ student }) => student)).toEqual(['a', 'b']);
  });

  it('loses only the student whose entry is damaged', async () => {
    expect(await contentsOf(await fromZip(spoil(threeStudents(), 'b.txt')))).toEqual(onlySpoilt(/damaged/));
  });

  it.each([
    ['another method', 10, 12, /must be made with Deflate/],
    ['a password', 8, 1, /has a password/],
    ['another checksum', 16, 1, /wrong checksum/],
    ['more bytes than it has', 24, 2001, /damaged/],
    ['far fewer bytes than it has', 24, 1, /damaged/],
  ])('loses only the student whose entry states %s', async (_, field, value, reason) => {
    const zip = threeStudents({ level: 0 });
    zip.writeUInt16LE(value, directoryEntryOf(zip, 'b.txt') + field);
    expect(await contentsOf(await fromZip(zip))).toEqual(onlySpoilt(reason));
  });

  it('judges a size by what is stated, before inflating', async () => {
    const zip = threeStudents({ level: 0 });
    zip.writeUInt32LE(MAX_HAND_IN_BYTES + 1, directoryEntryOf(zip, 'b.txt') + 24);
    expect(await contentsOf(await fromZip(zip))).toEqual(onlySpoilt(/larger than 50 MB/));
  });

  it('does not choose between two entries of one name', async () => {
    const zip = zipOf({ 'a.txt': 'a', 'b.txt': 'b', 'c.txt': 'c', 'd.txt': 'd' });
    zip.write('b.txt', zip.lastIndexOf('d.txt'));
    expect(await contentsOf(await fromZip(zip))).toEqual(onlySpoilt(/two files of this name/));
  });

  it('blames a path that leaves its folder on the owner of that folder', async () => {
    const zip = zipOf({ 'a.txt': 'a', 'b/route.txt': 'b', 'b/../c.txt': 'not c', 'c.txt': 'c' });
    expect(await contentsOf(await fromZip(zip))).toEqual(onlySpoilt(/leads out of its folder/));
  });

  it('reads UTF-8 names that are not flagged as such', async () => {
    const zip = zipOf({ 'élève.txt': 'a' });
    zip.writeUInt16LE(0, directoryEntryOf(zip, 'élève.txt') + 8);
    expect(await fromZip(zip)).toMatchObject([{ student: 'élève' }]);
  });

  it('reads names in CP437', async () => {
    const zip = zipOf({ 'XlYve.txt': 'a' });
    zip.write('\x82l\x8ave', zip.lastIndexOf('XlYve'), 'latin1');
    expect(await fromZip(zip)).toMatchObject([{ student: 'élève' }]);
  });

  it('never gives other bytes than were packed, whichever bit is flipped', async () => {
    const moves = 'wasd dddd ssaa';
    const whole = zipOf({ 'a.txt': moves });
    for (let at = whole.indexOf('a.txt') + 5; at < directoryEntryOf(whole, 'a.txt'); at++) {
      const zip = Buffer.from(whole);
      zip[at] ^= 1 << (at % 8);
      const { a } = await contentsOf(await fromZip(zip));
      expect(a['a.txt'] ?? a).toMatch(new RegExp(`^${moves}$|damaged`));
    }
  });

  it('is refused for the number of entries that it states', async () => {
    const zip64 = Buffer.alloc(98);
    zip64.write('PK\x06\x06', 0);
    zip64.writeUInt32LE(MAX_ENTRIES + 1, 32);
    zip64.write('PK\x06\x07', 56);
    zip64.write('PK\x05\x06', 76);
    await expect(fromZip(zip64)).rejects.toThrow(/more than 200,000/);
  });

  it('may be a .tar.gz', async () => {
    write({ 'class.tgz': await tarOf({ 'a.txt': 'a', 'b.txt': 'b' }) });
    expect(await contentsOf(await readSubmissions('class.tgz', ROUTE))).toEqual({
      a: { 'a.txt': 'a' },
      b: { 'b.txt': 'b' },
    });
  });

  it('gives files or a message, however it is damaged', async () => {
    const whole = zipOf({
      'a/route.txt': 'move '.repeat(40),
      'b_2_3_work.zip': zipOf({ 'x/y.txt': 'y' }),
      'c.txt': '',
    });
    const edits = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.constantFrom(0, 1, 8, 46, 47, 92, 128, 255)));
    const property = fc.asyncProperty(edits, fc.oneof(fc.constant(0), fc.nat(30)), async (changes, cut) => {
      const zip = Buffer.from(whole.subarray(0, whole.length - cut));
      for (const [at, byte] of changes) zip[at] = byte;
      let handIns = [];
      try {
        handIns = await fromZip(zip);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/: (the zip|the archive|it is empty).*\. Give a folder or a zip/);
      }
      for (const content of await Promise.all(handIns.map(contentOf))) {
        if (typeof content === 'string') expect(content).toMatch(/(: the zip|: it is a link|^The (archive|hand-in) )/);
        else for (const path of Object.keys(content)) expect(path).not.toMatch(/(^|\/)\.\.(\/|$)|^\/|[\\\0]/);
      }
    });
    await fc.assert(property);
  });
});

describe('on the disk', () => {
  it('refuses a hand-in that is too large, without reading it', async () => {
    write({ 'class/a/big': '', 'class/b.zip': '' });
    for (const path of ['class/a/big', 'class/b.zip']) truncateSync(path, MAX_HAND_IN_BYTES + 1);
    const tooLarge = expect.stringMatching(/larger than 50 MB/);
    expect(await contentsOf(await readSubmissions('class', ROUTE))).toEqual({ a: tooLarge, b: tooLarge });
  });

  it.skipIf(process.platform === 'win32')("follows a link only within a student's own folder", async () => {
    write({ 'class/a/route.txt': 'a', 'class/b/notes.txt': 'b' });
    symlinkSync('route.txt', 'class/a/copy.txt');
    symlinkSync('../a/route.txt', 'class/b/route.txt');
    symlinkSync('a/route.txt', 'class/c.txt');
    const link = expect.stringMatching(/it is a link/);
    expect(await contentsOf(await readSubmissions('class', ROUTE))).toEqual({
      a: { 'copy.txt': 'a', 'route.txt': 'a' },
      b: { 'notes.txt': 'b' },
      c: link,
    });
    expect((await workOf((await readSubmissions('class', ROUTE))[1])).doubts).toEqual([link]);
  });

  it("takes an empty folder for one student's work, under the id that is given", async () => {
    mkdirSync('work');
    const handIn = await readSingleSubmission('work', 's7', ROUTE);
    expect([handIn.student, handIn.id, await contentOf(handIn)]).toEqual(['s7', 's7', {}]);
  });
});

describe('perilune grade', () => {
  const ASSIGNMENT = {
    'board.txt': '  $\n',
    'week.yaml':
      'title: Week\ntests:\n  - { name: Route, game: lunar, board: board.txt, from: "0,0", script: route.txt }\n',
  };

  it('marks the rest of a class when one zip is damaged', async () => {
    write({
      ...ASSIGNMENT,
      'class.zip': zipOf({ 'a_LATE_1_9_route-1.txt': 'dd', 'b_2_8_work.zip': 'no zip' }),
    });
    const { status, json } = await run('perilune grade week.yaml class.zip --format json');
    expect(status).toBe(0);
    expect(json.students).toMatchObject([
      { student: 'a', id: '1', late: true, points: 100, needsReview: false },
      { student: 'b', id: '2', points: 0, needsReview: true, tests: [{ status: 'error' }] },
    ]);
  });

  it.each([
    ['nowhere', /no such file or folder/],
    ['board.txt', /no zip at all.*--single/],
    ['empty.zip', /it is empty/],
  ])('says what is wrong with the hand-ins in %s', async (path, cause) => {
    write({ ...ASSIGNMENT, 'empty.zip': zipOf({}) });
    expect(await run(`perilune grade week.yaml ${path}`)).toMatchObject({
      status: 2,
      err: expect.stringMatching(cause),
    });
  });
});
