import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/checked.js';
import { parseRoster } from '../../src/grading/hand-ins/roster.js';
import { classOf } from '../../src/grading/hand-ins/roster-match.js';
import { run, write } from '../support/cli.js';

const HEADINGS = 'Student,ID,SIS User ID,SIS Login ID,Section';
const GRADEBOOK = `${HEADINGS},Week 3 (77),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,20.00,(read only)
"Un, Élève",101,0071,s01,Lab A,12.50,62.5
"Two, Student",102,0072,s02,Lab A,,
"Student, Test",999,,a1b2c3,Lab A,,
`;
const PLAIN = 'Name,ID,Email\nÉlève Un,101,s01@example.edu\nStudent Two,102,s02@example.edu\n';

const WORKSHEET = `Identifier,Full name,ID number,Email address,Status,Group,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade)
Participant 7,student 01,101,s01@example.edu,Submitted,Team B,,10.00,Yes,-,-
Participant 8,student 02,102,s02@example.edu,Submitted,Team A,,10.00,Yes,"4 May 2026, 9:00 AM",-
Participant 9,student 03,,s03@example.edu,Submitted,Team A,,10.00,Yes,-,-
`;
const FRENCH = WORKSHEET.replace(
  /.*/,
  "Identifiant,Nom complet,Numéro d'identification,Adresse de courriel,Statut,Groupe,Note,Note maximale,Modifiable,Remise,Notation",
).replaceAll('10.00', '"10,00"');
const withoutColumns = (text, start, count) =>
  text.replace(/^.+$/gm, (line) => line.split(',').toSpliced(start, count).join());
const BLIND = withoutColumns(WORKSHEET, 1, 3);

const rosterOf = (text) => orThrow(parseRoster(text, 'roster.csv'));
const namesAndIds = (people) => people.map(({ student, id }) => [student, id]);

describe('a Canvas gradebook', () => {
  it.each([
    ['as it is exported', GRADEBOOK],
    ['with a byte-order mark and Windows line ends', `\ufeff${GRADEBOOK.replaceAll('\n', '\r\n')}`],
    [
      'with semicolons and decimal commas',
      GRADEBOOK.replace(/,(?! )/g, ';')
        .replaceAll('.', ',')
        .replaceAll('"', ''),
    ],
    ['with tabs', GRADEBOOK.replace(/,(?! )/g, '\t')],
    ['under a title, with empty rows', `Autumn term\n\n${GRADEBOOK},,,\n\n`],
    ['with no-break spaces', GRADEBOOK.replace('Points P', 'Points\u00a0P')],
    ['with ids written as decimals', GRADEBOOK.replace(/10\d/g, '$&.0')],
    ['with its headings in lower case', GRADEBOOK.replace(HEADINGS, HEADINGS.toLowerCase())],
    ['with another column first', GRADEBOOK.replace(/^(?=.)/gm, 'note,')],
    ['twice over', GRADEBOOK + GRADEBOOK],
  ])('is read %s', (_, text) => {
    const { members, isCanvas } = rosterOf(text);
    expect(isCanvas).toBe(true);
    expect(members.map(({ gradebookCells }) => gradebookCells)).toEqual([
      ['Un, Élève', '101', '0071', 's01', 'Lab A'],
      ['Two, Student', '102', '0072', 's02', 'Lab A'],
    ]);
  });
});

describe('a Moodle worksheet', () => {
  const ADDRESSES = ['s01@example.edu', 's02@example.edu', 's03@example.edu'];
  const NUMBERS = ['101', '102', 's03@example.edu'];

  it.each([
    ['in English', WORKSHEET, 'student 01', NUMBERS],
    ['with another column first', WORKSHEET.replace(/^(?=.)/gm, 'note,'), 'student 01', NUMBERS],
    ['in French', FRENCH, 'student 01', NUMBERS],
    ['under a title', `Autumn term\n${FRENCH}`, 'student 01', NUMBERS],
    [
      'in Japanese',
      WORKSHEET.replace(/.*/, 'ID,氏名,IDナンバー,メール,状態,グループ,評点,最大,変更,提出,評定').replaceAll(
        'Participant ',
        '参加者',
      ),
      'student 01',
      NUMBERS,
    ],
    ['without ID numbers', withoutColumns(FRENCH, 2, 1), 'student 01', ADDRESSES],
    [
      'with user names',
      FRENCH.replace("Numéro d'identification", 'Utilisateur').replace(/,(10\d),/g, ',u$1,'),
      'student 01',
      ADDRESSES,
    ],
    ['blind', BLIND, 'Participant 7', ['7', '8', '9']],
    ['blind, in French', withoutColumns(FRENCH, 1, 3), 'Participant 7', ['7', '8', '9']],
  ])('is read %s', (_, text, student, ids) => {
    const { members, isWorksheet } = rosterOf(text);
    expect([isWorksheet, members[0].student, members.map(({ id }) => id)]).toEqual([true, student, ids]);
    expect(members.map(({ group, participant }) => `${participant.number} ${group}`)).toEqual([
      '7 Team B',
      '8 Team A',
      '9 Team A',
    ]);
  });
});

