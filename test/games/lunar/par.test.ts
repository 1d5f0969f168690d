// Par counts aliens and meteors, wherever it shows. The true values come from trying every play.

import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/core/random.js';
import { Session } from '../../../src/core/session.js';
import { lunar } from '../../../src/games/lunar/rules/rules.js';
import { PickupTable, UNREACHABLE } from '../../../src/games/lunar/solver/bounds.js';
import { Budget } from '../../../src/games/lunar/solver/budget.js';
import { changeOf, TAKEN } from '../../../src/games/lunar/solver/drive-model.js';
import { Field } from '../../../src/games/lunar/solver/field.js';
import { playLunar, solveLunar } from '../../../src/index.js';
import { bruteForce } from '../../support/brute-force.js';
import { run, write } from '../../support/cli.js';
import { shortestPlay } from '../../support/every-play.js';
import { drive, playAll } from '../../support/games.js';
import { play } from '../../support/screen.js';

/** From (1, 0) the straight drive of 6 moves meets the alien. */
const PATROL = ['       ', '   A  $', '       '];
/** From (0, 0) the way round the wall is 13 moves. */
const WALL = ['   X $', '   X  ', '   X  ', '   X- ', '      '];
/** From (0, 0) there is no way past the alien. */
const LANE = ['     A$', 'XXXXXXX', '       '];
const MOST_MOVES = 16;

const textOf = (cells) => `${cells.join('\n')}\n`;
const truePar = (cells, site, options) => shortestPlay(drive(cells, site, '', options).state, MOST_MOVES).length;

describe.each([
  ['an alien on the board', PATROL, [1, 0], '', {}],
  ['added aliens', WALL, [0, 0], ' --aliens 1 --seed 3', { aliens: 1, seed: '3' }],
  ['meteors', WALL, [0, 0], ' --dynamic --seed 6', { dynamic: true, seed: '6' }],
])('par with %s', (_, cells, site, hazards, options) => {
  const flags = `--from ${site}${hazards}`;
  const par = truePar(cells, site, options);

  it('is the same in solve, play, review and grade, and is not that of the bare ground', async () => {
    write({ 'b.txt': textOf(cells) });
    const { out: script } = await run(`lunar solve b.txt ${flags}`);
    write({ 'a.txt': script });
    const { json } = await run(`lunar play b.txt ${flags} --save s.json --json`, script);
    expect(json).toMatchObject({ outcome: 'won', moves: par, par, score: 10 * par });
    expect(json).not.toHaveProperty('parProved');
    expect((await run('lunar review s.json --json')).json).toMatchObject({ par, exact: true });
    expect((await run(`lunar grade b.txt a.txt ${flags} --json`)).json).toMatchObject([{ par, mark: 100 }]);
    const bare = cells.map((row) => row.replace('A', ' '));
    expect(par).not.toBe(truePar(bare, site));
  });

  it('shows on screen once it is found, but not under fog', async () => {
    const files = { 'b.txt': textOf(cells) };
    const game = await play(`lunar play b.txt ${flags}`, { files });
    expect(game.text).not.toContain('of par');
    await game.wait(100, `0 of par ${par}`);
    const foggy = await play(`lunar play b.txt ${flags} --fog`, { files });
    expect((await foggy.wait(100)).text).not.toContain('of par');
  });

  it('is right for every site of a free landing, and the hardest earns full marks', async () => {
    write({ 'b.txt': textOf(cells) });
    const start = Session.start(lunar, { board: { name: 'test', cells }, ...options });
    const { sites } = (await run(`lunar solve b.txt --all --json${hazards}`)).json;
    for (const { from, moves } of sites.filter((each) => each.moves !== 0))
      expect(shortestPlay(playAll(start, [`land ${from.join(' ')}`]).state, moves ?? 8)?.length ?? null).toBe(moves);
    write({ 'a.txt': (await run(`lunar solve b.txt${hazards}`)).out });
    const [grade] = (await run(`lunar grade b.txt a.txt --json${hazards}`)).json;
    expect(grade).toMatchObject({ par: Math.max(...sites.map(({ moves }) => moves)), mark: 100 });
    expect(grade.note).toBeUndefined();
  });
});

