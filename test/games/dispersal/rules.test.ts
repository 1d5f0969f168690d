import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Constellation, Satellite } from '../../../src/games/dispersal/rules/constellation.js';
import { ceilingOf } from '../../../src/games/dispersal/rules/setup.js';
import { disperse } from '../../support/games.js';

describe('a satellite', () => {
  it.each([
    [[0, 170], 'E', [0, -170]],
    [[0, 160], 'E', [0, -180]],
    [[0, -180], 'W', [0, 160]],
    [[80, 10], 'N', [80, -170]],
    [[-75, -100], 'S', [-85, 80]],
    [[70, 10], 'N', [90, 10]],
    [[90, 10], 'E', [90, 30]],
    [[90, 10], 'N', [70, -170]],
  ])('at %j and 20 %s is at %j', (from, direction, to) => {
    expect(new Satellite(...from).moved(direction, 20).coordinates).toEqual(to);
  });
});

describe('a game', () => {
  it('shrinks the step every ten moves, and ends after fifty', () => {
    const session = disperse(
      [
        [0, 0],
        [50, 0],
      ],
      '1E '.repeat(50),
    );
    const steps = session.history.flatMap(({ events }) => events.map(({ degrees }) => degrees));
    expect(steps).toEqual([20, 15, 10, 5, 1].flatMap((step) => Array(10).fill(step)));
    expect(session.result).toMatchObject({
      outcome: 'finished',
      satellites: [
        [0, 150],
        [50, 0],
      ],
    });
  });

  it('never beats the ceiling', () => {
    const moves = fc.array(fc.tuple(fc.nat(17), fc.constantFrom(...'NSEW')), { maxLength: 50, size: 'max' });
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 18 }), fc.string(), moves, (level, seed, list) => {
        const script = list.map(([number, direction]) => `${(number % level) + 1}${direction}`).join(' ');
        expect(disperse(Constellation.random(level, seed).coordinates, script).result.score).toBeLessThanOrEqual(
          ceilingOf(level),
        );
      }),
    );
  });
});

describe('known configurations reach their ceilings', () => {
  const degrees = (radians) => (radians * 180) / Math.PI;
  const ring = (lat, count, offset = 0) =>
    Array.from({ length: count }, (_, index) => [lat, offset + (360 * index) / count]);
  const north = [90, 0];
  const south = [-90, 0];
  const belt = degrees(Math.atan(0.5));
  it.each([
    [
      'antipodes',
      [
        [0, 0],
        [0, 180],
      ],
      180,
    ],
    ['tetrahedron', [north, ...ring(-degrees(Math.asin(1 / 3)), 3)], 109.4712206],
    ['octahedron', [north, south, ...ring(0, 4)], 90],
    ['icosahedron', [north, south, ...ring(belt, 5), ...ring(-belt, 5, 36)], 63.4349488],
  ])('%s', (_, positions, separation) => {
    const { closest, score } = Constellation.of(positions);
    expect(degrees(closest.miles / 4000)).toBeCloseTo(separation, 6);
    expect(score).toBe(ceilingOf(positions.length));
  });
});

describe('random starts', () => {
  it('are named by their seed for ever', () => {
    expect(JSON.stringify(Constellation.random(3, 'week-3').coordinates)).toMatchInlineSnapshot(
      `"[[-12,-27],[32,-25],[-13,-159]]"`,
    );
  });

  it('are uniform by area: half of the satellites are within 30 degrees of the equator', () => {
    const all = Array.from({ length: 500 }, (_, seed) => Constellation.random(18, `${seed}`).coordinates).flat();
    expect(all.filter(([lat]) => Math.abs(lat) <= 30).length / all.length).toBeCloseTo(0.5, 1);
    expect(all.flat().every(Number.isInteger)).toBe(true);
  });
});
