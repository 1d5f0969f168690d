import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DOUBLING } from '../../../examples/template/game.js';
import { InputError } from '../../../src/core/checked.js';
import { makeCode } from '../../../src/core/codes/code.js';
import { bytesIn, wordOf } from '../../../src/core/codes/word.js';
import { Random } from '../../../src/core/random.js';
import { recordOf } from '../../../src/core/record.js';
import { Session } from '../../../src/core/session.js';
import { DISPERSAL_CODES } from '../../../src/games/dispersal/code-format.js';
import { DISPERSAL } from '../../../src/games/dispersal/game.js';
import { randomSetup } from '../../../src/games/dispersal/rules/setup.js';
import { startPuzzle } from '../../../src/games/dispersal/start.js';
import { LUNAR_CODES } from '../../../src/games/lunar/code-format.js';
import { LUNAR } from '../../../src/games/lunar/game.js';
import { PUZZLE_KINDS } from '../../../src/games/lunar/rules/setup.js';
import { startLunar } from '../../../src/games/lunar/start.js';
import { diskFiles } from '../../../src/node/files.js';
import { fixture } from '../../support/cli.js';
import { forged, open } from '../../support/codes.js';
import { drive, playAll } from '../../support/games.js';

const SAMPLES = JSON.parse(readFileSync(fixture('codes-v1.json'), 'utf8'));
const withoutName = (result) => ({ ...result, board: undefined });

/** Plays those of the commands that the rules take. */
const playSome = (start, commands) =>
  commands.reduce((session, text) => session.play(session.game.parse(text)).value ?? session, start);

async function expectRoundTrip(game, session, initials) {
  const { rival } = await open(await makeCode(game, session, initials), [game]);
  expect(rival.initials).toBe(initials);
  expect(recordOf(rival.session).commands).toEqual(recordOf(session).commands);
  expect(withoutName(rival.session.result)).toEqual(withoutName(session.result));
  expect(rival.session.isPractice).toBe(session.isPractice);
  expect(rival.session.tally.hints).toBe(session.tally.hints);
  return rival.session.setup;
}

it.each(SAMPLES)('opens the code of version 1 for $about', async ({ code, rival }) => {
  const { session, initials } = (await open(code)).rival;
  expect({ ...session.result, initials, practice: session.isPractice }).toMatchObject(rival);
});

describe('a round trip', () => {
  const seed = fc.oneof(fc.stringMatching(/^[\w+-]{1,20}$/), fc.constantFrom('week 3', 'été', '🌙'));
  const initials = fc.constantFrom(undefined, 'A', 'ANN', 'ÅÉ', '李');
  const tally = fc.record({ hints: fc.nat(6), assisted: fc.boolean(), scripted: fc.boolean() });
  const options = fc.record(
    {
      hide: fc.boolean(),
      fog: fc.boolean(),
      aliens: fc.nat(5),
      dynamic: fc.boolean(),
      rovers: fc.integer({ min: 1, max: 4 }),
    },
    { requiredKeys: [] },
  );
  const row = (cols) => fc.string({ unit: fc.constantFrom(...'    --XFRA$'), minLength: cols, maxLength: cols });
  const cells = fc.integer({ min: 2, max: 30 }).chain((cols) => fc.array(row(cols), { minLength: 1, maxLength: 12 }));
  const board = fc
    .record(
      { cells, fuel: fc.integer({ min: 1, max: 99 }), damage: fc.integer({ min: 1, max: 99 }) },
      { requiredKeys: ['cells'] },
    )
    .map((drawn) => ({ ...drawn, name: 'mine.txt', cells: drawn.cells.with(0, ` $${drawn.cells[0].slice(2)}`) }));
  const drives = fc.array(fc.constantFrom(...'wasdsd', 'rover 1', 'rover 2', 'land 0 0', 'land 1 1', 'land 3 2'), {
    maxLength: 40,
  });

  it('keeps any game of Lunar Rover', async () => {
    const start = fc.record({ seed, options, board: fc.option(board, { nil: undefined }) });
    await fc.assert(
      fc.asyncProperty(start, drives, tally, initials, async ({ seed, options, board }, commands, help, letters) => {
        const session = playSome(startLunar({ seed, ...options }, board, 1), commands).withTally(help);
        const setup = await expectRoundTrip(LUNAR, session, letters);
        expect(setup).toEqual({ ...session.setup, board: { ...session.setup.board, name: expect.any(String) } });
      }),
    );
  });

  it('keeps any classic game of Personal Space', async () => {
    const angle = (max) =>
      fc.oneof(
        fc.integer({ min: -max, max }),
        fc.double({ min: -max, max, noNaN: true }).map((x) => x + 0),
      );
    const given = fc.record({ start: fc.array(fc.tuple(angle(90), angle(180)), { minLength: 2, maxLength: 18 }) });
    const random = fc.tuple(fc.integer({ min: 2, max: 18 }), seed).map(([level, text]) => randomSetup(level, text));
    const move = fc.tuple(fc.integer({ min: 1, max: 18 }), fc.constantFrom(...'NSEW')).map((parts) => parts.join(''));
    const moves = fc.array(fc.oneof({ arbitrary: move, weight: 60 }, fc.constant('timeout')), {
      maxLength: 80,
      size: 'max',
    });
    await fc.assert(
      fc.asyncProperty(fc.oneof(given, random), fc.boolean(), moves, tally, async (start, isTimed, commands, help) => {
        const setup = isTimed ? { ...start, timed: true } : start;
        const session = playSome(Session.start(DISPERSAL.rules, setup), commands).withTally(help);
        expect(await expectRoundTrip(DISPERSAL, session)).toEqual(setup);
      }),
    );
  });

  it.each([LUNAR, DISPERSAL])('keeps every mission and a daily game of $title', async (game) => {
    const starts = [...game.campaign.read(diskFiles).map((mission) => mission.start()), game.daily.start('2027-01-04')];
    for (const session of starts) expect(await expectRoundTrip(game, session)).toEqual(session.setup);
  });

  it('keeps a game that has no format of its own', async () => {
    const session = playAll(DOUBLING.daily.start('2027-01-04'), ['add', 'double', 'double']);
    expect(await expectRoundTrip(DOUBLING, session, 'ANN')).toEqual(session.setup);
  });
});

