import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { orThrow } from '../../../src/core/checked.js';
import { onThisThread } from '../../../src/core/platform.js';
import { Session } from '../../../src/core/session.js';
import { setupOfJson } from '../../../src/games/dispersal/puzzle-json.js';
import { dispersal, stepsLeft } from '../../../src/games/dispersal/rules/rules.js';
import { DispersalAdvisor } from '../../../src/games/dispersal/solver/advisor.js';
import { DISPERSAL_JOBS } from '../../../src/games/dispersal/solver/planner.js';
import { reviewDispersal } from '../../../src/games/dispersal/solver/review.js';
import { generateDispersalPuzzle, InputError, playDispersal, solveDispersal } from '../../../src/index.js';
import { mark } from '../../grading/support.js';
import { fixture, run, write } from '../../support/cli.js';
import { fewestMoves } from '../../support/every-ending.js';

const MEDIUM = {
  puzzle: 'medium',
  seed: 'sample',
  satellites: [
    [-30, -75],
    [45, 15],
    [15, 135],
    [-30, 135],
  ],
  steps: [30, 30, 15, 45, 45, 45, 30],
  pinned: [1, 4],
  zones: [{ centre: [45, -180], degrees: 20 }],
  aim: 98,
  par: 5,
};
const AT_PAR = '2S 3E 2E 3E 3N';
const ONE_OVER = '2N 3E 3S 2S 3E 3N';
const TWO_OVER = '2N 3N 3W 3S 3W 3W 2N';
const LOST = '2N 3N 2N 3W 3W 3W 3W';

/** What the flags name, and a win at par in it. */
const FLAGS = '--puzzle medium --seed 7';
const SEVEN = {
  puzzle: 'medium',
  seed: '7',
  satellites: [
    [-15, -150],
    [-30, -105],
    [-30, 30],
    [-30, 135],
  ],
  steps: [30, 60, 60, 30, 60, 30, 30],
  pinned: [2, 3],
  zones: [{ centre: [0, 120], degrees: 20 }],
  aim: 99,
  par: 5,
};
const SEVEN_AT_PAR = '1N 1W 4N 4N 4N';

const offload = onThisThread(DISPERSAL_JOBS);
const sessionOf = (puzzle, script = '') =>
  (script.match(/\S+/g) ?? []).reduce(
    (session, word) => orThrow(session.play(dispersal.parse(word))),
    Session.start(dispersal, setupOfJson(puzzle)),
  );
const adviceAfter = ({ history }, sketch) =>
  new DispersalAdvisor(offload).advise(
    history.map(({ state }) => state),
    new AbortController().signal,
    sketch,
  );

describe('the rules', () => {
  it.each([
    [AT_PAR, { outcome: 'won', moves: 5, stars: 3 }],
    [ONE_OVER, { outcome: 'won', moves: 6, stars: 2 }],
    [TWO_OVER, { outcome: 'won', moves: 7, stars: 1 }],
    [LOST, { outcome: 'out-of-moves', moves: 7, stars: 0 }],
    [`${AT_PAR} 2N`, { outcome: 'won', moves: 5 }],
  ])('end %s as %o', (script, result) => {
    expect(playDispersal(MEDIUM, script)).toMatchObject({ ...result, puzzle: 'medium', par: 5, rejected: [] });
  });

  it('refuse a pinned satellite, a zone and finish, at no cost', () => {
    const { moves, rejected, stars } = playDispersal(MEDIUM, '1N\n3N\n3E\nfinish');
    expect([moves, stars]).toEqual([1, undefined]);
    expect(rejected.map(({ reason }) => reason)).toEqual([
      'Satellite 1 is pinned, and cannot move.',
      'That would put satellite 3 in a forbidden zone.',
      'A puzzle has no finish. It ends as soon as it is won.',
    ]);
  });

  it('have no clock', () => {
    expect(sessionOf(MEDIUM).play({ kind: 'timeout' }).ok).toBe(false);
  });

  const PAIR = {
    ...MEDIUM,
    satellites: [
      [0, 0],
      [0, 30],
    ],
    pinned: [1],
    zones: [],
    steps: [30, 15, 15],
    aim: 60,
  };

  it('take exactly the aim as a win, and the edge of a zone as outside it', () => {
    expect(sessionOf({ ...PAIR, zones: [{ centre: [0, 90], degrees: 30 }] }, '2E').result.outcome).toBe('won');
  });

  it('end the game when zones bar every move', () => {
    const zones = [
      [15, 60],
      [-15, 60],
      [0, 45],
      [0, 75],
    ].map((centre) => ({ centre, degrees: 5 }));
    expect(sessionOf({ ...PAIR, aim: 90, zones }, '2E').result).toMatchObject({ outcome: 'out-of-moves', moves: 1 });
  });

  it('name the first of two pairs that are equally close', () => {
    const satellites = [
      [45, 15],
      [60, 15],
      [-30, 105],
      [-45, 105],
      [0, -90],
      [0, -75],
    ];
    for (const first of [0, 2, 4]) {
      const turned = [...satellites.slice(first), ...satellites.slice(0, first)];
      expect(sessionOf({ ...PAIR, satellites: turned }).state.constellation.closest.numbers).toEqual([1, 2]);
    }
  });
});

