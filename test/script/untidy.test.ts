import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { recordOf } from '../../src/core/record.js';
import { Session } from '../../src/core/session.js';
import { dispersal } from '../../src/games/dispersal/rules/rules.js';
import { parseStart, randomSetup } from '../../src/games/dispersal/rules/setup.js';
import { dispersalProtocol } from '../../src/games/dispersal/script/protocol.js';
import { parseBoard } from '../../src/games/lunar/rules/board.js';
import { lunar } from '../../src/games/lunar/rules/rules.js';
import { lunarProtocol } from '../../src/games/lunar/script/protocol.js';
import { playWhole } from '../../src/script/scripted-game.js';
import { run, write } from '../support/cli.js';

const FIELD = `${`${' '.repeat(41)}\n`.repeat(40)}$${' '.repeat(40)}\n`;
const FIELD_BOARD = parseBoard(FIELD).value;

/** The commands that a script comes to, with its rejections and warnings. */
function read(protocol, session, script) {
  const { session: end, report } = playWhole({ protocol, session, mayUndo: true }, script);
  return { ...report, played: recordOf(end).commands.join(protocol === lunarProtocol ? '' : ' ') };
}

const readLunar = (script, setup = { from: { row: 20, col: 20 } }) =>
  read(lunarProtocol, Session.start(lunar, { board: FIELD_BOARD, ...setup }), script);
const readDispersal = (script) => read(dispersalProtocol, Session.start(dispersal, randomSetup(3, '1')), script);

const PROSE = [
  'Ada Lovelace',
  'Name: Saad Khan',
  'Wes Chen',
  'this was easy',
  'we see a new plan',
  'Name: Saad',
  'Name: Wes',
  'by Ada Smith',
  'ADA LOVELACE',
  'saad khan',
  'John D. Smith',
  'A. S. Khan',
  'E. Chen',
  'Project 3',
  'Section: 2',
  'Lunar Rover',
  'Student ID: 1234',
  "it's done, I'd say",
  'ada@example.edu',
  '2026-01-05',
  'I used WASD to go up and down',
  'so sad',
  'see below',
  'Comment: it was a new route',
  'I had to undo it and quit',
  'the north pole is 2 moves away',
  'Sen, Wes (group 2)',
];

describe('prose', () => {
  it.each(PROSE)('%s is no move, and is listed once', (line) => {
    const listed = { rejected: [{ line: 2 }], warnings: [] };
    expect(readLunar(`d\n${line}\nd`)).toMatchObject({ played: 'dd', ...listed });
    expect(readDispersal(`3N\n${line}\nN`)).toMatchObject({ played: '3N 3N', ...listed });
  });
});

it('quits where a remark follows the word', () => {
  expect(readLunar('d\nquit the game\nd')).toMatchObject({ played: 'd', rejected: [] });
  expect(readDispersal('2N\nWes quit Now\nN')).toMatchObject({ played: '2N 2W 2E 2S', rejected: [] });
});