describe('any other roster', () => {
  it.each([
    ['id,name\n007,student-01', 'student-01', '007'],
    ['First name;Surname;ID number\nStudent;One;7', 'One, Student', '7'],
    ['Identifier,Full name\nParticipant 12345,Student One', 'Student One', '12345'],
    ['Name,Email\nstudent-01,s01@example.edu', 'student-01', 's01@example.edu'],
    ['Name,ID\nstudent-01,', 'student-01', null],
  ])('may be %j', (text, student, id) => {
    expect(rosterOf(text)).toMatchObject({ isCanvas: false, members: [{ student, id }] });
  });

  it.each([
    ['', /line 1: there is no name column.*headings Name and ID/],
    ['Name,Mark\na,1', /line 1: there is no name column/],
    ['Name,ID\n', /lists no students\. Add a row/],
    ['Name,ID\n"a\nb",1\n\n,2', /line 5: this row has no name\. Fill it in/],
    ['Name,ID\nOne, Student,1', /line 2: .*more cells.*in quotation marks/],
    ['Name,ID,Grade\nOne, Student,1,', /line 2: .*more cells/],
    ['Name,ID,\nOne, Student,1', /line 2: .*more cells/],
    ['Name,ID\r\na,1\r\n"b,2\r\nc,3', /line 3: a quotation mark is not closed\. Close it/],
    ['Name,ID\na,1\nb,1', /line 3: "b" has the same id as "a"\. Give each/],
    ['Name,ID\na,1.23457E+11', /line 2: a spreadsheet has rounded the id.*as text/],
    [`${FRENCH}Total,,,,,,12`, /line 5: "Total" has no participant number\. Remove the row/],
    [`${GRADEBOOK}Total,,,,,12.50`, /line 7: "Total" has no id\. Fill it in, or remove the row/],
  ])('is refused with the place and the remedy: %j', (text, reason) => {
    expect(parseRoster(text, 'roster.csv')).toEqual({ ok: false, reason: expect.stringMatching(reason) });
  });

  it('gives students or a message, whatever it holds', () => {
    const piece = fc.constantFrom(...',,,;\t"\n\n\r \0\x1b\ufeffé1', 'Name', 'ID', 'a,1\n', '""', '\ud800');
    const texts = fc.tuple(
      fc.constantFrom('', 'Name,ID\n', GRADEBOOK),
      fc.array(piece, { maxLength: 30, size: 'max' }),
    );
    const property = fc.property(texts, ([start, pieces]) => {
      const roster = parseRoster(start + pieces.join(''), 'roster.csv');
      if (roster.ok) expect(roster.value.members.map(({ student }) => student)).not.toContain('');
      else expect(roster.reason).toMatch(/^roster\.csv(, line \d+:| lists) \P{Cc}+\.$/u);
    });
    fc.assert(property);
  });
});

