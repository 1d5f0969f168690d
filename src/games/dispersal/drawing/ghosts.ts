// What a map shows of a rival's game: the satellites that are not where the player's are, and where the games parted.

import type { Ghost } from '../../../play/ghost.js';
import type { Constellation, Satellite } from '../rules/constellation.js';
import type { Dispersal } from '../rules/rules.js';
import type { Place } from './projections.js';

export interface GhostScene {
  readonly satellites: readonly { readonly number: number; readonly place: Place }[];
  /** Where the player's satellite stood before the first move that differs. It is marked beside any that is there now. */
  readonly parting?: { readonly place: Place; readonly isTaken: boolean } | undefined;
}

function isAt(satellite: Satellite, place: Satellite): boolean {
  return satellite.milesTo(place) < 1;
}

export function ghostSceneOf(own: Constellation, { view, parting }: Ghost<Dispersal>): GhostScene {
  const theirs = view.constellation.satellites;
  const satellites = theirs
    .map((place, index) => ({ number: index + 1, place }))
    .filter(({ number, place }) => !isAt(own.satellite(number), place));
  if (parting?.command.kind !== 'move') return { satellites };
  const place = parting.view.constellation.satellite(parting.command.satellite);
  const isTaken = [...own.satellites, ...theirs].some((satellite) => isAt(satellite, place));
  return { satellites, parting: { place, isTaken } };
}
