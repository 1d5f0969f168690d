import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fingerprint } from '../../../src/core/random.js';
import { formatBoard, parseBoard } from '../../../src/games/lunar/rules/board.js';
import { generateBoard } from '../../../src/games/lunar/rules/generator.js';
import { countTerrain } from '../../../src/games/lunar/rules/terrain.js';
import { run } from '../../support/cli.js';

const side = fc.oneof(fc.integer({ min: 10, max: 70 }), fc.constantFrom(10, 15, 41));
const size = fc.oneof(
  { arbitrary: fc.record({ rows: side, cols: side }), weight: 30 },
  fc.constant({ rows: 10, cols: 1000 }),
);

it('keeps its mix, has one target that most cells reach, and reads back unchanged', () => {
  fc.assert(
    fc.property(fc.string(), size, (seed, { rows, cols }) => {
      const board = generateBoard(seed, { rows, cols });
      const count = (cell) => board.cells.join('').split(cell).length - 1;
      for (const [cell, share] of [
        [' ', 0.4],
        ['-', 0.3],
        ['X', 0.2],
        ['F', 0.1],
      ])
        expect(Math.abs(count(cell) / rows / cols - share)).toBeLessThan(0.03);

      expect([count('$'), countTerrain(board.cells).connected > 0.5]).toEqual([1, true]);
      expect(parseBoard(formatBoard(board)).value.cells).toEqual(board.cells);
    }),
  );
});

it('draws terrain, not noise: most rock has rock to its right', () => {
  const flat = generateBoard('7', { rows: 100, cols: 100 }).cells.join('\n');
  expect(flat.match(/X(?=X)/g).length / flat.match(/X/g).length).toBeGreaterThan(0.5);
});

it('names one board for ever', async () => {
  const boards = [generateBoard('1'), generateBoard('week-3'), generateBoard('7', { rows: 150, cols: 400 })];
  expect(boards.map((board) => fingerprint(formatBoard(board))).join(' ')).toMatchInlineSnapshot(
    `"acbdbad1a16ce250 a19e6bcbdde9b171 c22adc252a9f05d0"`,
  );
  expect((await run('lunar generate --seed 1')).out.split('\n')[0]).toBe(' FFXXF   -XXF-----       F FF     -XXXX ');
});
