// What is on a map besides the Earth, and its colours: satellites, rings, zones, previews and the arc of the closest
// pair. The maps in characters and the image map all draw from this.

import { geoCircle } from 'd3-geo';
import type { LineString, MultiLineString } from 'geojson';
import { type Colour, THEME } from '../../../drawing/colour.js';
import { type Constellation, RADIANS } from '../rules/constellation.js';
import { type Preview, ringDegrees } from '../rules/previews.js';
import { type DispersalCommand, type DispersalState, stepsLeft } from '../rules/rules.js';
import type { Zone } from '../rules/setup.js';
import type { Place, Spot } from './projections.js';

/** All that a map shows besides the Earth, however it is drawn. */
export interface SatelliteScene {
  readonly constellation: Constellation;
  readonly selected?: number | undefined;
  /** Where a hint would take the selected satellite. */
  readonly advised?: Place | undefined;
  /** The radius of the ring round each satellite, in degrees. */
  readonly ringDegrees?: number | undefined;
  /** The moves of the selected satellite. */
  readonly previews?: readonly Preview[];
  readonly zones?: readonly Zone[] | undefined;
  readonly pinned?: readonly number[] | undefined;
}

/** The satellites with their rings, and a mission's zones and pins. */
export function sceneOf({ constellation, setup }: DispersalState): SatelliteScene {
  return { constellation, ringDegrees: ringDegrees(setup), zones: setup.mission?.zones, pinned: setup.mission?.pinned };
}

/** Where a command takes its satellite. */
export function placeAfter(view: DispersalState, command: DispersalCommand | undefined): Place | undefined {
  if (command?.kind !== 'move') return undefined;
  return view.constellation.satellite(command.satellite).moved(command.direction, stepsLeft(view)[0] ?? 0);
}

export const RING: Colour = 0x9fd0ff;
export const OVERLAP: Colour = 0xff4070;
export const ZONE: Colour = 0xffaf00;

/** The satellites' colours. The first eight differ as much as they can, and no two neighbours in the list are alike. */
const COLOURS: readonly Colour[] = [
  0xff5f5f, 0xffd700, 0x00d7ff, 0xff5fff, 0x87ff5f, 0xff8700, 0x8787ff, 0xffffff, 0x00d787, 0xffafd7, 0xd7ff00,
  0xaf5fff, 0xafffff, 0xd7875f, 0x0087ff, 0xffffaf, 0xff0087, 0xafafd7,
];

export function colourOf(satellite: number): Colour {
  return COLOURS[satellite - 1] ?? THEME.bright;
}

export function colourOfGain(gain: number | undefined): Colour {
  if (gain === undefined) return THEME.faint;
  if (gain === 0) return THEME.bright;
  return gain > 0 ? THEME.good : THEME.bad;
}

/** In a game the closest two are flagged, since their arc may be too short to show. */
export function isFlagged(satellite: number, { constellation, ringDegrees }: SatelliteScene): boolean {
  return ringDegrees !== undefined && constellation.closest.numbers.includes(satellite);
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

/** The great circle between the closest two, which is what the score measures. */
export function arcOf({ constellation }: SatelliteScene): LineString {
  const ends = constellation.closest.numbers.map((number) => constellation.satellite(number));
  return { type: 'LineString', coordinates: ends.map(({ lat, lon }) => [lon, lat]) };
}

/** A place as a point on the sphere of radius 1. */
export type Vector = readonly [number, number, number];

/** A ring or a zone. It is a circle on the sphere, so that it is true in every view. */
export interface Circle {
  readonly centre: Place;
  readonly degrees: number;
}

/** Degrees between the corners of a drawn circle. */
const CORNER_STEP = 12;

export function vectorOf({ lat, lon }: Place): Vector {
  const across = Math.cos(lat * RADIANS);
  return [across * Math.cos(lon * RADIANS), across * Math.sin(lon * RADIANS), Math.sin(lat * RADIANS)];
}

export function ringsOf({ constellation, ringDegrees: degrees }: SatelliteScene): Circle[] {
  return degrees === undefined ? [] : constellation.satellites.map((centre) => ({ centre, degrees }));
}

export function zonesOf({ zones = [] }: SatelliteScene): Circle[] {
  return zones.map(({ centre: [lat, lon], degrees }) => ({ centre: { lat, lon }, degrees }));
}

/** The edges of circles, as lines: a polygon would also be outlined where the map cuts it. */
export function edgesOf(circles: readonly Circle[], step: number = CORNER_STEP): MultiLineString {
  const edgeOf = ({ centre, degrees }: Circle): number[][] =>
    geoCircle().center([centre.lon, centre.lat]).radius(degrees).precision(step)().coordinates[0] ?? [];
  return { type: 'MultiLineString', coordinates: circles.map(edgeOf) };
}

/** Gives a function that finds the indexes of the circles that hold a point. */
export function finderOf(circles: readonly Circle[]): (point: Vector) => number[] {
  const centres = circles.map(({ centre }) => vectorOf(centre));
  const leastCosines = circles.map(({ degrees }) => Math.cos(degrees * RADIANS));
  return (point) => {
    const found: number[] = [];
    for (let index = 0; index < centres.length; index++) {
      const centre = centres[index] as Vector;
      const cosine = point[0] * centre[0] + point[1] * centre[1] + point[2] * centre[2];
      if (cosine > Number(leastCosines[index])) found.push(index);
    }
    return found;
  };
}
