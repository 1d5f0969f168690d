import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fingerprint, Random } from '../../../src/core/random.js';
import { LUNAR_GRADING } from '../../../src/games/lunar/grading/grading.js';
import { parseBoard } from '../../../src/games/lunar/rules/board.js';
import { lunar } from '../../../src/games/lunar/rules/rules.js';
import { tableOf } from '../../../src/games/lunar/rules/score.js';
import { LUNAR_JOBS } from '../../../src/games/lunar/solver/jobs.js';
import { solveGame, surveyGame } from '../../../src/games/lunar/solver/solve-board.js';
import { sitesOf } from '../../../src/games/lunar/solver/survey.js';
import * as library from '../../../src/index.js';
import { diskFiles } from '../../../src/node/files.js';
import { noiseBoard } from '../../support/boards.js';
import { bruteForce } from '../../support/brute-force.js';
import { fixture, run, write } from '../../support/cli.js';

const GRID = '@-$\n   \n';
const WORN = `fuel: 24\ndamage: 96\n${GRID}`;
const BOARD = { name: 'b', cells: [' -$', '   '], from: { row: 0, col: 0 }, fuel: 24, damage: 96 };

describe('a board file with a start', () => {
  it.each([
    'fuel: 24\ndamage: 96\n',
    '\ufeffFUEL:24\r\nDamage :  96 \r\n\r\n',
    'damage = 96\n\n  fuel=24\n',
    'fuel: 24%\ndamage: 96 %\n',
    'fuel 24\ndamage\t96\n',
    'fuel: 24, damage: 96\n',
    'Starting fuel: 24/100\ndamage: 96.0  # worn\n',
    `fuel: 24${' '.repeat(32)}\ndamage: 96\nfuel: 024\n`,
  ])('is read as it was typed (%#)', (lines) => {
    const { value, notes } = parseBoard(lines + GRID, 'b');
    expect([value, notes]).toEqual([BOARD, []]);
  });

  it('skips a title, and points out a line that only looks like a gauge', () => {
    const { value, notes } = parseBoard(`Fuel: the long way round\nfuel: 24\narmour: 4\n${GRID}`, 'b');
    expect([value.fuel, value.damage]).toEqual([24, undefined]);
    expect(notes[0]).toMatch(/^Skipped 2 lines of text above the grid\. "armour: 4" sets nothing/);
  });

  it.each([
    [`fuel: 0\n${GRID}`, 'line 1: the starting fuel is a whole number from 1 to 100, not "0"'],
    [`fuel: 101\n${GRID}`, 'not "101"'],
    [`\ndamage: 100\n${GRID}`, 'line 2: the starting damage is a whole number from 0 to 99'],
    [`damage: -8\n${GRID}`, 'not "-8"'],
    [`fuel: 2.5\n${GRID}`, 'not "2.5"'],
    [`fuel: 2,5\n${GRID}`, 'not "2,5"'],
    [`fuel: low\n${GRID}`, 'not "low"'],
    [`fuel:\n${GRID}`, 'the line has none'],
    [`fuel: 24\nfuel: 30\n${GRID}`, 'line 2: the starting fuel is set twice, to 24 and to 30'],
    [`${GRID}\nfuel: 24\n`, 'line 4: "fuel: 24" sets a gauge, so it goes above the grid'],
    ['fuel: 24\n', 'there is no grid'],
    ['fuel: 9\n@ $\n @ \n', 'line 3, column 2: found a second @, after the one at line 2, column 1'],
  ])('is refused with the cause (%#)', (text, cause) => {
    expect(parseBoard(text, 'b').reason).toContain(cause);
  });

  it('is refused by --classic', () => {
    const rows = `${' '.repeat(39)}$\n`.repeat(15);
    expect(parseBoard(`fuel: 100\n${rows}`, 'b', { classic: true }).reason).toContain('--classic allows no starting');
    expect(parseBoard(rows.replace(' ', '@'), 'b', { classic: true }).reason).toMatch(/found "@".*--classic/);
  });

  it('comes back whole from its text', () => {
    const check = (seed, fuel, damage) => {
      const cells = noiseBoard(seed, 4, 9, '   -XFRA').map((row, index) => (index === 0 ? ` ${row.slice(2)}$` : row));
      const board = { name: 'board', cells, from: { row: 0, col: 0 }, fuel, damage };
      expect(library.parseBoard(library.formatBoard(board))).toEqual(board);
    };
    fc.assert(fc.property(fc.string(), fc.integer({ min: 1, max: 99 }), fc.integer({ min: 1, max: 99 }), check));
  });
});

