// Makes the puzzle that a kind and a seed name. It spreads satellites out, walks some of them backwards from there, and
// then proves that no shorter way wins. See docs/solvers.md.

import { Random } from '../../../../core/random.js';
import { type DispersalSetup, type PuzzleKind, SPARE_STEPS, type Zone } from '../../rules/setup.js';
import { coordinatesOf, DEGREE, isOnMap, landings, nearest, PLACES, separation } from './lattice.js';
import { openPlaces, WinSearch } from './search.js';

const SIZES = { easy: [4, 2, 4], medium: [5, 2, 5], hard: [7, 4, 6] } as const;

export function generatePuzzle(kind: PuzzleKind, seed: string): DispersalSetup {
  const random = new Random(seed, 'dispersal puzzle', kind);
  const [count, pins, par] = SIZES[kind];
  const shown = PLACES.filter(isOnMap);
  for (;;) {
    const places = Array.from({ length: count }, () => random.pick(shown));
    for (let trial = 0; trial < 600; trial++) {
      const others = places.toSpliced(trial % count, 1);
      const place = random.pick(shown);
      if (nearest(place, others) > nearest(places[trial % count] as number, others)) places[trial % count] = place;
    }
    const aim = Math.floor(separation(places) / DEGREE) - 4;
    const free = [...places.keys()].slice(pins);
    const steps = Array.from({ length: par + SPARE_STEPS }, () => random.pick([15, 30, 45, 60]));
    for (const degrees of steps.slice(0, par).reverse()) {
      const index = random.pick(free);
      places[index] = random.pick(landings(places[index] as number, degrees).filter(isOnMap));
    }
    const zones: Zone[] = [{ centre: coordinatesOf(random.pick(shown)), degrees: 25 }];
    const isOpen = openPlaces(zones);
    const win = new WinSearch({ places, free, steps, isOpen }, aim * DEGREE).shortestWin(par);
    if (win?.length !== par || !places.every((place) => isOpen[place])) continue;
    const pinned = Array.from({ length: pins }, (_, index) => index + 1);
    return { start: places.map(coordinatesOf), seed, puzzle: { kind, steps, pinned, zones, aim, par } };
  }
}
