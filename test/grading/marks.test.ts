import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { run } from '../support/cli.js';
import { mark, ROUTE } from './support.js';

const SCRIPT = `${ROUTE}, script: "route*.txt", points: 20`;

describe('scripts', () => {
  it('marks par over moves, and tells where moves were lost without giving the route', async () => {
    const { a, b, c } = await mark(SCRIPT, { 'a.txt': 'dddd', 'b.txt': 'wdddds', 'c.txt': 'dd' });
    expect([a, b, c].map(({ points, status }) => [points, status])).toEqual([
      [20, 'passed'],
      [13.33, 'partial'],
      [0, 'failed'],
    ]);
    expect(b.feedback).toBe('It wins in 6 moves, where 4 would do.\nMove 1, up, lost 2 moves.');
  });

  it('gives partial credit for the nearest that a game came', async () => {
    expect((await mark(`${SCRIPT}, partial: 0.5`, { 'a.txt': 'dddaa' })).a.points).toBe(7.5);
  });

  it('asks for a look only where a reading may have cost points', async () => {
    const work = {
      crash: 'wwdddd',
      byLine: 'w\nw\nd\n',
      name: 'SAAD\ndddd',
      typo: 'dd xd d',
      harmless: 'Route one\ndddd',
      landed: '# mine\n1 0\nwwdddd',
    };
    const marks = await mark(
      SCRIPT,
      Object.fromEntries(Object.entries(work).map(([name, text]) => [`${name}.txt`, text])),
    );
    expect(Object.keys(work).filter((name) => marks[name].needsReview)).toEqual(['name', 'typo']);
  });

  it('gives the instructor the cause of a doubt', async () => {
    const { site, rich } = await mark(SCRIPT, { 'site.txt': '0 0\nww\ndddd', 'rich.rtf': '{\\rtf1 dddd}' });
    expect(site.reviewReasons).toEqual(['Test 1: line 1, "0 0", was rejected']);
    expect(rich.reviewReasons[0]).toContain('rich text');
  });

  it('says that a file is empty', async () => {
    expect(await mark(SCRIPT, { 'a.txt': '' })).toMatchObject({
      a: { status: 'failed', feedback: 'The file has no moves in it.' },
    });
  });

  it('tells the worst games in their order, and apart', async () => {
    const { a } = await mark('game: lunar, puzzle: easy, seed: s, games: 3, partial: 1, script: s.txt', {
      'a.txt': 'wd',
    });
    expect(a.feedback).toMatch(/\nGame 1: .*\n\nGame 2: .*\n\nGame 3: /s);
  });

  it('reminds a student of --single', async () => {
    await mark(SCRIPT, { 'a.txt': 'dddd' });
    expect((await run('perilune grade a.yaml .')).err).toContain('add --single');
    expect((await run('perilune grade a.yaml in')).err).not.toContain('--single');
  });

  it('asks for a look at a file under another name', async () => {
    const { a, b } = await mark([SCRIPT, `${ROUTE}, script: two.txt`], { 'a/mine.txt': 'dddd', 'b/two.txt': 'dddd' });
    expect(a).toMatchObject({ status: 'missing', needsReview: true });
    expect(b).toMatchObject({ status: 'missing', needsReview: false, total: 100 });
  });

  it('gives each student a puzzle of their own, of one par', async () => {
    const { route } = (await run('lunar solve --puzzle easy --par 30 --seed w-101 --json')).json;
    const { a, b } = await mark('game: lunar, puzzle: easy, par: 30, seed: "w-{student}", script: p.txt', {
      'a_101_1_p.txt': route,
      'b_102_2_p.txt': route,
    });
    expect([a.points, b.points]).toEqual([100, 0]);
    expect(b.feedback).toContain('Your game has the seed "w-102".');
    expect((await run('perilune grade a.yaml in/a_101_1_p.txt --single')).err).toContain('--student ID');
  });

  it.each([
    ['Student01', 'student01'],
    ['102', '00102'],
    ['00102', '102'],
    ['student-01', '{student}'],
  ])('flags the script of %s that wins the puzzle of %s, and names both seeds', async (student, spelling) => {
    const { route } = (await run(`lunar solve --puzzle easy --seed w-${spelling} --json`)).json;
    const marks = await mark('game: lunar, puzzle: easy, seed: "w-{student}", script: p.txt', {
      [`${student}.txt`]: route,
    });
    const reason = `was marked on the seed "w-${student}", but it fits the seed "w-${spelling}"`;
    expect(marks[student]).toMatchObject({ points: 0, reviewReasons: [expect.stringContaining(reason)] });
    expect(marks[student].feedback).toContain(reason);
  });

  it("flags a lost personal puzzle whose seed has Moodle's own number", async () => {
    const { a } = await mark('game: lunar, puzzle: easy, seed: "w-{student}", script: p.txt', {
      'a_7_assignsubmission_file/p.txt': 'd',
    });
    expect(a.reviewReasons).toEqual([expect.stringContaining('participant number')]);
  });

  it('flags an older upload that would earn more, of a script or of a program', async () => {
    const { a, b } = await mark([SCRIPT, `${ROUTE}, solver: node p.js`], {
      'a_101_1_route.txt': 'dddd',
      'a_101_2_route-1.txt': 'dd',
      'a_101_3_p.js': "console.log('dddd')",
      'b_102_4_route.txt': 'dddd',
      'b_102_5_p.js': "console.log('dddd')",
      'b_102_6_p-1.js': "console.log('d')",
    });
    expect([a, b]).toMatchObject([
      { total: 100, reviewReasons: [expect.stringContaining('route-1.txt')] },
      { total: 20, reviewReasons: [expect.stringContaining('p-1.js')] },
    ]);
  });

  it('flags a first line that may be a word, if the script earns more without it', async () => {
    const marks = await mark('game: lunar, board: b.txt, from: "1,1", script: r.txt', {
      'was.txt': 'was\nddd',
      'saad.txt': '# week 3\nsaad\nddd',
      'needed.txt': 'wd\ndds',
      'slow.txt': 'a\ndddd',
    });
    expect(marks.was.reviewReasons).toEqual([expect.stringContaining('line 1, "was", was played as moves')]);
    expect(marks.saad.reviewReasons).toEqual([expect.stringContaining('line 2, "saad"')]);
    expect([marks.needed.needsReview, marks.slow.needsReview]).toEqual([false, false]);
  });

  it('flags the choice between two files only if the other earns more', async () => {
    const { better, worse, stray } = await mark(SCRIPT, {
      'better/route1.txt': 'dd',
      'better/route2.txt': 'dddd',
      'worse/route1.txt': 'wdddds',
      'worse/route2.txt': 'dd',
      'stray/route.txt': 'dd',
      'stray/final.txt': 'dddd',
    });
    expect(better.reviewReasons).toEqual([
      'Test 1: the file "route1.txt" was marked, and "route2.txt" would earn more',
    ]);
    expect([worse.needsReview, stray.needsReview]).toEqual([false, true]);
  });

  it('adds up thirds to the whole', async () => {
    const tests = ['3.333', '3.333', '3.334'].map((points) => `${ROUTE}, script: r.txt, points: ${points}`);
    await mark(tests, { 'a/r.txt': 'dddd' });
    expect((await run('perilune grade a.yaml in --json')).json.students).toMatchObject([{ points: 10, maxPoints: 10 }]);
  });

  it('counts gain from the start, so that standing still earns nothing', async () => {
    const plan = (await run('dispersal solve --level 3 --seed 4')).out;
    const work = { 'plan.txt': plan, 'still.txt': '1E 1W '.repeat(25), 'short.txt': '1E 1W' };
    const gain = await mark('game: dispersal, level: 3, seed: 4, mark: gain, script: s.txt', work);
    expect([gain.plan.points, gain.still.points]).toEqual([100, 0]);
    const { still, short } = await mark('game: dispersal, level: 3, seed: 4, partial: 0.5, script: s.txt', work);
    expect(still.points).toBeGreaterThan(10);
    expect(short.points).toBeCloseTo(still.points / 2, 1);
  });
});

