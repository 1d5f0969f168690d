import type { LineString } from 'geojson';
import { type Colour, THEME } from '../../../../drawing/colour.js';
import type { Constellation } from '../../rules/constellation.js';
import { type Preview, ringDegrees } from '../../rules/previews.js';
import { type DispersalCommand, type DispersalState, stepsLeft } from '../../rules/rules.js';
import type { Zone } from '../../rules/setup.js';
import type { Place } from './map-view.js';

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

/** A position with its rings, and what a mission forbids. */
export function sceneOf({ constellation, setup }: DispersalState): SatelliteScene {
  return { constellation, ringDegrees: ringDegrees(setup), zones: setup.mission?.zones, pinned: setup.mission?.pinned };
}

/** Where a command takes its satellite. */
export function placeAfter(view: DispersalState, command: DispersalCommand | undefined): Place | undefined {
  if (command?.kind !== 'move') return undefined;
  return view.constellation.satellite(command.satellite).moved(command.direction, stepsLeft(view)[0] ?? 0);
}

export function colourOfGain(gain: number | undefined): Colour {
  if (gain === undefined) return THEME.faint;
  if (gain === 0) return THEME.bright;
  return gain > 0 ? THEME.good : THEME.bad;
}

/** The great circle between the closest two, which is what the score measures. */
export function arcOf({ constellation }: SatelliteScene): LineString {
  const ends = constellation.closest.numbers.map((number) => constellation.satellite(number));
  return { type: 'LineString', coordinates: ends.map(({ lat, lon }) => [lon, lat]) };
}
