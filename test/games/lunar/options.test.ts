import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Session } from '../../../src/core/session.js';
import { generateBoard } from '../../../src/games/lunar/rules/generator.js';
import { bearingOf, distance } from '../../../src/games/lunar/rules/geometry.js';
import { lunar } from '../../../src/games/lunar/rules/rules.js';
import { LUNAR_OPTIONS } from '../../../src/games/lunar/rules/setup.js';
import { overlaid } from '../../../src/games/lunar/rules/surface.js';
import { countTerrain } from '../../../src/games/lunar/rules/terrain.js';
import { LunarAdvisor } from '../../../src/games/lunar/solver/advisor.js';
import { LUNAR_JOBS } from '../../../src/games/lunar/solver/jobs.js';
import { solveGame } from '../../../src/games/lunar/solver/solve-board.js';
import { noiseBoard } from '../../support/boards.js';
import { run, write } from '../../support/cli.js';
import { drive, inThread, playAll, viewsOf } from '../../support/games.js';
import { play } from '../../support/screen.js';

const advise = (session) => new LunarAdvisor(inThread(LUNAR_JOBS)).advise(viewsOf(session));
const open = (rows, cols) => Array.from({ length: rows }, (_, row) => (row === rows - 1 ? '$' : '').padStart(cols));

async function autopilot(start) {
  let session = start;
  while (!session.isOver) {
    const { plan, isFirm } = await advise(session);
    if (plan.length === 0) break;
    session = playAll(session, (isFirm ? plan : plan.slice(0, 1)).map(lunar.format));
  }
  return session;
}

describe('hide and fog', () => {
  it('hide fuel and the target, and par, until every rover has landed', async () => {
    write({ 'b.txt': 'F-R $\n' });
    const { lines } = await run('lunar play b.txt --hide --rovers 2 --trace', '0 0\n0 3');
    expect(lines.map(({ view, par }) => [view[0], par])).toEqual([
      [' -R  ', null],
      [' -R  ', null],
      ['F-R $', 4],
    ]);
    expect((await run('lunar play b.txt --hide --rovers 2', '0 0')).out).not.toContain('fuel cell');
  });

  it('shows three cells, with a bearing, until the game ends', async () => {
    write({ 'b.txt': 'F-   X$\n' });
    const { lines } = await run('lunar play b.txt --fog --from 0,0 --trace', '5d');
    expect(lines.map(({ view }) => view[0])).toEqual([
      'F-  ???',
      'F-   ??',
      'F-   X?',
      'F-   X$',
      '?-   X$',
      'F-   X$',
    ]);
    expect(lines.map(({ bearing }) => bearing)).toEqual(['E', 'E', 'E', 'E', 'E', undefined]);
  });

  it('gives eight bearings', () => {
    const places = [
      [-9, 1],
      [-5, 6],
      [1, 9],
      [6, 5],
      [9, -1],
      [5, -5],
      [0, -1],
      [-3, -4],
    ];
    expect(places.map(([row, col]) => bearingOf({ row: 0, col: 0 }, { row, col })).join(' ')).toBe(
      'N NE E SE S SW W NW',
    );
  });

  async function allThatShows(cells, options, route) {
    write({ 'b.txt': `${cells.join('\n')}\n` });
    const flags = `lunar play b.txt --from 5,8 --fog --seed 1 --aliens ${options.aliens}${options.dynamic ? ' --dynamic' : ''}`;
    const session = drive(cells, [5, 8], route, options);
    const screens = [];
    for (const graphics of ['text', 'pixel']) {
      const game = await play(`${flags} --graphics ${graphics}`, { files: { 'b.txt': `${cells.join('\n')}\n` } });
      screens.push((await game.type(route)).raw);
    }
    const { plan, describe } = await advise(session);
    return {
      screens,
      hint: describe(plan),
      transcript: (await run(flags, route)).out,
      trace: (await run(`${flags} --trace`, route)).out,
    };
  }

  it('gives away nothing of a cell that was never shown', async () => {
    const keys = fc.array(fc.constantFrom(...'wasd'), { maxLength: 8 }).map((route) => route.join(''));
    const check = async (seed, route, aliens, dynamic, cell) => {
      const options = { fog: true, aliens, dynamic, seed: '1' };
      const cells = overlaid(noiseBoard(`${seed}`, 11, 17, '      --FRX'), [[{ row: 5, col: 8 }, ' ']]);
      const begun = cells.join('').includes('$') && drive(cells, [5, 8], '', options);
      const session = begun && [...route].reduce((now, key) => (now.isOver ? now : playAll(now, key)), begun);
      fc.pre(session && !session.isOver);
      const isUnseen = (place) => session.history.every(({ state }) => distance(state.rovers[0].position, place) > 3);
      const changed = cells.map((text, row) =>
        text.replace(/[^$]/g, (old, col) => (isUnseen({ row, col }) ? cell : old)),
      );
      expect(await allThatShows(changed, options, route)).toEqual(await allThatShows(cells, options, route));
    };
    await fc.assert(fc.asyncProperty(fc.nat(), keys, fc.nat(3), fc.boolean(), fc.constantFrom(...' -XFR'), check), {
      numRuns: 20,
    });
  });
});