describe('reports', () => {
  const WORK = { 'student-01.txt': 'dddd', 'student-02.txt': 'dd xd', 'student-03.txt': 'wdddds' };

  it('lists doubts last, and ends with the spread and the hardest tests', async () => {
    await mark(SCRIPT, WORK);
    const { out } = await run('perilune grade a.yaml in');
    expect(out).toMatch(/student-01\n.*student-03\n\nPlease look at this one:\n.*student-02\n.*line 1/);
    expect(out).toContain('lowest 0%, median 67%, mean 56%, highest 100%');
    expect(out).toMatch(/failed:\n {2}Test 1: 1 earned nothing, and 1 a part\n$/);
  });

  it('writes a file for each student, without what is hidden', async () => {
    await mark([SCRIPT, `${SCRIPT}, visibility: hidden`], { 'student-01/route.txt': 'wdddds' });
    await run('perilune grade a.yaml in --feedback out');
    expect(readFileSync('out/student-01.txt', 'utf8')).toMatch(
      /26.66 of 40.*Move 1, up.*Test 2: 13.33 of 20, partial\n {2}The details of this test are hidden.\n$/s,
    );
  });

  it.each(['after_published', 'after_due_date'])('keeps the details of an %s test until --published', async (when) => {
    await mark(`${SCRIPT}, visibility: ${when}`, { 'student-01/route.txt': 'wdddds' });
    await run('perilune grade a.yaml in --feedback out');
    expect(readFileSync('out/student-01.txt', 'utf8')).not.toContain('Move 1');
    await run('perilune grade a.yaml in --feedback out --published');
    expect(readFileSync('out/student-01.txt', 'utf8')).toContain('Move 1');
  });

  it.skipIf(process.platform === 'win32')('keeps names as text in every format', async () => {
    await mark(SCRIPT, { '=cmd().txt': 'dddd', '\x1b[2Jx.txt': '\x1b[31md' });
    for (const format of ['table', 'csv', 'excel', 'json', 'canvas']) {
      const { out, err } = await run(`perilune grade a.yaml in --format ${format}`);
      expect(out + err).not.toContain('\x1b');
      expect(out).not.toMatch(/^=/m);
    }
    expect((await run('perilune grade a.yaml in --format excel')).out).toMatch(
      /^\ufeffstudent,id,late,Test 1,.*\n'=cmd\(\),,,20,/s,
    );
  });

  it('has status 1 if anyone is below --min-mark', async () => {
    await mark(SCRIPT, { 'student-01.txt': 'wdddds' });
    const statusAt = async (least) => (await run(`perilune grade a.yaml in --min-mark ${least}`)).status;
    expect([await statusAt(66), await statusAt(67)]).toEqual([0, 1]);
  });
});
