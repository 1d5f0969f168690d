import { beforeEach, expect, it } from 'vitest';
import { run, SMALL, write } from '../support/cli.js';
import { Pty } from '../support/pty.js';

const CODES = {
  none: /^(?![\s\S]*[[;][349]\d[;m])/,
  basic: /^(?![\s\S]*38;[25];)[\s\S]*[[;][39]\d[;m]/,
  indexed: /^(?![\s\S]*8;2;\d+;\d+;\d+)[\s\S]*38;5;/,
  full: /38;2;/,
};

beforeEach(() => write({ 'b.txt': SMALL }));

it.each([
  [{ TERM: 'foot' }, 'basic'],
  [{ TERM: 'screen-256color-bce' }, 'indexed'],
  [{ TERM: 'xterm-ghostty' }, 'full'],
  [{ FORCE_COLOR: '1' }, 'indexed'],
  [{ TERM: 'xterm', FORCE_COLOR: '3' }, 'full'],
  [{ FORCE_COLOR: '0' }, 'none'],
  [{ TERM: 'screen', COLORTERM: 'truecolor' }, 'basic'],
  [{ TERM: 'screen', COLORTERM: 'truecolor', TMUX: 'yes' }, 'full'],
])('with %j the colours are %s', async (env, kind) => {
  expect((await Pty.game('lunar play b.txt', { env }).sees('Landing site')).raw).toMatch(CODES[kind]);
});

it('keeps the wheel from driving, marks pastes, and wipes its frame before it leaves', async () => {
  const game = await Pty.game('lunar play b.txt --from 0,0').sees('Fuel');
  expect([game.raw.includes('\x1b[?1007l'), game.screen.modes.bracketedPasteMode]).toEqual([true, true]);
  await (await game.type('\x03')).exit();
  expect(game.raw).toMatch(/\x1b\[H\x1b\[J.*\x1b\[\?2004l.*\x1b\[\?1049l/);
});

it('hands the wheel back switched on where its mode cannot be restored', async () => {
  const game = await Pty.game('lunar play b.txt').sees('Landing site');
  await (await game.type('\x03')).exit();
  expect(game.raw.match(/(?<=\x1b\[\?1007)./g)).toEqual(['s', 'l', 'h', 'r']);
});

it('speaks line by line to a screen reader', async () => {
  const game = await Pty.game('lunar play b.txt', { env: { INK_SCREEN_READER: 'true' } }).sees(
    'The target is at row 0, column 5',
  );
  await game.type(
    '1 2\r',
    /Up: rough ground\.\nLeft: rough ground\.\nDown: safe ground\.\nRight: impassable rock\.\nThe target is 1 up and 3 right/,
  );
  expect(game.text).not.toContain('+--');
});

it('says where the satellites are under --plain', async () => {
  expect((await run('dispersal --start 10,20;-30,-40 --plain')).out).toContain(
    'Satellite 2 is at 30 south, 40 west.\nSatellite 1 has most room',
  );
});
