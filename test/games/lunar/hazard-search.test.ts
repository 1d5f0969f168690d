import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/core/random.js';
import { parseBoard } from '../../../src/games/lunar/rules/board.js';
import { DIRECTIONS } from '../../../src/games/lunar/rules/geometry.js';
import { LunarRover } from '../../../src/games/lunar/rules/rover.js';
import { lunar } from '../../../src/games/lunar/rules/rules.js';
import { LunarAdvisor } from '../../../src/games/lunar/solver/advisor.js';
import { Budget } from '../../../src/games/lunar/solver/budget.js';
import { solveUnderHazards } from '../../../src/games/lunar/solver/hazard-solver.js';
import { LUNAR_JOBS } from '../../../src/games/lunar/solver/jobs.js';
import { Solver } from '../../../src/games/lunar/solver/solver.js';
import { shortestPlay } from '../../support/every-play.js';
import { drive, inThread, playAll, viewsOf } from '../../support/games.js';

const GRID = parseBoard(readFileSync('boards/grid.txt', 'utf8')).value.cells;
const advise = (session) => new LunarAdvisor(inThread(LUNAR_JOBS)).advise(viewsOf(session));
const seeds = (count) => Array.from({ length: count }, (_, seed) => `${seed}`);
const outcomeOf = (session, route) =>
  [...route].reduce((now, key) => (now.isOver ? now : playAll(now, key)), session).result.outcome;

/** A game on 4x5 cells, from one corner to the other, with every rover landed. */
function smallGame(seed, options) {
  const random = new Random(seed);
  const rows = Array.from({ length: 4 }, () => Array.from({ length: 5 }, () => random.pick([...'     --XXFR'])));
  [rows[0][0], rows[0][4], rows[3][4]] = [' ', ' ', '$'];
  const cells = rows.map((row) => row.join(''));
  return playAll(drive(cells, [0, 0], '', { seed, ...options }), Array((options.rovers ?? 1) - 1).fill('land 0 4'));
}

/** A game on 4x7 cells that is under way, with gauges so low that every meteor and pickup counts. */
function tightGame(seed, options) {
  const random = new Random(seed, 'tight');
  const rows = Array.from({ length: 4 }, () => Array.from({ length: 7 }, () => random.pick([...'       --XXXXXFR'])));
  [rows[1][0], rows[1][1], rows[random.below(4)][6]] = [' ', ' ', '$'];
  const cells = rows.map((row) => row.join(''));
  const { state } = drive(cells, [1, 0], 'dad'.slice(0, random.below(2) * 3), { seed, dynamic: options.dynamic });
  const rover = LunarRover.at(state.rovers[0].position, 12 + random.below(14), 70 + random.below(30));
  return { ...state, aliens: drive(cells, [1, 0], '', { seed, ...options }).state.aliens, rovers: [rover] };
}

