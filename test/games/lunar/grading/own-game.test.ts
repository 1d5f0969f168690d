import { describe, expect, it } from 'vitest';
import { orThrow } from '../../../../src/core/checked.js';
import { LUNAR_CASES } from '../../../../src/games/lunar/grading/own-game/cases.js';
import { commandFor } from '../../../../src/grading/programs.js';
import { mark } from '../../../grading/support.js';
import { run, write } from '../../../support/cli.js';
import { studentGame, studentSource } from '../../../support/student-game.js';

/** A board that was handed in with the program. */
const OWN_FILES = { 'maps/moon.dat': `${' - '.repeat(199)}  $` };

/** Runs the game in this process, as the machine would run a program. */
function runOf({ stdin, files, argument }, style, mistakes) {
  const ran = { end: 'exited', status: 0, output: '', firstErrors: '', lastErrors: '' };
  let prints = 0;
  const print = (text) => {
    if (++prints > 5000) throw 'loop';
    ran.output += text;
  };
  try {
    studentGame({ stdin, argument, print, read: (name) => ({ ...OWN_FILES, ...files })[name] }, style, mistakes);
    return { run: ran };
  } catch (error) {
    const how = error === 'loop' ? { end: 'loop' } : { status: 1, lastErrors: String(error) };
    return { run: { ...ran, ...how }, fault: { status: 'error', text: String(error) } };
  }
}

async function marked(style = {}, mistakes = [], keys = {}) {
  let runs = 0;
  const result = await orThrow(LUNAR_CASES.prepare(keys)).mark({
    run: async (input) => ++runs && runOf(input, style, mistakes),
    sources: () => ['ifstream in("maps/moon.dat");'],
  });
  const lost = Object.entries(result.checks).filter(([, check]) => check !== 'passed');
  return { ...result, runs, lost: Object.fromEntries(lost) };
}

const failing = (...rules) => Object.fromEntries(rules.map((rule) => [rule, 'failed']));
const bar = (value, glyph = '#') => `[${glyph.repeat(Math.max(0, value / 10)).padEnd(12, '-')}]`;
const FLAVOURS = ['The stars shine.', 'Dust swirls at 3 knots!', 'Houston says hello.', ''];
const flavour = ({ moves, fuel, col }) => FLAVOURS[(moves * moves + fuel + col) % FLAVOURS.length];

