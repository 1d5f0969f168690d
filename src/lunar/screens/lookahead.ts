import { DIRECTIONS, type Direction, neighbour } from '../rules/geometry.js';
import type { Fate, LunarRover } from '../rules/rover.js';
import type { Cell } from '../rules/terrain.js';
import type { LunarView } from '../rules/view.js';

export interface Prospect {
  readonly direction: Direction;
  readonly cell: Cell | undefined;
  /** How that move would end the rover's drive, if it would. */
  readonly fate: Fate | undefined;
}

/** What each of the four moves would come to. */
export function prospectsOf(view: LunarView, rover: LunarRover): Prospect[] {
  return DIRECTIONS.map((direction) => {
    const ahead = neighbour(rover.position, direction);
    const cell = view.at(ahead);
    return { direction, cell, fate: rover.enter(ahead, cell).fate };
  });
}
