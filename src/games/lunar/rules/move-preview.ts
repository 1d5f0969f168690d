import { fly } from './aliens.js';
import { DIRECTIONS, type Direction, distance, neighbour, type Position } from './geometry.js';
import type { Fate, LunarRover } from './rover.js';
import type { Cell } from './terrain.js';
import type { LunarView } from './view.js';

export interface MovePreview {
  readonly direction: Direction;
  readonly cell: Cell | undefined;
  /** How that move would end the rover's drive, or else that a meteor would hit it. */
  readonly fate: Fate | 'hit' | undefined;
}

function dangerAt(view: LunarView, ahead: Position): MovePreview['fate'] {
  const others = view.rovers
    .filter(({ fate }, index) => !fate && index !== view.active)
    .map(({ position }) => position);
  const isThere = (place: Position): boolean => distance(place, ahead) === 0;
  const near = view.aliens.filter((alien) => distance(alien, ahead) <= 1);
  if (near.some((alien) => isThere(alien) || isThere(fly(alien, [ahead, ...others], view)))) return 'caught';
  return view.meteors.some((meteor) => meteor.moves === 1 && isThere(meteor)) ? 'hit' : undefined;
}

/** What each of the four moves would come to. Fog never hides a neighbouring cell. */
export function previewMoves(view: LunarView, rover: LunarRover): MovePreview[] {
  return DIRECTIONS.map((direction) => {
    const ahead = neighbour(rover.position, direction);
    const cell = view.at(ahead) as Cell | undefined;
    return { direction, cell, fate: rover.enter(ahead, cell).fate ?? dangerAt(view, ahead) };
  });
}
