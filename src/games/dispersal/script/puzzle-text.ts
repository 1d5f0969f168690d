// A puzzle in plain text: its lattice as a map, the same in words for a screen reader, and how the game stands.

import { counted } from '../../../core/text.js';
import { formatPlace, Satellite } from '../rules/constellation.js';
import { crowdedPairsOf, isClear, roomOf, wholeDegrees } from '../rules/room.js';
import { type DispersalState, stepsLeft } from '../rules/rules.js';
import { isInZone, LATTICE_DEGREES, limitsOf } from '../rules/setup.js';
import { placeInWords } from './narration.js';

const COLS = 360 / LATTICE_DEGREES;
const ROWS = 180 / LATTICE_DEGREES + 1;
const CELL_WIDTH = 3;
const COLS_PER_LABEL = 3;
const LEGEND = '(1) free  [1] pinned  ### zone  o clear of every pinned satellite';

/** The places of each parallel from west to east, starting at the North Pole. */
function parallels(): Satellite[][] {
  return Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLS }, (_, col) => new Satellite(90 - row * LATTICE_DEGREES, col * LATTICE_DEGREES - 180)),
  );
}

function isBarred({ setup }: DispersalState, place: Satellite): boolean {
  return limitsOf(setup).zones?.some((zone) => isInZone(place, zone)) ?? false;
}

function isClearOfPins({ setup, constellation }: DispersalState, place: Satellite): boolean {
  const { pinned = [] } = limitsOf(setup);
  return pinned.every((number) => isClear(setup, constellation.satellite(number).milesTo(place)));
}

export function badgeOf({ setup }: DispersalState, number: number): string {
  return limitsOf(setup).pinned?.includes(number) ? `[${number}]` : `(${number})`;
}

function cellAt(view: DispersalState, place: Satellite): string {
  const index = view.constellation.satellites.findIndex(({ lat, lon }) => lat === place.lat && lon === place.lon);
  if (index >= 0) return badgeOf(view, index + 1);
  if (isBarred(view, place)) return '###';
  return isClearOfPins(view, place) ? ' o ' : ' . ';
}

/** One cell is 15 degrees each way, so a step is counted in cells. */
export function latticeMap(view: DispersalState): string {
  const places = parallels();
  const rows = places.map((row) => {
    const [lat = ''] = formatPlace(row[0] as Satellite).split(' ');
    return `${lat.padStart(3)} |${row.map((place) => cellAt(view, place)).join('')}|`;
  });
  const meridians = (places[0] ?? [])
    .filter((_, col) => col % COLS_PER_LABEL === 0)
    .map((place) =>
      formatPlace(place)
        .split(' ')[1]
        ?.padEnd(COLS_PER_LABEL * CELL_WIDTH),
    );
  const edge = `    +${'-'.repeat(COLS * CELL_WIDTH)}+`;
  return [edge, ...rows, edge, `     ${meridians.join('').trimEnd()}`, LEGEND].join('\n');
}

/** The unbroken runs of a parallel's places that fit, such as "30 north, 45 east to 90 east". */
function runsInWords(row: readonly Satellite[], fits: (place: Satellite) => boolean): string[] {
  const marks = row.map((place) => (fits(place) ? 'o' : '.')).join('');
  return [...marks.matchAll(/o+/g)].map(({ index, 0: run }) => {
    const first = placeInWords(row[index] as Satellite);
    const [lat, last] = placeInWords(row[index + run.length - 1] as Satellite).split(', ');
    if (run.length === COLS) return `anywhere at ${lat}`;
    return run.length > 1 ? `${first} to ${last}` : first;
  });
}

function placesInWords(view: DispersalState, fits: (place: Satellite) => boolean): string {
  const runs = parallels().flatMap((row) => runsInWords(row, (place) => fits(place) && !isBarred(view, place)));
  return runs.join('; ') || 'nowhere';
}

export function gapsInWords(view: DispersalState): string {
  return `Clear of every pinned satellite: ${placesInWords(view, (place) => isClearOfPins(view, place))}.`;
}

export function clearPlacesInWords(view: DispersalState, satellite: number): string {
  const { setup, constellation } = view;
  return placesInWords(view, (place) => isClear(setup, roomOf(constellation, satellite, place)));
}

/** Such as "Too close: 1 and 2 (45 deg), 2 and 4 (71 deg)." */
export function crowdingInWords(view: DispersalState): string {
  const pairs = crowdedPairsOf(view).map(
    ({ numbers, miles }) => `${numbers.join(' and ')} (${wholeDegrees(miles)} deg)`,
  );
  return pairs.length > 0 ? `Too close: ${pairs.join(', ')}.` : 'No two are too close.';
}

export function puzzleStanding(view: DispersalState): string {
  const steps = view.outcome === 'unfinished' ? stepsLeft(view) : [];
  const left = steps.length > 0 ? `\n${counted(steps.length, 'move')} left: ${steps.join(' ')} deg.` : '';
  return crowdingInWords(view) + left;
}