describe('a lunar line', () => {
  it.each([
    [
      'ddd',
      [
        '"ddd"',
        '“ddd”',
        'ddd.',
        "['d', 'd', 'd']",
        '["d","d","d"]',
        'd->d->d',
        'd -> d => d',
        'd-d-d',
        'd → d → d',
        'd ➡️ d ⇨ d',
        '`ddd`',
        '**ddd**',
        'ｄｄｄ',
      ],
    ],
    [
      'ddd',
      [
        'ddd // that was easy',
        '/* a\nsad */ dd /* was */ d',
        'ddd # /*\n',
        '```\nddd\n```',
        '-----\nddd',
        'Ddd',
        'd\u200bdd',
      ],
    ],
    ['ddd', ['right 3', 'Right, 3', 'd x3', 'd*3', 'd × 3', '3x d', 'd3', 'right3', 'right (3)', '3→', '３ｄ']],
    [
      'dds',
      [
        '→ → ↓',
        '→→↓',
        '➡️➡️⬇️',
        '1. d\n2. d\n3. s',
        '1) 2d\n2) s',
        '(1) d\n(2) d\n(3) s',
        '1: d\n2: d\n3: s',
        '- d\n* d\n• s',
        '1. d 2. d 3. s',
        '1.d\n2.d\n3.s',
        '1.d 2.d 3.s',
        '1: d 2: d 3: s',
        '(1) d (2) d (3) s',
        '[1] d\n[2] ds',
      ],
    ],
    ['sasa', ['SASA', 's/a/s/a', 'down - left - down - left', '- s left\n- s left']],
    ['ddsss', ['d2s3', 'right 2 down 3', 'd 2, s 3', 'd x2, s x3', 'd2 s3.']],
    ['sddwww', ['s 2d w 3', 's 2d w3', 'down 2right up 3']],
    ['dss', ['d2s', 'd 2 s', 'right 2 down']],
  ])('plays %s from each of %j, with nothing to remark', (played, scripts) => {
    for (const script of scripts)
      expect([script, readLunar(script)]).toMatchObject([script, { played, rejected: [], warnings: [] }]);
  });

  it.each([
    ['Route: ddd', 'ddd'],
    ['Route:Ddd', 'ddd'],
    ['Route: sad', 'sad'],
    ['My route is ddd', 'ddd'],
    ['My route was a d a', 'ada'],
    ['My route is aawd', 'aawd'],
    ['ddd banana', 'ddd'],
    ['d oops d', 'dd'],
    ['Step 2: d', 'd'],
    ['go right 2', 'dd'],
    ['ds x2', 'ds'],
    ['dddd 4', 'dddd'],
    ['ddd (it was a hard one)', 'ddd'],
    ['Ada', 'ada'],
    ['SAAD', 'saad'],
    ['ADA ASAD', 'adaasad'],
    ['A.S.', 'as'],
    ['W/A/S/D', 'wasd'],
    ['up | left | down | right', 'wasd'],
    ['d - right', 'dd'],
    ['right -> d', 'dd'],
    ['1. s – down', 'ss'],
    ['w = up, a = left', 'wwaa'],
    ['WASD:', 'wasd'],
    ['→ s', 'ds'],
    ['s →', 'sd'],
    ['right 2, down', 'dss'],
    ['"d 2, s"', 'dss'],
    ['Ada W.', 'adaw'],
    ['Saad A', 'saada'],
    ['Ada: ddd', 'adaddd'],
    ['a) ddd', 'addd'],
    ['d (right)', 'dd'],
    ['s = "ddd"', 'sddd'],
    ['1,d\n2,d\n3,s', 'dddsss'],
    ['1\td\n2\td\n3\ts', 'dddsss'],
    ['3. d', 'd'],
    ['d /* d', 'd'],
  ])('plays %j as %s, with a warning', (script, played) => {
    expect(readLunar(script)).toMatchObject({ played, warnings: [{ reason: expect.any(String) }] });
  });

  it.each(['3(ds)', '-3d', '>>>', '^^', '3d2', '1.5'])('rejects %s whole', (script) => {
    expect(readLunar(script)).toMatchObject({ played: '', rejected: [{ text: script }] });
  });

  it.each(['"9, 0"', '[9, 0].', '1. 9 0', 'Start: (9, 0)', 'Ada Lovelace\n9\n0', 'land(9,0)', '９ ０'])(
    'lands by %j',
    (script) => {
      expect(readLunar(`${script}\nright 2`, {}).played).toBe('land 9 0dd');
    },
  );

  it('never takes a minus sign for a dash', () => {
    expect(readLunar('"-1, 0"', {})).toMatchObject({
      played: '',
      rejected: [{ reason: expect.stringContaining('off the board') }],
    });
  });
});

describe('a dispersal line', () => {
  it.each([
    '2: N\n3: E',
    '2 -> north, 3 → east',
    'satellite 2 north; Sat 3: E',
    '2N-3E',
    '1) 2N\n2) 3E',
    '(2) N\n(3) E',
    '7: 2N 3E',
    '２Ｎ ３Ｅ',
    '2↑ 3→',
    "[(2, 'N'), (3, 'E')]",
  ])('may be %j', (script) => {
    expect(readDispersal(script)).toMatchObject({ played: '2N 3E', rejected: [], warnings: [] });
  });

  it('that ends in a number is played as before, with a warning that says how', () => {
    expect(readDispersal('N2 E')).toMatchObject({
      played: '1N 2E',
      warnings: [{ text: 'N2', reason: expect.stringMatching(/satellite 1.*write 2N/) }],
    });
  });

  it.each(['north 2', 'N, 2', '1N (2)'])('%j selects after its move, with a warning', (script) => {
    expect(readDispersal(script)).toMatchObject({
      played: '1N',
      warnings: [{ reason: expect.stringContaining('write 2N') }],
    });
  });

  it.each([
    ['N/S/E/W', '1N 1S 1E 1W'],
    ['2 n - north', '2N 2N'],
  ])('%j may only list or explain the keys, and warns', (script, played) => {
    expect(readDispersal(script)).toMatchObject({
      played,
      warnings: [{ reason: expect.stringContaining('the keys') }],
    });
  });

  it('may select on a line of its own, with no warning', () => {
    expect(readDispersal('N\n2\nE')).toMatchObject({ played: '1N 2E', warnings: [] });
  });

  it.each(['1. N\n2. E', '2) north, 3) east'])('%j warns that its list numbers may be satellites', (script) => {
    expect(readDispersal(script)).toMatchObject({
      played: '1N 1E',
      warnings: [{ reason: expect.stringContaining('list number') }],
    });
  });

  it.each(['10N,20E;30S,40W', '10°, 20°; -30°, -40°', '10° n 20° e;40W,30S', 'N10,E20;S30,W40'])(
    'starts from %s',
    (text) => {
      expect(parseStart(text).value.flat()).toEqual([10, 20, -30, -40]);
    },
  );

  it.each(['-10S,20', '10N,20N', '10E,20'])('does not guess at %s', (text) => {
    expect(parseStart(`${text};0,0`).reason).toContain('not a position');
  });
});