describe('the commands', () => {
  it('land at the @ with its gauges, unless --from overrules the landing', async () => {
    write({ 'b.txt': WORN });
    const { json } = await run('lunar play b.txt --json', 'sddw');
    expect(json).toMatchObject({ outcome: 'won', fuel: 18, damage: 96, par: 4, score: 40 });
    expect((await run('lunar play b.txt --json', 'd')).json.outcome).toBe('destroyed');
    expect((await run('lunar play b.txt --json --from 1,2')).json).toMatchObject({
      position: [1, 2],
      fuel: 24,
      par: 1,
    });
    expect((await run('lunar play b.txt --json', '1 1')).json.rejected[0].reason).toContain("by the board's @");
  });

  it('give every rover of a fleet the gauges, and show them before a landing', async () => {
    write({ 'b.txt': WORN, 'free.txt': WORN.replace('@', ' ') });
    const { lines } = await run('lunar play b.txt --rovers 2 --trace', '1 1');
    expect(lines.at(-1).rovers).toMatchObject([
      { position: [0, 0], fuel: 24, damage: 96 },
      { position: [1, 1], fuel: 24, damage: 96 },
    ]);
    expect((await run('lunar play free.txt --fog --json')).json).toMatchObject({
      position: null,
      fuel: 24,
      damage: 96,
    });
  });

  it('check, solve and review by the start, and by walls alone without its gauges', async () => {
    write({ 'b.txt': WORN });
    expect((await run('lunar check b.txt')).out).toContain('lands at (0, 0), with fuel 24 and damage 96. Par is 4.');
    expect((await run('lunar check b.txt --json')).json).toMatchObject({ cells: BOARD.cells, from: [0, 0], par: 4 });
    expect((await run('lunar solve b.txt')).out).toBe('0 0\nsddw\n');
    expect((await run('lunar solve b.txt --basic --json')).json).toMatchObject({ from: [0, 0], moves: 2 });
    await run('lunar play b.txt --save s.json', 'd');
    expect((await run('lunar review s.json --json')).json).toMatchObject({ par: 4, fatalMove: 1, cause: 'armour' });
  });

  it('keep a table for each start, and the name of the table of a board with none', () => {
    const texts = [' -$\n', '@-$\n', 'fuel: 9\n -$\n', 'damage: 9\n -$\n', 'fuel: 100\ndamage: 0\n -$\n'];
    const tables = texts.map((text) => tableOf({ board: parseBoard(text).value }));
    expect([new Set(tables).size, tables[0], tables[4]]).toEqual([4, fingerprint(' -$'), fingerprint(' -$')]);
  });

  it.each(['lunar-save-v2.json', 'lunar-autosave-v2.jsonl'])('open the sample %s whole', async (name) => {
    const { json } = await run(['lunar', 'resume', fixture(name), '--json', '--save', 's.json'], 'dw');
    expect(json).toMatchObject({ outcome: 'won', moves: 4, fuel: 18, damage: 96, par: 4 });
    expect(JSON.parse(readFileSync('s.json', 'utf8'))).toMatchObject({ version: 2, setup: { board: { fuel: 24 } } });
  });

  it.each([{ fuel: 0 }, { damage: 100 }, { from: { row: 0, col: 1 } }])('refuse a save with %j', async (change) => {
    const sample = JSON.parse(readFileSync(fixture('lunar-save-v2.json'), 'utf8'));
    Object.assign(sample.setup.board, change);
    write({ 's.json': JSON.stringify(sample) });
    expect(await run('lunar resume s.json')).toMatchObject({ status: 2, err: expect.stringContaining('setup.board') });
  });
});

