import { type GeoProjection, geoAzimuthalEquidistant } from 'd3-geo';
import { DOTS } from './dots.js';
import { cellOf, type Label, type MapView, placeIn, type Room } from './map-view.js';

/** Columns between the two discs. */
const GAP = 1;

/** `pole` is 1 for the north and -1 for the south. The discs meet at 90E, like the halves of an opened ball. */
function hemisphere(pole: number, rows: number, left: number, top: number): GeoProjection {
  const radius = (rows * DOTS.down) / 2;
  return geoAzimuthalEquidistant()
    .rotate([pole > 0 ? 0 : 180, -90 * pole])
    .clipAngle(90)
    .scale((radius - 0.5) / (Math.PI / 2))
    .translate([left * DOTS.across + radius, top * DOTS.down + radius]);
}

function labelsOf(name: string, rows: number, left: number, lineRows: number): Label[] {
  const centred = (text: string, y: number): Label => ({ x: left + rows - (text.length >> 1), y, text });
  return [centred(name, 0), centred('180', lineRows), centred('0', rows + 2 * lineRows)];
}

/** Each hemisphere from above its pole, side by side. The equator is the rim of both. */
export function polarView({ width, height, lineRows = 1 }: Room): MapView {
  const gap = GAP * lineRows;
  const rows = Math.max(1, Math.min(height - 3 * lineRows, (width - gap) >> 2));
  const right = 2 * rows + gap;
  const north = hemisphere(1, rows, 0, 2 * lineRows);
  const south = hemisphere(-1, rows, right, 2 * lineRows);
  const hinge = { x: 2 * rows - 1, y: 2 * lineRows + (rows >> 1), text: '90E' };
  return {
    key: `polar ${rows}`,
    width: 4 * rows + gap,
    height: rows + 3 * lineRows,
    projections: [north, south],
    isRound: true,
    labels: [...labelsOf('NORTH', rows, 0, lineRows), ...labelsOf('SOUTH', rows, right, lineRows), hinge],
    locate: (place) =>
      [...(place.lat >= 0 ? [north] : []), ...(place.lat <= 0 ? [south] : [])].map((half) => cellOf(half, place)),
    placeAt: (cell) => placeIn(cell.x < right ? north : south, cell),
  };
}