describe.each([
  { name: 'lunar', read: readLunar, move: fc.constantFrom(...'wasd', 'dd', '2a', 'sad', 'was', 'up', 'left') },
  { name: 'dispersal', read: readDispersal, move: fc.constantFrom('1N', '2S', '3E', 'W', 'new', 'see', '2 north') },
])('a clean $name script', ({ read, move }) => {
  const dress = fc.record({
    moves: fc.array(move, { minLength: 1, maxLength: 3 }),
    above: fc.constantFrom('', '', '# a sad\n', '// we see\n', '/* was\nnew */\n', ...PROSE.map((line) => `${line}\n`)),
    marker: fc.constantFrom('', '- ', '* ', '• ', 'N. ', 'N) '),
    quotes: fc.constantFrom('  ', '""', "''", '“”', '[]', '()', '``', ' .'),
    joiner: fc.constantFrom(' ', ', ', ' -> ', '; '),
    after: fc.constantFrom('', ' # add', ' // was easy', ' /* see */'),
  });
  const dressed = ({ moves, above, marker, quotes: [open, close], joiner, after }, index) =>
    `${above}${marker.replace('N', index + 1)}${moves.map((text) => open + text + close).join(joiner)}${after}`;

  it('plays the same in any mix of names, comments, quotes and list markers', () => {
    const check = (lines) => {
      const clean = read(['#', ...lines.map(({ moves }) => moves.join(' '))].join('\n'));
      expect(read(lines.map(dressed).join('\n')).played).toBe(clean.played);
    };
    fc.assert(fc.property(fc.array(dress, { maxLength: 6 }), check), { numRuns: 500 });
  });
});

describe('a long run of one character', () => {
  it.each([...'-=: ,.*/(1'])('takes no time to speak of, when it is %j', (character) => {
    const started = performance.now();
    for (const opening of ['d', '1. d']) readLunar(`${opening}${character.repeat(200_000)}x`);
    expect(performance.now() - started).toBeLessThan(3000);
  });
});

describe('through the commands', () => {
  beforeEach(() => write({ 'b.txt': '   $\n' }));
  const PLAY = 'lunar play b.txt --from 0,0';

  it.each(['dddd', 'ddd d', 'ddd\nThanks!\nd', 'ddd\nd\n'])(
    '%j warns of moves left over, in the result and the transcript',
    async (script) => {
      expect((await run(`${PLAY} --json`, script)).json.warnings).toMatchObject([
        { reason: expect.stringContaining('ended at move 3') },
      ]);
      expect((await run(PLAY, script)).out).toMatch(/Warning: Line \d: .*left over/);
    },
  );

  it.each(['ddd\nn', 'ddd\nThanks, that was fun', 'ddd // d', 'ddd\n"Yes."\nddd'])(
    '%j has none left over',
    async (script) => {
      const { lines, err } = await run(`${PLAY} --json`, script);
      expect([lines.length, lines[0].warnings, err.includes('left over')]).toEqual([
        script.includes('Yes') ? 2 : 1,
        [],
        false,
      ]);
    },
  );

  it.each([
    ['PK\x03\x04\0\n\0word/document.xml', 'a Word document'],
    ['PK\x03\x04\0\0route.txt', 'a zip file'],
    ['\xd0\xcf\x11\xe0\xa1\xb1\0', 'a Word or other Office'],
    ['{\\rtf1 ddd\\par}', 'rich text'],
    ['%PDF-1.7\nddd', 'a PDF file'],
    ['\x7fELF\0\0ddd', 'a binary file'],
  ])('%j is refused as %s', async (bytes, kind) => {
    write({ s: Buffer.from(bytes, 'latin1') });
    const message = expect.stringMatching(new RegExp(`${kind}.*Save it as plain text`));
    expect(await run(`${PLAY} --script s --json`)).toMatchObject({ status: 2, out: '', err: message });
    expect((await run('lunar grade b.txt s --json')).json).toMatchObject([{ mark: 0, error: message }]);
    expect((await run('lunar check s')).err).toEqual(message);
  });
});
