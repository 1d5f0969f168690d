import { describe, expect, it } from 'vitest';
import { Camera } from '../../src/games/lunar/drawing/camera.js';
import { routeArrows } from '../../src/games/lunar/rules/geometry.js';
import { lunar } from '../../src/games/lunar/rules/rules.js';
import { paintTextMap } from '../../src/games/lunar/terminal/character-map.js';
import { Canvas, Grid } from '../../src/terminal/canvas.js';
import { KEY } from '../support/emulator.js';
import { play } from '../support/screen.js';

const GRID = 'lunar play boards/grid.txt --from 8,1';
const BACKSPACE = '\x7f';
const SHIFT_RIGHT = '\x1b[1;2C';
const UNMOVED = /Moves +0/;

/** A board of the standard size, so that a cell is one column wide, with these rows at its top. */
function onBoard(rows, flags) {
  const board = Array.from({ length: 15 }, (_, row) => (rows[row] ?? (row === 14 ? '$' : '')).padEnd(40));
  return play(`lunar play big.txt ${flags}`, { files: { 'big.txt': `${board.join('\n')}\n` }, colourLevel: 0 });
}

describe('the pencil', () => {
  it('sketches without driving, erases, and drives with Enter', async () => {
    const game = await play(GRID);
    await game.type(`xdddddw${KEY.right}`, /Fuel, damage +86, 16[\s\S]*Ends at +\(7, 7\)/);
    await (await game.wait(2000, UNMOVED)).matches('lunar-pencil');
    await game.type(`a${BACKSPACE}`, /Fuel, damage +90, 0/);
    await game.type('\r', /Position +\(8, 6\)[\s\S]*Moves +5[\s\S]*Ahead/);
  });

  it.each(['x', '\x1b'])('is put away by %j, with the rover where it was', async (key) => {
    const game = await (await play(GRID)).type('xdd', '@→+');
    await (await game.type(key, 'Ahead')).sees(UNMOVED);
  });

  it('steps back out of a dead end with its fuel, and counts that once', async () => {
    const game = await onBoard([`${' '.repeat(20)}F`], '--from 0,0');
    await game.type(`x${'d'.repeat(20)}a`, /Fuel, damage +85, 0/);
    await game.type(' ', /Fuel, damage +83, 0[\s\S]*Moves +22/);
  });

  it('marks where a sketch fails, and drives it only after a warning', async () => {
    const game = await onBoard(['   X'], '--from 0,0');
    await game.type('xddddd', /@→→\*[\s\S]*Fails at +\(0, 3\)[\s\S]*crashes into rock/);
    await (await game.type('\r', 'Enter again drives it')).sees(UNMOVED);
    await game.type('\r', 'Crashed');
  });

  it('draws to a click, and cuts back to one', async () => {
    const game = await onBoard(['', '', '     F'], '--from 0,0');
    await game.type('x');
    await game.click('F  ', /Ends at +\(2, 5\)/);
    await game.click('→→↓', /Ends at +\(0, 3\)/);
  });

  it('stops at fog, and says what it cannot know', async () => {
    const game = await play(`${GRID} --fog`);
    await game.type('xddddd', /Ends at +\(8, 4\)[\s\S]*Unsure: fog[\s\S]*stops at the fog/);
    await game.type('\r', /Position +\(8, 4\)/);
  });

  it('stops a drive when a meteor is marked on the way, and keeps the rest', async () => {
    const game = await onBoard([], '--from 7,7 --dynamic --seed 1');
    await game.type(`xd${' '.repeat(30)}`, 'Unsure: meteors');
    await game.type('\r', /Damage +0[\s\S]*Fails at +\(7, 8\)[\s\S]*Stopped: a new danger/);
  });

  it('starts afresh after an undo or a switch of rover', async () => {
    const game = await play(`${GRID} --rovers 2`);
    await game.type('7 2\rddxdd', /Ends at +\(8, 5\)/);
    await game.type('uu', /Ends at +\(8, 3\)/);
    await game.type('uu', /Ends at +\(8, 2\)/);
    await game.type('dd\t', /Ends at +\(7, 2\)/);
  });

  it('ends where another rover is lost, since that changes which one drives', async () => {
    const game = await onBoard(['A'], '--from 9,9 --rovers 2');
    await game.type('0 2\rxddddd', /Moves +2[\s\S]*It loses rover 2/);
  });
});

