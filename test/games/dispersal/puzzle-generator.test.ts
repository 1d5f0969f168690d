import { afterEach, describe, expect, it, vi } from 'vitest';
import { fingerprint } from '../../../src/core/random.js';
import { Session } from '../../../src/core/session.js';
import { setupOfJson } from '../../../src/games/dispersal/puzzle-json.js';
import { MILES_PER_DEGREE, Satellite } from '../../../src/games/dispersal/rules/constellation.js';
import { dispersal } from '../../../src/games/dispersal/rules/rules.js';
import { isShortOf } from '../../../src/games/dispersal/rules/setup.js';
import { difficultyOf, winningPlans } from '../../../src/games/dispersal/solver/puzzles/difficulty.js';
import { ideaOf } from '../../../src/games/dispersal/solver/puzzles/ideas.js';
import { coordinatesOf, DEGREE, distance, PLACES } from '../../../src/games/dispersal/solver/puzzles/lattice.js';
import { positionOf } from '../../../src/games/dispersal/solver/puzzles/wins.js';
import { generateDispersalPuzzle, playDispersal, solveDispersal } from '../../../src/index.js';
import { degreesBetween, everyEnding, fewestMoves, greedyWins, winningLines } from '../../support/every-ending.js';

const KINDS = {
  easy: { seeds: 25, satellites: [3, 4, 5], pinned: 1, zones: 0, pars: [3, 4], odds: [3, 7] },
  medium: { seeds: 12, satellites: [4, 5, 6], pinned: 1, zones: 1, pars: [5], odds: [12, 40] },
  hard: { seeds: 2, satellites: [5, 6, 7, 8], pinned: 2, zones: 1, pars: [6, 7], odds: [80, 2000] },
};

const puzzlesOf = (kind, count) => Array.from({ length: count }, (_, seed) => generateDispersalPuzzle(kind, seed));
const straightDegrees = ([lat, lon], [toLat, toLon]) =>
  Math.abs(toLat - lat) + 180 - Math.abs(180 - Math.abs(toLon - lon));

function measured(puzzle) {
  const position = {
    ...positionOf(Session.start(dispersal, setupOfJson(puzzle)).state),
    aim: puzzle.aim,
    par: puzzle.par,
  };
  return difficultyOf(position, winningPlans(position));
}

/** Where each free satellite starts and ends in the shortest win, and the degrees of its moves. */
function journeysOf(puzzle) {
  const { plan } = solveDispersal(puzzle);
  const movers = plan.match(/\d/g).map(Number);
  const ends = playDispersal(puzzle, plan).satellites;
  return [...new Set(movers)].map((number) => ({
    number,
    start: puzzle.satellites[number - 1],
    end: ends[number - 1],
    spent: movers.reduce((sum, mover, move) => sum + (mover === number ? puzzle.steps[move] : 0), 0),
  }));
}

function withoutSatellite(puzzle, number) {
  const pinned = puzzle.pinned.filter((other) => other !== number).map((other) => other - Number(other > number));
  return { ...puzzle, pinned, satellites: puzzle.satellites.toSpliced(number - 1, 1) };
}

