import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { PACKAGE_ROOT } from '../../src/node/files.js';
import { binOf, SMALL, write } from '../support/cli.js';
import { Pty } from '../support/pty.js';

const FROM_SOURCE = [
  '--import',
  pathToFileURL(join(PACKAGE_ROOT, 'scripts/dev.js')).href,
  join(PACKAGE_ROOT, 'src/cli/bundles/grading.ts'),
];
const env = { COLORTERM: 'truecolor' };
const NAME = `月e\u0301👍${'long'.repeat(20)}.txt`;

function cellsOf({ cells }) {
  const describe = (cell) =>
    `${cell.getChars()} ${cell.getBgColor()} ${cell.getChars().trim() && `${cell.getFgColor()} ${cell.isBold()}`}`;
  return cells.map(describe);
}

it.each([
  [
    'dispersal --seed 1 --no-timer --view polar',
    [
      ['', 'Team'],
      ['\r', 'The story'],
      ['\r月É\r', 'Be the first'],
      ['\r18\rn', 'went'],
      ['?', 'Rules'],
    ],
  ],
  [
    `lunar play ${NAME} --fog --rovers 2`,
    [
      ['', 'hidden until'],
      ['0 0\r1 0\rd', 'Drove'],
      ['?', 'Rules'],
    ],
  ],
])('draws the same cells with the fast paths of the bundle as with stock Ink (%#)', async (command, steps) => {
  write({ [NAME]: SMALL });
  const programs = [[binOf('perilune')], FROM_SOURCE];
  const [bundled, stock] = programs.map(
    (program) => new Pty(process.execPath, [...program, ...command.split(' ')], { env }),
  );
  for (const [keys, shown] of steps) {
    await Promise.all([bundled, stock].map((pty) => pty.type(keys, shown)));
    // The globe of the splash is turning.
    if (shown !== 'Team') expect(cellsOf(bundled)).toEqual(cellsOf(stock));
  }
});
