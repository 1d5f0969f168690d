import { type GeoProjection, geoMercator } from 'd3-geo';
import { clamp } from '../../../../core/numbers.js';
import type { Extent } from '../../../../drawing/raster.js';
import { DOTS } from './dots.js';
import { GRATICULE_STEP } from './earth.js';
import {
  cellOf,
  degreesLabel,
  type Label,
  type MapView,
  type Place,
  placeIn,
  type Room,
  type Spot,
} from './map-view.js';

/** Columns per row of map. Any wider would cut off the north of Asia; any taller is all ice. */
const ASPECT = { widest: 3.2, tallest: 2.4 };
/** The poles are infinitely far away on this map. */
const LAST_LATITUDE = 89.9;

export function mercatorProjection({ width, height }: Extent): GeoProjection {
  const across = width * DOTS.across;
  const down = height * DOTS.down;
  return geoMercator()
    .scale(across / (2 * Math.PI))
    .translate([across / 2, down / 2])
    .clipExtent([
      [0, 0],
      [across, down],
    ]);
}

function labelsOf(projection: GeoProjection, { width, height }: Extent, lineRows: number): Label[] {
  const labels = [60, 30, 0, -30, -60].map((lat) => ({
    x: 0,
    y: cellOf(projection, { lat, lon: 0 }).y,
    text: degreesLabel(lat, 'S', 'N'),
  }));
  for (let lon = -180; lon <= 180; lon += (width < 100 * lineRows ? 2 : 1) * GRATICULE_STEP) {
    const text = degreesLabel(lon, 'W', 'E');
    labels.push({
      x: clamp(cellOf(projection, { lat: 0, lon }).x - (text.length >> 1), 0, width - text.length),
      y: height,
      text,
    });
  }
  return labels;
}

function locate(projection: GeoProjection, map: Extent, { lat, lon }: Place): Spot {
  const { x, y } = cellOf(projection, { lat: clamp(lat, -LAST_LATITUDE, LAST_LATITUDE), lon });
  const side = y < 0 ? 'above' : 'below';
  return {
    x: clamp(x, 0, map.width - 1),
    y: clamp(y, 0, map.height - 1),
    hidden: y < 0 || y >= map.height ? side : undefined,
  };
}

/** The world at its true proportions, above a row of longitudes. */
export function mercatorView(room: Room): MapView {
  const { lineRows = 1 } = room;
  const width = Math.min(room.width, Math.floor((room.height - lineRows) * ASPECT.widest));
  const map = { width, height: Math.min(room.height - lineRows, Math.floor(width / ASPECT.tallest)) };
  const projection = mercatorProjection(map);
  return {
    key: `mercator ${map.width} ${map.height}`,
    width,
    height: map.height + lineRows,
    projections: [projection],
    labels: labelsOf(projection, map, lineRows),
    locate: (place) => [locate(projection, map, place)],
    placeAt: (cell) => placeIn(projection, cell),
  };
}
