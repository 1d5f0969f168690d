import { describe, expect, it } from 'vitest';
import { placeBadges } from '../../src/dispersal/maps/badges.js';
import { countDots, Dots } from '../../src/dispersal/maps/dots.js';
import { LAND } from '../../src/dispersal/maps/earth.js';
import { mercatorChart, mercatorProjection } from '../../src/dispersal/maps/mercator.js';
import { WORLD } from '../../src/dispersal/text/plain-map.js';

const CITIES = {
  nairobi: { lat: -1.3, lon: 36.8 },
  moscow: { lat: 55.8, lon: 37.6 },
  denver: { lat: 39.7, lon: -105 },
};
const PACIFIC = { lat: 0, lon: -140 };

function landAt(chart, place) {
  const land = new Dots(chart).fill(chart.projections, LAND);
  return chart.locate(place).map(({ x, y }) => countDots(land.at(x, y)));
}

describe('the Mercator map', () => {
  const chart = mercatorChart({ width: 144, height: 47 });

  it.each(Object.entries(CITIES))('puts %s on land, where the formula says', (_, { lat, lon }) => {
    const y = 23 - (Math.log(Math.tan(Math.PI / 4 + (lat * Math.PI) / 360)) * 72) / (2 * Math.PI);
    expect(chart.locate({ lat, lon })).toEqual([{ x: Math.floor((lon + 180) * 0.4), y: Math.floor(y) }]);
    expect(landAt(chart, { lat, lon })).toEqual([8]);
  });

  it('leaves the Pacific empty, and pins a pole to the edge', () => {
    expect(landAt(chart, PACIFIC)).toEqual([0]);
    expect(chart.locate({ lat: -90, lon: -180 })).toEqual([{ x: 0, y: 45, hidden: 'below' }]);
  });

  it('is the one that transcripts store', () => {
    const extent = { width: 72, height: 20 };
    const land = new Dots(extent).fill([mercatorProjection(extent)], LAND);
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
