import { expect, it } from 'vitest';
import { play } from '../support/screen.js';

const open = (...rows) => play('lunar b.txt', { files: { 'b.txt': `${rows.join('\n')}\n` } });

it("shows an alien's sight and its next cell among the dashes of rough ground", async () => {
  await (await open('A---F    ', '         ', '         ', '@       $')).sees(/A►-\?--:--:-:F:/);
});

it('leaves rock as it is where an alien will fly', async () => {
  await (await open('AX       ', '         ', '         ', '        @', '$        ')).sees(/A►XXX : /);
});

it('keeps the dashes of rough ground under a sketch', async () => {
  await (await open('@--  $')).type('xddd', '[@]-→--→-[+]');
});

it('shows two aliens on one cell as two', async () => {
  const game = await open('   A A   ', 'XXXXXXXXX', '@       $').then((opened) => opened.sees('WASD'));
  await game.type('d', 'A+A');
});

it.each([9, 18, 30])('keeps a map of %i rows in place when the notice takes two lines', async (rows) => {
  const game = await open(
    'fuel: 4',
    'F'.padEnd(15, 'X'),
    `${'@'.padEnd(8)}$`.padEnd(15),
    ...Array(rows - 2).fill('-'.repeat(15)),
  );
  const frameOf = ({ text }) =>
    text
      .split('\n')
      .slice(1, 21)
      .map((line) => line.slice(0, 48).replace(/[^╭╰│]/g, ''));
  const before = frameOf(await game.type('h', 'fetch the fuel'));
  expect(frameOf(await game.type('h', 'starts from its end'))).toEqual(before);
});

it('names only the hazards that the game has in its review', async () => {
  const game = await open('$    A      @');
  await game.type('aaaa', 'Play again?');
  expect((await game.type('r', 'the alien cut off')).text).not.toContain('meteors');
});

it('labels the chart of a perfect game', async () => {
  const game = await play('lunar b.txt --initials ABC', { files: { 'b.txt': '@  $\n' } });
  await game.type('ddd', 'Play again?');
  await game.type('r', /100% after every move[\s\S]*moves 0 to 3/);
});
