import { describe, expect, it } from 'vitest';
import { enteredCells, formatPosition } from '../../../src/games/lunar/rules/geometry.js';
import { fly } from '../../../src/games/lunar/rules/hazards.js';
import { SMALL_KINDS } from '../../../src/games/lunar/rules/setup.js';
import { LunarAdvisor } from '../../../src/games/lunar/solver/advisor.js';
import { LUNAR_JOBS } from '../../../src/games/lunar/solver/jobs.js';
import { generatePuzzle } from '../../../src/games/lunar/solver/puzzles/generator.js';
import { puzzleSession, readCampaign } from '../../../src/games/lunar/start.js';
import { diskFiles } from '../../../src/node/files.js';
import { drive, inThread, playAll, viewsOf } from '../../support/games.js';

const adviceOn = (session) =>
  new LunarAdvisor(inThread(LUNAR_JOBS)).advise(viewsOf(session), new AbortController().signal);
const textsOn = async (session) => {
  const advice = await adviceOn(session);
  return advice.hints(advice.plan).map(({ text }) => text);
};
const worn = (cells, from, gauges) => drive(cells, from, '', { board: { name: 'test', cells, ...gauges } });

describe('the first hint', () => {
  it('names the fuel that the win cannot do without, and later ones give ever more moves', async () => {
    expect(await textsOn(worn(['F XXXXXXX', '        $'], [1, 2], { fuel: 8 }))).toEqual([
      'Hint: fetch the fuel cell at (0, 0).',
      expect.stringMatching(/^Hint: drive left \d, up 1.* The shortest win takes 12 more moves\. Sketch as far/),
      expect.stringMatching(/^Hint: then .*right \d\. The shortest win takes 12 more moves\.$/),
    ]);
  });

  it('names a kit, and says what else is needed', async () => {
    const [idea] = await textsOn(worn(['R ---F      $'], [0, 1], { fuel: 16, damage: 90 }));
    expect(idea).toBe('Hint: fetch the repair kit at (0, 0). Then 1 fuel cell.');
  });

  it('passes over the nearest pickup, to name the one that a first try would miss', async () => {
    const decoyed = [
      `  F${' '.repeat(11)}F${' '.repeat(12)}$`,
      `X X${'X'.repeat(25)}`,
      `X X${'X'.repeat(25)}`,
      `XFX${'X'.repeat(25)}`,
    ];
    const [idea] = await textsOn(worn(decoyed, [0, 0], { fuel: 4 }));
    expect(idea).toBe('Hint: after 1 other pickup, fetch the fuel cell at (0, 14).');
  });

  it('gives moves at once where there is no idea, as with fuel that is only on the way', async () => {
    expect(await textsOn(drive(['  F  $'], [0, 0]))).toEqual([
      'Hint: drive right 5. The shortest win takes 5 more moves.',
    ]);
  });

  it('names the way round where the direct way is too rough', async () => {
    const [idea] = await textsOn(worn([' --$', ' XX ', '    '], [0, 0], { damage: 90 }));
    expect(idea).toBe('Hint: the direct way fails. Go round by (2, 0).');
  });

  it('says where to turn back for an alien', async () => {
    const [idea] = await textsOn(drive([...new Array(7).fill('XXXXXXX'), 'XXAXXXX', '      $'], [8, 1]));
    expect(idea).toBe('Hint: to dodge the alien, turn back at (8, 0), 1 move from now.');
  });

  it.each([
    [13, /^Hint: to dodge an alien, spend 8 moves near \(6, \d\), \d+ moves from now\.$/],
    [16, /^Hint: let the left alien see you at \(\d, 11\), \d+ moves from now\.$/],
  ])('names the idea of mission %i', async (number, idea) => {
    expect((await textsOn(readCampaign(diskFiles)[number - 1].start()))[0]).toMatch(idea);
  });
});

describe.each(SMALL_KINDS)('on %s puzzles', (kind) => {
  it.each(['1', '2', '3'])('every hint of seed %s is true of a win at par, and fits two lines', async (seed) => {
    const puzzle = generatePuzzle({ kind }, seed);
    const start = puzzleSession(puzzle, { kind }, seed, {});
    const advice = await adviceOn(start);
    const route = advice.plan.map(({ direction }) => direction).join('');
    const path = enteredCells(puzzle.from, route).map(formatPosition);
    expect(playAll(start, route).result).toMatchObject({ outcome: 'won', moves: puzzle.par });
    expect(advice.hints(advice.plan)[0].commands).toEqual([]);
    for (let made = 0; made < route.length; made++) {
      const hints = advice.hints(advice.plan.slice(made));
      const [{ text, landmark, commands }] = hints;
      expect(Math.max(...hints.map((hint) => hint.text.length))).toBeLessThanOrEqual(150);
      expect(hints.at(-1).commands).toEqual(advice.plan.slice(made));
      if (commands.length > 0) continue;
      const when = Number(
        /(\d+) moves? from now/.exec(text)?.[1] ?? path.indexOf(formatPosition(landmark.place), made) + 1 - made,
      );
      const before = playAll(start, route.slice(0, made + when - 1));
      const after = playAll(before, route[made + when - 1]).view;
      expect([text.includes(formatPosition(landmark.place)), landmark.isReached(after)]).toEqual([true, true]);
      if (text.includes('fetch'))
        expect(before.view.at(landmark.place)).toBe(text.includes('the fuel cell') ? 'F' : 'R');
      if (text.includes('see you at'))
        expect(after.aliens).not.toEqual(before.view.aliens.map((alien) => fly(alien, [], after)));
    }
  });
});