describe('hints', () => {
  it('name the surprise and where it leads, and then give the move', async () => {
    const advice = await adviceAfter(sessionOf(MEDIUM));
    const [idea, move] = advice.hints(advice.plan);
    expect(idea.text).toBe('Hint: satellite 2 is clear, but can make room and end at 15N 30E.');
    expect(move.text).toBe('Hint: move satellite 2 south. 5 moves to win, at par.');
    expect(['2S', '2S 3E 2E'].map((script) => idea.landmark.isReached(sessionOf(MEDIUM, script).view))).toEqual([
      false,
      true,
    ]);
  });

  it.each([
    [6, 'is clear, but can make room'],
    [7, 'satellite 4 can jump over a pole and end at 60N 45W'],
    [8, 'can go far round the globe'],
    [10, 'can go too far, turn back'],
    [11, 'can swap sides with another'],
  ])('name the idea of seed %i first', async (seed, words) => {
    const advice = await adviceAfter(sessionOf(generateDispersalPuzzle('medium', seed)));
    expect(advice.hints(advice.plan)[0].text).toContain(words);
  });

  it('name only an end when what is left holds no surprise', async () => {
    const advice = await adviceAfter(sessionOf(MEDIUM));
    expect(advice.hints(advice.plan.slice(3))[0].text).toMatch(/^Hint: satellite 3 can end at /);
  });

  it('say when no win is left, and since when', async () => {
    const lost = sessionOf(MEDIUM, '2N 3N 2N 3W');
    const { plan, describe } = await adviceAfter(lost);
    expect([plan, describe(plan)]).toEqual([[], 'No win is left, since move 3. Try again, or undo that far.']);
  });

  it('say how far back to erase a sketch that cannot win, and the move that wins from there', async () => {
    const sketch = sessionOf(MEDIUM, '2N 3N 2N 3W').history.map(({ state }) => state);
    const [{ text, retreat }] = (await adviceAfter(sessionOf(MEDIUM, '2N'), sketch.slice(2))).hints([]);
    expect(text).toMatch(
      /^Hint: erase the sketch back to move 1\. Then move satellite \d \w+\. No win is left after move 2\.$/,
    );
    expect(playDispersal(MEDIUM, ['2N 3N', ...retreat.advice.plan.map(dispersal.format)].join(' ')).outcome).toBe(
      'won',
    );
  });

  it('give the fewest moves that win from any position, as a search of every line does', async () => {
    const puzzles = [MEDIUM, ...['a', 'b', 'c'].map((seed) => generateDispersalPuzzle('easy', seed))];
    const moves = fc.array(
      fc.record({ satellite: fc.integer({ min: 1, max: 5 }), direction: fc.constantFrom(...'NSEW') }),
      { minLength: 2, maxLength: 7 },
    );
    const agrees = async (puzzle, tried) => {
      const session = tried.reduce(
        (earlier, move) => earlier.play({ kind: 'move', ...move }).value ?? earlier,
        sessionOf(puzzle),
      );
      const left = { ...puzzle, satellites: session.result.satellites, steps: stepsLeft(session.state) };
      const { plan } = await adviceAfter(session);
      expect(plan.length).toBe(fewestMoves(left) ?? 0);
      const ending = plan.reduce((earlier, move) => orThrow(earlier.play(move)), session);
      expect(ending.result.outcome === 'won').toBe(fewestMoves(left) !== undefined);
    };
    await fc.assert(fc.asyncProperty(fc.constantFrom(...puzzles), moves, agrees), { numRuns: 25 });
  });
});

