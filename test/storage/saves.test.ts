import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { perform, recordOf } from '../../src/core/record.js';
import { Session } from '../../src/core/session.js';
import { randomSetup } from '../../src/games/dispersal/rules/setup.js';
import { lunarProtocol } from '../../src/games/lunar/script/protocol.js';
import { diskFiles } from '../../src/node/files.js';
import { GameSaver, SaveFiles } from '../../src/storage/save-files.js';
import { parseSave, saveDataOf } from '../../src/storage/save-format.js';
import { noiseBoard } from '../support/boards.js';
import { fixture, hasBash, run, SMALL, shell, write } from '../support/cli.js';
import { DISPERSAL_SAVE_SCHEMA, drive, LUNAR_SAVE_SCHEMA, playAll } from '../support/games.js';
import { testMachine } from '../support/machine.js';
import { MemoryFiles } from '../support/memory-files.js';
import { play } from '../support/screen.js';

const savesIn = (files, schema) => new SaveFiles(testMachine(files), 'data', schema);
const FIFTY = '1N 2E '.repeat(25);

function act(session, action) {
  if (action === 'hint')
    return session.withTally({ hints: session.tally.hints + 1, elapsedMs: session.tally.elapsedMs + 7 });
  const next = perform(session, action);
  return next.ok ? next.value : session;
}

const lunarSetups = fc
  .record({
    seed: fc.nat().map(String),
    hide: fc.boolean(),
    fog: fc.boolean(),
    aliens: fc.nat(3),
    dynamic: fc.boolean(),
    rovers: fc.integer({ min: 1, max: 4 }),
  })
  .map((options) => ({ board: { name: 'b', cells: noiseBoard(options.seed, 9, 12, '        --FRX') }, ...options }));
const landings = fc.tuple(fc.nat(9), fc.nat(11)).map(([row, col]) => `land ${row} ${col}`);
const GAMES = [
  {
    kind: LUNAR_SAVE_SCHEMA,
    setups: lunarSetups,
    moves: fc.oneof(landings, fc.constantFrom(...'wasdwasd', 'rover 1', 'rover 2')),
    traceFields: lunarProtocol.traceFields,
  },
  {
    kind: DISPERSAL_SAVE_SCHEMA,
    setups: fc.integer({ min: 2, max: 18 }).map((level) => randomSetup(level, 's')),
    moves: fc.constantFrom('1N', '2S', '3E', '9W', '19N'),
    traceFields: () => ({}),
  },
];

describe.each(GAMES)('a game of $kind.game.name', ({ kind, setups, moves, traceFields }) => {
  const actions = fc.array(fc.oneof({ arbitrary: moves, weight: 4 }, fc.constantFrom('undo', 'undo', 'redo', 'hint')), {
    maxLength: 50,
    size: 'max',
  });
  const facts = (session) => [session.result, recordOf(session), traceFields(session.view), session.isPractice];

  it('saved at any point and resumed equals the same play unbroken', () => {
    fc.assert(
      fc.property(setups, actions, actions, (setup, before, after) => {
        const session = before.reduce(act, Session.start(kind.game, setup));
        const resumed = parseSave(kind, JSON.stringify(saveDataOf({ id: 'x', session }))).value.session;
        expect(facts(after.reduce(act, resumed))).toEqual(facts(after.reduce(act, session)));
      }),
    );
  });

  it('comes back whole from its autosave', () => {
    const check = (setup, steps) => {
      const saves = savesIn(new MemoryFiles(), kind);
      let session = Session.start(kind.game, setup);
      const saver = new GameSaver(saves, { id: 'x' });
      saver.autosave(session);
      for (const action of steps) {
        const next = act(session, action);
        if (next !== session) saver.autosave(next, action === 'hint' ? undefined : action);
        session = next;
      }
      expect(facts(saves.open().value.session)).toEqual(facts(session));
    };
    fc.assert(fc.property(setups, actions, check), { numRuns: 30 });
  });
});

