import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/checked.js';
import { ruleCases } from '../../src/games/lunar/grading/cases.js';
import { run, runBuilt, write } from '../support/cli.js';
import { studentRover } from '../support/student-rover.js';

const CASES = orThrow(ruleCases({}));
const plain = (fuel, damage) => `Fuel: ${fuel}   Damage: ${damage}`;
const LEGEND = 'F = fuel (25), - = damage 8. Each move uses fuel: 2\nYou have 100 fuel and 0 damage. Max fuel: 100';
const bar = (value) => '#'.repeat(Math.max(0, value / 10)).padEnd(11, '.');

const STYLES = {
  'after each move': { after: plain },
  'with no start': { after: plain, showsStart: false },
  'before each move': { before: plain },
  'before and after': { before: plain, after: (fuel, damage) => `now fuel = ${fuel}%, damage = ${damage}%` },
  'with prompts': { intro: 'Row? Column?', after: (fuel, damage) => `Move? DAMAGE ${damage}/100 FUEL ${fuel}/100\r` },
  'with a legend every turn': { intro: LEGEND, after: (fuel, damage) => `${LEGEND}\n${plain(fuel, damage)}` },
  'in colour': {
    after: (fuel, damage) => `\x1b[1mFuel\x1b[0m: \x1b[32m${fuel}\x1b[0m Damage: \x1b[38;5;9m${damage}\x1b[0m`,
  },
  'with bars': { after: (fuel, damage) => `Fuel [${bar(fuel)}] ${fuel.toFixed(1)}\nDamage [${bar(damage)}] ${damage}` },
  'on lines of their own': { after: (fuel, damage) => `Fuel level:\n${fuel}\nDamage taken:\n${damage}` },
  'with messages': {
    after: plain,
    events: { F: 'Fuel +25!', '-': 'Ouch, damage increased by 8. You took damage! Fuel -2', ' ': 'Fuel used: 2' },
    last: (fuel, damage) => `Final fuel: ${fuel}, final damage: ${damage}`,
  },
  'with a second figure': { after: (fuel, damage) => `Fuel space: ${100 - fuel}\n${plain(fuel, damage)}` },
};

const outputFor = ({ input }, fault, style) => studentRover(input.stdin, (name) => input.files[name], fault, style);
const faultsOf = (fault, style, cases = CASES) =>
  cases.flatMap((one) => one.faultIn(outputFor(one, fault, style)) ?? []);

describe('a right program', () => {
  it.each(Object.keys(STYLES))('passes when it prints %s', (style) => {
    expect(faultsOf('', STYLES[style])).toEqual([]);
  });

  it('may print for ever, and be cut off anywhere', () => {
    const last = (fuel, damage) => `Again? ${plain(fuel, damage)}\n`.repeat(50);
    for (const one of CASES) {
      const output = outputFor(one, '', { after: plain, last });
      for (let cut = 1; cut < 35; cut++) expect(one.faultIn(output.slice(0, -cut))).toBeUndefined();
    }
  });

  it('may begin a new game after an ending', () => {
    expect(faultsOf('', { after: plain, last: () => `${plain(100, 0)}\n${plain(98, 0)}\n` })).toEqual([]);
  });
});

/** A fault, the rule that it breaks, and the most cases that it may cost. */
const FAULTS = [
  ['big tank', 'lands with fuel 100', 23],
  ['landing costs', 'lands with fuel 100', 10],
  ['starts dented', 'Damage starts at 0', 5],
  ['column first', 'the row comes first', 23],
  ['from 1', 'count from 0', 23],
  ['upside down', 'W is up', 8],
  ['mirrored', 'A is left', 23],
  ['safe is dear', 'Safe ground uses 2 fuel', 3],
  ['safe dents', 'safe ground and F add none', 1],
  ['rough is dear', 'Rough ground (-) uses 2 fuel', 1],
  ['rough is mild', 'adds 8 damage', 3],
  ['rough wears', 'stays rough', 1],
  ['F costs', 'F adds 25 fuel', 1],
  ['no cap', 'never takes fuel past 100', 1],
  ['F stays', 'F works once', 2],
  ['target is plain', 'Reaching $', 1],
  ['target costs', 'Reaching $', 1],
  ['rock holds', 'Driving into X', 1],
  ['rock is open', 'Driving into X', 1],
  ['edge W holds', 'top edge', 1],
  ['edge S holds', 'bottom edge', 1],
  ['edge A holds', 'left edge', 1],
  ['edge D holds', 'right edge', 1],
  ['wrecked early', 'while damage is below 100', 1],
  ['never wrecked', 'ends when damage is 100 or more', 1],
  ['damage cap', 'added in full', 1],
  ['dry early', 'while any fuel is left', 1],
  ['never dry', 'ends when fuel is 0', 1],
  ['below 0', 'never shows below 0', 1],
];

/** These faults are only in a value that the style never prints, or prints only once. */
const UNSEEN = {
  'with no start': ['big tank', 'landing costs'],
  'before each move': ['target costs', 'damage cap', 'below 0'],
};

