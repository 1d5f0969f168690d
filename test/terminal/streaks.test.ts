import { describe, expect, it } from 'vitest';
import { run } from '../support/cli.js';
import { movesThatEnd, winningMoves } from '../support/dailies.js';
import { MemoryFiles } from '../support/memory-files.js';
import { play } from '../support/screen.js';

const DAY = '2026-01-05';
const january = (date, hour = 12) => new Date(2026, 0, date, hour);
const ROUTE = (await winningMoves('lunar', DAY)).join('');

/** For each game: the moves that win the day, and keys that end a try with moves that could be bettered. */
const GAMES = [
  { name: 'lunar', moves: [...ROUTE], blunder: 'w'.repeat(15) },
  {
    name: 'dispersal',
    moves: await winningMoves('dispersal', DAY),
    blunder: movesThatEnd(DAY, ({ outcome }) => outcome !== 'won').join(''),
  },
];

describe.each(GAMES)('$name', ({ name, moves, blunder }) => {
  const win = moves.join('');
  const open = (command, options) => play(`${name} ${command} --initials AB`, options);
  const recordOf = async (game) => (await game.run(`${name} stats --json`)).json.daily[DAY];
  /** Asks one move later in each try, until the day has had that many hints. */
  const takeHints = async (game, total) => {
    for (let made = 0; made < moves.length && (await recordOf(game)).hints < total; made++)
      await (await game.type(made > 0 ? 'y' : '')).type(`${moves.slice(0, made).join('')}h`);
  };

  it('counts a day that is begun on time and won the next day, after a restart', async () => {
    const game = await open('daily');
    await game.type(moves[0]);
    game.clock.today = january(6, 0);
    await (await game.type('y')).type(win, 'c share');
    expect(await recordOf(game)).toMatchObject({ tries: 2, counts: true });
  });

  it.each([
    ['counts a day that is resumed the next day', 5, 6, true],
    ['does not count a day that is resumed two days on', 5, 7, false],
    ['does not count a day that was begun early', 4, 5, false],
    ['does not count a day that was begun late', 6, 6, false],
  ])('%s', async (_, began, ended, counts) => {
    const first = await open(`daily --date ${DAY}`, { today: january(began) });
    await first.type(`${moves.slice(0, -1).join('')}qy`);
    const game = await open('resume', { files: first.files, today: january(ended) });
    if (!counts) await game.sees('does not count');
    await game.type(moves.at(-1), 'c share');
    expect(await recordOf(game)).toMatchObject({ tries: 1, counts });
  });

  it('moves a title that was left open on to the new day', async () => {
    const game = await open('daily');
    await (await game.type(win, 'c share')).type('t', ', done');
    game.clock.today = january(6, 0);
    expect((await game.wait(5000, "Today's puzzle")).text).not.toContain(', done');
  });

  it('moves the stats that were left open on to the new day', async () => {
    const game = await open('daily');
    await (await game.type(win, 'c share')).type('ts', /Streak +1 day/);
    game.clock.today = january(7, 0);
    await game.wait(5000, /Streak +(0|none)/);
  });

  it.each(['try', 'run'])('remembers the autopilot in the next %s', async (next) => {
    const first = await open('daily');
    await first.type('o', 'makes every try');
    await first.type('ox');
    const game = next === 'try' ? await first.type('y') : await open('daily', { files: first.files });
    await game.sees(/Practice[\s\S]*after the autopilot/);
    await (await game.type(win, 'c share')).type('c', 'practice, streak 0');
  });

  it('counts a day with 3 hints over several tries, and shares their number', async () => {
    const first = await open('daily');
    await takeHints(first, 2);
    const game = await open('daily', { files: first.files });
    await takeHints(game, 3);
    await (await game.type(`y${win}`, 'c share')).type('c', '3 hints, streak 1');
  });

  it('warns of a fourth hint in all, which makes the day practice', async () => {
    const game = await open('daily');
    await takeHints(game, 3);
    await game.type('yh', 'A hint beyond the first 3');
    await game.type('h', 'Practice');
    await (await game.type(`y${win}`, 'c share')).type('c', '4 hints, practice, streak 0');
  });

  it('takes a review that shows better play for one hint, however often it is seen', async () => {
    const game = await open('daily');
    await (await game.type(blunder, 'c share')).type('r', 'spend a hint');
    await game.type('\r', 'Better');
    await (await game.type('\x1b')).type('r', 'Better');
    expect(await recordOf(game)).toMatchObject({ hints: 1 });
  });

  it.each([1, 0])('gives no streak to a script that is resumed %i moves from its end', async (left) => {
    const files = new MemoryFiles();
    await run(`${name} daily --save s.json`, moves.slice(0, moves.length - left).join(' '), files);
    const game = await open('resume s.json', { files });
    await game.type(moves.slice(moves.length - left).join(''), 'A script made moves');
    await game.type('c', 'by script, streak 0');
  });
});

it('takes a review in a pipe for a hint too, and one of perfect play for none', async () => {
  const game = await play('lunar daily');
  const hints = async () => (await game.run('lunar stats --json')).json.daily[DAY].hints;
  await game.run('lunar daily --save par.json', ROUTE);
  await game.run('lunar review par.json');
  expect(await hints()).toBe(0);
  await game.type('w'.repeat(15), 'c share');
  await game.run('lunar review');
  expect(await hints()).toBe(1);
});

it('takes a winning ending for a hint, in the review of a game that has no move yet', async () => {
  const { files } = await (await play('dispersal daily --save s.json')).type('qy');
  const game = await (await play('dispersal review s.json', { files })).sees('spend a hint');
  await game.type('\r', 'Unfinished after 0 moves');
  expect((await game.run('dispersal stats --json')).json.daily[DAY].hints).toBe(1);
});

it('does not mark a day as tried that was only opened', async () => {
  expect((await (await play('lunar daily')).type('tt', "Today's puzzle")).text).not.toContain('tried');
});

/** The autopilot's play of the game's first mission, as a script. */
async function missionScript(name) {
  const game = await play(`${name} campaign 1 --save s.json`);
  await game.type('oo');
  for (let move = 0; move < 60 && !game.shows('next mission'); move++) await game.wait(130);
  return JSON.parse(game.files.read('s.json')).commands.join('\n');
}

it.each(['lunar', 'dispersal'])('%s keeps no stars for a scripted mission that is resumed on screen', async (name) => {
  const files = new MemoryFiles();
  const script = await missionScript(name);
  expect((await run(`${name} campaign 1 --save s.json --json`, script, files)).json.stars).toBeGreaterThan(0);
  await (await play(`${name} resume s.json`, { files })).sees('earns no stars');
  expect((await run(`${name} campaign --json`, '', files)).json.missions[0].stars).toBe(0);
});
