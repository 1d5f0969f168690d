import { expect, it } from 'vitest';
import { play } from '../support/screen.js';

async function start(flags = '') {
  const game = await play(`dispersal --level 2 --seed 7 --initials ADA${flags}`);
  return game.sees('Moves left');
}

it('gives 30 seconds a satellite, warns near the end, and ends the game with the score it has', async () => {
  const game = await start();
  await game.type('n', 'Time 1:00');
  await game.wait(59_999, 'HURRY! 0:01');
  await game.wait(1, 'Time is up');
  expect(game.text).not.toContain('undo');
  expect((await game.run('dispersal scores --json')).json.top).toMatchObject([
    { initials: 'ADA', moves: 1, marks: [] },
  ]);
});

it.each(['p', '?'])('stops, with the map covered, after %s', async (key) => {
  const game = await start();
  await game.wait(5000);
  await game.type(key);
  await game.wait(600_000);
  expect(game.text).not.toContain('(1)');
  await game.type('\r', /Time 0:55[\s\S]*\(1\)/);
});

it('stops while out of sight, and takes no notice of the date', async () => {
  const game = await start();
  game.setVisible(false);
  await game.wait(600_000);
  game.setVisible(true);
  game.clock.today = new Date(2030, 0, 1);
  await game.wait(1000, 'Time 0:59');
});

it('has no clock and no tick under --no-timer', async () => {
  const game = await start(' --no-timer');
  expect(game.clock.timers.size).toBe(0);
  expect(game.text).not.toContain('Time');
});

it.each([
  ['', true],
  [' --no-timer', false],
])('tells of the clock in the story and the help only when there is one (%s)', async (flags, isTimed) => {
  const game = await play(`dispersal --seed 7 --initials ADA${flags}`);
  await game.type('\r', 'The story');
  expect(game.text.includes('30 seconds')).toBe(isTimed);
  await game.type('\r\r\r', 'Moves left');
  await game.type('?', 'Red ground');
  expect(game.text.includes('30 seconds')).toBe(isTimed);
});
