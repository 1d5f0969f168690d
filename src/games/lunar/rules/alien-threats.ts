import { fly } from './aliens.js';
import { DIRECTIONS, distance, neighbour, type Position } from './geometry.js';
import { ALIEN_SIGHT } from './options.js';
import type { LunarRover } from './rover.js';
import type { Cell } from './terrain.js';
import type { LunarView } from './view.js';

/** A cell that an alien flies to on the next move. */
export interface Threat extends Position {
  /** It goes there whichever move is made. */
  readonly isCertain: boolean;
}

/** Where the rovers would stand after each move that lets the game go on. Any rover of a fleet may be the one to move. */
function preyAfterEachMove(view: LunarView, living: readonly LunarRover[]): Position[][] {
  const { aliens } = view;
  return living.flatMap((mover, index) =>
    DIRECTIONS.flatMap((direction) => {
      const ahead = neighbour(mover.position, direction);
      const moved = mover.enter(ahead, view.at(ahead) as Cell | undefined);
      const isLost = moved.fate || aliens.some((alien) => distance(alien, ahead) === 0);
      const prey = isLost ? living.toSpliced(index, 1) : living.with(index, moved);
      return moved.fate === 'won' || prey.length === 0 ? [] : [prey.map(({ position }) => position)];
    }),
  );
}

/** Where the aliens in sight fly next, the certain cells last. One that may notice a rover has several. */
export function alienThreats(view: LunarView): Threat[] {
  const { aliens } = view;
  if (aliens.length === 0 || view.isLanding || view.outcome !== 'unfinished') return [];
  const living = view.rovers.filter(({ fate }) => !fate);
  const futures = preyAfterEachMove(view, living);
  const threats = aliens.flatMap((alien) => {
    const mayNotice = living.some(({ position }) => distance(alien, position) <= ALIEN_SIGHT + 1);
    const flights = (mayNotice ? futures : [[]]).map((prey) => fly(alien, prey, view));
    const cells = flights.filter((cell, index) => flights.findIndex((other) => distance(cell, other) === 0) === index);
    return cells.map(({ row, col }) => ({ row, col, isCertain: cells.length === 1 }));
  });
  return threats.sort((a, b) => Number(a.isCertain) - Number(b.isCertain));
}