describe('a review', () => {
  it('says what each move lost, and which left no win', async () => {
    const { summary, verdicts, report, doubt } = await reviewDispersal(sessionOf(MEDIUM, LOST), { offload });
    expect(summary).toBe('Out of moves after 7 moves. Par is 5. The game was lost at move 3.');
    expect(verdicts.slice(1, 5).map(({ text }) => text)).toEqual([
      'Move 1, satellite 2 north, lost 1 move.',
      'Move 2, satellite 3 north, lost 1 move.',
      'Move 3, satellite 2 north, left no way to win.',
      'Move 4, satellite 3 west, came after the game was lost.',
    ]);
    expect(report).toMatchObject({ par: 5, exact: true, fatalMove: 3 });
    expect(report.moves[0]).toEqual({ move: 1, command: '2N', toWin: 5, lost: 1 });
    expect(doubt).toBeUndefined();
  });

  it('blames nothing in a win at par', async () => {
    await run(`dispersal ${FLAGS} --save s.json`, SEVEN_AT_PAR);
    expect((await run('dispersal review s.json')).out).toBe('Won in 5 moves, and not one was wasted.\n');
  });
});

describe('commands', () => {
  it('generate prints the puzzle, as JSON or as a map', async () => {
    expect((await run(`dispersal generate ${FLAGS} --json`)).out).toBe(`${JSON.stringify(SEVEN)}\n`);
    const { out } = await run(`dispersal generate ${FLAGS}`);
    expect(out).toContain('at least 99 deg apart. Par is 5 moves.');
    expect(out).toContain('15S | .  . (1) .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  . ### .  .  . |');
  });

  it('solve prints a script that wins at par, and is not ranked', async () => {
    const { out } = await run('dispersal solve --puzzle hard --seed 1');
    const { json } = await run('dispersal --puzzle hard --seed 1 --initials ABC --json', out);
    expect(json).toMatchObject({ outcome: 'won', moves: json.par, stars: 3, puzzle: 'hard' });
    expect((await run('dispersal scores')).out).not.toContain('ABC');
  });

  it.each([
    ['dispersal --puzzle easy --level 4', 'Leave out --level'],
    ['dispersal solve --puzzle easy --start 0,0;0,90', 'Leave out --level and --start'],
    ['dispersal --puzzle lure', 'not one of easy, medium, hard'],
    ['dispersal generate', 'with --puzzle'],
    [`dispersal grade . ${FLAGS} --full-marks 5`, 'Leave out full-marks'],
  ])('%s is refused', async (command, cause) => {
    write({ 'a.txt': SEVEN_AT_PAR });
    expect(await run(command)).toMatchObject({ status: 2, err: expect.stringContaining(cause) });
  });

  it('a trace gives a bot the limits, with the steps that are left', async () => {
    const { lines } = await run(`dispersal ${FLAGS} --trace`, '1N');
    expect(lines[1]).toMatchObject({ aim: 99, stepsLeft: SEVEN.steps.slice(1), pinned: [2, 3], zones: SEVEN.zones });
  });

  it('--plain says in words what is too close, and where each satellite would be clear', async () => {
    const { out } = await run(`dispersal ${FLAGS} --plain`, '1N');
    expect(out).toContain('Too close: 1 and 2 (43 deg), 1 and 4 (69 deg), 3 and 4 (86 deg), 2 and 4 (97 deg).');
    expect(out).toContain('Satellite 4 would be clear: anywhere at 90 north; 75 north, 75 west to 135 east;');
    expect(out).toContain('after a move: north 62, south 38, east 20, west 43.');
    expect(out).toContain('north barred');
  });

  it('the week runs from easy to hard, by the seed of each date', async () => {
    const days = [4, 5, 6, 7, 8, 9, 10].map((day) => `2027-01-${String(day).padStart(2, '0')}`);
    const results = await Promise.all(
      days.map(async (day) => (await run(`dispersal daily --date ${day} --json`)).json),
    );
    expect(results.map(({ puzzle }) => puzzle).join(' ')).toBe('easy easy medium medium medium hard hard');
    expect(results[0]).toEqual((await run('dispersal --puzzle easy --seed daily-2027-01-04 --json')).json);
  });
});

