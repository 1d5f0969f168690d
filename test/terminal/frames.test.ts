// Every screen at 80x24, whole. The frames are in test/ui/frames.
import { describe, expect, it } from 'vitest';
import { DISPERSAL_CARD } from '../../src/games/dispersal/terminal/title.js';
import { readCampaign } from '../../src/games/lunar/start.js';
import { LUNAR_CARD } from '../../src/games/lunar/terminal/title.js';
import { diskFiles } from '../../src/node/files.js';
import { Host } from '../../src/terminal/host.js';
import { pickGame } from '../../src/terminal/screens/picker.js';
import { fixture } from '../support/cli.js';
import { KEY } from '../support/emulator.js';
import { routeAtPar } from '../support/missions.js';
import { Played, play } from '../support/screen.js';

const GRID = 'lunar play boards/grid.txt';
/** Long enough for par to be known, and for every short animation. */
const SETTLED_MS = 2000;

it('the picker', async () => {
  const game = await play('perilune');
  await game.matches('picker');
  await game.type(`${KEY.right}\r`, 'Even satellites need room');
});

it('a window that is too small, where only q works', async () => {
  const game = await play(`${GRID} --from 8,1`);
  game.resize(60, 10);
  await (await game.type('d')).matches('too-small');
  game.resize(80, 24);
  await game.sees(/Moves +0/);
  game.resize(60, 10);
  expect((await game.type('q')).status).toBe(0);
});

describe('Lunar Rover', () => {
  it('from the title to the top 5', async () => {
    const game = await play('lunar');
    await game.matches('lunar-title');
    await (await game.type('b')).matches('lunar-boards');
    await (await (await game.type('\r')).wait(SETTLED_MS)).matches('lunar-landing');
    await (await game.type('8 1\rdddddddddddd')).matches('lunar-driving');
    await (await game.type('h')).matches('lunar-hint');
    await (await game.type('?')).matches('lunar-help');
    await (await game.type('xp')).matches('pause');
    await (await game.type('xq')).matches('leave-question');
    const { route } = (await game.run('lunar solve boards/grid.txt --from 8,13 --json')).json;
    await (await (await game.type(`x${route}`)).wait(400)).matches('lunar-initials');
    await (await game.wait(SETTLED_MS)).type('ab\r');
    await game.matches('lunar-won');
  });

  it.each([
    ['crashed', 'b.txt --from 1,2', 'd'],
    ['off-board', 'b.txt --from 0,0', 'w'],
    ['destroyed', 'b.txt --from 1,0', 'da'.repeat(8)],
    ['out-of-fuel', 'b.txt --from 2,0', 'da'.repeat(26)],
    ['caught', 'alien.txt --from 0,0', 'd'],
  ])('ends as %s, where more moves do nothing', async (outcome, flags, keys) => {
    const game = await play(`lunar ${flags}`, { files: { 'alien.txt': '  A  $\n' } });
    await (await game.type(`${keys}nsd`)).matches(`lunar-${outcome}`);
  });

  it.each([
    ['lunar-fog', `${GRID} --fog --aliens 8 --dynamic --rovers 2 --seed 5`, '8 1\r7 2\rddd'],
    ['lunar-pixel', `${GRID} --from 8,1 --graphics pixel`, 'ddd'],
    ['lunar-ascii', `${GRID} --from 8,1 --ascii`, 'ddd'],
    ['lunar-large', 'lunar play --size 100x200 --seed 1', '\r'],
    ['lunar-bad-board', 'lunar play short.txt', ''],
  ])('%s', async (name, command, keys) => {
    const game = await play(command, { files: { 'short.txt': '  $\n-\n---\n' } });
    await (await (await game.type(keys)).wait(SETTLED_MS)).matches(name);
  });

  it('the campaign, a mission and its stars', async () => {
    const game = await play('lunar campaign');
    await game.matches('lunar-campaign');
    await (await game.type('\r')).matches('lunar-mission');
    const { route } = routeAtPar(readCampaign(diskFiles)[0].start());
    await (await game.type(route)).matches('lunar-mission-won');
  });
});

describe('Personal Space', () => {
  it('from the splash to the top 5', async () => {
    const game = await play('dispersal --seed 7');
    await (await game.wait(100)).matches('dispersal-splash');
    await (await game.type('\r')).matches('dispersal-story');
    await (await game.type('\réva')).matches('dispersal-initials');
    await (await game.type('\r')).matches('dispersal-scores');
    await (await game.type('\r5')).matches('dispersal-level');
    await (await game.type('\r5wwww')).matches('dispersal-mercator');
    await (await game.type('h')).matches('dispersal-hint');
    await (await game.type('?')).matches('dispersal-help');
    await (await game.type('xv')).matches('dispersal-polar');
    await (await (await game.type('v')).wait(SETTLED_MS)).matches('dispersal-globe');
    await (await game.type('ns'.repeat(23))).matches('dispersal-result');
  });

  it('a replay', async () => {
    const game = await play(`dispersal replay ${fixture('dispersal-save-v1.json')}`);
    await (await game.wait(1000)).matches('dispersal-replay');
  });
});

it('a picker with more cards than fit', async () => {
  const game = new Played();
  const host = new Host(game.terminal, game.clock);
  host.run(() => pickGame(host, [LUNAR_CARD, DISPERSAL_CARD, { ...LUNAR_CARD, title: 'A third game' }]));
  await (await game.type(KEY.left)).matches('picker-scrolled');
});
