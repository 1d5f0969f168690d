import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { orThrow } from '../../../src/core/checked.js';
import { Random } from '../../../src/core/random.js';
import { BEARINGS, MILES_PER_DEGREE } from '../../../src/games/dispersal/rules/constellation.js';
import { finishingMoves, previewsOf } from '../../../src/games/dispersal/rules/previews.js';
import { dispersal, stateAfter, stepsLeft } from '../../../src/games/dispersal/rules/rules.js';
import { ceilingOf, isInZone, movableIn } from '../../../src/games/dispersal/rules/setup.js';
import { DispersalAdvisor } from '../../../src/games/dispersal/solver/advisor.js';
import { planMoves } from '../../../src/games/dispersal/solver/planner.js';
import { readCampaign } from '../../../src/games/dispersal/start.js';
import { diskFiles } from '../../../src/node/files.js';
import { run, write } from '../../support/cli.js';
import { inThread, playAll, viewsOf } from '../../support/games.js';

const missions = readCampaign(diskFiles);
const startOf = (number) => missions[number - 1].start().state;
const starsAt = (state) => dispersal.result(state).stars;
const play = (state, text) => stateAfter(state, text.split(' ').map(dispersal.parse));
const finish = (state) => stateAfter(state, orThrow(finishingMoves(state)));

const planFrom = ({ constellation, moves, setup }, toward?) =>
  planMoves({ satellites: constellation.coordinates, made: moves, limits: setup.mission, toward });

const allowedIn = (state) =>
  movableIn(state.setup)
    .flatMap((satellite) => previewsOf(state, satellite))
    .filter(({ gain }) => gain !== undefined);

function greediestIn(state) {
  const allowed = allowedIn(state);
  const most = Math.max(...allowed.map(({ gain }) => gain));
  return allowed.filter(({ gain }) => gain === most);
}

/** Every position of a game in which each move is drawn from `choices`. */
function wander(start, choices, random) {
  const states = [start];
  while (choices(states.at(-1)).length > 0) {
    states.push(stateAfter(states.at(-1), [random.pick(choices(states.at(-1))).move]));
  }
  return states;
}

/** The best finished game of all those whose moves come from `choices`, if there is one. */
function bestOf(start, choices) {
  let states = [start];
  for (const _ of stepsLeft(start)) {
    const next = states.flatMap((state) => choices(state).map(({ move }) => stateAfter(state, [move])));
    states = [...new Map(next.map((state) => [state.constellation.coordinates.join(), state])).values()];
  }
  return states.sort((a, b) => b.constellation.score - a.constellation.score)[0];
}

/** Plays that use each mission's idea. */
const KNOWN_PLAYS = [
  '1W 1W 3E 3E',
  '3E 3E 3E 2E 2E',
  '2N 2N 2S 3S 3S 3S',
  '3W 1W 3W 1W 1W',
  '2E 3W 3W 3W 3W 3W',
  '2E 3N 3N 4S 3N 4S 4S 4S',
  '2N 2E 2E 2S 4S 4S 4E',
  '6S 5N 2E 3E 5W 5N 3N 6S 2S 2S finish',
  '5S 5S 5E 6E 7S 7S 7E 7E 7E 7E 7E 8E 8E 8E 8E 8E finish',
  '4S 6E 7N 12E 4E 5S 5W 6N 7W 9E 9S 10N 10E 11N 11W 4N 4S 9E 12N finish',
];

describe('the campaign', () => {
  it('has ten missions, from three satellites to twelve', () => {
    expect(missions.map(({ number }) => startOf(number).constellation.size)).toEqual([3, 3, 3, 3, 3, 4, 4, 6, 8, 12]);
  });
});

