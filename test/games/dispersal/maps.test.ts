import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LAND } from '../../../src/games/dispersal/drawing/earth.js';
import { westOf } from '../../../src/games/dispersal/drawing/grid-cut.js';
import { CROSSINGS, gridView, nearestCrossing } from '../../../src/games/dispersal/drawing/grid-view.js';
import {
  globeView,
  mercatorProjection,
  mercatorView,
  outlineOf,
  polarView,
} from '../../../src/games/dispersal/drawing/projections.js';
import { spotsOf } from '../../../src/games/dispersal/drawing/scene.js';
import { GlobeRotation } from '../../../src/games/dispersal/drawing/viewpoint.js';
import { Constellation } from '../../../src/games/dispersal/rules/constellation.js';
import { WORLD } from '../../../src/games/dispersal/script/protocol.js';
import { placeBadges } from '../../../src/games/dispersal/terminal/badges.js';
import { countDots, Dots } from '../../../src/games/dispersal/terminal/base-map.js';

const CITIES = {
  nairobi: { lat: -1.3, lon: 36.8 },
  moscow: { lat: 55.8, lon: 37.6 },
  denver: { lat: 39.7, lon: -105 },
};
const PACIFIC = { lat: 0, lon: -140 };

function landAt(map, place) {
  const land = new Dots(map).fill(outlineOf(map.projections, LAND));
  return map.locate(place).map(({ x, y }) => countDots(land.at(x, y)));
}

describe('the Mercator map', () => {
  const map = mercatorView({ width: 144, height: 47 });

  it.each(Object.entries(CITIES))('puts %s on land, where the formula says', (_, { lat, lon }) => {
    const y = 23 - (Math.log(Math.tan(Math.PI / 4 + (lat * Math.PI) / 360)) * 72) / (2 * Math.PI);
    expect(map.locate({ lat, lon })).toMatchObject([{ x: Math.floor((lon + 180) * 0.4), y: Math.floor(y) }]);
    expect(landAt(map, { lat, lon })).toEqual([8]);
  });

  it('leaves the Pacific empty, and pins a pole to the edge', () => {
    expect(landAt(map, PACIFIC)).toEqual([0]);
    expect(map.locate({ lat: -90, lon: -180 })).toEqual([{ x: 0, y: 45, hidden: 'below' }]);
  });

  it('is the one that transcripts store', () => {
    const extent = { width: 72, height: 20 };
    const land = new Dots(extent).fill(outlineOf([mercatorProjection(extent)], LAND));
    const drawn = WORLD.map((row, y) => [...row].map((_, x) => ' ..::::::'[countDots(land.at(x, y))]).join(''));
    expect(WORLD).toEqual(drawn);
  });
});

it('gives 18 satellites in one corner a badge each, none over another', () => {
  const badges = placeBadges(
    { width: 50, height: 18 },
    Array.from({ length: 18 }, (_, index) => [index + 1, { x: 0, y: 0 }]),
    1,
  );
  const cells = badges.flatMap(({ x, y, width }) => Array.from({ length: width }, (_, index) => `${x + index},${y}`));
  expect([badges.length, new Set(cells).size]).toEqual([18, cells.length]);
});

it("keeps a far satellite's number off a near one, even when it is the one selected", () => {
  const scene = {
    constellation: Constellation.of([
      [0, 180],
      [0, 0],
    ]),
    selected: 1,
  };
  const map = globeView({ width: 50, height: 20 }, { lat: 0, lon: 0 });
  const [near, far] = placeBadges(map, spotsOf(map.locate, scene), scene);
  expect(near).toMatchObject({ text: '(2)', x: near.spot.x - 1, y: near.spot.y });
  expect(far.text).toBe('1');
  expect(far.y !== near.y || Math.abs(far.x - near.spot.x) > 3).toBe(true);
});

