import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { LUNAR } from '../../src/games/lunar/game.js';
import { wastedParts } from '../../src/play/day-story.js';
import { Store } from '../../src/storage/store.js';
import { fixture, run } from '../support/cli.js';
import { movesThatEnd, winningMoves } from '../support/dailies.js';
import { drive, LUNAR_SAVE_SCHEMA } from '../support/games.js';
import { MemoryFiles } from '../support/memory-files.js';
import { play } from '../support/screen.js';

const DAY = '2026-01-05';
const january = (date, hour = 12, minute = 0) => new Date(2026, 0, date, hour, minute);
const winOf = async (name, day = DAY) => (await winningMoves(name, day)).join('');
const statsOf = async (game, name = 'lunar') => (await game.run(`${name} stats --json`)).json;

async function won(name, flags = '') {
  return (await play(`${name} daily${flags}`)).type(await winOf(name), /Streak +1 day/);
}

describe.each(['lunar', 'dispersal'])('%s', (name) => {
  it('opens a won day on its result, with its lines, its review and its code', async () => {
    const game = await play(`${name} daily`, { files: (await won(name)).files });
    await game.sees(/won in \d+ moves, at par[\s\S]*Next puzzle +in 12 h 0 min/);
    await game.matches(`${name}-day`);
    await game.type('r', 'Review');
    await (await game.type('\x1b')).type('c', /Try 1, 0 hints, streak 1[\s\S]*perilune open/);
  });

  it('plays a won day again, and changes nothing in its record', async () => {
    const first = await won(name);
    const { daily } = await statsOf(first, name);
    const game = await play(`${name} daily`, { files: first.files });
    await game.type('y', 'changes nothing in its record');
    await (await game.type('oo')).type(`xy${await winOf(name)}`, 'c share');
    expect((await statsOf(game, name)).daily).toEqual(daily);
  });

  it('asks for no initials and fills no table, on screen or by script', async () => {
    const game = await won(name, ' --initials AB');
    const { json } = await game.run(`${name} daily --initials AB --json`, (await winningMoves(name, DAY)).join(' '));
    expect(json.outcome).toBe('won');
    expect(game.files.list('data')).not.toContain(`${name}-scores.json`);
  });

  it('lists the earlier days, plays one, and shows it again', async () => {
    const game = await won(name);
    await game.type('ta', /Mon {2}5 Jan .* won, at par ★ ★ ★[\s\S]*► Sun {2}4 Jan {2}hard/);
    await game.type(`\x1b[A\x1b[D\r${await winOf(name, '2025-12-29')}`, 'c share');
    await (await game.type('ta\x1b[A\x1b[D')).matches(`${name}-days`);
    await game.type('\r', 'does not count for a streak');
    await game.type('a', /► Mon 29 Dec/);
  });
});

it('counts down to the next day, and then offers its game', async () => {
  const game = await play('lunar daily', { files: (await won('lunar')).files, today: january(5, 23, 58) });
  await game.sees('in 2 min');
  game.clock.today = january(6, 0);
  await game.wait(5000, /Next puzzle +ready/);
  await game.type('\r', 'Daily 2026-01-06');
});

it('keeps the win however many games follow it', async () => {
  const first = await won('lunar');
  const { stats } = new Store(first.machine, 'data', LUNAR_SAVE_SCHEMA);
  const other = { id: 'a', session: drive([' $'], [0, 0], 'd'), name: 'x', score: 10 };
  for (let count = 0; count < 200; count++) await stats.add(other);
  await (await play('lunar daily', { files: first.files })).type('r', 'not one was wasted');
});

it('tells of a win whose save is gone, and says why it has no review', async () => {
  const first = await won('lunar');
  first.files.remove((await statsOf(first)).games[0].save);
  const game = await play('lunar daily', { files: first.files });
  expect((await game.sees(/at par[\s\S]*has no review/)).text).not.toContain('r review');
  await game.type('c', 'Try 1, 0 hints');
});

it('lets a win of your own replace one that had help', async () => {
  const route = await winOf('lunar');
  const game = await play('lunar daily');
  await (await game.type(`${route[0]}uu${route}`, 'c share')).type('td', /practice[\s\S]*Win it on your own/);
  await (await game.type(`y${route}`, 'c share')).type('td', 'Try 2, 0 hints, streak 1');
});

/** The day's best route with one step back and forth, at the first place where it still wins. */
async function routeWithDetour(day) {
  const route = await winOf('lunar', day);
  const back = { w: 's', a: 'd', s: 'w', d: 'a' };
  const start = LUNAR.daily.start(day);
  const after = (keys) =>
    [...keys].reduce((session, direction) => session.play({ kind: 'drive', direction }).value ?? session, start);
  const detours = [...route].map((key, at) => route.slice(0, at + 1) + back[key] + route.slice(at));
  return detours.slice(0, -1).find((keys) => after(keys).result.outcome === 'won');
}

