import type { Key } from '../../../play/bindings.js';
import type { Arrow, Position } from '../rules/geometry.js';
import type { Sketch } from '../rules/previews.js';
import type { LunarRover, Track } from '../rules/rover.js';
import type { LunarView } from '../rules/state.js';
import { type Survey, siteAt } from '../solver/survey.js';

/** Older tracks fade away, which keeps the cost of a frame level however long the drive. */
export const TRAIL_LENGTH = 2000;

/** What a map shows. */
export interface Scene {
  readonly view: LunarView;
  /** The landing cursor. */
  readonly cursor?: Position | undefined;

  /** A hint, or the best route. */
  readonly arrows?: readonly Arrow[];
  /** Sites that cannot win are tinted red. */
  readonly survey?: Survey | undefined;
  /** The route in pencil. */
  readonly sketch?: Sketch | undefined;
}

export function trailOf(view: LunarView): Position[] {
  return view.rovers.flatMap((rover) => {
    const cells: Position[] = [];
    for (let track: Track | undefined = rover.position; track && cells.length < TRAIL_LENGTH; track = track.before)
      cells.push(track);
    return cells;
  });
}

export function focusOf({ view, cursor, sketch }: Scene): Position {
  return cursor ?? (sketch ?? view).rover?.position ?? { row: 0, col: 0 };
}

/** The moment whose aliens and meteors show. With a sketch that is its end, where the next move is to be chosen. */
export function hazardsOf({ view, sketch }: Scene): LunarView {
  return sketch?.end ?? view;
}

/** Each rover with its index, the active one last, so that it is drawn on top. */
export function roversByDepth({ rovers, active }: LunarView): [number, LunarRover][] {
  return [...rovers.entries()].sort(([a], [b]) => Number(a === active) - Number(b === active));
}

export function isHopeless({ survey }: Scene, site: Position): boolean {
  return survey !== undefined && siteAt(survey, site).status === 'unwinnable';
}

/** What a click on that cell presses. */
export function pickKey({ row, col }: Position): Key {
  return { name: 'pick', picked: `${row} ${col}` };
}