describe.each(missions)('mission $number, $name', ({ number, name, briefing }) => {
  const start = startOf(number);
  const { par, steps, zones = [] } = start.setup.mission;

  it('fits the screen, and starts outside its zones', () => {
    expect(name.length).toBeLessThanOrEqual(18);
    for (const line of briefing) expect(line.length).toBeLessThanOrEqual(74);
    for (const zone of zones) {
      expect(zone.degrees).toBeGreaterThanOrEqual(15);
      expect(start.constellation.satellites.filter((satellite) => isInZone(satellite, zone))).toEqual([]);
    }
  });

  it('gives three stars for its known play, which is near the ceiling', async () => {
    const { json } = await run(`dispersal campaign ${number} --json`, KNOWN_PLAYS[number - 1]);
    expect(json).toMatchObject({ outcome: 'finished', mission: number, stars: 3, score: par, rejected: [] });
    expect(par / ceilingOf(json.level)).toBeGreaterThan(0.98);
  });

  it('gives no star for doing nothing', () => {
    expect(starsAt(finish(start))).toBe(0);
  });

  it('gives at most one star for taking the best single move each turn', () => {
    // A short mission is tried with every way of breaking ties, and a long one with a sample.
    const random = new Random('ties', number);
    const endings =
      steps.length <= 8
        ? [bestOf(start, greediestIn)]
        : Array.from({ length: 10 }, () => wander(start, greediestIn, random).at(-1));
    expect(Math.max(...endings.map(starsAt))).toBeLessThanOrEqual(1);
  });

  it("has the planner's score as its par, and following hints reaches it", async () => {
    const advisor = new DispersalAdvisor(inThread({ planMoves }));
    let session = missions[number - 1].start();
    while (!session.isOver) {
      const { plan } = await advisor.advise(viewsOf(session), new AbortController().signal);
      session = playAll(session, [dispersal.format(plan[0])]);
    }
    expect(session.result).toMatchObject({ score: par, stars: 3 });
  });

  it('can be finished from any move, by moves that cancel but for the last step', () => {
    const random = new Random('finish', number);
    for (const state of [1, 2, 3].flatMap(() => wander(start, allowedIn, random).slice(0, -1))) {
      const { constellation, outcome } = finish(state);
      const shifts = constellation.satellites.map((after, index) =>
        after.milesTo(state.constellation.satellites[index]),
      );
      expect(outcome).toBe('finished');
      expect(shifts.reduce((sum, miles) => sum + miles) / MILES_PER_DEGREE).toBeLessThan(steps.at(-1) + 1e-6);
    }
  });

  it('saves, resumes and replays', async () => {
    const [first, second, ...rest] = KNOWN_PLAYS[number - 1].split(' ');
    const begun = await run(`dispersal campaign ${number} --save begun.json --json`, `${first} ${second}`);
    expect(begun.json).toMatchObject({ outcome: 'unfinished', moves: 2, mission: number });
    const resumed = await run('dispersal resume begun.json --save done.json --json', rest.join(' '));
    expect(resumed.json).toMatchObject({ outcome: 'finished', mission: number, score: par, stars: 3 });
    expect((await run('dispersal replay done.json --json')).json).toEqual(resumed.json);
  });
});

describe('a mission played as well as it can be without its idea', () => {
  /** Where a move would lead on a map with no edges, after that share of its step. */
  function unwrapped(state, { satellite, direction }, share = 1) {
    const { lat, lon } = state.constellation.satellite(satellite);
    const degrees = share * stepsLeft(state)[0];
    return { lat: lat + BEARINGS[direction].lat * degrees, lon: lon + BEARINGS[direction].lon * degrees };
  }

  /** A satellite on the date line counts as on the eastern edge, which is the side that mission 2 starts on. */
  function staysOnMap(state, move) {
    const isOnLine = unwrapped(state, move, 0).lon === -180;
    return isOnLine ? move.direction !== 'E' : Math.abs(unwrapped(state, move).lon) <= 180;
  }

  function passesOverZone(state, { satellite, direction }) {
    const halfway = state.constellation.satellite(satellite).moved(direction, stepsLeft(state)[0] / 2);
    return state.setup.mission.zones.some((zone) => isInZone(halfway, zone));
  }

  it.each([
    [1, 'leaving the equator first', (state, move) => state.moves > 0 || 'NS'.includes(move.direction)],
    [2, 'never crossing the date line', (state, move) => staysOnMap(state, move)],
    [3, 'never crossing a pole', (state, move) => Math.abs(unwrapped(state, move).lat) <= 90],
    [4, 'giving the biggest step to the closest pair', (state, move) => state.moves > 0 || move.satellite === 1],
    [5, 'never passing over the zone', (state, move) => !passesOverZone(state, move)],
    [7, 'never turning north', (_, move) => move.direction !== 'N'],
  ])('earns at most one star: mission %i, %s', (number, _, isObvious) => {
    const best = bestOf(startOf(number), (state) => allowedIn(state).filter(({ move }) => isObvious(state, move)));
    expect(starsAt(best)).toBeLessThanOrEqual(1);
  });

  it('earns one star for the cube', () => {
    expect(starsAt(finish(play(startOf(9), '5S 5S 5W 5W 6W 6W 7S 7S 7E 7E 8E 8E')))).toBe(1);
  });
});

