import { describe, expect, it } from 'vitest';
import { KEY } from '../support/emulator.js';
import { play } from '../support/screen.js';

describe.each([{ colourLevel: 0 }, { colourLevel: 1 }, { unicode: false }])('with %j', (capabilities) => {
  const expectAsAsked = ({ raw }) => {
    if (capabilities.colourLevel === 0) expect(raw).not.toMatch(/\[(\d+;)*(3|4|9|10)\d[;m]/);
    if (capabilities.colourLevel === 1) expect(raw).not.toMatch(/[34]8;[25];/);
    if (capabilities.unicode === false) expect(raw).not.toMatch(/[^\0-\x7f]/);
  };

  it('Lunar Rover is won with arrows and Enter', async () => {
    const game = await play('lunar play b.txt', capabilities);
    await game.type(`${KEY.up}\r${KEY.right.repeat(3)}`);
    await game.wait(1000, 'Your initials');
    expectAsAsked(await game.type(`${KEY.up}\r`, /1 +A +30/));
  });

  it('Personal Space is finished with arrows, Tab and Enter', async () => {
    const game = await play('dispersal', capabilities);
    expectAsAsked(
      await game.type(`\r\r${KEY.up}\r\r\r${`${KEY.up}\t${KEY.left}`.repeat(25)}`, /1 +A +[\d,]+ +level 4/),
    );
  });
});

it('paints the background of every cell, so a light terminal reads as a dark one does', async () => {
  const { cells } = await play('lunar play b.txt');
  expect(cells.filter((cell) => cell.isBgDefault() || (cell.getChars().trim() && cell.isFgDefault()))).toEqual([]);
});
