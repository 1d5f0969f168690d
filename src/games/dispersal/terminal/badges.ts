// Satellites in characters. Each is a badge, such as (3), which is given a place where it hides no other.

import { clamp } from '../../../core/numbers.js';
import { mix, THEME } from '../../../drawing/colour.js';
import type { Extent, Rect } from '../../../drawing/raster.js';
import type { Canvas, Style } from '../../../terminal/canvas.js';
import type { Spot } from '../drawing/projections.js';
import { colourOf, isFlagged, type SatelliteScene } from '../drawing/scene.js';

const POINTERS = { above: '▲', below: '▼' };

/** Light on dark, unlike the others, so that it stands apart with few colours too. */
const PINNED: Style = { fg: THEME.bright, bg: 0x585858, bold: true };

export function badgeStyle(satellite: number, pinned?: SatelliteScene['pinned']): Style {
  return pinned?.includes(satellite) ? PINNED : { fg: THEME.sky, bg: colourOf(satellite), bold: true };
}

/** The number in a circle, or in a box if the satellite is pinned. */
export function labelOf(satellite: number, pinned: SatelliteScene['pinned'], pointer = ''): string {
  return pinned?.includes(satellite) ? `[${satellite}${pointer}]` : `(${satellite}${pointer})`;
}

/** Its box holds its text, without the flanks. */
interface Badge extends Rect {
  readonly satellite: number;
  readonly text: string;
  readonly spot: Spot;
}

export function isBehind({ spot }: Badge): boolean {
  return spot.hidden === 'behind';
}

/** The label, with a pointer if the satellite is past the map's edge. */
function textOf(satellite: number, { hidden }: Spot, scene: SatelliteScene): string {
  return hidden === 'behind' ? `${satellite}` : labelOf(satellite, scene.pinned, hidden && POINTERS[hidden]);
}

/** The characters on the two sides of a badge, if it has any. */
function flanksOf(satellite: number, scene: SatelliteScene): string {
  if (satellite === scene.selected) return '►◄';
  return isFlagged(satellite, scene) ? '**' : '';
}

/**
 * The columns that a badge keeps free on each side: for its flanks, and round a bare number so that it is not read as
 * part of a badge. In a puzzle a badge must stay on its square, so a neighbour may cover its flanks.
 */
function marginOf({ satellite, spot }: Pick<Badge, 'satellite' | 'spot'>, scene: SatelliteScene): number {
  return Number(spot.hidden === 'behind') + Number(!scene.puzzle && flanksOf(satellite, scene) !== '');
}

/** Offsets in order of distance, a row counting as two columns. */
const NUDGES = Array.from({ length: 41 * 13 }, (_, index) => ({
  x: (index % 41) - 20,
  y: Math.floor(index / 41) - 6,
})).sort((a, b) => Math.hypot(a.x, 2 * a.y) - Math.hypot(b.x, 2 * b.y));

/** Gives each badge the free place nearest to its spot, first come first served, so that none hides another. */
export function placeBadges(area: Extent, spots: readonly (readonly [number, Spot])[], scene: SatelliteScene): Badge[] {
  const badges: Badge[] = [];
  for (const [satellite, spot] of spots) {
    const text = textOf(satellite, spot, scene);
    const width = text.length;
    const margin = marginOf({ satellite, spot }, scene);
    for (const nudge of NUDGES) {
      const x = clamp(spot.x - ((width - 1) >> 1) + nudge.x, margin, area.width - width - margin);
      const y = clamp(spot.y + nudge.y, 0, area.height - 1);
      const isInTheWay = (other: Badge): boolean =>
        other.y === y && Math.max(other.x - x - width, x - other.x - other.width) < margin + marginOf(other, scene);
      if (badges.some(isInTheWay)) continue;
      badges.push({ satellite, text, spot, x, y, width, height: 1 });
      break;
    }
  }
  return badges;
}

const POINTER: Style = { fg: THEME.bright, bg: THEME.sky, bold: true };
export const ARC: Style = { fg: THEME.bright, bg: 0xd70000, bold: true };

/** Previews may cover the characters on both sides of a badge, so these are painted first. */
export function paintFlanks(canvas: Canvas, badge: Badge, scene: SatelliteScene): void {
  const { x, y, width, satellite } = badge;
  const flagged = isBehind(badge) ? { fg: THEME.bad, bg: THEME.sky } : ARC;
  const style = isFlagged(satellite, scene) ? flagged : POINTER;
  for (const [side, char] of [...flanksOf(satellite, scene)].entries())
    canvas.put(side === 0 ? x - 1 : x + width, y, char, style);
}

export function paintBadge(canvas: Canvas, badge: Badge, { pinned }: SatelliteScene): void {
  const { x, y, text, satellite } = badge;
  const far = { fg: mix(colourOf(satellite, pinned), THEME.sky, 0.2), bg: THEME.sky };
  canvas.text(x, y, text, isBehind(badge) ? far : badgeStyle(satellite, pinned));
}
