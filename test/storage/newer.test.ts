import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Store } from '../../src/storage/store.js';
import { fixture, run, SMALL } from '../support/cli.js';
import { drive, LUNAR_SAVE_SCHEMA } from '../support/games.js';
import { testMachine } from '../support/machine.js';
import { MemoryFiles } from '../support/memory-files.js';
import { play } from '../support/screen.js';

const sampleOf = (name) => readFileSync(fixture(name), 'utf8');
const changed = (name, fields) => JSON.stringify({ ...JSON.parse(sampleOf(name)), ...fields }, null, 1);
const NEWER_SAVE = changed('lunar-save-v1.json', { version: 99 });
const NEWER_AUTOSAVE = sampleOf('lunar-autosave-v1.jsonl').replace('"version":1', '"version":99');

it.each([
  ['a newer save', NEWER_SAVE],
  ['a save by newer rules', changed('lunar-save-v1.json', { rules: 99 })],
  ['a newer autosave', NEWER_AUTOSAVE],
  ["the other game's save", sampleOf('dispersal-save-v1.json')],
  ['notes that name the format', 'A perilune-save is JSON.'],
])('--save sets aside %s', async (_, text) => {
  const files = new MemoryFiles({ 'b.txt': SMALL, 's.json': text });
  expect((await run('lunar play b.txt --save s.json', '0 0 d', files)).err).toContain('kept as s.json.old-1');
  expect(files.read('s.json.old-1')).toBe(text);
  expect((await run('lunar play b.txt --save s.json', '0 0 d', files)).err).not.toContain('kept as');
});

it("a game on screen keeps every file of a newer version's", async () => {
  const autosaves = Array.from({ length: 25 }, (_, index) => [
    `data/autosaves/lunar-7-a${index}.jsonl`,
    NEWER_AUTOSAVE,
  ]);
  const leftAlone = {
    ...Object.fromEntries(autosaves),
    'data/settings.json': changed('settings-v1.json', { version: 99 }),
    'data/lunar-scores.json': changed('scores-v1.json', { version: 99 }),
    'data/lunar-stats.json': changed('stats-v2.json', { version: 99 }),
  };
  const game = await play('lunar play b.txt --from 0,0 --initials AB', { files: leftAlone, kind: 'kitty' });
  await game.type('ggddddd', /1 +AB +50/);
  for (const [path, text] of Object.entries(leftAlone)) expect(game.files.read(path)).toBe(text);
});

it('a newer last game is set aside', async () => {
  const files = { 'data/saves/lunar-last.json': NEWER_SAVE };
  const game = await (await play('lunar play b.txt --from 0,0', { files })).type('w', 'Signal lost');
  expect(game.files.read('data/saves/lunar-last.json.old-1')).toBe(NEWER_SAVE);
});

it('a newer save stays when its game drops off the list of past games', async () => {
  const files = new MemoryFiles();
  const { stats } = new Store(testMachine(files), 'data', LUNAR_SAVE_SCHEMA);
  const played = { id: 'a', session: drive([' $'], [0, 0], 'd'), name: 'x', score: 10 };
  const path = stats.savePathOf((await stats.add(played)).data.games[0]);
  files.write(path, NEWER_SAVE);
  for (let game = 0; game < 200; game++) await stats.add(played);
  expect(files.read(path)).toBe(NEWER_SAVE);
});
