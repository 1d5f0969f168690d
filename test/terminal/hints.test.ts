import { expect, it } from 'vitest';
import { play } from '../support/screen.js';

const row = (text) => ({ files: { 'b.txt': `${text}\n` } });

it('shows what a site is worth, hints, and warns before a game becomes practice', async () => {
  const game = await play('lunar b.txt', row(`${' '.repeat(9)}$`));
  await game.wait(100, /Par +7 [\s\S]*Worth +70 points/);
  await game.type('h', 'land at (0, 0)');
  await game.type('\rh', 'drive right 9. The shortest win takes 9 more moves');
  await game.type('dh', 'drive right 8. The shortest win takes 8 more moves');
  await game.type('dh', 'makes this game practice');
  await game.type('xo', 'The autopilot makes');
  await game.type('o');
  await game.wait(2000, /Score \(practice\) +90/);
  expect((await game.run('lunar scores b.txt --json')).json.top).toEqual([]);
});

it('says when the game can no longer be won', async () => {
  const game = await play('lunar b.txt --from 0,1', row(`${' '.repeat(51)}$`));
  await game.wait(100, 'of par 50');
  await game.type('ah', 'can no longer be won');
});

it('stops the autopilot at any key', async () => {
  const game = await play('lunar b.txt --from 0,0', row(`${'F'.repeat(90)}$`));
  await game.type('oo');
  await game.wait(400, /Moves +3[\s\S]*stop the autopilot/);
  await game.type('w', 'WASD drive');
  await game.wait(2000, /Moves +3/);
});