describe.each(Object.entries(KINDS))('%s puzzles', { timeout: 60_000 }, (kind, bounds) => {
  const puzzles = puzzlesOf(kind, bounds.seeds);

  it('keep to the counts of their kind, and to multiples of 15 degrees', () => {
    for (const { satellites, pinned, zones, steps, par } of puzzles) {
      expect(bounds.satellites).toContain(satellites.length);
      expect(pinned.length).toBeGreaterThanOrEqual(bounds.pinned);
      expect(zones.length).toBeGreaterThanOrEqual(bounds.zones);
      expect(bounds.pars).toContain(par);
      expect(steps).toHaveLength(par + 2);
      const angles = [satellites, steps, zones.map(({ centre }) => centre)].flat(2);
      expect(angles.filter((degrees) => degrees % 15 !== 0)).toEqual([]);
    }
  });

  it('start on the flat map, with no satellite in a zone or on another', () => {
    for (const { satellites, zones } of puzzles) {
      expect(satellites.filter(([lat]) => Math.abs(lat) > 60)).toEqual([]);
      expect(new Set(satellites.map(String)).size).toBe(satellites.length);
      for (const { centre, degrees } of zones)
        expect(Math.min(...satellites.map((place) => degreesBetween(place, centre)))).toBeGreaterThan(degrees);
    }
  });

  it('have a true par, and turn on no hair', () => {
    for (const puzzle of puzzles) {
      const { aim, par } = puzzle;
      const near = everyEnding(puzzle, par).map((layer) => layer.filter((apart) => apart >= aim - 0.5));
      expect(near.findIndex((layer) => layer.length > 0)).toBe(par);
      expect(Math.min(...near[par])).toBeGreaterThanOrEqual(aim + 3);
      expect(solveDispersal(puzzle).plan.split(' ')).toHaveLength(par);
    }
  });

  it('have as many plans that look right as their kind asks', () => {
    for (const { odds } of puzzles.map(measured)) {
      expect(odds).toBeGreaterThanOrEqual(bounds.odds[0]);
      expect(odds).toBeLessThanOrEqual(bounds.odds[1]);
    }
  });

  it('are not won by raising the shortest distance, nor by one satellite alone', () => {
    for (const puzzle of puzzles) {
      const numbers = puzzle.satellites.map((_, index) => index + 1);
      expect(greedyWins(puzzle)).toBe(false);
      for (const free of numbers.filter((number) => !puzzle.pinned.includes(number)))
        expect(fewestMoves({ ...puzzle, pinned: numbers.filter((number) => number !== free) })).toBeUndefined();
    }
  });
});

it('has no idle zone or pinned satellite: without any one, more lines win within par', { timeout: 60_000 }, () => {
  for (const puzzle of [...puzzlesOf('easy', 8), ...puzzlesOf('medium', 4)]) {
    const wins = winningLines(puzzle);
    for (const number of puzzle.pinned) expect(winningLines(withoutSatellite(puzzle, number))).toBeGreaterThan(wins);
    for (const index of puzzle.zones.keys())
      expect(winningLines({ ...puzzle, zones: puzzle.zones.toSpliced(index, 1) })).toBeGreaterThan(wins);
  }
});

it('measures no difficulty where every plan that looks right wins', () => {
  const satellites = [
    [0, 0],
    [0, 30],
    [0, 180],
  ];
  const puzzle = { puzzle: 'easy', satellites, pinned: [1, 3], zones: [], steps: [30, 15, 15, 15], aim: 70, par: 2 };
  expect(measured(puzzle)).toEqual({ odds: 1, giveaway: 1 });
});

describe('the idea of a puzzle', () => {
  const detourOf = ({ start, end, spent }) => spent - straightDegrees(start, end);
  const SHOWS = {
    'make room': (puzzle, journeys) =>
      journeys.some(
        ({ number, start }) =>
          puzzle.satellites.every((other) => other === start || degreesBetween(start, other) >= puzzle.aim) &&
          fewestMoves({ ...puzzle, pinned: [...puzzle.pinned, number] }) === undefined,
      ),
    'cross a pole': (_, journeys) => journeys.slice(1).some((journey) => detourOf(journey) < 0),
    'go round': (_, journeys) => journeys.some(({ start, end }) => straightDegrees([0, start[1]], [0, end[1]]) >= 120),
    overshoot: (_, journeys) => journeys.some((journey) => detourOf(journey) > 0),
    swap: (_, [a, b]) =>
      straightDegrees(a.start, b.end) + straightDegrees(b.start, a.end) <
      straightDegrees(a.start, a.end) + straightDegrees(b.start, b.end),
  };

  it.each(['easy', 'medium'])('is in the shortest win of each %s puzzle', (kind) => {
    for (const puzzle of puzzlesOf(kind, 12))
      expect(SHOWS[ideaOf(puzzle.seed)](puzzle, journeysOf(puzzle)), `seed ${puzzle.seed}`).toBe(true);
  });

  it('differs from one day to the next, over the ends of months and years too', () => {
    const dayOf = (offset) => new Date(Date.UTC(2027, 11, 1 + offset)).toISOString().slice(0, 10);
    const ideas = Array.from({ length: 100 }, (_, offset) => ideaOf(`daily-${dayOf(offset)}`));
    expect(ideas.filter((idea, day) => idea === ideas[day - 1])).toEqual([]);
    expect(new Set(ideas.slice(0, 7)).size).toBe(5);
  });
});

