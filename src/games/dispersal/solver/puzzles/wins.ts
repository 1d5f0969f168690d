// The shortest win from a position of a puzzle, for `solve`, hints, reviews and marks. Every answer is exact.

import { type DispersalState, type Move, stepsLeft } from '../../rules/rules.js';
import { limitsOf, movableIn } from '../../rules/setup.js';
import { DEGREE, isOnMap, placeAt } from './lattice.js';
import { openPlaces, type Position, WinSearch } from './search.js';

/** The fewest moves that win, or `undefined` if no win is left. */
export type Win = readonly Move[] | undefined;

/** The position is plain data, which can be sent to another thread. */
export function positionOf(state: DispersalState): Position {
  return {
    places: state.constellation.coordinates.map(placeAt),
    free: movableIn(state.setup).map((number) => number - 1),
    steps: stepsLeft(state),
    isOpen: openPlaces(limitsOf(state.setup).zones ?? []),
  };
}

/** Where there is a choice, the win is one that stays on the flat map. */
export function solvePosition(position: Position, aimDegrees: number): Win {
  const aim = aimDegrees * DEGREE;
  const shortest = new WinSearch(position, aim).shortestWin(position.steps.length);
  if (!shortest) return undefined;
  const isOpen = position.isOpen.map((open, place) => open && isOnMap(place));
  const shown = new WinSearch({ ...position, isOpen }, aim).winIn(shortest.length);
  return (shown ?? shortest).map(({ move }) => move);
}

/** The win from each position of one game, in order. Once none is left, the later ones need no search. */
export function solvePositions(positions: readonly Position[], aimDegrees: number): Win[] {
  const wins: Win[] = [];
  for (const position of positions)
    wins.push(wins.includes(undefined) ? undefined : solvePosition(position, aimDegrees));
  return wins;
}
