import { describe, expect, it } from 'vitest';
import { runCommandLine } from '../../../src/cli/program.js';
import { BUNDLE, run } from '../../support/cli.js';
import { testMachine } from '../../support/machine.js';
import { MemoryFiles } from '../../support/memory-files.js';
import { Played, play } from '../../support/screen.js';

/** What the test machine draws. */
const DRAWN = '123456';
const LOSE = 'w'.repeat(15);

function countingSeeds() {
  let seed = 700_000;
  return () => String(++seed);
}

const seedIn = (files, path) => JSON.parse(files.read(path)).setup.seed;

describe.each(['--fog', '--hide'])('under %s', (option) => {
  it.each(['', ' --json', ' --trace', ' --plain'])('no output of an unfinished game%s has the seed', async (format) => {
    const files = new MemoryFiles();
    const outputs = [
      await run(`lunar play --puzzle easy ${option} --save s.json${format}`, 'nonsense', files),
      await run(`lunar play --random ${option}${format}`, '99 99', files),
      await run(`lunar resume s.json${format}`, '', files),
      await run(`lunar replay s.json${format}`, '', files),
    ];
    const review = await run('lunar review s.json', '', files);
    expect(review.out + review.err).not.toContain(DRAWN);
    expect(seedIn(files, 's.json')).toContain(DRAWN);
    for (const { status, out, err } of outputs) expect([status, (out + err).includes(DRAWN)]).toEqual([0, false]);
  });

  it('the seed is null until the end, and then repeats the game', async () => {
    const { lines } = await run(`lunar play --puzzle easy ${option} --trace`, LOSE);
    const { seed } = lines.at(-1);
    expect(new Set(lines.slice(0, -1).map((line) => line.seed))).toEqual(new Set([null]));
    expect((await run(`lunar play --puzzle easy ${option} --trace --seed ${seed}`, LOSE)).lines).toEqual(lines);
    expect((await run(`lunar play --puzzle easy ${option}`, LOSE)).out).toContain(`The seed was ${seed}.`);
  });

  it('the screen and the stats show the seed only on the result', async () => {
    const game = await play(`lunar play --puzzle easy ${option}`);
    const { route } = (await game.run(`lunar solve --puzzle easy --seed ${DRAWN}${DRAWN} --json`)).json;
    await game.type(`${route[0]}y`, /Moves +0/);
    const stats = await game.run('lunar stats');
    expect(stats.out).toContain('unfinished');
    expect(game.raw + stats.out).not.toContain(DRAWN);
    await game.type(LOSE, `seed ${DRAWN}`);
  });
});

it.each(['play --puzzle easy --fog', 'resume s.json'])(
  "after %s, one game's seed does not tell the next",
  async (command) => {
    const files = new MemoryFiles();
    await run('lunar play --puzzle easy --fog --save s.json', '', files);
    const machine = { ...testMachine(files, `${LOSE}\n`), newSeed: countingSeeds() };
    await runCommandLine(`lunar ${command} --json --save lost.json`.split(' '), machine, BUNDLE);
    const lost = JSON.parse(files.read('lost.json'));
    const again = { ...testMachine(files, `${lost.commands.join('')}\ny\n`), newSeed: countingSeeds() };
    await runCommandLine(`lunar ${command} --json --save next.json`.split(' '), again, BUNDLE);
    expect(seedIn(files, 'next.json')).not.toContain(lost.setup.seed);
  },
);

it('a seed that was named still gives the later games', async () => {
  const files = new MemoryFiles();
  const { json } = await run('lunar play --puzzle easy --fog --seed 4 --json', LOSE, files);
  await run('lunar play --puzzle easy --fog --seed 4 --save s.json', `${'w'.repeat(json.moves)}\ny\n`, files);
  expect(seedIn(files, 's.json')).toBe('4+1');
});

it('an open game on screen does not tell the seed of a hidden one', async () => {
  const game = new Played();
  game.machine.newSeed = countingSeeds();
  await game.start('lunar play --puzzle easy --fog --save s.json');
  await game.type('tt', 'Your record');
  const secret = seedIn(game.files, 's.json');
  const [, shown] = /seed (\d+)/.exec((await game.type('1', 'seed')).text);
  expect(secret).not.toContain(shown);
});