describe('the grid', () => {
  it.each([
    [{ width: 80, height: 14 }, -180],
    [{ width: 120, height: 26 }, 30],
    [{ width: 200, height: 40 }, 150],
  ])('gives each place a square of its own in %j, and projects it there', (room, west) => {
    const map = gridView(room, west);
    expect(map.width <= room.width && map.height <= room.height).toBe(true);
    for (const place of CROSSINGS) {
      const [spot] = map.locate(place);
      const found = nearestCrossing(map.placeAt(spot));
      expect([found.lat + 0, (found.lon + 540) % 360]).toEqual([place.lat, (place.lon + 540) % 360]);
      expect(map.projections[0]([place.lon, place.lat])[0]).toBeCloseTo(spot.pixel.x);
    }
  });

  it('is cut open far from the satellites that can move', () => {
    const setup = {
      start: [
        [0, 165],
        [0, -165],
        [90, 0],
      ],
    };
    expect(Math.abs(westOf(setup, { pinned: [3], aim: 90 }))).toBeLessThanOrEqual(90);
  });
});

describe('the round views', () => {
  const room = { width: 170, height: 47 };
  const moscow = { lat: 55.8, lon: 37.6 };
  const alice = { lat: -23.7, lon: 133.9 };
  const midPacific = { lat: -30, lon: -130 };
  const dotsAt = (map, place) => {
    const [{ x, y }] = map.locate(place);
    return countDots(new Dots(map).fill(outlineOf(map.projections, LAND)).at(x, y));
  };

  it('put cities on land and the ocean in the sea', () => {
    for (const [place, dots] of [
      [moscow, 8],
      [alice, 8],
      [midPacific, 0],
    ]) {
      expect(dotsAt(polarView(room), place)).toBe(dots);
      expect(dotsAt(globeView(room, { lat: place.lat - 20, lon: place.lon + 25 }), place)).toBe(dots);
    }
  });

  it('show the north on the left, the south on the right, and the equator on both', () => {
    const map = polarView(room);
    const sides = (place) => map.locate(place).map(({ x }) => (x < map.width / 2 ? 'left' : 'right'));
    expect([moscow, alice, { lat: 0, lon: 10 }].map(sides)).toEqual([['left'], ['right'], ['left', 'right']]);
  });

  it('keep the globe round, with east to the right and the antipodes behind', () => {
    for (const extent of [room, { width: 30, height: 60 }]) {
      const map = globeView(extent, { lat: 0, lon: 0 });
      expect(map.width).toBe(2 * map.height);
      expect(map.locate(moscow)[0].x).toBeGreaterThan(map.width / 2);
      expect(map.locate(moscow)[0].y).toBeLessThan(map.height / 2);
      expect([moscow, alice].map((place) => map.locate(place)[0].hidden)).toEqual([undefined, 'behind']);
    }
  });

  it('draw nearly the same land from the coarse coastlines, whichever way the globe faces', () => {
    const landOf = (map, land) => {
      const dots = new Dots(map).fill(outlineOf(map.projections, land));
      return Array.from({ length: map.width * map.height }, (_, cell) =>
        countDots(dots.at(cell % map.width, Math.floor(cell / map.width))),
      );
    };
    fc.assert(
      fc.property(
        fc.integer({ min: 14, max: 50 }),
        fc.integer({ min: -90, max: 90 }),
        fc.integer({ min: -180, max: 180 }),
        (height, lat, lon) => {
          const map = globeView({ width: 200, height }, { lat, lon });
          const coarse = landOf(map, map.land());
          const full = landOf(map, LAND);
          expect(coarse.filter((dots, cell) => Math.abs(dots - full[cell]) > 4).length / full.length).toBeLessThan(
            0.03,
          );
        },
      ),
    );
  });

  it('turn the globe the short way round, and then rest', () => {
    const rotation = new GlobeRotation({ lat: 0, lon: 170 });
    rotation.turnTo({ lat: 0, lon: -170 });
    let frames = 0;
    const lonAt = (now) => rotation.centreAt({ now, animate: () => frames++ }).lon;
    const [first, second, last] = [0, 100, 1000].map(lonAt);
    expect(-190 < first && first < second && second < -170).toBe(true);
    expect([last, frames]).toEqual([-170, 2]);
  });
});