describe('a program with one rule wrong', () => {
  it.each(FAULTS)('%s: is told "%s"', (fault, rule, most) => {
    expect(faultsOf(fault, { after: plain }).length).toBeLessThanOrEqual(most);
    const missed = Object.keys(STYLES).filter(
      (style) => !faultsOf(fault, STYLES[style]).some((text) => text.includes(rule)),
    );
    expect(missed).toEqual(Object.keys(UNSEEN).filter((style) => UNSEEN[style].includes(fault)));
  });

  it('has been tried for every case', () => {
    expect(CASES.filter(({ name }) => !FAULTS.some(([, rule]) => name.includes(rule)))).toEqual([]);
  });

  it('is told the moves, and the expected and seen values', () => {
    expect(faultsOf('no cap', { after: plain })).toEqual([
      'Rule: F never takes fuel past 100.\n  Land at (7, 10) and drive DDDDS.\n' +
        '  On move 4 (D, onto fuel cell), fuel should go from 94 to 100, but your program showed 119.',
    ]);
  });

  it('passes no fuel case by counting up from 0', () => {
    const faults = faultsOf('', { after: (fuel, damage) => plain(100 - fuel, damage) });
    expect(faults).toHaveLength(CASES.filter((one) => one.faultIn('').includes('no fuel in your output')).length);
  });

  it('passes nothing by silence, and little by fixed text', () => {
    for (const one of CASES) expect(one.faultIn('')).toMatch(/found no (fuel|damage) in your output/);
    expect(CASES.filter((one) => !one.faultIn(`${plain(100, 0)}\n`))).toHaveLength(2);
  });
});

describe('another hand-out', () => {
  it('fills in the template', () => {
    const [{ input }] = orThrow(ruleCases({ input: '1\\n{col+1},{row+1} {route}\n{moves-lower}\n{board}' }));
    expect(input.stdin).toBe(`1\n11,8 DS\nd\ns\n${input.files['case.txt']}`);
  });

  it('reads by its patterns', () => {
    const cases = orThrow(ruleCases({ read: { fuel: '(-?\\d+) litres', damage: '^dents (\\d+)' } }));
    const style = { after: (fuel, damage) => `${fuel} Litres\nDents ${damage}` };
    expect(faultsOf('', style, cases)).toEqual([]);
    expect(faultsOf('no cap', style, cases)).toHaveLength(1);
  });

  it.each([
    [{ input: '{name} {moves}' }, /"\{name\}" stands for nothing. Use \{file\}/],
    [{ input: '{file}' }, /no moves. Add \{moves\}/],
    [{ read: { petrol: '(\\d+)' } }, /"petrol" is not a gauge. Its keys are fuel and damage/],
    [{ read: { fuel: 'gas \\d+' } }, /has no group. Give a regular expression/],
    [{ read: { damage: '(\\d+' } }, /read: damage: .*Unterminated group. Give/],
  ])('refuses %j', (keys, reason) => {
    expect(ruleCases(keys).reason).toMatch(reason);
  });
});

describe('the commands', () => {
  it('lunar cases lists games that play as it says', async () => {
    const { cases } = (await run('lunar cases --json')).json;
    const { out } = await run('lunar cases');
    expect(cases.map(({ input }) => input)).toEqual(CASES.map(({ input }) => input.stdin));
    for (const { name, cells, from, moves, gauge, expected } of cases) {
      write({ 'b.txt': cells.join('\n') });
      const script = `${from.join(' ')}\n${moves.slice(0, expected.length - 1)}\n`;
      expect((await run('lunar play b.txt --classic --json', script)).json[gauge]).toBe(expected.at(-1));
      expect(cells[from[0]][from[1]]).toBe(' ');
      expect(out).toContain(name);
    }
  });

  it('perilune grade gives the share of cases passed', async () => {
    const program = `const read = (name) => require('fs').readFileSync(name, 'utf8');
      console.log((${studentRover})(read(0), read, 'F costs', { after: ${plain} }));`;
    write({
      'a.yaml': 'tests:\n  - { name: Own, game: lunar, implementation: node p.cjs }\n',
      'in/student-01/p.cjs': program,
    });
    const [{ points, tests }] = (await runBuilt('perilune grade a.yaml in --json')).json.students;
    expect(points).toBeCloseTo(100 - 100 / CASES.length, 1);
    expect(tests[0].feedback).toContain('fuel should go from 68 to 93, but your program showed 91');
  }, 60_000);

  it.skipIf(process.platform === 'win32' || spawnSync('g++', ['--version']).status !== 0)(
    'the sample programs earn what they should',
    async () => {
      write({
        'a.yaml': 'build: g++ -o rover rover.cpp\ntests:\n  - { name: Own, game: lunar, implementation: ./rover }\n',
      });
      const folder = join(import.meta.dirname, '../../examples/course/class');
      const { students } = (await runBuilt(['perilune', 'grade', 'a.yaml', folder, '--json'])).json;
      expect(students[0].points).toBe(100);
      expect(students[1].tests[0].feedback).toMatch(/F adds 25 fuel.*F never takes fuel past 100/s);
    },
    60_000,
  );
});