describe('stored samples', () => {
  it('open whole', async () => {
    expect((await run(['lunar', 'replay', fixture('lunar-save-v1.json'), '--json'])).json).toMatchObject({
      outcome: 'unfinished',
      moves: 7,
      fuel: 88,
      position: [8, 7],
      seed: null,
      practice: true,
    });
    await run(['lunar', 'resume', fixture('lunar-save-v1.json'), '--save', 'again.json']);
    expect(JSON.parse(readFileSync('again.json', 'utf8')).setup.seed).toBe('7');
    expect((await run(['dispersal', 'replay', fixture('dispersal-save-v1.json'), '--json'])).json).toMatchObject({
      outcome: 'finished',
      level: 5,
      score: 31416,
    });
    expect((await run(['lunar', 'replay', fixture('lunar-autosave-v1.jsonl'), '--json'])).json).toMatchObject({
      moves: 2,
      position: [0, 2],
      damage: 8,
      practice: true,
    });
  });
});

it('reads the kind of a puzzle from a save of version 1, which calls it grade', async () => {
  const { json } = await run(['lunar', 'replay', fixture('lunar-puzzle-save-v1.json'), '--json']);
  expect(json).toMatchObject({ puzzle: 'easy', seed: 'daily-2027-01-04', moves: 2, par: 39 });
});

describe('a save that cannot be used', () => {
  const sample = JSON.parse(readFileSync(fixture('lunar-save-v1.json'), 'utf8'));
  const changed = (change) => JSON.stringify({ ...sample, ...change });

  it.each([
    ['', 'cut short'],
    ['[1]', 'not a Perilune save'],
    [changed({ version: 3 }), 'newer Perilune'],
    [changed({ rules: 2 }), 'newer Perilune'],
    [changed({ game: 'dispersal' }), 'a save of dispersal'],
    [changed({ commands: ['d', 'fly\x1b'] }), 'Command 1, "d", is refused'],
    [changed({ setup: { board: { name: 'b', cells: ['$ ', ' '] } } }), '"setup.board.cells"'],
    [changed({ setup: { board: { name: 'b', cells: ['$X'] }, from: { row: 0, col: 1 } } }), 'impassable rock'],
    [changed({ tally: { ...sample.tally, hints: -1 } }), '"tally.hints"'],
  ])('is named with the cause, and left as it is (%#)', async (text, cause) => {
    write({ 's.json': text });
    const { status, err } = await run('lunar resume s.json --save s.json');
    expect([status, err]).toEqual([2, expect.stringMatching(/^s\.json: [^\n]*\n$/)]);
    expect(err).toContain(cause);
    expect(readFileSync('s.json', 'utf8')).toBe(text);
  });
});

