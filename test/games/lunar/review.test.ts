import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rewoundTo } from '../../../src/core/advice.js';
import { onThisThread } from '../../../src/core/platform.js';
import { lunar } from '../../../src/games/lunar/rules/rules.js';
import { LUNAR_JOBS } from '../../../src/games/lunar/solver/jobs.js';
import { reviewLunar } from '../../../src/games/lunar/solver/review.js';
import { noiseBoard } from '../../support/boards.js';
import { bruteForce } from '../../support/brute-force.js';
import { run, SMALL, write } from '../../support/cli.js';
import { drive, playAll } from '../../support/games.js';

const reviewOf = (session) => reviewLunar(session, { offload: onThisThread(LUNAR_JOBS) });

/** Drives for as long as the game lasts. */
function driveOn(session, keys) {
  return keys.reduce((now, key) => (now.isOver ? now : playAll(now, key)), session);
}

const drives = fc.tuple(fc.nat(9999), fc.array(fc.constantFrom(...'wasdddd'), { maxLength: 40 }));

function gameOf([seed, keys], options) {
  const cells = noiseBoard(seed, 4, 22, '   ------XFR').map((row, index) => (index === 1 ? ` ${row}` : `-${row}`));
  return driveOn(drive(cells, [1, 0], '', options), keys);
}

it('gives after each move the fewest moves that an independent search finds', async () => {
  const holds = async (drawn) => {
    const session = gameOf(drawn);
    const { report } = await reviewOf(session);
    const truth = session.history.map(({ state: { outcome, surface, rovers } }) => {
      if (outcome !== 'unfinished') return outcome === 'won' ? 0 : null;
      return bruteForce(surface.toRows(), rovers[0], 3000);
    });
    fc.pre(!truth.includes(undefined));
    expect([report.par, ...report.moves.map(({ toWin }) => toWin)]).toEqual(truth);
    expect(report).toMatchObject({ exact: true, fatalMove: truth.includes(null) ? truth.indexOf(null) : null });
  };
  await fc.assert(fc.asyncProperty(drives, holds), { numRuns: 25 });
});

it.each([{}, { aliens: 2, seed: 'a' }, { dynamic: true, seed: 'b' }])(
  'shows only better routes that win, with %j',
  async (options) => {
    let shown = 0;
    const holds = async (drawn) => {
      const session = gameOf(drawn, options);
      const { verdicts, report } = await reviewOf(session);
      for (const [move, { better }] of verdicts.entries()) {
        if (better.length === 0) continue;
        expect(playAll(rewoundTo(session, move), better.map(lunar.format)).result.outcome).toBe('won');
        shown++;
      }
      expect(report.exact).toBe(true);
    };
    await fc.assert(fc.asyncProperty(drives, holds), { numRuns: 12 });
    expect(shown).toBeGreaterThan(5);
  },
);

it.each([
  [[' X', ' $'], 'd', 1, 'rock', 'it drove into rock'],
  [[' $'], 'w', 1, 'edge', 'off the edge'],
  [['  X$'], 'd', 0, 'rock', 'rock walls off the target'],
  [[`${' '.repeat(50)}$`], 'dad', 2, 'fuel', 'too little fuel was left'],
  [[` ${'-'.repeat(12)}$`], 'dad', 2, 'armour', 'too little armour was left'],
  [
    [` ${'-'.repeat(13)}$`, ...Array(19).fill(` ${'X'.repeat(13)} `), ' '.repeat(15)],
    '',
    0,
    'gauges',
    'both the fuel and the armour',
  ],
])('says why a move was fatal (%#)', async (cells, route, fatalMove, cause, words) => {
  const { report, verdicts } = await reviewOf(drive(cells, [0, 0], route));
  expect(report).toMatchObject({ fatalMove, cause });
  expect(verdicts[fatalMove].text).toContain(words);
});

it('counts on the best rover of a fleet', async () => {
  const session = playAll(drive(['     $'], [0, 0], '', { rovers: 2 }), ['land 0 3', 'd', 'rover 2', 'd', 'd']);
  const { report, verdicts } = await reviewOf(session);
  expect(report.moves.map(({ lost }) => lost)).toEqual([1, 0, 0]);
  expect(verdicts[1].advice).toBe('Better: switch to rover 2.');
});

it('prints the costly moves in a pipe', async () => {
  write({ 'b.txt': '    \n   $\n' });
  await run('lunar play b.txt --from 1,0 --save s.json', 'wddds');
  expect((await run('lunar review s.json')).out).toBe(
    'Won in 5 moves. The best from the landing is 3.\nMove 1, up, lost 2 moves. Better: drive right (D).\n',
  );
});

it('has nothing to say of a game that has not landed', async () => {
  write({ 'b.txt': SMALL });
  await run('lunar play b.txt --save s.json', 'quit');
  expect((await run('lunar review s.json --json')).json).toMatchObject({ par: null, fatalMove: null, moves: [] });
});

it('refuses to review a game whose board is still hidden', async () => {
  await run('lunar play boards/grid.txt --fog --save s.json', '8 1 d');
  expect(await run('lunar review s.json')).toMatchObject({
    status: 2,
    out: '',
    err: expect.stringContaining('still hides'),
  });
});