describe('aliens', () => {
  const places = (session) => session.view.aliens.map(({ row, col, facing }) => `${row},${col} ${facing}`);

  it('fly a cell a move over any ground, and turn about at the edge', () => {
    const cells = ['AXX    ', ...open(6, 7)];
    expect(['', 'd', 'da', 'dadada', 'dadadad'].flatMap((route) => places(drive(cells, [6, 0], route)))).toEqual([
      '0,0 d',
      '0,1 d',
      '0,2 d',
      '0,6 a',
      '0,5 a',
    ]);
  });

  it('turn on a rover in line within four cells, and no farther', () => {
    const cells = [' A          ', ...open(6, 12)];
    expect(places(drive(cells, [4, 0], 'd'))).toEqual(['1,1 s']);
    expect(places(drive(cells, [5, 0], 'd'))).toEqual(['0,2 d']);
  });

  it('catch a rover that they reach or that drives into them, but not one that has won', () => {
    expect([' A $', '  A$', ' $A '].map((row) => drive([row], [0, 0], 'd').result.outcome)).toEqual([
      'caught',
      'caught',
      'won',
    ]);
  });

  it('are placed by the seed, clear of a fixed site, up to a limit', () => {
    const start = (seed, aliens = 30) => drive(open(15, 40), [7, 7], '', { aliens, seed });
    expect(places(start('a', 2))).toEqual(['6,16 w', '11,8 d']);
    expect(places(start('a'))).not.toEqual(places(start('b')));
    expect(start('a').view.aliens.filter((alien) => distance(alien, { row: 7, col: 7 }) <= 3)).toEqual([]);
    expect(() => start('a', 1001)).toThrow('at most 1,000 aliens');
  });
});

describe('meteors', () => {
  it('change only cells that were marked three moves before, and never cut the target off', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const cells = overlaid(noiseBoard(`${seed}`, 7, 7), [
          [{ row: 3, col: 3 }, ' '],
          [{ row: 3, col: 4 }, ' '],
          [{ row: 0, col: 0 }, '$'],
        ]);
        const views = viewsOf(drive(cells, [3, 3], 'dadada', { dynamic: true, seed: `${seed}` }));
        for (const [move, view] of [...views.entries()].slice(1)) {
          const due = views[move - 3]?.meteors.filter(({ moves }) => moves === 3) ?? [];
          const struck = due.filter((place) => ' X'.includes(views[move - 1].at(place)));
          expect(view.toRows()).toEqual(
            overlaid(
              views[move - 1].toRows(),
              struck.map((place) => [place, '-']),
            ),
          );
        }
        expect(countTerrain(views.at(-1).toRows()).counts.X).toBeLessThanOrEqual(countTerrain(cells).counts.X);
      }),
    );
  });

  it('fall where the seed says, and damage a rover beneath', () => {
    const start = drive(open(9, 9), [4, 4], '', { dynamic: true, seed: 'a' });
    expect(playAll(start, 'da').view.meteors).toEqual([
      { row: 6, col: 6, moves: 2 },
      { row: 4, col: 3, moves: 3 },
    ]);
    const marked = { ...start.state, meteors: [{ row: 4, col: 5, moves: 1 }] };
    expect(lunar.result(lunar.step(marked, lunar.parse('d')).value.state)).toMatchObject({ damage: 25, fuel: 98 });
  });
});

