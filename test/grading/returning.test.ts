import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/checked.js';
import { handInsOf } from '../../src/grading/hand-ins/download.js';
import { parseRoster } from '../../src/grading/hand-ins/roster.js';
import { classOf } from '../../src/grading/hand-ins/roster-match.js';
import { feedbackFiles } from '../../src/grading/reports/class-reports.js';
import { feedbackZipOf } from '../../src/grading/reports/feedback-zip.js';
import { gradebookOf } from '../../src/grading/reports/gradebooks.js';
import { reportPage } from '../../src/grading/reports/report-page.js';
import { run, write } from '../support/cli.js';
import { assign, ROUTE } from './support.js';

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Project 3 (77)
    Points Possible,,,,,10.00
student-01,101,s1,l1,A,
student-02,102,s2,l2,A,
student-03,103,s3,l3,A,9.00
`;
const MOODLE = `Identifier,Full name,Email address,Status,Group,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments
Participant 7,student 01,s1@example.edu,Submitted,Team B,,10.00,Yes,-,"Monday, 4 January 2027, 9:00 AM",
Participant 8,student 02,s2@example.edu,Submitted,Team A,,10.00,Yes,-,-,See me
Participant 9,student 03,s3@example.edu,Submitted,Team A,9.00,10.00,Yes,-,-,Excused
`;
const FRENCH = MOODLE.replace(
  /.*/,
  'Identifiant,Nom,Courriel,Statut,Groupe,Note,Note maximale,Modifiable,Remise ,Notation,Avis',
)
  .replaceAll('10.00', '"10,00"')
  .replace('Monday, 4 January 2027, 9:00 AM', 'lundi 4 janvier 2027, 09:00');
const moodleFolder = (owner) => `${owner}_assignsubmission_file`;

/** A class that handed in files of these names. `changes` has what differs from 7.5 of 10, by the student's place. */
async function marksOf(names, rosterText, changes = []) {
  const roster = rosterText && orThrow(parseRoster(rosterText, 'roster.csv'));
  const wanted = { isNamed: () => false, asksFor: () => false, asksForKindOf: () => false };
  const members = new Map(roster?.members.map((member) => [member.id, member]));
  const items = names.map((name) => ({ kind: 'file', name, size: 0 }));
  const results = classOf(await handInsOf(items, { wanted, members }), roster).map((student, index) => {
    const { test, ...change } = changes[index] ?? {};
    const points = change.points ?? (student.handIn ? 7.5 : 0);
    const route = { name: 'Route', points, maxPoints: 10, status: 'partial', feedback: 'A detour.', ...test };
    return { student, points, tests: [route], reviewReasons: [], ...change };
  });
  const tests = [{ name: 'Route', points: 10, visibility: 'visible' }];
  return { assignment: { title: 'Project 3', maxPoints: 10, tests }, roster, results };
}

function zipOf(marks, edited) {
  const { bytes, remarks } = feedbackZipOf(marks, {}, edited);
  const files = Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, data]) => [path, strFromU8(data)]));
  return { files, paths: Object.keys(files), said: remarks.join('\n') };
}

async function printed(format, roster, work, flags = '') {
  assign(`${ROUTE}, script: route.txt, points: 10`);
  write({ 'r.csv': roster, ...Object.fromEntries(Object.entries(work).map(([path, text]) => [`in/${path}`, text])) });
  return run(`perilune grade a.yaml in --roster r.csv --format ${format}${flags}`);
}

describe("Moodle's worksheet", () => {
  const WORK = { [`${moodleFolder('student 01_7')}/route.txt`]: 'dddd' };
  const TWO = [moodleFolder('student 01_7'), moodleFolder('student 02_8')];

  it.each([
    ['English', MOODLE, '10.00'],
    ['French', FRENCH, '10,00'],
  ])('comes back in %s with only the grade and the comment changed', async (_, sheet, grade) => {
    const [headings, first] = parse(sheet);
    const { out, err } = await printed('moodle', sheet, WORK);
    expect(parse(out)).toEqual([headings, first.with(5, grade).with(10, expect.stringMatching(/^<pre.*10.00 of 10/))]);
    expect(err).toMatch(/leaves out 2 students with no hand-in/);
  });

  it('is written with commas after Excel saved it with semicolons', async () => {
    const saved = parse(FRENCH).map((cells) => `${cells.join(';')}\r\n`);
    const expected = (await printed('moodle', FRENCH, WORK)).out;
    expect((await printed('moodle', `\ufeff${saved.join('')};;;\r\n`, WORK)).out).toBe(expected);
  });

  it('needs --scale for another maximum', async () => {
    const sheet = FRENCH.replaceAll('10,00', '25,00');
    const refusal = { status: 2, out: '', err: expect.stringMatching(/worth 25.*worth 10.*--scale/) };
    expect(await printed('moodle', sheet, WORK)).toMatchObject(refusal);
    expect(parse((await printed('moodle', sheet, WORK, ' --scale')).out)[1][5]).toBe('25,00');
  });

  it.each([
    [CANVAS, /Download grading worksheet/],
    [MOODLE.replace('Maximum grade', 'Scale').replaceAll('10.00', '"Fail\nPass"'), /no number of points.*"Point"/],
  ])('is refused where it cannot take points', async (sheet, reason) => {
    expect(await printed('moodle', sheet, WORK)).toMatchObject({ status: 2, err: expect.stringMatching(reason) });
  });

  it('keeps the comment that was there, and adds the same feedback only once', async () => {
    const { text, remarks } = gradebookOf(await marksOf(TWO, MOODLE), {});
    expect(parse(text)[2][10]).toMatch(/See me.*A detour/);
    expect(remarks[0]).toMatch(/below the comment.*student 02/);
    expect(gradebookOf(await marksOf(TWO, text), {}).text).toBe(text);
  });

  it('takes no other column for the comments', async () => {
    const sheet = FRENCH.replace(/,[^,\n]*$/gm, '');
    expect(parse(gradebookOf(await marksOf(TWO, sheet), {}).text)[1]).toEqual(parse(sheet)[1].with(5, '7,50'));
  });

  it("keeps students' text as text", async () => {
    const marks = await marksOf(TWO, MOODLE.replace('Submitted', '=1+1'), [{ test: { feedback: '<img> & "\x1b' } }]);
    const [, row] = parse(gradebookOf(marks, {}).text);
    expect([row[3], row[10]]).toEqual(["'=1+1", expect.stringMatching(/^\P{Cc}*&lt;img&gt; &amp; &quot;\P{Cc}*$/u)]);
  });

  it('gives the maximum for a mark above it, which Moodle would skip', async () => {
    const { text, remarks } = gradebookOf(await marksOf(TWO, MOODLE, [{ points: 12 }]), {});
    expect([parse(text)[1][5], remarks[0]]).toEqual(['10.00', expect.stringMatching(/above its maximum.*student 01/)]);
  });
});

describe('a gradebook', () => {
  it.each([
    ['canvas', CANVAS, 'student01_101_5001_route.txt'],
    ['moodle', MOODLE, `${moodleFolder('student 01_7')}/route.txt`],
  ])('for %s holds a flagged mark back, and names the sheet', async (format, roster, path) => {
    const { out, err } = await printed(format, roster, { [path]: '1,w\n2,d\n3,d' });
    expect(out).not.toMatch(/student.01/);
    expect(err).toMatch(/1 flagged mark waits.*--out.*adjust\.csv/);
  });

  it('has a student with no hand-in only if the sheet gave them points', async () => {
    const changes = [{ points: 4, test: { isOverridden: true } }, { adjustment: { comment: 'Where is it?' } }];
    expect(parse(gradebookOf(await marksOf([], CANVAS, changes), {}).text).slice(2)).toEqual([
      ['student-01', '101', 's1', 'l1', 'A', '4'],
    ]);
  });
});

describe('feedback.zip', () => {
  const canvasIds = (path) => path.split('_').filter((part) => /^\d+$/.test(part));

  it("names a text file's id for Canvas, after the student's and no other number", async () => {
    const { paths } = zipOf(
      await marksOf([
        'student01_LATE_101_5001_route.txt',
        'student01_LATE_101_5002_work.zip',
        '2027_102_123450000000000067_7_main.cpp',
      ]),
    );
    expect(paths.map(canvasIds)).toEqual([
      ['102', '123450000000000067'],
      ['101', '5001'],
    ]);
  });

  it('says that a typed answer can get nothing, and names anonymous work as Canvas does', async () => {
    const { paths, said } = zipOf(await marksOf(['student01_101_text.html', 'anon_aB3xZ_5002_route.txt']));
    expect(paths).toEqual(['anon_aB3xZ_5002_feedback.txt']);
    expect(said).toMatch(/typed an answer.*student01\.$/);
  });

  it('sends an edited text, and nothing to a flagged student', async () => {
    const names = ['student01_101_5001_a.txt', 'student02_102_5002_a.txt'];
    const marks = await marksOf(names, CANVAS, [{}, { reviewReasons: ['A slip'] }]);
    const edited = new Map([...feedbackFiles(marks, {}).keys()].map((name) => [name, 'My own words']));
    expect(zipOf(marks, edited).files).toEqual({ 'student01_101_5001_feedback.txt': 'My own words' });
  });

  it('has no underscore in the name before the id for Moodle', async () => {
    const { paths } = zipOf(await marksOf([moodleFolder('student_one_7'), moodleFolder('Participant_8')]));
    expect(paths).toEqual([
      'Participant_8_assignsubmission_file_/feedback.txt',
      'student one_7_assignsubmission_file_/feedback.txt',
    ]);
  });

  it("gives a group one file under the group's id, with nothing that is one member's own", async () => {
    const path = 'Team A_3_assignsubmission_file_/feedback.txt';
    const marks = await marksOf([moodleFolder('Team A_3')], MOODLE);
    expect(zipOf(marks).files).toEqual({ [path]: expect.stringMatching(/Team A: 7.50.*A detour/s) });
    const [, [name, text]] = feedbackFiles(marks, {});
    const { files, said } = zipOf(marks, new Map([[name, `${text}\nGet well soon\n`]]));
    expect([files, said]).toEqual([zipOf(marks).files, expect.stringMatching(/same for all its members/)]);
  });

  it("holds a group's file until every member is checked", async () => {
    const { paths, said } = zipOf(await marksOf([moodleFolder('Team A_3')], MOODLE, [{}, { reviewReasons: ['Why'] }]));
    expect([paths, said]).toEqual([[], expect.stringMatching(/another member's mark.*student 03/)]);
  });
});

describe('the report page', () => {
  const NAMES = ['student01_101_5001_a.txt', 'student02_102_5002_a.txt'];
  const textOf = (page) => page.replace(/<style>.*<\/style>|<[^>]*>/gs, ' ').replace(/\s+/g, ' ');

  it('has the reasons, the rules, the adjustments and who has the same source', async () => {
    const adjustment = { bonus: 1, lateDays: 2, latePenalty: 1.5, comment: 'Neat work', checkedReasons: [] };
    const marks = await marksOf(NAMES, CANVAS, [
      { reviewReasons: ['A slip'], sameAs: ['student-02'], test: { checks: { safe: 'passed', rock: 'failed' } } },
      { adjustment, sameAs: ['student-01'], test: { checks: { safe: 'unread', rock: 'failed' } } },
    ]);
    const text = textOf(reportPage(marks));
    expect(text).toMatch(/1 mark waits.*adjust\.csv.*rock Route 2 0 0 safe Route 0 1 1.*A slip student-01.*A detour/);
    expect(text).toMatch(/The same source.* student-01 student-02 Every student.*2 days.*1\.50 off.*\+1.*Neat work/);
  });

  it("keeps students' text as text, and loads nothing", async () => {
    const tag = '"><script src=//x>';
    const change = { reviewReasons: [tag], sameAs: [tag], test: { feedback: tag, checks: { [tag]: 'failed' } } };
    const page = reportPage(await marksOf([`<script>${NAMES[0]}`, NAMES[1]], undefined, [change]));
    expect(page).not.toMatch(/<script|src=|url\(|href="[^#]/);
  });

  it('is whole when nobody handed in', async () => {
    expect(reportPage(await marksOf([], CANVAS))).not.toMatch(/NaN|undefined/);
  });
});
