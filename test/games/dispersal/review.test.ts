import { describe, expect, it } from 'vitest';
import { worstMoves } from '../../../src/core/advice.js';
import { Constellation } from '../../../src/games/dispersal/rules/constellation.js';
import { dispersal, stateAfter } from '../../../src/games/dispersal/rules/rules.js';
import { parseStart } from '../../../src/games/dispersal/rules/setup.js';
import { planMoves } from '../../../src/games/dispersal/solver/planner.js';
import { reviewDispersal } from '../../../src/games/dispersal/solver/review.js';
import { run } from '../../support/cli.js';
import { disperse, inThread, playAll } from '../../support/games.js';

const quickPlan = (problem) => planMoves(problem, problem.toward ? 20_000 : 200_000);
const offload = inThread({ planMoves: quickPlan });
const start = Constellation.random(5, 'review').coordinates;
const POOR = '1N 2E 3E 1S 2W 3N 1E 2E 3S 1W ';

describe('the review of Personal Space', () => {
  it.each([
    ['finished', disperse(start, POOR.repeat(5))],
    ['timed-out', disperse(start, `${POOR} timeout`)],
    ['unfinished', disperse(start, POOR)],
  ])('backs every figure of a game that is %s with a plan, and none rises', async (outcome, session) => {
    const { report, verdicts } = await reviewDispersal(session, { offload });
    const figures = [report.best, ...report.moves.map(({ reachable }) => reachable)];
    expect(session.result.outcome).toBe(outcome);
    expect(figures).toHaveLength(session.result.moves + 1);
    expect(figures).toEqual(figures.toSorted((a, b) => b - a));
    expect(figures.at(-1) === report.score).toBe(session.isOver);
    expect(report.best).toBeGreaterThanOrEqual(quickPlan({ satellites: start }).score);
    for (const [move, { better }] of verdicts.entries()) {
      const made = Math.max(0, move - 1);
      const end = stateAfter(session.history[made].state, better);
      expect([dispersal.isOver(end), end.constellation.score]).toEqual([true, figures[made]]);
    }
  });

  it('blames no move of the plan, and finds the one that spoils it', async () => {
    const plan = quickPlan({ satellites: start }).moves.map(dispersal.format);
    const followed = await reviewDispersal(playAll(disperse(start), plan), { offload });
    expect(worstMoves(followed)).toEqual([]);
    expect(followed.summary).toContain('found no better');

    const spoilt = disperse(parseStart('0,0;0,180').value, '1E 1W '.repeat(23));
    const review = await reviewDispersal(playAll(spoilt, ['1E', '1E', '1E', '1W']), { offload });
    expect(worstMoves(review)).toEqual([49]);
    expect(review.verdicts[49].advice).toMatch(/^Better: satellite [12] (east|west)\.$/);
  });

  it('does not blame the last move for the clock', async () => {
    const [first] = quickPlan({ satellites: start }).moves.map(dispersal.format);
    const review = await reviewDispersal(disperse(start, `${first} timeout`), { offload });
    expect(review.verdicts[1]).toMatchObject({ cost: 0, text: expect.stringContaining('Then time ran out.') });
    expect(review.verdicts[1].standing).toBeLessThan(1);
  });

  it('opens at once, fills in from the start, and stops when told to', async () => {
    const stop = new AbortController();
    const filled = [];
    const onProgress = ({ verdicts }) => {
      filled.push(verdicts.filter(({ standing }) => standing !== undefined).length);
      if (filled.length === 4) stop.abort();
    };
    const reviewing = reviewDispersal(disperse(start, POOR), { offload, onProgress, signal: stop.signal });
    expect(filled).toEqual([0]);
    await reviewing;
    expect(filled).toEqual([0, 1, 2, 3]);
  });
});

it('lays what finishing early cost on one verdict, and blames none of the moves that finish made', async () => {
  await run('dispersal --level 3 --seed 4 --save s.json', 'finish');
  const { out } = await run('dispersal review s.json');
  expect(out).toMatch(/Finishing with 50 moves left lost [\d,]+\./);
  expect(out).not.toMatch(/Move \d+, satellite/);
});
