import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Remembered, settingsFile } from '../../src/storage/settings.js';
import { fixture } from '../support/cli.js';
import { MemoryFiles } from '../support/memory-files.js';
import { play } from '../support/screen.js';

it.each([
  [1, { images: true }],
  [2, { images: true, initials: 'ABC' }],
])('opens a settings file of version %i', async (version, choices) => {
  const files = new MemoryFiles({ 'data/settings.json': readFileSync(fixture(`settings-v${version}.json`), 'utf8') });
  expect(await settingsFile(files, 'data').read()).toEqual({ data: { choices }, isOnDisk: true });
});

it('keeps the choices of two games that run at once, and ignores a value that it does not know', async () => {
  const file = settingsFile(new MemoryFiles({}), 'data');
  const open = () => Remembered.read(file, () => undefined);
  const [first, second] = [await open(), await open()];
  first.remember('view', 'polar');
  first.remember('view', 'globe');
  second.remember('rings', false);
  await expect.poll(async () => (await file.read()).data.choices).toEqual({ view: 'globe', rings: false });
  const later = await open();
  expect([later.oneOf('view', ['globe']), later.oneOf('view', ['flat']), later.isOn('rings')]).toEqual([
    'globe',
    undefined,
    false,
  ]);
});

it.each(['lunar', 'dispersal daily'])('%s tells the player of damaged settings, and keeps them', async (command) => {
  const game = await play(command, { files: { 'data/settings.json': '{"images": tr' } });
  await game.sees('The setting file was damaged');
  expect(game.files.read('data/settings.json.damaged-1')).toBe('{"images": tr');
});

it('tells of damaged settings that it meets only when the player changes one', async () => {
  const game = await play('lunar --graphics text', { kind: 'kitty' });
  game.files.write('data/settings.json', '{');
  await game.type('g', 'The setting file was damaged');
});
