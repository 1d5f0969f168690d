import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { shippedBoards } from '../../../src/games/lunar/start.js';
import { diskFiles, PACKAGE_ROOT } from '../../../src/node/files.js';
import { run, write } from '../../support/cli.js';

const CLEAN = readFileSync(join(PACKAGE_ROOT, 'boards/grid.txt'), 'utf8');
const ROWS = CLEAN.split('\n').slice(0, -1);
const withRow = (index, text) => `${ROWS.with(index, text).join('\n')}\n`;
const stripped = (text) => text.replace(/ +$/gm, '');

function check(content, ...flags) {
  write({ 'b.txt': content });
  return run(['lunar', 'check', 'b.txt', '--json', ...flags]);
}

describe('board files that read like the clean one', () => {
  it.each([
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['no last line end', CLEAN.slice(0, -1)],
    ['Ctrl-Z', `${CLEAN}\x1a`],
    ['a byte-order mark', `\ufeff${CLEAN}`],
    ['UTF-16LE', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(CLEAN.replaceAll('-', '\x96').replaceAll(' ', '\xa0'), 'latin1')],
    ['lower case and minus signs', CLEAN.toLowerCase().replaceAll('-', '\u2212')],
    ['empty lines around', `\n\n${CLEAN}\n\n`],
    ['a stray line of spaces', `${CLEAN}   \n`],
    ['double spacing', CLEAN.replaceAll('\n', '\r\r\n'), /empty lines/],
    ['a title', `Sea of Tranquility\n# version 2\n\n${CLEAN}`, /2 lines of text/],
    ['white space past column 40', CLEAN.replaceAll('\n', ' \t\n'), /past column 40/],
    ['one line', ROWS.join(''), /600 cells/],
  ])('%s', async (_, content, note = /^$/) => {
    const { json, err } = await check(content, '--classic');
    expect(json).toMatchObject({ rows: 15, cols: 40, cells: ROWS });
    expect(err).toMatch(note);
  });

  it.each([0, 6, 14])('with --pad, when row %i lost all its spaces', async (index) => {
    const blank = ' '.repeat(40);
    expect((await check(stripped(withRow(index, blank)), '--pad')).json.cells).toEqual(ROWS.with(index, blank));
  });
});

describe('board files that are refused', () => {
  it.each([
    ['an unknown character', withRow(4, `   %${ROWS[4].slice(4)}`), /b\.txt, line 5, column 4: found "%"/],
    ['a flawed first row, which is no title', withRow(0, `#${ROWS[0].slice(1)}`), /line 1, column 1/],
    ['an escape', withRow(1, `\x1b${ROWS[1].slice(1)}`), /found "\\u001b"/],
    ['a long row', withRow(6, `${ROWS[6]}X`), /line 7, column 41: .*41 cells, expected 40/],
    ['a short row', withRow(2, ROWS[2].slice(0, 37)), /line 3, column 38: .*trailing spaces: --pad/],
    ['an empty line in the grid', withRow(7, ''), /line 8.*--pad/],
    ['no target', CLEAN.replace('$', ' '), /no target/],
    ['nothing', '\n\n', /empty/],
    ['binary', Buffer.from([0x89, 0x50, 0, 1]), /binary/],
    ['1001 rows', '$\n'.repeat(1001), /at most 1000 rows/],
    ['1001 columns', '$'.repeat(1001), /1000 columns/],
    ['over 8 MB', ' '.repeat(2 ** 23 + 1), /at most 8 MB/],
  ])('%s', async (_, content, message) => {
    expect(await check(content)).toMatchObject({ status: 2, out: '', err: expect.stringMatching(message) });
  });

  it('by --classic, for their size or a repair kit', async () => {
    expect((await check('$ \n', '--classic')).err).toMatch(/1x2.*15x40/);
    expect((await check(CLEAN.replace('F', 'R'), '--classic')).err).toMatch(/found "R"/);
  });
});

describe('shipped boards', () => {
  it.each(shippedBoards(diskFiles))('%s is found from any folder, with a note', async (name) => {
    expect(await run(['lunar', 'play', name])).toMatchObject({ status: 0, err: expect.stringContaining('shipped') });
  });

  it('give way to a local file', async () => {
    write({ 'boards/grid.txt': ' $\n' });
    expect((await run('lunar check boards/grid.txt --json')).json.cells).toEqual([' $']);
  });
});