describe('the length', () => {
  const drives = (count) => Array.from({ length: count }, (_, index) => new Random('drive', index).pick([...'wasd']));

  it.each(PUZZLE_KINDS)(
    'is at most 120 for a daily %s puzzle, with the longest drive that fuel allows',
    async (kind) => {
      const recipe = { kind: 'puzzle', puzzle: { kind }, seed: 'daily-2027-01-10', options: {} };
      const code = await forged(LUNAR, recipe, drives(131), { initials: 'ANN', hints: 3 });
      expect(code.length).toBeLessThanOrEqual(120);
    },
  );

  it('is at most 120 for a puzzle of Personal Space with all its steps', async () => {
    const recipe = { kind: 'puzzle', puzzle: 'medium', seed: 'daily-2027-01-10' };
    const moves = ['8N', '7E', '6S', '5W', '4N', '3E', '2S', '1W', '8E'];
    expect((await forged(DISPERSAL, recipe, moves, { initials: 'ANN' })).length).toBeLessThanOrEqual(120);
  });

  it.each([
    [' -X', 340],
    ['    ---XXF', 230],
    [' -XFR', 100],
    [' -XFRA', 20],
  ])('is at most 400 for a 15x40 board of noise from "%s", with %d moves', async (mix, moves) => {
    const random = new Random(mix);
    const noise = Array.from({ length: 15 }, () => Array.from({ length: 40 }, () => random.pick([...mix])).join(''));
    const site = { row: 14, col: 39 };
    const cells = noise.with(0, `$${noise[0].slice(1)}`);
    const recipe = { kind: 'drawn', cells, site, from: site, fuel: 60, damage: 40, options: {} };
    expect((await forged(LUNAR, recipe, drives(moves), { initials: 'ANN' })).length).toBeLessThanOrEqual(400);
  });
});