describe('a fleet', () => {
  const play = async (script) => {
    write({ 'b.txt': 'X F  $\n-     \n' });
    return (await run('lunar play b.txt --rovers 3 --json', script)).json;
  };

  it('lands whole before any move, and shares the pickups', async () => {
    expect((await play('0 1\nd\n0 1\n1 1 d rover 2 d')).rejected).toMatchObject([{ line: 2 }]);
    expect(await play('0 1\n0 1\n1 1 d rover 2 d')).toMatchObject({ fuel: 98, position: [0, 2], moves: 2 });
  });

  it('goes on with the lowest-numbered survivor, and is lost by its last loss', async () => {
    expect(await play('0 1\n1 1\n1 3 rover 3 s rover 3')).toMatchObject({
      outcome: 'unfinished',
      position: [0, 1],
      rejected: [{ text: 'rover 3' }],
    });
    expect(await play('1 1\n1 3\n0 1 s s a')).toMatchObject({ outcome: 'crashed', moves: 3 });
  });

  it("scores the winner's par against everyone's moves", async () => {
    expect(await play('1 1\n0 3\n1 3 d d rover 2 dd')).toMatchObject({ outcome: 'won', par: 2, moves: 4, score: 10 });
  });

  it('is advised to switch to a rover that can win', async () => {
    const session = playAll(drive([' X $'], [0, 0], '', { rovers: 2 }), ['land 0 2']);
    expect((await advise(session)).plan.map(lunar.format)).toEqual(['rover 2', 'd']);
  });
});

describe('advice without proof', () => {
  it.each([{ fog: true }, { dynamic: true }, { fog: true, aliens: 3, dynamic: true, rovers: 2 }])(
    'wins most random boards with %j',
    async (options) => {
      let pathWins = 0;
      for (let seed = 0; seed < 10; seed++) {
        const session = await autopilot(
          Session.start(lunar, { board: generateBoard(`${seed}`), seed: `${seed}`, ...options }),
        );
        pathWins += Number(session.result.outcome === 'won');
      }

      expect(pathWins).toBeGreaterThanOrEqual(8);
    },
  );

  it('wins among aliens from the site that is worth most, at par', async () => {
    for (const seed of ['1', '2', '3']) {
      const start = Session.start(lunar, { board: generateBoard(seed, { rows: 10, cols: 12 }), seed, aliens: 3 });
      const { result } = await autopilot(start);
      expect(result).toMatchObject({ outcome: 'won', moves: solveGame(start.state).moves });
    }
  });

  it('steps aside from an alien on the shortest route, and under fog says that it guesses', async () => {
    const session = drive(['       ', '   A  $', '       '], [1, 0], '', { fog: true });
    const { plan, describe } = await advise(session);
    expect(describe(plan)).toContain('whether it wins is not known');
    expect((await autopilot(session)).result.outcome).toBe('won');
  });
});

it('keeps a top 5 for each set of options', async () => {
  write({ 'b.txt': '   $\n' });
  await run('lunar play b.txt --fog --initials FOG', '0 0 ddd');
  const tops = await Promise.all(
    ['', ' --fog', ' --fog --hide', ' --hide'].map((flags) => run(`lunar scores b.txt --json${flags}`)),
  );
  expect(tops.map(({ json }) => json.top.length)).toEqual([0, 1, 1, 0]);
});

it('names each option by one word, since commander would hand over any other under another name', () => {
  expect(Object.keys(LUNAR_OPTIONS).filter((name) => !/^[a-z]+$/.test(name))).toEqual([]);
});