describe('a save', () => {
  const sample = JSON.parse(readFileSync(fixture('dispersal-save-v2.json'), 'utf8'));
  const { puzzle, start } = sample.setup;

  it('goes on from where it stopped', async () => {
    write({ 's.json': JSON.stringify(sample) });
    expect((await run('dispersal resume s.json --json', '4W 2W 4E')).json).toMatchObject({ outcome: 'won', stars: 3 });
  });

  it.each([
    ['a par that is too high', { puzzle: { ...puzzle, par: 6, steps: [...puzzle.steps, 15] } }],
    ['a par that is too low', { puzzle: { ...puzzle, par: 4, steps: puzzle.steps.slice(0, -1) } }],
    ['a lower aim', { puzzle: { ...puzzle, aim: 60 } }],
    ['an aim out of reach', { puzzle: { ...puzzle, aim: 120 } }],
    ['more steps', { puzzle: { ...puzzle, steps: new Array(40).fill(15) } }],
    ['nothing pinned', { puzzle: { ...puzzle, pinned: [] } }],
    ['too many free satellites', { start: [...start, [0, 90], [0, 105]] }],
    ['a place off the lattice', { start: start.with(1, [-44, -60]) }],
    ['a clock', { timed: true }],
  ])('with %s is damaged', async (_, change) => {
    write({ 's.json': JSON.stringify({ ...sample, setup: { ...sample.setup, ...change } }) });
    expect(await run('dispersal replay s.json')).toMatchObject({
      status: 2,
      err: expect.stringContaining('setup.puzzle'),
    });
  });
});

describe('an assignment', () => {
  const TEST = 'game: dispersal, puzzle: medium, seed: "7", points: 30';

  it('marks par over moves, and tells where moves were lost without giving better ones', async () => {
    const work = { 'a.txt': SEVEN_AT_PAR, 'b.txt': '1S 1N 4N 4N 1W 4N 4N', 'c.txt': '1S 1N 4S', 'd.txt': '1N 1W 4N' };
    const { a, b, c, d } = await mark(`${TEST}, script: "*.txt", partial: 0.5`, work);
    expect([a, b, c, d].map(({ points }) => points)).toEqual([30, 21.43, 0, 9]);
    expect(b.feedback).toBe('It wins in 7 moves, where 5 would do.\nMove 1, satellite 1 south, lost 2 moves.');
    expect(c.feedback).toContain('Move 3, satellite 4 south, left no way to win.');
  });

  it('gives a solver the whole puzzle as numbers', async () => {
    const input = '4\n-15 -150\n-30 -105\n-30 30\n-30 135\n99\n7 30 60 60 30 60 30 30\n2 2 3\n1\n0 120 20\n';
    const solver = `if (require('fs').readFileSync(0, 'utf8') === ${JSON.stringify(input)}) console.log('${SEVEN_AT_PAR}');`;
    expect((await mark(`${TEST}, solver: node s.cjs`, { 'a/s.cjs': solver })).a.points).toBe(30);
  });
});

describe('the library', () => {
  it('solves what it generates', () => {
    expect(solveDispersal(generateDispersalPuzzle('medium', 7))).toEqual({ plan: SEVEN_AT_PAR, par: 5, score: 28624 });
  });

  it.each([
    [() => generateDispersalPuzzle('lure', 7), 'easy, medium or hard'],
    [() => generateDispersalPuzzle('easy'), 'A seed is'],
    [() => solveDispersal({ ...MEDIUM, aim: 60 }), 'par is not true'],
    [() => playDispersal({ puzzle: 'easy' }, '1N'), 'not all valid'],
  ])('refuses what is no puzzle: %#', (call, cause) => {
    expect(call).toThrow(InputError);
    expect(call).toThrow(cause);
  });
});
