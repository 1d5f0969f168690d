import { geoDistance } from 'd3-geo';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { channels } from '../../src/drawing/colour.js';
import { noiseField, smoothNoise } from '../../src/drawing/noise.js';
import { circleRuns, eachRun, earthRuns } from '../../src/games/dispersal/drawing/circle-runs.js';
import { earthImage } from '../../src/games/dispersal/drawing/earth-image.js';
import { gridView } from '../../src/games/dispersal/drawing/grid-view.js';
import {
  globeView,
  mercatorView,
  pixelOf,
  pixelsOf,
  placeOfPixel,
  polarView,
} from '../../src/games/dispersal/drawing/projections.js';

const place = fc.record({ lat: fc.integer({ min: -90, max: 90 }), lon: fc.integer({ min: -180, max: 180 }) });
const VIEWS = {
  globe: globeView,
  mercator: mercatorView,
  polar: polarView,
  grid: (room) => gridView(room, -180),
};

function pixelsIn(runs) {
  const pixels = [];
  eachRun(runs, (from, end) => pixels.push(...Array.from({ length: end - from }, (_, step) => from + step)));
  return pixels;
}

describe.each(Object.entries(VIEWS))('the %s view', (_, view) => {
  it('fills just the pixels that are in a circle, and each once', () => {
    const property = fc.property(place, place, fc.integer({ min: 5, max: 150 }), (facing, centre, degrees) => {
      const map = view({ width: 80, height: 30 }, facing);
      const filled = pixelsIn(circleRuns(map, { centre, degrees }));
      const isFilled = new Set(filled);
      const wrong = pixelsIn(earthRuns(map)).filter((at) => {
        const { lat, lon } = placeOfPixel(map, at);
        const outside = (geoDistance([lon, lat], [centre.lon, centre.lat]) * 180) / Math.PI - degrees;
        return Math.abs(outside) > 2 && isFilled.has(at) !== outside < 0;
      });
      expect([wrong, isFilled.size]).toEqual([[], filled.length]);
    });
    fc.assert(property, { numRuns: 20 });
  });

  it.each([
    ['the Sahara', { lat: 23, lon: 10 }, ([red, , blue]) => red > 1.3 * blue],
    ['the Congo', { lat: -3, lon: 22 }, ([red, green, blue]) => green > 1.5 * red && green > 1.3 * blue],
    ['the Atlantic', { lat: 25, lon: -40 }, ([red, green, blue]) => blue > 3 * red && blue > 1.5 * green],
  ])('has %s in its place and colour', (_, spot, hasColour) => {
    const map = view({ width: 200, height: 60 }, { lat: 15, lon: -5 });
    const { x, y } = pixelOf(map.locate(spot)[0]);
    expect(channels(earthImage(map).pixels[Math.floor(y) * pixelsOf(map).width + Math.floor(x)])).toSatisfy(hasColour);
  });
});

it('makes a field of the same noise as is found point by point', () => {
  const period = { width: 4, height: 3 };
  for (const [at, value] of noiseField({ width: 20, height: 12 }, period).entries())
    expect(value).toBeCloseTo(smoothNoise((at % 20) / 5, Math.floor(at / 20) / 4, period), 5);
});
