// The words of the game, shared by the screen and the transcript.

import { grouped } from '../../../core/text.js';
import { BEARINGS, type Compass, type Satellite } from '../rules/constellation.js';
import type { DispersalOutcome, Moved } from '../rules/rules.js';
import type { MissionRules } from '../rules/setup.js';

export const DISPERSAL_TITLE = 'Personal Space';

export const ENDINGS: Readonly<Record<DispersalOutcome, string>> = {
  finished: 'The thrusters are spent, and the constellation is set.',
  'timed-out': 'Time is up. The constellation stays as it is.',
  won: 'Every satellite has its space.',
  'out-of-moves': 'No move is left, and some satellites are still too close.',
  unfinished: 'The game was left unfinished.',
};

/** A place as a chart gives it: 12N 104W. */
export function formatPlace({ lat, lon }: Pick<Satellite, 'lat' | 'lon'>): string {
  const degrees = (value: number): number => Number(Math.abs(value).toFixed(1));
  return `${degrees(lat)}${lat < 0 ? 'S' : 'N'} ${degrees(lon)}${lon < 0 ? 'W' : 'E'}`;
}

export function describeMove({ move, degrees, before, after }: Moved): string {
  const from = before.satellite(move.satellite);
  const to = after.satellite(move.satellite);
  const way = BEARINGS[move.direction].lat !== 0 && from.lon !== to.lon ? 'over the pole ' : '';
  const effect = `score ${formatGain(after.score - before.score)}`;
  return `Satellite ${move.satellite} went ${degrees} deg ${BEARINGS[move.direction].name} ${way}to ${formatPlace(to)} (${effect}).`;
}

/** A place as it is spoken: 12 north, 104 west. */
export function placeInWords(place: Satellite): string {
  return formatPlace(place)
    .replace(' ', ', ')
    .replace(/[NSEW]/g, (letter) => ` ${BEARINGS[letter as Compass].name}`);
}

export function missionTitle({ number, name }: MissionRules): string {
  return `Mission ${number}: ${name}`;
}

/** A change in score, always with its sign. */
export function formatGain(gain: number): string {
  return `${gain < 0 ? '-' : '+'}${grouped(Math.abs(gain))}`;
}