describe('the search under hazards', () => {
  it.each([{ aliens: 2 }, { dynamic: true }, { aliens: 1, dynamic: true }])(
    'agrees with trying every play when the gauges are low, with %j',
    (options) => {
      const most = 10;
      const statuses = new Set();
      for (const seed of seeds(40)) {
        const state = tightGame(seed, options);
        const { status, moves } = solveUnderHazards(state);
        const fewest = shortestPlay(state, Math.min(most, moves ?? most))?.length;
        expect([seed, fewest]).toEqual([seed, moves !== null && moves <= most ? moves : undefined]);
        statuses.add(status);
      }
      expect(statuses).toEqual(new Set(['optimal', 'unwinnable']));
    },
  );

  it('never claims more than it has proved, however little work it is given', () => {
    for (const options of [{ aliens: 8 }, { dynamic: true }]) {
      const session = drive(GRID, [0, 5], '', { seed: '1', ...options });
      const best = solveUnderHazards(session.state);
      for (const work of [1e3, 3e4, 1e5, 3e5, 1e6, 3e6]) {
        const { status, moves, route } = solveUnderHazards(session.state, new Budget(work));
        if (route !== null) expect(outcomeOf(session, route)).toBe('won');
        if (status === 'optimal' || status === 'unwinnable') expect([status, moves]).toEqual([best.status, best.moves]);
      }
    }
  });

  it("gives a route that wins where the solver's is fatal", () => {
    const session = drive(GRID, [0, 5], '', { aliens: 3, seed: '1' });
    const best = solveUnderHazards(session.state);
    expect(outcomeOf(session, new Solver(GRID).solve(session.view.rover).route)).toBe('caught');
    expect(outcomeOf(session, best.route)).toBe('won');
    expect(solveUnderHazards(playAll(session, best.route.slice(0, 5)).state).moves).toBe(best.moves - 5);
  });

  it.each([{ aliens: 3 }, { dynamic: true }, { aliens: 1, dynamic: true }])(
    'agrees with trying every play, with %j',
    (options) => {
      const most = 9;
      for (const seed of seeds(25)) {
        const session = smallGame(seed, options);
        const { status, moves, route } = solveUnderHazards(session.state);
        const fewest = shortestPlay(session.state, most)?.length;
        if (route !== null) expect(outcomeOf(session, route)).toBe('won');
        if (fewest) expect([status, moves]).toEqual(['optimal', fewest]);
        else expect(moves ?? Infinity).toBeGreaterThan(most);
      }
    },
  );

  it('gives a route that wins whichever rover of a fleet is active', () => {
    const sessions = seeds(40).map((seed) => playAll(smallGame(seed, { aliens: 1, rovers: 3 }), ['rover 3']));
    const outcomes = sessions.flatMap((session) => {
      const { route } = solveUnderHazards(session.state);
      return route === null ? [] : [outcomeOf(session, route)];
    });
    expect(outcomes.length).toBeGreaterThan(10);
    expect(new Set(outcomes)).toEqual(new Set(['won']));
  });

  it('does not call a game lost that a meteor, another rover or more work could save', () => {
    const lane = ['     A$', 'XXXXXXX', '       '];
    expect(
      solveUnderHazards(drive(['  X$', '  XX'], [0, 0], '', { dynamic: true, seed: '1' }).state).route,
    ).not.toBeNull();
    expect(solveUnderHazards(drive(lane, [0, 0]).state).status).toBe('unwinnable');
    expect(solveUnderHazards(playAll(drive(lane, [0, 0], '', { rovers: 2 }), ['land 2 0']).state).status).toBe(
      'unknown',
    );
    expect(solveUnderHazards(drive(GRID, [0, 5], '', { aliens: 3, seed: '1' }).state, new Budget(0)).status).toBe(
      'unknown',
    );
  });
});

describe('a hint', () => {
  it('among aliens is a whole route that wins, or the proof that none is left', async () => {
    const session = drive(GRID, [0, 5], '', { aliens: 3, seed: '1' });
    const advice = await advise(session);
    expect(advice.isFirm).toBe(true);
    expect(outcomeOf(session, advice.plan.map(lunar.format))).toBe('won');
    expect((await advise(drive(['     A$'], [0, 0]))).describe([])).toContain('can no longer be won');
  });

  it('under meteors is the same whatever the seed holds, and says that it does not know', async () => {
    const hints = await Promise.all(seeds(8).map((seed) => advise(drive(GRID, [0, 5], '', { dynamic: true, seed }))));
    expect([...new Set(hints.map(({ describe, plan }) => describe(plan)))]).toEqual([
      expect.stringContaining('not known'),
    ]);
  });

  it.each([
    { aliens: 3, fog: true },
    { aliens: 2, dynamic: true },
    { aliens: 3, dynamic: true, fog: true, rovers: 2 },
  ])('is never fatal while another move survives, with %j', async (options) => {
    const survives = (session, key) =>
      [undefined, 'won'].includes(playAll(session, key).state.rovers[session.state.active].fate);
    for (const seed of seeds(20)) {
      for (let session = smallGame(seed, options); !session.isOver && session.result.moves < 10; ) {
        const plan = (await advise(session)).plan.map(lunar.format);
        if (plan.length === 0) break;
        const ready = playAll(session, plan.slice(0, -1));
        expect(survives(ready, plan.at(-1))).toBe(DIRECTIONS.some((key) => survives(ready, key)));
        session = playAll(session, plan);
      }
    }
  });
});
