import type { GeoPermissibleObjects, GeoProjection } from 'd3-geo';
import type { Extent, Point } from '../../../../drawing/raster.js';
import { DOTS } from './dots.js';

export interface Place {
  readonly lat: number;
  readonly lon: number;
}

/** The place in the middle of a globe. */
export interface Facing extends Place {
  readonly isTurning?: boolean;
}

/** The cells that a map may take. For an image a dot is a pixel, and so a line of lettering takes several rows. */
export interface Room extends Extent {
  readonly lineRows?: number;
}

export type MapMaker = (room: Room) => MapView;

/** Where a place shows on a map, in character cells. */
export interface Spot extends Point {
  /** It lies past the top or bottom edge, or behind the Earth. */
  readonly hidden?: 'above' | 'below' | 'behind' | undefined;
}

export interface Label extends Point {
  readonly text: string;
}

/** One view of the Earth, laid out at one size. Its projections give dots. */
export interface MapView extends Extent {
  /** Equal for maps that look the same. */
  readonly key: string;
  readonly projections: readonly GeoProjection[];
  readonly labels: readonly Label[];
  /** In place of the full coastlines, on a map that is drawn many times a second. */
  land?(): GeoPermissibleObjects;
  /** Only a globe has one. */
  readonly centre?: Facing;
  /** Its edge is drawn as a rim. */
  readonly isRound?: boolean;
  locate(place: Place): Spot[];
  /** The place in the middle of a cell. */
  placeAt(cell: Point): Place;
  /** From 0 to 1, on a map that is not evenly lit. */
  lightAt?(cell: Point): number;
}

export function cellOf(projection: GeoProjection, { lat, lon }: Place): Point {
  const [x, y] = projection([lon, lat]) ?? [0, 0];
  return { x: Math.floor(x / DOTS.across + 1e-9), y: Math.floor(y / DOTS.down + 1e-9) };
}

export function placeIn(projection: GeoProjection, { x, y }: Point): Place {
  const [lon, lat] = projection.invert?.([(x + 0.5) * DOTS.across, (y + 0.5) * DOTS.down]) ?? [0, 0];
  return { lat, lon };
}

export function degreesLabel(degrees: number, negative: string, positive: string): string {
  return `${Math.abs(degrees)}${degrees % 180 === 0 ? '' : [negative, positive][Number(degrees > 0)]}`;
}