it('pins other satellites, in other places, from seed to seed', () => {
  const puzzles = puzzlesOf('easy', 20);
  const pinsOf = ({ satellites, pinned }) => String(pinned.map((number) => satellites[number - 1]));
  expect(new Set(puzzles.map(pinsOf)).size).toBe(20);
  expect(new Set(puzzles.map(({ pinned }) => String(pinned))).size).toBeGreaterThan(6);
  expect(new Set(puzzles.map(({ aim }) => aim)).size).toBeGreaterThan(3);
});

describe('a kind and a seed', { timeout: 60_000 }, () => {
  const PRINTS = { easy: '03c260bff3e94645', medium: '450275bbc8bcd77d', hard: '51e4fd24cdda88f6' };
  const printsBy = (generate) =>
    Object.fromEntries(
      Object.keys(KINDS).map((kind) => {
        const puzzles = ['7', 'a', 'week-3', 'daily-2027-01-09'].map((seed) => generate(kind, seed));
        return [kind, fingerprint(JSON.stringify(puzzles))];
      }),
    );
  afterEach(() => vi.unstubAllGlobals());

  it('name one puzzle for ever', () => {
    expect(printsBy(generateDispersalPuzzle)).toEqual(PRINTS);
  });

  it("name the same one where an engine's trigonometry differs in its last digits", async () => {
    let calls = 0;
    const blurred = ['sin', 'cos', 'atan2', 'hypot'].map((name) => {
      const exact = Math[name];
      return [name, { value: (...args) => exact(...args) * (1 + ((calls++ % 9) - 4) * Number.EPSILON) }];
    });
    vi.stubGlobal('Math', Object.create(Math, Object.fromEntries(blurred)));
    vi.resetModules();
    expect(printsBy((await import('../../../src/index.js')).generateDispersalPuzzle)).toEqual(PRINTS);
    expect(calls).toBeGreaterThan(0);
  });
});

describe('every distance on the lattice', () => {
  const pairs = PLACES.filter((place) => coordinatesOf(place)[1] === 45).flatMap((one) =>
    PLACES.map((other) => ({
      miles: new Satellite(...coordinatesOf(one)).milesTo(new Satellite(...coordinatesOf(other))),
      listed: distance(one, other),
    })),
  );
  const fromHalf = (value) => Math.abs((value % 1) - 0.5);

  it('is far from where it, or its score, would be rounded the other way', () => {
    const rounded = pairs.flatMap(({ miles }) => [
      (miles / MILES_PER_DEGREE) * DEGREE,
      ...[4, 5, 6, 7, 8].map((count) => count * miles),
    ]);
    expect(Math.min(...rounded.map(fromHalf))).toBeGreaterThan(1e-5);
  });

  it('is short of a whole angle for the rules exactly when it is for the solver', () => {
    const disagrees = ({ miles, listed }) =>
      [Math.floor, Math.ceil].some((round) => {
        const degrees = round(listed / DEGREE);
        return isShortOf(miles, degrees) !== listed < degrees * DEGREE;
      });
    expect(pairs.filter(disagrees)).toEqual([]);
  });
});