describe('matching', () => {
  const handIn = (student, id = null, service = id && (student.includes(' ') ? 'moodle' : 'canvas')) => ({
    student,
    id,
    service,
    late: false,
    doubts: [],
  });
  const handedIn = (roster, ...handIns) => classOf(handIns, roster && rosterOf(roster)).filter((one) => one.handIn);
  const doubted = (student, doubt) => ({ student, doubts: [expect.stringMatching(doubt)] });

  it.each([
    ['a Canvas id, with a middle name more', GRADEBOOK, handIn('unelevedeux', '101')],
    ["Gradescope's id", GRADEBOOK, handIn('E. Un', '0071', 'gradescope')],
    ['a file named by id', GRADEBOOK, handIn('101')],
    ['a file named by SIS id', GRADEBOOK, handIn('0071')],
    ['a file named by login', GRADEBOOK, handIn('S01')],
    ['a Moodle name', GRADEBOOK, handIn('Élève Un', '5555')],
    ['a file named by address', PLAIN, handIn('s01')],
    ['a name without its accents', PLAIN, handIn('eleve_un')],
    ['a Canvas name, surname first', PLAIN, handIn('uneleve', '5555')],
  ])('finds the student from %s', (_, roster, work) => {
    expect(handedIn(roster, work)).toMatchObject([
      { student: expect.stringContaining('Élève'), id: '101', doubts: [] },
    ]);
  });

  it('lists those who handed in nothing, in name order', () => {
    expect(namesAndIds(classOf([], rosterOf(GRADEBOOK)))).toEqual([
      ['Two, Student', '102'],
      ['Un, Élève', '101'],
    ]);
  });

  it("does not give a namesake's Canvas hand-in to the student on the roster", () => {
    expect(handedIn(GRADEBOOK, handIn('uneleve', '555'))).toMatchObject([doubted('uneleve', /not on the roster/)]);
  });

  it('does not choose between namesakes, or between a name and an id', () => {
    const twins = 'Name,ID\nStudent One,1\nStudent One,2';
    expect(handedIn(twins, handIn('student one'))).toMatchObject([doubted('student one', /may be .*"1".* or .*"2"/)]);
    expect(handedIn(PLAIN, handIn('Student Two', '101'))).toMatchObject([doubted('Student Two', /may be/)]);
    const rivals = handedIn(PLAIN, handIn('Student Two', '7'), handIn('Student Two', '8'));
    expect(rivals.map(({ gradebookCells }) => gradebookCells)).toEqual([undefined, undefined]);
  });

  it("gives nobody a hand-in for its number alone, since Moodle's may agree by chance", () => {
    expect(handedIn(PLAIN, handIn('Student Nine', '102'))).toMatchObject([
      doubted('Student Nine', /not on the roster/),
    ]);
  });

  it("gives a student's other ids and names as aliases", () => {
    const [{ aliases }] = handedIn(GRADEBOOK, handIn('uneleve', '101'));
    expect(aliases).toEqual(['Un, Élève', '0071', 's01', 'uneleve']);
  });

  it.each([
    ['as it is', WORKSHEET, 'student 02', '102'],
    ['in blind marking', WORKSHEET, 'Participant', '102'],
    ['before Moodle 4.1', WORKSHEET, 'Team A-student 02', '102'],
    ['with a blind worksheet', BLIND, 'Participant', '8'],
  ])('finds a participant by their number, %s', (_, roster, name, id) => {
    expect(handedIn(roster, handIn(name, '8', 'moodle'))).toMatchObject([{ id, doubts: [] }]);
  });

  it.each([
    ["Moodle's, whose number is also a participant's", WORKSHEET, handIn('Team A', '7')],
    ["Moodle's, in another language", FRENCH, handIn('Team A', '7')],
    ['a group whose name is a number', WORKSHEET.replaceAll('Team A', '7'), handIn('7', '3', 'moodle')],
    [
      "Canvas's",
      'name,canvas_user_id,group_name\na,101,Team 1.1\nb,102,Team 11\nc,103,Team 11',
      handIn('team11', '103'),
    ],
    ['a file named for the group', WORKSHEET, handIn('team_a')],
  ])("gives each member a group's hand-in: %s", (_, roster, work) => {
    expect(handedIn(roster, work)).toMatchObject([
      { id: '102', doubts: [] },
      { doubts: [], aliases: expect.arrayContaining(['102']) },
    ]);
  });

  it('flags group work, and those who may share in it, where no column gives the groups', () => {
    expect(classOf([handIn('rovers', '101')], rosterOf(GRADEBOOK))).toMatchObject([
      doubted('Two, Student', /may share in "rovers".*Group column/),
      doubted('Un, Élève', /not their name.*Group column/),
    ]);
    const ungrouped = WORKSHEET.replace(/Group,|Team .,/g, '');
    expect(handedIn(ungrouped, handIn('Rovers', '7', 'moodle'))).toMatchObject([doubted('Rovers', /Group column/)]);
    expect(handedIn(undefined, handIn('Team A', '7'))).toMatchObject([doubted('Team A', /may be a group/)]);
  });

  it('flags two hand-ins of one student, with or without a roster', () => {
    const twice = (student) => [doubted(student, /2 hand-ins/), doubted(student, /2 hand-ins/)];
    expect(handedIn(PLAIN, handIn('102'), handIn('s02'))).toMatchObject(twice('Student Two'));
    expect(handedIn(undefined, handIn('s02'), handIn('s02'))).toMatchObject(twice('s02'));
  });
});

