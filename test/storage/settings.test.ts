import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { settingsFile } from '../../src/storage/store.js';
import { fixture } from '../support/cli.js';
import { MemoryFiles } from '../support/memory-files.js';
import { play } from '../support/screen.js';

it('opens a settings file of version 1', async () => {
  const files = new MemoryFiles({ 'data/settings.json': readFileSync(fixture('settings-v1.json'), 'utf8') });
  expect(await settingsFile(files, 'data').read()).toEqual({ data: { images: true }, isOnDisk: true });
});

it.each(['lunar', 'dispersal daily'])('%s tells the player of damaged settings, and keeps them', async (command) => {
  const game = await play(command, { files: { 'data/settings.json': '{"images": tr' } });
  await game.sees('The setting file was damaged');
  expect(game.files.read('data/settings.json.damaged-1')).toBe('{"images": tr');
});

it('tells of damaged settings that it meets only when the player changes one', async () => {
  const game = await play('lunar --graphics text', { kind: 'kitty', files: { 'data/settings.json': '{' } });
  await game.type('g', 'The setting file was damaged');
});