describe('the map', () => {
  it("marks an alien's next cell, and each one where that depends on the move", async () => {
    const game = await onBoard(['', '', '  A', '', '', '', '', '', '', '  A'], '--from 4,3');
    expect(game.text).toMatch(/2│::►\?[\s\S]*3│ {2}\? [\s\S]*9│::►×/);
  });

  it('dots what one or two aliens can see, and nothing of what three can', async () => {
    expect((await onBoard(['', '', '      A'], '--from 9,20')).text).toMatch(/1│ {6}: [\s\S]*2│ {2}::::►×::: /);
    expect((await onBoard(['', '', '      A', 'A', 'A'], '--from 9,20')).text).toMatch(/2│ {6}►× /);
  });

  it("shows a meteor's count in a single column", async () => {
    const game = await onBoard([], '--from 7,20 --dynamic --seed 1');
    const counts = () => game.lines.slice(4, 19).flatMap((line) => line.slice(5, 45).match(/\d/g) ?? []);
    await game.type('d');
    expect(counts()).toEqual(['3']);
    await game.type('d');
    expect(counts()).toContain('2');
  });

  it('keeps the trail under fog', async () => {
    await (await play(`${GRID} --fog`)).type('d'.repeat(10), `:${'·'.repeat(10)}@`);
  });

  it('keeps the trail under the best route, which shows where it turns off', () => {
    const from = { row: 0, col: 0 };
    const start = lunar.start({ board: { name: 'b', cells: ['      ', '   $  '] }, from });
    const state = [...'ddddd'].reduce(
      (now, direction) => lunar.step(now, { kind: 'drive', direction }).value.state,
      start,
    );
    const grid = new Grid(10, 5);
    paintTextMap(new Canvas(grid), { view: lunar.view(state), arrows: routeArrows(from, 'ddds') }, new Camera());
    expect(grid.chars.slice(2 * grid.width, 3 * grid.width).join('')).toContain('·→·↓·@');
  });

  it('zooms from 7 columns out to the whole board', async () => {
    const game = await play(`${GRID} --graphics pixel`);
    expect(game.text).toMatch(/ 20 [\s\S]* 0│[\s\S]*Board 15x40[\s\S]*14│/);
    await game.type('-', / 35\b[\s\S]* 0│[\s\S]*14│/);
    expect(game.text).not.toContain('Board 15x40');
    await game.type('++++');
    expect(game.lines[2].slice(0, 48).match(/\d+/g)).toHaveLength(7);
  });

  it('pans away from the rover, until it moves', async () => {
    const game = await play(`${GRID} --graphics pixel`);
    await game.type(SHIFT_RIGHT.repeat(3), / 35\b/);
    expect(game.text).not.toContain('@@');
    await game.type('d', '@@');
  });

  it('has a legend in sprites for the pixel view', async () => {
    const game = await play('lunar play boards/grid.txt --graphics pixel');
    await (await game.type('+', /▀.* repair kit/)).matches('lunar-pixel-landing');
    game.resize(80, 40);
    expect((await game.sees(/▀.* impassable/)).text).not.toContain('XXX');
  });

  it.each([
    'daily',
    'campaign 1',
    'play boards/grid.txt',
    'play boards/grid.txt --graphics pixel --from 8,1',
    'play boards/grid.txt --fog --aliens 2 --dynamic --rovers 4 --seed 1',
    'play --random --size 100x200 --seed 1',
  ])('gives the costs on the first screen of %s', async (command) => {
    const game = await play(`lunar ${command}`);
    await game.sees(/-2 fuel[\s\S]*\+8 damage[\s\S]*\+25, a free move[\s\S]*Lose: fuel 0, damage 100/);
    if (game.shows('Row, column')) await game.sees('Far sites are worth more');
  });

  it('has help that fits with every option on', async () => {
    const game = await play(`${GRID} --fog --aliens 2 --dynamic --rovers 2 --seed 1`);
    await game.type(
      '7 2\re?',
      /╭─ Rules[\s\S]*alien's next cell[\s\S]*meteor strikes[\s\S]*moves count[\s\S]*╯\n Undo/,
    );
  });
});