describe('the canvas format', () => {
  const WIN = 'dd';
  const test = '{ name: Route, game: lunar, board: board.txt, from: "0,0", script: route.txt, points: 20 }';

  async function gradebook(files, title = 'Week 3', flags = '') {
    write({ 'board.txt': '  $\n', 'week.yaml': `title: "${title}"\ntests: [${test}]`, ...files });
    const roster = files['roster.csv'] ? ' --roster roster.csv' : '';
    const { status, out, err } = await run(`perilune grade week.yaml class --format canvas${roster}${flags}`);
    return { status, out, err, rows: out.trimEnd().split('\n') };
  }

  it("has the roster's columns, and no row for a missing student or a stranger", async () => {
    const files = { 'class/uneleve_101_9_route.txt': WIN, 'class/stranger_555_8_route.txt': WIN };
    const { rows, err } = await gradebook({ ...files, 'roster.csv': GRADEBOOK }, 'week 3');
    expect(rows).toEqual([
      `${HEADINGS},Week 3 (77)`,
      '    Points Possible,,,,,20',
      '"Un, Élève",101,0071,s01,Lab A,20',
    ]);
    expect(err).toMatch(/"stranger" with the id "555" is not on the roster/);
    expect(err).toMatch(/leaves out 1 student with no hand-in: Two, Student/);
  });

  it('tells 0 from nothing, and leaves two hand-ins that differ to the instructor', async () => {
    const files = { 'class/101.txt': 'd', 'class/102.txt': WIN, 'class/s02.txt': 'd' };
    const { rows, err } = await gradebook({ ...files, 'roster.csv': PLAIN });
    expect(rows.slice(2)).toEqual(['Élève Un,101,,,,0']);
    expect(err).toMatch(/leaves out 1 student with hand-ins of different marks: Student Two/);
  });

  it.each([
    ['50.00', '50', '25'],
    ['"7,50"', '7.5', '3.75'],
    ['"1,000.00"', '1000', '500'],
  ])('refuses a column that is worth %s, or scales to it', async (cell, worth, half) => {
    const files = { 'class/101.txt': 'dadd', 'roster.csv': GRADEBOOK.replace('20.00', cell) };
    const both = new RegExp(`worth ${worth}, but the assignment is worth 20.*--scale`);
    expect(await gradebook(files)).toMatchObject({ status: 2, out: '', err: expect.stringMatching(both) });
    const { rows } = await gradebook(files, 'Week 3', ' --scale');
    expect(rows.slice(1)).toEqual([`    Points Possible,,,,,${worth}`, `"Un, Élève",101,0071,s01,Lab A,${half}`]);
  });

  it('refuses a column of no worth before it reads a hand-in, even with --scale', async () => {
    const { status, err } = await gradebook({ 'roster.csv': GRADEBOOK.replace('20.00', '0.00') }, 'Week 3', ' --scale');
    expect([status, err]).toEqual([2, expect.stringMatching(/worth 0, .*Make them the same\.\n/)]);
  });

  it('refuses a worth that is no number', async () => {
    const { status, err } = await gradebook({ 'class/101.txt': WIN, 'roster.csv': GRADEBOOK.replace('20.00', 'n/a') });
    expect([status, err]).toEqual([2, expect.stringMatching(/worth "n\/a", which is no number/)]);
  });

  it('says that Canvas will make a column for a title that has none', async () => {
    const { rows, err } = await gradebook({ 'class/101.txt': WIN, 'roster.csv': GRADEBOOK }, 'Week 4');
    expect([rows[0], err]).toEqual([
      `${HEADINGS},Week 4`,
      expect.stringMatching(/"Week 4", so Canvas will make a new one/),
    ]);
  });

  it('needs the whole heading where two columns have the title', async () => {
    const files = { 'class/101.txt': WIN, 'roster.csv': GRADEBOOK.replace('Current Score', 'Week 3 (78)') };
    expect(await gradebook(files)).toMatchObject({
      status: 2,
      err: expect.stringMatching(/2 columns.*"Week 3 \(77\)"/),
    });
    expect((await gradebook(files, 'Week 3 (77)')).rows[0]).toBe(`${HEADINGS},Week 3 (77)`);
  });

  it('keeps what looks like a formula as text', async () => {
    const { rows } = await gradebook({ 'class/1.txt': WIN, 'roster.csv': `${HEADINGS}\n=1+1,1,+2,@a,-b` }, '=A1');
    expect([rows[0], rows[2]]).toEqual([`${HEADINGS},'=A1`, "'=1+1,1,'+2,'@a,'-b,20"]);
  });

  it('takes names and ids from the download when there is no roster', async () => {
    expect((await gradebook({ 'class/student01_11_9_route.txt': WIN })).rows[2]).toBe('student01,11,,,,20');
  });

  it('is not written from a faulty roster', async () => {
    const result = await gradebook({ 'class/1.txt': WIN, 'roster.csv': 'Name,ID\n,1' });
    expect(result).toMatchObject({ status: 2, out: '', err: expect.stringMatching(/^roster\.csv, line 2: /) });
  });
});
