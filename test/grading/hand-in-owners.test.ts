import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/checked.js';
import { parseRoster } from '../../src/grading/hand-ins/roster.js';
import { readSingleSubmission } from '../../src/node/grading/submissions.js';
import { write } from '../support/cli.js';
import { asking, contentOf, contentsOf, fromFolder, fromZip, ROUTE, SOURCES, zipOf } from './downloads.js';

const withRoster = (rows) => ({ ...ROUTE, roster: orThrow(parseRoster(`Name,ID\n${rows}`, 'roster.csv')) });
const ownersOf = (handIns) => handIns.map(({ student, id, doubts }) => [student, id, ...doubts]);
const MAY_BE_CLASS = expect.stringMatching(/may be the whole class/);
const A_AND_B = { a: { 'route.txt': 'a' }, b: { 'route.txt': 'b' } };

describe.each(SOURCES)('the students in %s', (_, read) => {
  it('are two where two names have one number', async () => {
    const handIns = await read({ 'a_2026_1001_route.txt': 'a', 'b_2026_1003_route.txt': 'b' });
    expect(handIns).toMatchObject([
      { id: null, doubts: [], aliases: ['2026', '1001'] },
      { id: null, doubts: [] },
    ]);
    expect(await contentsOf(handIns)).toEqual(A_AND_B);
  });

  it('are two where one name has a file twice, unless the roster has its id', async () => {
    const files = { 'project_3_1001_route.txt': 'a', 'project_3_1002_route.txt': 'b' };
    const guessed = expect.stringMatching(/taken for different students/);
    expect(ownersOf(await read(files))).toEqual([
      ['project_3_1001', null, guessed],
      ['project_3_1002', null, guessed],
    ]);
    expect(await contentsOf(await read(files, withRoster('project,3')))).toEqual({ project: { 'route.txt': 'b' } });
  });

  it('have the id that the roster knows, where a name may end in a number', async () => {
    const files = { 'lab_300_101_5001_route.txt': '', 'student_2_5002_7_route.txt': '' };
    expect(ownersOf(await read(files, withRoster('a,101\nstudent,2\nzed,300\nc,5002')))).toEqual([
      ['lab_300', '101'],
      ['student', '2'],
    ]);
  });

  it.each([
    ['a folder of folders', { 'all/a/route.txt': 'a', 'all/b/route.txt': 'b' }],
    ['two folders', { 'term/all/a/route.txt': 'a', 'term/all/b.zip': zipOf({ 'route.txt': 'b' }) }],
    ["a folder of Canvas's files", { 'all/a_1_8_route.txt': 'a', 'all/b_2_9_route.txt': 'b' }],
    ['a zip', { 'all.zip': zipOf({ 'a_1_8_route.txt': 'a', 'b_2_9_route.txt': 'b' }) }],
    [
      'a zip and its unpacked copy',
      {
        'all.zip': zipOf({ 'a_1_8_route.txt': 'a', 'b_2_9_route.txt': 'b' }),
        'all/a_1_8_route.txt': 'a',
        'all/b_2_9_route.txt': 'b',
      },
    ],
  ])('are found inside %s', async (_, files) => {
    expect(await contentsOf(await read(files))).toEqual(A_AND_B);
  });

  it('are found in the downloads of two sections', async () => {
    const names = ['one/a_1_5_route.txt', 'one/b_2_6_route.txt', 'two/c_3_7_route.txt', 'two/d_4_8_route.txt'];
    const handIns = await read(Object.fromEntries(names.map((name) => [name, ''])));
    expect(handIns.map(({ id }) => id)).toEqual(['1', '2', '3', '4']);
  });

  it.each([
    [['student-01/route.txt']],
    [['student-01/route.txt', 'student-01/notes.txt']],
    [['student-01/work/route.txt', 'student-01/README.txt']],
    [['student-01/src/route.txt', 'student-01/include/rules.h']],
    [['submissions/student-01/route.txt']],
  ])('may be one: %j', async (paths) => {
    expect(ownersOf(await read(Object.fromEntries(paths.map((path) => [path, '']))))).toEqual([['student-01', null]]);
  });

  it.each([
    [{ 'all/route.txt': '', 'all/a/route.txt': '', 'all/b/route.txt': '' }, MAY_BE_CLASS],
    [{ 'week_3_1001_a.txt': '', 'week_3_1002_b.txt': '' }, MAY_BE_CLASS],
    [{ 'route.txt': '' }, expect.stringMatching(/named for the assignment.*--single/)],
  ])('are in doubt: %j', async (files, doubt) => {
    expect(await read(files)).toMatchObject([{ doubts: [doubt] }]);
  });
});

it('flags a lone subfolder of loose files, which may be the class', async () => {
  expect(ownersOf(await fromFolder({ 'all/a.txt': '', 'all/b.txt': '' }))).toEqual([['all', null, MAY_BE_CLASS]]);
});

describe('a Gradescope export', () => {
  const METADATA = `---
submission_1:
  :submitters:
  - :name: student-01
    :sid: 007
  - :name: student-02
    :sid:
    :email: s02@example.edu
  :score: 0.0
submission_2:
  :submitters:
  - { ":name": student-03, ":sid": '3' }
`;
  const exportWith = (metadata) =>
    fromZip(
      zipOf({
        'export/submission_metadata.yml': metadata,
        'export/submission_1/route.txt': 'a',
        'export/submission_9/route.txt': 'b',
      }),
    );

  it('gives each submitter their name, id and work, and loses nobody', async () => {
    const handIns = await exportWith(METADATA);
    expect(ownersOf(handIns)).toEqual([
      ['student-01', '007'],
      ['student-02', null],
      ['student-03', '3'],
      ['submission_9', null, expect.stringMatching(/does not say whose/)],
    ]);
    expect(await contentsOf(handIns)).toMatchObject({
      'student-01': { 'route.txt': 'a' },
      'student-02': { 'route.txt': 'a' },
      'student-03': expect.stringMatching(/lists "submission_2", but does not hold it/),
    });
  });

  it('may repeat a value by alias any number of times', async () => {
    const handIns = await exportWith(`${METADATA}  :zones: [&utc { name: UTC }${', *utc'.repeat(200)}]\n`);
    expect(handIns).toHaveLength(4);
  });

  it.each(['a: [', 'text'])('is refused if its metadata is %j', async (metadata) => {
    await expect(exportWith(metadata)).rejects.toThrow(/submission_metadata.yml is damaged/);
  });
});

describe('--single', () => {
  const BOT = asking({ bot: 'node bot.js' });

  it.each([
    ['Canvas', { 'work/a_1_8_bot.js': 'old', 'work/a_1_9_bot-1.js': 'new', 'work/lib/x.js': 'x' }],
    ['Moodle', { 'work/a_1_assignsubmission_file/bot.js': 'new', 'work/lib/x.js': 'x' }],
  ])("reads one student's names from %s", async (_, files) => {
    write(files);
    const handIn = await readSingleSubmission('work', undefined, BOT);
    expect([handIn.id, await contentOf(handIn)]).toEqual(['1', { 'bot.js': 'new', 'lib/x.js': 'x' }]);
  });

  it("keeps a name that the assignment asks for, though it looks like Canvas's", async () => {
    write({ 'work/lab_1_2_bot.js': '' });
    const handIn = await readSingleSubmission('work', undefined, asking({ bot: 'node lab_1_2_bot.js' }));
    expect(await contentOf(handIn)).toEqual({ 'lab_1_2_bot.js': '' });
  });
});
