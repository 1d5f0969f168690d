import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Constellation } from '../../../src/games/dispersal/rules/constellation.js';
import { dispersal } from '../../../src/games/dispersal/rules/rules.js';
import { ceilingOf } from '../../../src/games/dispersal/rules/setup.js';
import { DispersalAdvisor } from '../../../src/games/dispersal/solver/advisor.js';
import { planMoves } from '../../../src/games/dispersal/solver/planner.js';
import { split } from '../../../src/games/dispersal/solver/split.js';
import { run } from '../../support/cli.js';
import { disperse, inThread, playAll, viewsOf } from '../../support/games.js';

const SMALL_WORK = 20_000;
const place = fc.tuple(
  fc.oneof(fc.integer({ min: -90, max: 90 }), fc.constantFrom(90, -90, 70, 12.5)),
  fc.integer({ min: -180, max: 179 }),
);

describe('the planner', () => {
  it('replays to the score that it claims, from any start and any move, and never beats the ceiling', () => {
    fc.assert(
      fc.property(fc.array(place, { minLength: 2, maxLength: 18 }), fc.nat(50), (start, made) => {
        const session = disperse(start, '1N '.repeat(made));
        const plan = planMoves({ satellites: session.result.satellites, made }, SMALL_WORK);
        const { result } = playAll(session, plan.moves.map(dispersal.format));
        expect(result).toMatchObject({ outcome: 'finished', score: plan.score });
        expect(plan.score).toBeLessThanOrEqual(ceilingOf(start.length));
      }),
    );
  });

  it.each([
    [2, 0.999],
    [4, 0.99],
    [6, 0.99],
    [12, 0.96],
  ])('nears the ceiling at level %i', (level, share) => {
    const { score } = planMoves({ satellites: Constellation.random(level, 'near').coordinates });
    expect(score / ceilingOf(level)).toBeGreaterThan(share);
  });

  it('finds the best last move', () => {
    const session = disperse(
      [
        [3, 4],
        [40, 50],
        [-20, 90],
      ],
      '1N 2E 3S 2W 1E 3E 2N '.repeat(7),
    );
    const scores = [1, 2, 3].flatMap((number) =>
      [...'NSEW'].map((way) => playAll(session, [number + way]).result.score),
    );
    expect(planMoves({ satellites: session.result.satellites, made: 49 }, SMALL_WORK).score).toBe(Math.max(...scores));
  });

  it('splits displacements exactly, or not at all', () => {
    const totals = [0, 0, 0];
    for (const [index, { axis, sign }] of split([5, -3, 0], [4, 3, 2, 1]).shares.entries())
      totals[axis] += sign * (4 - index);
    expect(totals).toEqual([5, -3, 0]);
    expect(split([1, 1], [4, 4]).shares).toBeUndefined();
  });

  it('splits a tight set of displacements, and lets spare single steps cancel', () => {
    const strides = [4, 3, 2, 1].flatMap((step) => Array(10).fill(step));
    expect(split([18, 12, 11, 9, 8, 7, 6, 4, 4, 4, 3, 3, 3, 2, 2, 1, 1, 1, 1], strides).shares).toHaveLength(40);
    expect(split([1, -1], Array(10).fill(1)).shares).toHaveLength(10);
  });

  it('gives each displacement its exact sum whenever it splits', () => {
    const steps = [4, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1];
    const lengths = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 4, maxLength: 6 });
    fc.assert(
      fc.property(lengths, (wanted) => {
        const { shares } = split(wanted, steps);
        fc.pre(shares !== undefined);
        const totals = wanted.map(() => 0);
        for (const [index, step] of steps.entries()) totals[shares[index].axis] += shares[index].sign * step;
        expect(totals).toEqual(wanted);
      }),
    );
  });

  it.each([5, 25, 44])('loses nothing by a brief search from move %i of its own plan', (made) => {
    const start = Constellation.random(12, 'brief').coordinates;
    const { moves, score, ending } = planMoves({ satellites: start }, 1e6);
    const { satellites } = playAll(disperse(start), moves.slice(0, made).map(dispersal.format)).result;
    expect(planMoves({ satellites, made, toward: ending }).score).toBeGreaterThan(0.995 * score);
  });

  it('prints the same script on every run, which scores what it says', async () => {
    const { json } = await run('dispersal solve --level 3 --seed 7 --json');
    const { out } = await run('dispersal solve --level 3 --seed 7');
    expect(out.trim().split(/\s/).join(' ')).toBe(json.plan);
    expect((await run('dispersal --level 3 --seed 7 --json', out)).json).toMatchObject({
      score: json.score,
      rejected: [],
    });
    expect(await run('dispersal solve')).toMatchObject({ status: 2, err: expect.stringContaining('--level') });
  });
});

it('scores no less than any hint promised, when hints are followed after a wrong turn', async () => {
  const advisor = new DispersalAdvisor(inThread({ planMoves: (problem) => planMoves(problem, 200_000) }));
  let session = disperse(Constellation.random(7, 'hints').coordinates);
  await advisor.advise(viewsOf(session));
  session = playAll(session, ['2W', '2W']);
  const promises = [];
  while (!session.isOver) {
    const { plan, describe } = await advisor.advise(viewsOf(session));
    promises.push(Number(/scores ([\d,]+)/.exec(describe(plan))[1].replace(',', '')));
    session = session.play(plan[0]).value;
  }
  expect(promises).toHaveLength(48);
  expect(session.result.score).toBe(Math.max(...promises));
});