it('tells where the moves over par were lost, and nothing of the route', async () => {
  const day = '2026-01-07';
  const game = await play('lunar daily', { today: january(7) });
  await (await game.type(await routeWithDetour(day), 'c share')).type('q');
  const story = game.machine.text.out.split('\n').slice(-5);
  expect(story).toEqual([
    `Perilune: Lunar Rover, ${day}`,
    expect.stringMatching(/^Easy: won in \d+ moves, 2 over par$/),
    expect.stringMatching(/^\[(?=.{10}\])#*x#*\] x is where moves were lost$/),
    'Try 1, 0 hints, streak 1',
    '',
  ]);
});

it('tells which move of a game of Personal Space was lost', async () => {
  const moves = movesThatEnd(DAY, ({ outcome, moves, par }) => outcome === 'won' && moves > par);
  const game = await (await play('dispersal daily')).type(moves.join(''), 'c share');
  await game.type('c', new RegExp(`over par\\s+\\[(?=#*x)[#x]{${moves.length}}\\] x is where`));
});

it.each([
  [{ moves: 5, par: 4, wasted: [2] }, '#x###'],
  [{ moves: 40, par: 36, wasted: [4, 5, 40] }, 'xx#######x'],
  [{ moves: 3, par: 3 }, '###'],
  [{ moves: 40, par: 36 }, undefined],
])('cuts %j into the parts %s', (win, parts) => {
  expect(
    wastedParts(win)
      ?.map((isWasted) => (isWasted ? 'x' : '#'))
      .join(''),
  ).toBe(parts);
});

describe('after a release with another week', () => {
  const OLD_GAME = `lunar play --puzzle easy --seed daily-${DAY}`;
  const sample = () => JSON.parse(readFileSync(fixture('stats-v2.json'), 'utf8'));
  const filesWith = (stats) => new MemoryFiles({ 'data/lunar-stats.json': JSON.stringify(stats) });
  const oldRoute = async (files) => (await run(`${OLD_GAME.replace('play', 'solve')} --json`, '', files)).json.route;

  it('opens and reviews a day that was won in it, and goes on with the streak', async () => {
    const files = filesWith(sample());
    await run(`${OLD_GAME} --save data/history/lunar-${sample().games[0].id}.json`, await oldRoute(files), files);
    const game = await play(`lunar daily --date ${DAY}`, { files, today: january(6) });
    await game.sees('Easy: won in 31 moves, score 310');
    await (await game.type('r', 'not one was wasted')).type('\x1b');
    await game.type(`\r${await winOf('lunar', '2026-01-06')}`, /Streak +3 days/);
  });

  it('opens a day that counts although its game is no longer listed', async () => {
    const game = await play('lunar daily --date 2026-01-04', { files: filesWith(sample()) });
    await game.sees(/Won[\s\S]*Try 1, 2 hints[\s\S]*counts for your streak/);
  });

  it('counts the game that was begun in it, and only on a day that was', async () => {
    const stats = { ...sample(), games: [] };
    Object.assign(stats.daily[DAY], { tries: 0, counts: false });
    const files = filesWith(stats);
    const route = await oldRoute(files);
    const game = await (await play(OLD_GAME, { files })).type(route, 'c share');
    expect((await statsOf(game)).streak.current).toBe(2);
    expect((await statsOf(await (await play(OLD_GAME)).type(route, 'c share'))).daily).toEqual({});
  });
});

describe.each([
  { name: 'lunar', goal: 'The armour is worn.' },
  { name: 'dispersal', goal: 'Get every two satellites' },
])('a day of $name that is not won', ({ name, goal }) => {
  it('goes on from the title screen where it was left, even after another game', async () => {
    const [first, ...rest] = await winningMoves(name, '2026-01-05');
    const { files } = await (await play(`${name} daily`)).type(`${first}qy`);
    await (await play(`${name} campaign 1`, { files })).type(name === 'lunar' ? 'dqy' : '1nqy');
    const game = await (await play(name, { files })).type('d', 'Back in the game, after 1 move.');
    await game.type(rest.join(''), 'c share');
    expect((await game.run(`${name} stats --json`)).json.streak.current).toBe(1);
  });

  it('says what to do, and that an earlier day has no streak', async () => {
    const game = await (await play(`${name} daily --date 2025-12-30`)).sees(goal);
    expect(game.text).toContain('from an earlier day');
  });
});

it('lists a lost puzzle of Personal Space with no score', async () => {
  const blunder = movesThatEnd('2026-01-05', ({ outcome }) => outcome !== 'won');
  const game = await (await play('dispersal daily')).type(blunder.join(''), 'c share');
  expect((await game.run('dispersal stats --json')).json.games).toMatchObject([{ outcome: 'out-of-moves', score: 0 }]);
});
