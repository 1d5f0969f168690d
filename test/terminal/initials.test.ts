import { expect, it } from 'vitest';
import { play } from '../support/screen.js';

const GAME = 'lunar play b.txt --from 0,3';
const winOn = async (files, flags = '') => (await (await play(GAME + flags, { files })).type('dd')).wait(400);
const ranked = async (game) => (await game.run('lunar scores b.txt --json')).json.top.map(({ initials }) => initials);

async function filesOf(initials) {
  const game = await winOn(undefined);
  await game.type(`${initials}\r`, 'Top 5 on this board');
  return game.files;
}

it('offers the initials of the last run, which Enter takes and a letter replaces', async () => {
  const files = await filesOf('ab');
  await (await (await winOn(files)).sees('Press Enter if you are AB')).type('\r');
  await (await winOn(files)).type('cd\r');
  const game = await (await winOn(files)).sees('Press Enter if you are CD');
  expect(await ranked(game)).toEqual(['AB', 'AB', 'CD']);
});

it('lets a flag overrule them for one run', async () => {
  const files = await filesOf('ab');
  expect(await ranked(await winOn(files, ' --initials ZZ'))).toEqual(['AB', 'ZZ']);
  await (await winOn(files)).sees('Press Enter if you are AB');
});

it('ranks no script under them', async () => {
  const game = await play('lunar', { files: await filesOf('ab') });
  expect((await game.run(`${GAME} --json`, 'dd')).json.outcome).toBe('won');
  expect(await ranked(game)).toEqual(['AB']);
});

it('hands the keyboard to another player from the title', async () => {
  const game = await (await winOn(undefined)).type('ab\r');
  await game.type('t', 'i not AB?');
  await game.type('icd\r', 'i not CD?');
  await (await play('dispersal', { files: game.files })).sees('i not CD?');
});

it('keeps the prompt of the classic game of Personal Space in its place', async () => {
  const game = await play('dispersal', { files: await filesOf('ab') });
  await game.type('\r\r', 'Press Enter if you are AB');
  await game.type('\r', /► +AB/);
});

it('offers nothing that is not initials', async () => {
  const settings = { format: 'perilune-settings', version: 2, choices: { initials: '\x1b[2J' } };
  const game = await winOn({ 'data/settings.json': JSON.stringify(settings) });
  expect(game.text).not.toContain('if you are');
});
