import { clamp } from '../../../../core/numbers.js';
import { type Colour, THEME } from '../../../../drawing/colour.js';
import type { Extent, Rect } from '../../../../drawing/raster.js';
import type { Style } from '../../../../terminal/canvas.js';
import type { Place, Spot } from './map-view.js';
import type { SatelliteScene } from './scene.js';

/** The first eight are as far apart as can be; no two neighbours in the list are alike. */
const COLOURS: readonly Colour[] = [
  0xff5f5f, 0xffd700, 0x00d7ff, 0xff5fff, 0x87ff5f, 0xff8700, 0x8787ff, 0xffffff, 0x00d787, 0xffafd7, 0xd7ff00,
  0xaf5fff, 0xafffff, 0xd7875f, 0x0087ff, 0xffffaf, 0xff0087, 0xafafd7,
];
const POINTERS = { above: '▲', below: '▼' };

export function colourOf(satellite: number): Colour {
  return COLOURS[satellite - 1] ?? THEME.bright;
}

export function badgeStyle(satellite: number): Style {
  return { fg: THEME.sky, bg: colourOf(satellite), bold: true };
}

/** The number in a circle, or in a box if the satellite is pinned. */
export function labelOf(satellite: number, pinned: SatelliteScene['pinned'], pointer = ''): string {
  return pinned?.includes(satellite) ? `[${satellite}${pointer}]` : `(${satellite}${pointer})`;
}

type Marked = Pick<SatelliteScene, 'selected' | 'pinned' | 'constellation' | 'ringDegrees'>;

/** In a game the closest two are flagged, since their arc may be too short to show. */
export function isFlagged(satellite: number, { constellation, ringDegrees }: Marked): boolean {
  return ringDegrees !== undefined && constellation.closest.numbers.includes(satellite);
}

export interface Badge extends Rect {
  readonly satellite: number;
  readonly text: string;
  readonly spot: Spot;
}

/** The label, with a pointer if the satellite is past the map's edge. */
function textOf(satellite: number, { hidden }: Spot, marked: Marked): string {
  const text = hidden === 'behind' ? `${satellite}` : labelOf(satellite, marked.pinned, hidden && POINTERS[hidden]);
  if (satellite === marked.selected) return `►${text}◄`;
  return isFlagged(satellite, marked) ? `*${text}*` : text;
}

/** Offsets in order of distance, a row counting as two columns. */
const NUDGES = Array.from({ length: 41 * 13 }, (_, index) => ({
  x: (index % 41) - 20,
  y: Math.floor(index / 41) - 6,
})).sort((a, b) => Math.hypot(a.x, 2 * a.y) - Math.hypot(b.x, 2 * b.y));

/** Gives each badge the free place nearest to its spot, first come first served, so that none hides another. */
export function placeBadges(area: Extent, spots: readonly (readonly [number, Spot])[], marked: Marked): Badge[] {
  const badges: Badge[] = [];
  for (const [satellite, spot] of spots) {
    const text = textOf(satellite, spot, marked);
    const width = text.length;
    const height = 1;
    for (const nudge of NUDGES) {
      const x = clamp(spot.x - ((width - 1) >> 1) + nudge.x, 0, area.width - width);
      const y = clamp(spot.y + nudge.y, 0, area.height - 1);
      if (badges.some((other) => other.y === y && other.x < x + width && x < other.x + other.width)) continue;
      badges.push({ satellite, text, spot, x, y, width, height });
      break;
    }
  }
  return badges;
}

/** Each satellite's spots, in the order in which they are given room: the selected one first, and those behind last. */
export function spotsOf(
  locate: (place: Place) => Spot[],
  { constellation, selected }: SatelliteScene,
): (readonly [number, Spot])[] {
  const spots = constellation.satellites.flatMap((satellite, index) =>
    locate(satellite).map((spot) => [index + 1, spot] as const),
  );
  const rank = ([satellite, { hidden }]: readonly [number, Spot]): number =>
    satellite === selected ? 0 : 1 + Number(hidden === 'behind');
  return spots.sort((a, b) => rank(a) - rank(b));
}