describe('grading', () => {
  const inputFor = (text) => {
    write({ 'b.txt': text });
    const request = { kind: 'solver', board: 'b.txt', files: diskFiles, flags: { seed: '' }, requireSeed() {} };
    return LUNAR_GRADING.prepareTask(request).solverInput;
  };

  it("gives a student's solver a space for @, and a last line only for other gauges", () => {
    expect(inputFor(GRID).stdin).toBe('2 3\n0 0\n -$\n   \n');
    expect(inputFor(WORN)).toMatchObject({
      stdin: '2 3\n0 0\n -$\n   \n24 96\n',
      files: { 'perilune-board.txt': ' -$\n   \n' },
    });
    expect(inputFor('damage: 5\n -$\n').stdin).toBe('1 3\n-1 -1\n -$\n100 5\n');
  });

  it('marks scripts from the landing, against the par of the gauges', async () => {
    write({ 'b.txt': WORN, 'round.txt': 'sddw', 'straight.txt': 'dd' });
    const { out } = await run('lunar grade b.txt round.txt straight.txt --format csv');
    expect(out).toMatch(/round.*won.*100.*\n.*straight.*destroyed/s);
  });
});

describe('the solver', () => {
  it('agrees with brute force at every site of 300 boards with starting gauges', () => {
    const seen = { optimal: 0, unwinnable: 0 };
    for (let seed = 0; seed < 300; seed++) {
      const random = new Random(`${seed}`);
      const cells = noiseBoard(`${seed}`, 3, 9, random.pick(['     --XXF', '  -----XXR', '    ---XXFR']));
      const gauges = { fuel: 1 + random.below(20), damage: 70 + random.below(30) };
      const board = { name: 'b', cells, ...gauges };
      const sites = [...sitesOf(surveyGame(lunar.start({ board })))];
      const expected = sites.map(({ from }) => bruteForce(cells, { position: from, ...gauges }));
      expect([seed, sites.map(({ moves }) => moves)]).toEqual([seed, expected]);
      expect([seed, solveGame(lunar.start({ board })).moves]).toEqual([seed, Math.max(...expected)]);
      for (const { status } of sites) seen[status]++;
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(500);
  });

  it('obeys the gauges among aliens, and keeps apart the surveys of two starts', () => {
    const board = parseBoard(`@-$${' '.repeat(12)}A\n${' '.repeat(16)}\n`).value;
    const boards = [board, { ...board, damage: 96 }, { ...board, damage: 96, fuel: 6 }];
    expect(boards.map((each) => library.solveLunar(each).moves)).toEqual([2, 4, null]);
    expect(boards.map((each) => LUNAR_JOBS.surveySites({ board: each }).moves[0])).toEqual([2, 4, -1]);
  });
});

describe('the library', () => {
  it('keeps and obeys a start', () => {
    const board = library.parseBoard(WORN, { name: 'b' });
    expect([board, library.formatBoard(board)]).toEqual([BOARD, WORN]);
    expect(library.solveLunar(board)).toMatchObject({ from: board.from, route: 'sddw' });
    expect(library.playLunar(board, 'sddw')).toMatchObject({ outcome: 'won', fuel: 18 });
    expect(library.playLunar(board, 'w', { from: { row: 1, col: 2 } }).outcome).toBe('won');
    expect(library.LunarRover.land(board.from, ' ', board)).toMatchObject({ fuel: 24, damage: 96 });
  });

  it.each([{ fuel: 0 }, { damage: 1.5 }, { from: { row: 0, col: 2 } }, { from: [0, 0] }])('refuses %j', (change) => {
    expect(() => library.formatBoard({ ...BOARD, ...change })).toThrow(library.InputError);
  });
});
