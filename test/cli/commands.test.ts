import { expect, it } from 'vitest';
import { GAMES } from '../../src/games/games.js';
import { run } from '../support/cli.js';

it.each([
  ['dispersal --level 19', /--level.*2 to 18, not "19"/],
  ['dispersal --level 3 --start=0,0;1,1', /disagrees/],
  ['dispersal --start=91,0;0,0', /-90 to 90, not 91/],
  ['dispersal --initials =1+1', /--initials.*letters/],
  ['dispersal --expect lost', /finished, timed-out/],
  ['dispersal scroes', /Did you mean scores/],
  ['lunar chekc', /Did you mean check/],
  ['perilune lunra', /Did you mean lunar/],
  ['lunar play grid --jsno', /Did you mean --json/],
  ['lunar play grid --script none.txt', /none\.txt.*no such file/],
  ['lunar play --\x1b[2J', /--\\u001b\[2J/],
])('%j is refused with its cause', async (command, message) => {
  expect(await run(command)).toMatchObject({ status: 2, err: expect.stringMatching(message) });
});

it.each(['perilune', 'lunar', 'dispersal'])('%s suggests just the grading commands that it has', async (bin) => {
  const { out: help } = await run([bin, '--help']);
  for (const command of ['grade', 'autograder', 'cases']) {
    const { err } = await run([bin, `${command}x`], '', undefined, { games: GAMES });
    expect(err.includes(`Did you mean ${command}`), command).toBe(help.includes(`\n  ${command} `));
  }
});

it.each(['perilune', 'lunar', 'dispersal'])('%s has a version, and examples for every command', async (bin) => {
  expect((await run([bin, '--version'])).out).toMatch(/^\d+\.\d+\.\d+\n$/);
  const { out } = await run([bin, '--help']);
  const commands = out
    .split('Playing:')[1]
    .split('Options:')[0]
    .match(/(?<=^ {2})(?!help)[a-z]+/gm);
  for (const command of commands) expect((await run([bin, command, '--help'])).out).toMatch(/Examples:\n {2}\$/);
});

it.each(['perilune', 'lunar', 'dispersal'])('%s lists playing first, and teaching apart', async (bin) => {
  const { out } = await run([bin, '--help']);
  expect(out.match(/^[A-Z][a-z ]+:$/gm).at(0)).toBe('Playing:');
  expect(out).toMatch(/\nTeaching:\n {2}grade /);
});