describe("a stranger's code", () => {
  const mission = (game, number) => game.campaign.read(diskFiles)[number - 1].start();
  const TINY = { kind: 'drawn', cells: ['  $'], from: { row: 0, col: 0 }, options: {} };

  it('holds nothing of the name of a board', async () => {
    const named = (name) => Session.start(LUNAR.rules, { board: { name, cells: ['  $'] } });
    expect(await makeCode(LUNAR, named('/home/ann/secret.txt'))).toBe(await makeCode(LUNAR, named('b.txt')));
  });

  it('is no mission on another board, or from another landing', async () => {
    expect((await open(await forged(LUNAR, { ...TINY, mission: 1 }))).setup.mission).toBeUndefined();
    const fleet = mission(LUNAR, 10);
    const recipe = LUNAR_CODES.recipeOf(fleet.setup);
    const { row, col } = fleet.setup.from;
    expect((await open(await forged(LUNAR, recipe, recordOf(fleet).commands))).setup.mission).toBe(10);
    expect((await open(await forged(LUNAR, recipe, [`land ${row} ${col}`]))).setup.mission).toBeUndefined();
    expect((await open(await forged(LUNAR, recipe))).setup.mission).toBeUndefined();
  });

  it('earns no stars in a mission of Personal Space with other steps', async () => {
    const recipe = { ...DISPERSAL_CODES.recipeOf(mission(DISPERSAL, 1).setup), steps: [60, 60] };
    const { setup, rival } = await open(await forged(DISPERSAL, recipe, ['1W', '3E']));
    expect(DISPERSAL.campaign.numberOf(setup)).toBeFalsy();
    expect(rival.session.result).toMatchObject({ outcome: 'finished', score: 25133 });
    expect(rival.session.result).not.toHaveProperty('stars');
  });

  it("is no daily game for having a day's seed", async () => {
    const { setup } = await open(await forged(LUNAR, { ...TINY, seed: 'daily-2027-01-04' }));
    expect(LUNAR.daily.dayOf(setup)).toBeUndefined();
  });

  it('is refused if it only claims a day, in a game with no format of its own', async () => {
    const v = await import('valibot');
    const game = {
      ...DOUBLING,
      loadSetupSchema: async () => v.object({ seed: v.string(), goal: v.optional(v.number()) }),
    };
    const code = await makeCode(game, Session.start(game.rules, { seed: 'daily-2027-01-04', goal: 2 }));
    await expect(open(code, [game])).rejects.toThrow('not the daily game');
  });

  it.each([
    ['moves after the end', TINY, ['d', 'd', 'a'], {}, 'The game is over'],
    ['no target', { ...TINY, cells: ['   '] }, [], {}, 'setup is wrong'],
    ['a control character for a cell', { ...TINY, cells: [' \x1b$'] }, [], {}, 'setup is wrong'],
    ['a landing off the board', { ...TINY, from: { row: 5, col: 0 } }, [], {}, 'off the board'],
    ['too many aliens', { ...TINY, options: { aliens: 5000 } }, [], {}, 'setup is wrong'],
    ['too much work', { ...TINY, options: { aliens: 1000 } }, new Array(1001).fill('d'), {}, 'at most 1,000 commands'],
    [
      'a board too large',
      { kind: 'random', size: { rows: 5000, cols: 5000 }, seed: '1', options: {} },
      [],
      {},
      'size is wrong',
    ],
    [
      'a par that no puzzle has',
      { kind: 'puzzle', puzzle: { kind: 'easy', par: 1 }, seed: '1', options: {} },
      [],
      {},
      'par is wrong',
    ],
    ['controls in its seed', { ...TINY, seed: '\x1b[2J' }, [], {}, 'seed is wrong'],
    ['controls in its initials', TINY, [], { initials: '\x1b[H' }, 'initials is wrong'],
    ['newer rules', TINY, [], { rules: 2 }, 'Upgrade'],
    ['a newer game', TINY, [], { game: 'venus' }, 'Upgrade'],
    ['a newer kind of cell', { kind: 'drawn', cells: ['  I$'], options: {} }, [], {}, 'Upgrade'],
    ['a newer kind of puzzle', { kind: 'puzzle', puzzle: { kind: 'ice' }, seed: '1', options: {} }, [], {}, 'Upgrade'],
  ])('is refused for %s', async (_, recipe, commands, heading, cause) => {
    await expect(open(await forged(LUNAR, recipe, commands, heading))).rejects.toThrow(cause);
  });

  it('opens or is refused with a cause, whatever is done to its bits', async () => {
    const quick = SAMPLES.filter(({ about }) => !/puzzle|random board/.test(about)).map(({ code }) => bytesIn(code));
    const edits = fc.array(fc.tuple(fc.nat(400), fc.nat(7)), { minLength: 1, maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...quick), edits, fc.option(fc.nat(60)), async (sample, flips, cut) => {
        const bytes = sample.slice(0, cut ?? undefined);
        for (const [at, bit] of flips) bytes[at % bytes.length] ^= 1 << bit;
        const opened = await open(wordOf(bytes)).catch((error) => error);
        expect(opened).toBeInstanceOf(opened instanceof Error ? InputError : Session);
        expect(opened.message ?? '').not.toMatch(/\p{Cc}/u);
      }),
      { numRuns: Number(process.env.FUZZ_RUNS ?? 500) },
    );
  });
});

describe("the friend's game", () => {
  const landed = (commands, options = {}) =>
    playAll(Session.start(LUNAR.rules, { board: { name: 'b', cells: ['     ', '    $'] }, ...options }), commands);

  it('starts from the landings of a whole fleet, which undo does not take back', async () => {
    const session = await open(await makeCode(LUNAR, landed(['land 0 1', 'land 1 0', 'rover 2', 'd'], { rovers: 2 })));
    expect(recordOf(session).commands).toEqual(['land 0 1', 'land 1 0']);
    expect(session.undo()).toEqual({ ok: false, reason: 'A challenge starts from this landing.' });
    expect(playAll(session, 'd').undo().ok).toBe(true);
  });

  it('chooses its own landing if the sender made none, or won by it', async () => {
    for (const commands of [[], ['land 1 4']]) {
      const session = await open(await makeCode(LUNAR, landed(commands)));
      expect(session.view.isLanding).toBe(true);
    }
  });

  it("has none of the sender's help", async () => {
    const session = await open(
      await makeCode(LUNAR, drive(['  $'], [0, 0], 'dd').withTally({ hints: 5, scripted: true })),
    );
    expect(session.tally).toMatchObject({ hints: 0, assisted: false, scripted: false });
  });

  it('is the very puzzle', async () => {
    const session = startPuzzle('easy', '7');
    expect((await open(await makeCode(DISPERSAL, session))).setup).toEqual(session.setup);
  });
});