it('counts the aliens of a board in the library', () => {
  const board = { name: 'patrol', cells: PATROL };
  const from = { row: 1, col: 0 };
  const { status, route } = solveLunar(board, from);
  expect([status, route.length]).toEqual(['optimal', truePar(PATROL, [1, 0])]);
  expect(playLunar(board, route, { from })).toMatchObject({ outcome: 'won', par: route.length });
  const hardest = solveLunar(board);
  expect(playLunar(board, hardest.route, { from: hardest.from })).toMatchObject({ outcome: 'won', par: hardest.moves });
});

describe('a fleet among aliens', () => {
  it.each(['', ' --from 1,0'])('is landed by solve, and wins at the best par known%s', async (from) => {
    write({ 'b.txt': textOf(PATROL) });
    const { out: script } = await run(`lunar solve b.txt --rovers 3${from}`);
    const { json } = await run(`lunar play b.txt --rovers 3 --json${from}`, script);
    expect(json).toMatchObject({ outcome: 'won', par: json.moves, rejected: [] });
  });

  it('has no par until a win is known, and then one that is not proved', async () => {
    write({ 'b.txt': textOf(['     A$', 'XXXXX X', '       ']) });
    const parAfter = async (script) => (await run('lunar play b.txt --from 0,0 --rovers 2 --json', script)).json;
    const landed = playAll(drive(['     A$', 'XXXXX X', '       '], [0, 0], '', { rovers: 2 }), ['land 2 2']);
    const keys = shortestPlay(landed.state, MOST_MOVES, (_, after) => after.rovers[1].position.col < 5);
    expect(await parAfter('2 2\n')).toMatchObject({ par: null });
    const won = await parAfter(`2 2\n${keys.replace(/\d/g, ' rover $& ')}`);
    expect(won).toMatchObject({ outcome: 'won', par: won.moves, parProved: false });
  });
});

describe('a game that cannot be won', () => {
  const files = { 'b.txt': textOf(LANE), 'a.txt': 'ddd' };

  it('is said to be so before a script is played or marked', async () => {
    write(files);
    const played = await run('lunar play b.txt --from 0,0 --json', 'd');
    expect(played.err).toContain('Warning: No route can win from (0, 0).');
    expect(played.json.par).toBeNull();
    expect((await run('lunar grade b.txt a.txt --from 0,0')).err).toContain('No route can win from (0, 0).');
    expect((await run('lunar solve b.txt --from 0,0 --json')).json.status).toBe('unwinnable');
  });

  it('is said to be so on screen', async () => {
    const game = await play('lunar play b.txt --from 0,0', { files });
    await game.wait(100, '0, cannot win');
    await game.type('d', '1, cannot win');
    await game.type('s', /Par +cannot win/);
  });

  it('is said to be so of a puzzle that aliens close', async () => {
    const game = await play('lunar play --puzzle medium --seed s8 --aliens 4');
    await game.wait(100, 'This game cannot be won');
  });

  it('is not given away under fog', async () => {
    write(files);
    expect((await run('lunar play b.txt --from 0,0 --fog --json', 'd')).err).not.toContain('win');
    const game = await play('lunar play b.txt --from 0,0 --fog', { files });
    expect((await game.wait(100)).text).not.toMatch(/cannot/);
  });
});

it('bounds a drive by its true length on bare ground, whichever pickup is gone', () => {
  for (let seed = 0; seed < 200; seed++) {
    const random = new Random(seed, 'pickups');
    const rows = Array.from({ length: 3 }, () => Array.from({ length: 9 }, () => random.pick([...'     ---X'])));
    for (const pickup of 'FFFR') rows[random.below(3)][1 + random.below(7)] = pickup;
    [rows[0][0], rows[1][3], rows[2][8]] = [' ', 'F', '$'];
    const field = new Field(rows.map((row) => row.join('')));
    const budget = new Budget(Number.POSITIVE_INFINITY);
    const rover = { position: { row: 0, col: 0 }, fuel: 2 + random.below(12), damage: 60 + random.below(40) };
    const changes = [changeOf(field.cellAt({ row: 1, col: 3 }), TAKEN)];
    const bound = PickupTable.build(field, budget).bound(
      { ...rover, cell: field.cellAt(rover.position) },
      changes,
      budget,
    );
    rows[1][3] = ' ';
    expect(bound).toBe(bruteForce(rows, rover) ?? UNREACHABLE);
  }
});
