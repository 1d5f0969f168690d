import { geoDistance, geoOrthographic } from 'd3-geo';
import { DOTS } from './dots.js';
import { coarseLand } from './earth.js';
import { cellOf, type Facing, type MapView, type Place, placeIn, type Room } from './map-view.js';

/** The way to the sun: to the left, upwards, and towards the viewer. */
export const SUN = [-0.42, -0.42, 0.8] as const;
/** Light changes in steps, so that a row is drawn in runs of one colour. */
const SHADES = 5;

function lightOf(x: number, y: number): number {
  const facing = SUN[0] * x + SUN[1] * y + SUN[2] * Math.sqrt(Math.max(0, 1 - x * x - y * y));
  return 0.45 + (0.55 * Math.ceil(SHADES * Math.max(0, facing))) / SHADES;
}

/** The Earth from afar, with `centre` facing the viewer. Dots are square, so it is round in any window. */
export function globeView(room: Room, centre: Facing): MapView {
  const height = Math.max(1, Math.min(room.height, room.width >> 1));
  const radius = (height * DOTS.down) / 2;
  const projection = geoOrthographic()
    .rotate([-centre.lon, -centre.lat])
    .scale(radius - 0.5)
    .translate([radius, radius])
    .precision(2);
  const isBehind = ({ lat, lon }: Place): boolean =>
    geoDistance([lon, lat], [centre.lon, centre.lat]) > Math.PI / 2 + 1e-9;
  return {
    key: `globe ${height} ${centre.lat} ${centre.lon} ${centre.isTurning}`,
    width: 2 * height,
    height,
    projections: [projection],
    isRound: true,
    land: () => coarseLand(1 / radius),
    centre,
    labels: [],
    locate: (place) => [{ ...cellOf(projection, place), hidden: isBehind(place) ? 'behind' : undefined }],
    placeAt: (cell) => placeIn(projection, cell),
    lightAt: ({ x, y }) => lightOf((x + 0.5) / height - 1, (2 * y + 1) / height - 1),
  };
}