const STYLES = {
  plainly: {},
  'from 1, with a border': { base: 1, border: true },
  'column first, by word': { columnFirst: true, byWord: true, atEnd: 'loop' },
  'column first from 1, on one line': { columnFirst: true, base: 1, site: ' ' },
  'with a comma, and crashing on nonsense': { site: ',', atEnd: 'crash' },
  'asking for each number until it is good': { site: 'each', base: 1, again: 'site' },
  'going back to the row': { site: 'restart', again: 'site', atEnd: 'crash' },
  'after Enter, with a legend': { intro: 'Fuel: F gives 25. Damage: - does 8. Reach $ to win! Press Enter.' },
  'after a name and a menu': { intro: 'Name? ', menu: true, again: 'all', atEnd: 'loop' },
  'in lower case only': { keys: 'wasd', yes: /^y$/, says: { again: 'Again? ' } },
  'with the board only after landing': { drawsLate: true, keys: 'wasd', site: ' ', intro: 'Name? ' },
  'with pauses after messages': { pauses: ['complaint', '-', 'F', 'ending'] },
  'with pauses before the game': { pauses: ['board', 'landing'], again: 'site' },
  'with a pause after every move': { pauses: ['move'] },
  'with a pause after fuel alone': { pauses: ['F'], again: 'nothing' },
  'with gauges only before each move': { hidesEnd: true, overshoots: true },
  'with no gauges on landing': { hidesStart: true, base: 1, intro: 'Rough ground does damage (8 points).' },
  'in doubled glyphs': { glyphs: { ' ': '  ', '-': '~~', X: '##', F: 'FF', $: '$$' }, rover: '[]', ruled: true },
  'in pictures': { glyphs: { ' ': '. ', '-': '🟫', X: '🪨', F: '⛽', $: '🏁' }, rover: '🚙', gap: ' ' },
  'with bars': { gauges: (now) => `Fuel ${bar(now.fuel, 'o')} ${now.fuel}%\nDamage ${bar(now.damage)} ${now.damage}%` },
  'in a sentence': { gauges: (now) => `${flavour(now)} ${now.fuel} units left, ${now.damage} points taken` },
  'in a table': { gauges: (now) => `Move | Fuel | Damage\n${now.moves} | ${now.fuel.toFixed(1)} | ${now.damage}` },
  'as health and fuel used': { gauges: (now) => `Used: ${100 - now.fuel} Health: ${100 - now.damage}/100` },
  'among other numbers': {
    gauges: (now) =>
      `Turn ${now.moves} at (${now.row}, ${now.col}), ${39 - now.col} to go. Score ${10 * now.moves}\n` +
      `Fuel used: ${2 * now.moves} Fuel: ${now.fuel}/100 Damage: ${now.damage}/100`,
    says: { '-': 'Damage +8', F: 'Fuel: +25', ' ': 'Fuel -2' },
  },
  'with warnings': {
    gauges: (now) =>
      `Fuel [${now.fuel < 30 ? 'LOW' : 'OK'}] ${now.fuel} Damage: ${now.damage} ${now.damage > 50 ? 'DANGER' : ''}\n${flavour(now)}`,
  },
  'in Spanish': {
    gauges: (now) => `Combustible: ${now.fuel} Daño: ${now.damage}`,
    says: { won: '¡Has ganado!', rock: 'Fin.', edge: 'Fin.', dry: 'Fin.', wreck: 'Fin.', again: '¿Otra vez? (s/n) ' },
    yes: /^s$/,
  },
  'with a whole yes': { yes: /^yes$/, says: { again: 'Once more? ' } },
  'with true for yes': { yes: /^true$/, says: { again: 'Play again (true/false)? ' } },
  'with a quoted word for yes': { yes: /^again$/, says: { again: "Type 'again' for another game: " } },
  'with 1 for yes': { yes: /^1$/, says: { again: '1 to play again, 2 to stop: ' }, again: 'site' },
  'where F and $ cost 2': { cellCosts: 'first', targetCosts: true, keepsCells: true },
  'where the cost follows the cap': { cellCosts: 'last', capsDamage: true, landingCosts: true },
};

const MISTAKES = {
  'missing exits': 'missing-file',
  'any size': 'invalid-file',
  'any cell': 'invalid-file',
  'row 15': 'landing-range',
  'column 40': 'landing-range',
  'negative row': 'landing-range',
  'lands on rock': 'landing-rock',
  'no board': 'shows-board',
  'one picture': 'shows-board',
  'still rover': 'shows-board',
  dear: 'safe',
  cheap: 'safe',
  'big tank': 'safe',
  'upside down': 'safe',
  mirrored: 'safe',
  mild: 'rough',
  harsh: 'rough',
  'rough is free': 'rough',
  'rough wears': 'rough',
  'small cells': 'fuel-cell',
  'empty cells': 'fuel-cell',
  'no cap': 'fuel-cap',
  'target is plain': 'target',
  'rock wins': 'rock',
  'rock holds': 'rock',
  'rock is open': 'rock',
  'edge crashes': 'edges',
  'edge loops': 'edges',
  'edge wins': 'edges',
  'edge too soon': 'edges',
  'left edge holds': 'edges',
  'never dry': 'out-of-fuel',
  'dry early': 'out-of-fuel',
  'dry late': 'out-of-fuel',
  'wreck at 100': 'destroyed',
  'wreck early': 'destroyed',
  'plays once': 'play-again',
  'loss exits': 'play-again',
  'wreck exits': 'play-again',
  'never stops': 'play-again',
  'stale fuel': 'play-again',
  'stale damage': 'play-again',
  'stale board': 'play-again',
};

