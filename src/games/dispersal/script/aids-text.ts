// What the buttons and the green of the screen show, in words for a screen reader.

import { BEARINGS } from '../rules/constellation.js';
import { type Preview, previewsOf } from '../rules/previews.js';
import { mostCrowdedIn, roomiestPlace, wholeDegrees } from '../rules/room.js';
import type { DispersalState } from '../rules/rules.js';
import { movableIn } from '../rules/setup.js';
import { formatGain, placeInWords } from './narration.js';
import { clearPlacesInWords, gapsInWords } from './puzzle-text.js';

function movesInWords(view: DispersalState, satellite: number, figureOf: (preview: Preview) => string): string {
  const inWords = (preview: Preview): string =>
    `${BEARINGS[preview.move.direction].name} ${preview.gain === undefined ? 'barred' : figureOf(preview)}`;
  return previewsOf(view, satellite).map(inWords).join(', ');
}

function puzzleAids(view: DispersalState): string[] {
  const lines = movableIn(view.setup).flatMap((satellite) => [
    `Satellite ${satellite} would be clear: ${clearPlacesInWords(view, satellite)}.`,
    `Degrees to its nearest after a move: ${movesInWords(view, satellite, ({ room }) => `${wholeDegrees(room)}`)}.`,
  ]);
  return view.moves === 0 ? [gapsInWords(view), ...lines] : lines;
}

function classicAids(view: DispersalState): string[] {
  return mostCrowdedIn(view).flatMap((satellite) => {
    const { lat, lon } = roomiestPlace(view, satellite);
    return [
      `Satellite ${satellite} has most room near ${placeInWords({ lat: Math.round(lat), lon: Math.round(lon) })}.`,
      `Miles gained from its nearest: ${movesInWords(view, satellite, ({ roomGain }) => formatGain(roomGain))}.`,
    ];
  });
}

/** A puzzle tells of each free satellite, and any other game of the closest two. */
export function aidsInWords(view: DispersalState): string[] {
  if (view.outcome !== 'unfinished') return [];
  return view.setup.puzzle ? puzzleAids(view) : classicAids(view);
}