describe("a mission's save", () => {
  it.each([
    ['steps', []],
    ['steps', [30, 2.5]],
    ['par', 'high'],
    ['pinned', [0]],
    ['zones', [{ centre: [95, 0], degrees: 20 }]],
    ['zones', [{ centre: [0, 0] }]],
  ])('is refused with a message if its %s is %j', async (field, value) => {
    await run('dispersal campaign 5 --save game.json', '2E');
    const save = JSON.parse(readFileSync('game.json', 'utf8'));
    save.setup.mission[field] = value;
    write({ 'game.json': JSON.stringify(save) });
    const { status, err } = await run('dispersal resume game.json');
    expect(status).toBe(2);
    expect(err).toContain(`the save is damaged. Its field "setup.mission.${field}`);
  });
});

describe('the planner under limits', () => {
  const place = fc.tuple(
    fc.oneof(fc.integer({ min: -90, max: 90 }), fc.constantFrom(90, -90, 60, 12.5)),
    fc.integer({ min: -180, max: 179 }),
  );
  const step = fc.oneof(fc.integer({ min: 1, max: 90 }), fc.constant(30));
  const games = (satellites, moves) =>
    fc
      .record({
        start: fc.array(place, { minLength: 2, maxLength: satellites }),
        steps: fc.array(step, { minLength: 1, maxLength: moves }),
        pinned: fc.subarray([2, 3, 4, 5]),
        zones: fc.array(fc.record({ centre: place, degrees: fc.integer({ min: 5, max: 40 }) }), { maxLength: 3 }),
      })
      .map(({ start, ...limits }) =>
        dispersal.start({ start, mission: { ...limits, number: 1, name: 'Test', par: 1 } }),
      );

  it('gives legal moves that score what it says, from any position, with or without a warm start', () => {
    fc.assert(
      fc.property(games(12, 10), fc.nat(), fc.boolean(), (start, seed, isWarm) => {
        const random = new Random(seed);
        const states = wander(start, allowedIn, random);
        const state = random.pick(states);
        const plan = planFrom(state, isWarm ? start.setup.start : undefined);
        const { constellation, outcome } = stateAfter(state, plan.moves);
        expect([constellation.score, constellation.coordinates]).toEqual([plan.score, plan.ending]);
        if (dispersal.isOver(states.at(-1))) expect(outcome).toBe('finished');
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('scores as much as trying every play, in short games', () => {
    fc.assert(
      fc.property(games(4, 3), (start) => {
        const best = bestOf(start, allowedIn);
        fc.pre(best !== undefined);
        expect(planFrom(start).score).toBe(best.constellation.score);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('gives the same plan every time', () => {
    expect(planFrom(startOf(8))).toEqual(planFrom(startOf(8)));
  });

  it('finds an earlier ending again from a warm start', () => {
    const ending = finish(play(startOf(8), KNOWN_PLAYS[7].replace(' finish', ''))).constellation;
    expect(planFrom(play(startOf(8), '2E 3E'), ending.coordinates).score).toBe(ending.score);
  });

  it.each([
    ['every satellite is pinned', { pinned: [1, 2] }],
    ['every move ends in a zone', { pinned: [2], zones: [{ centre: [0, 0], degrees: 60 }] }],
  ])('plans no move if %s', (_, limits) => {
    const satellites = [
      [0, 0],
      [0, 90],
    ];
    expect(planMoves({ satellites, limits: { steps: [10, 10], ...limits } })).toMatchObject({
      moves: [],
      ending: satellites,
    });
  });
});