describe('a right program', () => {
  it.each(Object.keys(STYLES))('earns everything %s', async (name) => {
    const { lost, share, doubt } = await marked(STYLES[name]);
    expect({ lost, share, doubt }).toEqual({ lost: {}, share: 1, doubt: undefined });
  });

  it('is flagged, and not failed, if its yes cannot be found', async () => {
    const { lost, doubt } = await marked({ yes: /^onward$/, says: { again: 'What now? ' } });
    expect(lost).toEqual({ 'play-again': 'unread' });
    expect(doubt).toContain('no answer that was tried starts another');
  });

  it('is run 15 times', async () => {
    expect((await marked()).runs).toBe(15);
  });

  it.each(['argument', 'maps/moon.dat'])('is given its board unasked, as %s', async (file) => {
    expect((await marked({ file, byWord: true })).lost).toEqual(failing('missing-file', 'invalid-file'));
  });

  it('may ask for a file only if that of its argument is bad', async () => {
    expect((await marked({ file: 'argument', asksIfBad: true, again: 'site' })).lost).toEqual({});
  });
});

describe('one mistake', () => {
  const styles = ['plainly', 'column first, by word', 'among other numbers'];

  it.each(Object.entries(MISTAKES))(
    '%s fails %s alone',
    async (mistake, rule) => {
      const wrong = [];
      for (const name of styles) {
        const { lost } = await marked(STYLES[name], [mistake]);
        if (JSON.stringify(lost) !== JSON.stringify(failing(rule)))
          wrong.push(`${mistake} / ${name}: ${JSON.stringify(lost).slice(0, 110)}`);
      }
      expect(wrong).toEqual([]);
    },
    60_000,
  );

  it('is found where fuel passes 0 without touching it', async () => {
    expect((await marked({ overshoots: true }, ['dry at 0'])).lost).toEqual(failing('out-of-fuel'));
  });

  it('is told with the board, the input, what was expected and what was printed', async () => {
    const { feedback } = await marked({}, ['no cap']);
    expect(feedback).toMatch(/^14 of 15 rules passed.\nFailed fuel-cap: .*\n.*case.txt.*\n( {4}\|.{40}\|\n){15}/);
    expect(feedback).toContain('Typed, a line each: case.txt 7 10 W W W W A');
    expect(feedback).toMatch(/Expected: fuel stops at 100. Your program showed 119.\n.*Fuel: 119 {2}Damage: 0$/s);
  });
});

it('fails just the rules that a careless game breaks', async () => {
  const { lost, doubt } = await marked({}, [
    'no board',
    'any size',
    'any cell',
    'row 15',
    'lands on rock',
    'rock wins',
  ]);
  expect(lost).toEqual(failing('shows-board', 'invalid-file', 'landing-range', 'landing-rock', 'rock'));
  expect(doubt).toBeUndefined();
});

describe('what cannot be read', () => {
  it('is everything, with one diagnosis, if there are no gauges', async () => {
    const { checks, share, doubt } = await marked({ gauges: (now) => `Move ${now.moves}, fuel ${bar(now.fuel)}` });
    expect([share, ...new Set(Object.values(checks))]).toEqual([0, 'unread']);
    expect(doubt).toContain('its fuel could not be read');
  });

  it('is two rules if there is no damage', async () => {
    const { lost, doubt } = await marked({ base: 1, gauges: (now) => `Fuel ${now.fuel}` });
    expect(lost).toEqual({ rough: 'unread', destroyed: 'unread' });
    expect(doubt).toContain('its damage could not be read');
  });

  it('includes a loss that sounds like a win', async () => {
    const { lost, doubt } = await marked({ says: { won: 'Home.', rock: 'You win!' } });
    expect([lost, doubt]).toEqual([{ rock: 'unread' }, 'a lost game says "you win", which a won game does not']);
  });
});

