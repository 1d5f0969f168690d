import { describe, expect, it, vi } from 'vitest';
import { hasBash, pathWithBins } from '../support/cli.js';
import { kittyImages, windowOf } from '../support/pictures.js';
import { Pty } from '../support/pty.js';

const GAME = 'lunar play boards/grid.txt --from 8,1 --graphics image';

async function withImages(game) {
  await vi.waitUntil(() => kittyImages(game.raw).length > 0, { timeout: 20_000 });
  return game;
}

describe.skipIf(process.platform === 'win32')('in a real terminal', () => {
  it.each([
    ['q', (game) => game.send('qy')],
    ['Ctrl-C', (game) => game.send('\x03')],
    ['SIGTERM', (game) => game.child.kill('SIGTERM')],
  ])('images are gone after %s', async (_, leave) => {
    const game = await withImages(Pty.game(GAME, { kind: 'kitty' }));
    leave(game);
    await game.exit();
    expect(kittyImages(game.raw)).toEqual([]);
  });

  it.skipIf(!hasBash)('images are gone on Ctrl-Z, and back after fg', async () => {
    const shell = new Pty('bash', ['--norc', '-i'], { kind: 'kitty', env: { PATH: pathWithBins() } });
    shell.send(`${GAME}\r`);
    await (await withImages(shell)).type('d\x1a', 'Stopped');
    expect(kittyImages(shell.raw)).toEqual([]);
    await shell.type('fg\r', 'Drove right');
    await withImages(shell);
  });

  it('a terminal that names itself gets images with no flag, and no key or answer is misread', async () => {
    const game = Pty.game('lunar play boards/grid.txt --from 8,1', { kind: 'kitty named kitty(0.26.5)' });
    await (await game.sees('q quit')).type('ddd', /Moves +3 of/);
    await withImages(game);
    await game.sees(/Position +\(8, 4\)/);
  });

  it('the built game has the Earth in its image', async () => {
    const game = await withImages(Pty.game('dispersal --level 3 --seed 1', { kind: 'kitty named kitty(0.26.5)' }));
    await game.sees('q quit');
    expect(new Set(windowOf(kittyImages(game.raw)).pixels).size).toBeGreaterThan(2000);
  });

  it('NO_COLOR keeps such a terminal to text', async () => {
    const options = { kind: 'kitty named kitty(0.26.5)', env: { NO_COLOR: '1' } };
    const game = await Pty.game('lunar play boards/grid.txt --from 8,1', options).sees('q quit');
    await vi.waitUntil(() => game.raw.includes('\x1b[>0q'), { timeout: 20_000 });
    await game.type('d', 'Drove right');
    expect(game.raw).not.toContain('a=T');
  });

  it('asks tmux only what it answers itself, though the environment does not name it', async () => {
    const game = await Pty.game(GAME, { kind: 'tmux' }).sees('neither kitty nor sixel');
    expect(game.raw).not.toMatch(/\x1b_G|\x1bP|\x1b\[>/);
  });

  it.each(['lunar', 'lunar stats', 'dispersal campaign', 'dispersal daily', 'dispersal campaign 7'])(
    '%s mends a window that shrank and grew back unnoticed, and hands it back on a signal',
    async (command) => {
      const game = await Pty.game(command, { cols: 100, rows: 30 }).sees('q quit');
      // Node hears of the two changes as one, and finds the size that it knew.
      game.receive('\x1b[2J');
      await game.parsed();
      game.child.kill('SIGWINCH');
      await game.sees('q quit');
      game.child.kill('SIGTERM');
      await game.exit();
      expect(game.screen.buffer.active.type).toBe('normal');
    },
  );
});