describe('by script', () => {
  it('ranks a game once, however often it is resumed', async () => {
    await run('dispersal --level 2 --seed 1 --initials AB --save half.json', '1N '.repeat(20));
    for (const save of ['half.json', 'done.json', 'half.json'])
      await run(`dispersal resume ${save} --save done.json`, FIFTY);
    expect((await run('dispersal scores --json')).json.top).toMatchObject([
      { initials: 'AB', marks: ['scripted', 'untimed'] },
    ]);
    expect(readdirSync('data')).toEqual(['dispersal-scores.json']);
  });

  it('remembers the satellite last named, and that undo was used', async () => {
    await run('dispersal --start 0,0;0,50;0,100 --save s.json', '2N undo undo 3');
    expect((await run('dispersal resume s.json --json', 'N')).json).toMatchObject({
      satellites: [
        [0, 0],
        [0, 50],
        [20, 100],
      ],
      practice: true,
    });
  });

  it('shows in a replay from which move a game was practice', async () => {
    await run('dispersal --level 2 --seed 1 --save s.json', 'NN undo EE');
    const practice = async (file) =>
      (await run(['dispersal', 'replay', file, '--trace'])).lines.map((line) => line.practice);
    expect(await practice('s.json')).toEqual([false, false, true, true]);
    write({ 'old.json': readFileSync('s.json', 'utf8').replace(/,\s*"practiceAfter": 1/, '') });
    expect(await practice('old.json')).toEqual([false, false, false, true]);
  });

  it('saves a game that --strict stopped, and never over its board', async () => {
    write({ 'b.txt': SMALL });
    expect((await run('lunar play b.txt --strict --save s.json', '0 0 dd z')).status).toBe(2);
    expect((await run('lunar replay s.json')).out).toContain('Drove right to (0, 2)');
    expect(await run('lunar play b.txt --save ./b.txt')).toMatchObject({
      status: 2,
      err: expect.stringContaining('overwrite b.txt'),
    });
  });

  it('keeps a copy of another file that it replaces, and writes nothing for a run that could not start', async () => {
    write({ 'b.txt': SMALL, 'notes.txt': 'mine' });
    expect((await run('lunar play b.txt --save notes.txt', '0 0 d')).err).toContain('kept as notes.txt.old-1');
    expect((await run('lunar play b.txt --save notes.txt --script typo')).status).toBe(2);
    expect([readFileSync('notes.txt.old-1', 'utf8'), (await run('lunar replay notes.txt --json')).json.moves]).toEqual([
      'mine',
      1,
    ]);
  });

  it('still prints the result when the save cannot be written', async () => {
    write({ 'b.txt': SMALL });
    expect(await run('lunar play b.txt --json --save b.txt/s.json', '0 0')).toMatchObject({
      status: 2,
      json: { moves: 0 },
      err: expect.stringContaining('cannot be saved'),
    });
  });

  it.skipIf(!hasBash)('keeps the old save when the disk fills', async () => {
    write({ 's.json': 'an old perilune-save' });
    const { status, err } = await shell(
      'ulimit -f 1; lunar play --random --size 50x50 --seed 1 --json --save s.json < /dev/null',
    );
    expect([status, readFileSync('s.json', 'utf8')]).toEqual([2, 'an old perilune-save']);
    expect(err).toContain('cannot be saved');
  });
});

describe('the autosave', () => {
  const saves = savesIn(diskFiles, LUNAR_SAVE_SCHEMA);
  const start = drive(SMALL.split('\n', 3), [0, 0]);

  it('leaves out a line that was being written', () => {
    new GameSaver(saves, { id: 'x' }).autosave(playAll(start, 'd'));
    appendFileSync(saves.autosaves()[0].path, '{"action":"d","tal');
    expect(saves.open().value.session.result.moves).toBe(1);
  });

  it('replaces the one that it went on from, and gives way to the last game at the end', () => {
    new GameSaver(saves, { id: 'x' }).autosave(start);
    const game = saves.open().value;
    const saver = new GameSaver(saves, game);
    saver.autosave(playAll(start, 'd'));
    expect([existsSync(game.source), saves.autosaves().length]).toEqual([false, 1]);
    saver.finish(playAll(start, 'ddddd'));
    expect([saves.autosaves(), saves.open().value.session.result.outcome]).toEqual([[], 'won']);
  });

  it('is passed over when damaged, for an older one and with a warning', async () => {
    const files = new MemoryFiles();
    const inMemory = savesIn(files, LUNAR_SAVE_SCHEMA);
    for (const route of ['d', 'dd']) new GameSaver(inMemory, { id: route }).autosave(playAll(start, route));
    files.write(inMemory.autosaves()[0].path, '{"format":');
    expect(await run('lunar resume --json', '', files)).toMatchObject({
      json: { moves: 1 },
      err: expect.stringMatching(/older game.*damaged/),
    });
    await (await play('lunar resume', { files })).sees(/Moves +1[\s\S]*This is an older game/);
  });

  it('warns once where it cannot be written', () => {
    write({ data: 'a file' });
    const saver = new GameSaver(saves, { id: 'x' });
    expect([saver.autosave(start), saver.autosave(start)]).toEqual([expect.stringContaining('No autosave'), undefined]);
  });
});
