import { afterEach, describe, expect, it, vi } from 'vitest';
import { fingerprint } from '../../../src/core/random.js';
import { MILES_PER_DEGREE, Satellite } from '../../../src/games/dispersal/rules/constellation.js';
import { isShortOf } from '../../../src/games/dispersal/rules/setup.js';
import { coordinatesOf, DEGREE, distance, PLACES } from '../../../src/games/dispersal/solver/puzzles/lattice.js';
import { generateDispersalPuzzle, playDispersal, solveDispersal } from '../../../src/index.js';
import {
  degreesBetween,
  everyEnding,
  fewestMoves,
  gapsOf,
  greedyWins,
  winningLines,
} from '../../support/every-ending.js';

const KINDS = {
  easy: { seeds: 25, satellites: [3, 4, 5], pinned: 1, zones: 0, pars: [3, 4] },
  medium: { seeds: 12, satellites: [4, 5, 6], pinned: 1, zones: 1, pars: [5] },
  hard: { seeds: 2, satellites: [5, 6, 7, 8], pinned: 2, zones: 1, pars: [6, 7] },
};

const puzzlesOf = (kind, count) => Array.from({ length: count }, (_, seed) => generateDispersalPuzzle(kind, seed));
const straightDegrees = ([lat, lon], [toLat, toLon]) =>
  Math.abs(toLat - lat) + 180 - Math.abs(180 - Math.abs(toLon - lon));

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

it('has medium puzzles whose par is neither at the tips of the gaps nor at the nearest ends', () => {
  for (const puzzle of puzzlesOf('medium', 12)) {
    const isFree = (_, index) => !puzzle.pinned.includes(index + 1);
    const starts = puzzle.satellites.filter(isFree);
    const ends = playDispersal(puzzle, solveDispersal(puzzle).plan).satellites.filter(isFree);
    const gaps = gapsOf(puzzle);
    const pairs = gaps.flatMap((one) => gaps.map((other) => [one, other]));
    const endings = pairs.filter((pair) => degreesBetween(...pair) >= puzzle.aim);
    const travel = (pair) => straightDegrees(starts[0], pair[0]) + straightDegrees(starts[1], pair[1]);
    expect(degreesBetween(...ends)).toBeLessThan(Math.max(...endings.map((pair) => degreesBetween(...pair))) - 3.9);
    expect(travel(ends)).toBeGreaterThan(Math.min(...endings.map(travel)));
  }
});

it('has medium puzzles won by turns, and never by walking straight to the nearest ends', () => {
  for (const puzzle of puzzlesOf('medium', 12)) {
    const { plan } = solveDispersal(puzzle);
    const turns = plan.match(/\d/g).filter((number, index, all) => number !== all[index - 1]);
    const ending = playDispersal(puzzle, plan).satellites;
    const [[a, endA], [b, endB]] = turns
      .slice(0, 2)
      .map((number) => [puzzle.satellites[number - 1], ending[number - 1]]);
    const spent = puzzle.steps.slice(0, puzzle.par).reduce((sum, degrees) => sum + degrees);
    const straight = straightDegrees(a, endA) + straightDegrees(b, endB);
    expect(turns.length).toBeGreaterThan(2);
    expect(spent !== straight || straightDegrees(a, endB) + straightDegrees(b, endA) < straight).toBe(true);
  }
});

it('pins other satellites, in other places, from seed to seed', () => {
  const puzzles = puzzlesOf('easy', 20);
  const pinsOf = ({ satellites, pinned }) => String(pinned.map((number) => satellites[number - 1]));
  expect(new Set(puzzles.map(pinsOf)).size).toBe(20);
  expect(new Set(puzzles.map(({ pinned }) => String(pinned))).size).toBeGreaterThan(6);
  expect(new Set(puzzles.map(({ aim }) => aim)).size).toBeGreaterThan(3);
});

describe('a kind and a seed', { timeout: 60_000 }, () => {
  const PRINTS = { easy: 'bb5bffaba7dc874a', medium: 'eaa908cb37a60adb', hard: '84ef4a7c9622a88c' };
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