describe('the keys', () => {
  it('weigh the rules, and leave out those of no weight', async () => {
    const { share, checks } = await marked({}, ['no cap', 'no board'], {
      rules: { 'fuel-cap': '13', 'shows-board': '0' },
    });
    expect([share, checks['shows-board']]).toEqual([0.5, undefined]);
  });

  it.each([
    [{}, []],
    [{ cellCosts: 'first' }, ['fuel-cell']],
    [{ keepsCells: true }, ['fuel-cell']],
    [{ targetCosts: true }, ['target']],
    [{ overshoots: true }, ['out-of-fuel']],
    [{ capsDamage: true }, ['destroyed']],
    [{ landingCosts: true }, ['safe']],
  ])('allow only our own readings of %j, if strict', async (style, rules) => {
    expect((await marked(style, [], { readings: 'strict' })).lost).toEqual(failing(...rules));
  });

  it('overrule the dialogue and the gauges', async () => {
    const gauges = (now) => `Air ${100 - 2 * now.moves}\n${now.fuel} litres\nDents ${now.damage}`;
    const keys = { input: '{file}\\n{row+1};{col+1}\n{moves-lower}\nno\n', read: { fuel: '(-?\\d+) litres' } };
    expect((await marked({ site: ';', base: 1, keys: 'wasd', gauges }, [], keys)).lost).toEqual({});
    expect((await marked({ site: ';', gauges }, [], keys)).doubt).toContain('where the key input says');
  });

  it('try no file names where the input has none', async () => {
    const style = { file: 'case.txt', again: 'site' };
    const { share, checks } = await marked(style, [], { input: '{row}\n{col}\n{moves}\nN' });
    expect([share, Object.keys(checks).length]).toEqual([1, 13]);
  });

  it.each([
    [{ input: '{name} {moves}' }, /"\{name\}" stands for nothing. Use \{file\}/],
    [{ input: '{file}' }, /no moves. Add \{moves\}/],
    [{ read: { petrol: '(\\d+)' } }, /"petrol" is not a gauge. Its keys are fuel and damage/],
    [{ read: { fuel: 'gas \\d+' } }, /has no group. Give a regular expression/],
    [{ read: { damage: '(\\d+' } }, /read: damage: .*Unterminated group. Give/],
    [{ rules: { cap: '1' } }, /"cap" is not a rule. They are missing-file/],
    [{ rules: { safe: '-1' } }, /a weight is a number from 0/],
    [{ readings: 'hard' }, /any or strict/],
  ])('refuse %j', (keys, reason) => {
    expect(LUNAR_CASES.prepare(keys).reason).toMatch(reason);
  });
});

describe('the commands', () => {
  it('lunar cases lists games that end as their rules say', async () => {
    const { cases } = (await run('lunar cases --json')).json;
    const { out } = await run('lunar cases');
    const losses = { rock: 'crashed', edges: 'off-board', 'out-of-fuel': 'out-of-fuel', destroyed: 'destroyed' };
    expect(new Set(cases.map(({ rule }) => rule)).size).toBe(15);
    for (const { rule, name, cells, from, moves } of cases.slice(0, -1)) {
      write({ 'b.txt': cells.join('\n') });
      const { json } = await run('lunar play b.txt --classic --json', `${from.join(' ')}\n${moves}\n`);
      expect([rule, json.outcome, json.moves]).toEqual([rule, losses[rule] ?? 'won', moves.length]);
      expect(out).toContain(name);
    }
  });

  it('perilune grade marks real programs, and stops those that loop once their input has run out', async () => {
    const { a, b, c } = await mark('game: lunar, implementation: node p.cjs, timeout: 600', {
      'a/p.cjs': studentSource({ intro: 'Name? ', atEnd: 'loop' }, ['edge crashes']),
      'b/p.cjs': studentSource({ intro: 'Name? ', atEnd: 'spin' }),
      'c/p.cjs': studentSource({ file: 'argument', asksIfBad: true, again: 'site' }),
    });
    expect(a).toMatchObject({ points: 93.33, needsReview: false, checks: { edges: 'failed', rock: 'passed' } });
    expect([b.points, c.points]).toEqual([100, 100]);
  }, 120_000);

  it.skipIf(process.platform !== 'linux')(
    'types a line at a time to a program that drops what comes early',
    async () => {
      const source = studentSource().replace("stdin: fs.readFileSync(0, 'utf8')", "stdin: '', more");
      const more = `function more() {
      const bytes = Buffer.alloc(4096);
      return bytes.toString('utf8', 0, fs.readSync(0, bytes)).replace(/\\n.*/s, '\\n');
    }`;
      const { a } = await mark('game: lunar, implementation: node p.cjs', { 'a/p.cjs': `${source}\n${more}` });
      expect(a.points).toBe(100);
    },
    120_000,
  );

  it.each([
    ['./rover', './rover b.txt'],
    ['if [ -f a ]; then ./a; else python3 a.py; fi', 'if [ -f a ]; then ./a b.txt; else python3 a.py b.txt; fi'],
  ])('gives an argument to %s', (command, withArgument) => {
    expect(commandFor(command, { stdin: '', argument: 'b.txt' })).toBe(withArgument);
  });
});
