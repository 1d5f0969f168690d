import type { Arrow, Position } from '../rules/geometry.js';
import type { LunarRover, Track } from '../rules/rover.js';
import type { LunarView } from '../rules/view.js';
import type { Survey } from '../solver/survey.js';

/** Older tracks fade away, which keeps the cost of a frame level however long the drive. */
const TRAIL_LENGTH = 2000;

/** What a map shows. */
export interface Scene {
  readonly view: LunarView;
  /** The landing cursor. */
  readonly cursor?: Position | undefined;
  readonly trail: readonly Position[];
  /** Advised moves, each on the cell that it enters. */
  readonly arrows?: readonly Arrow[];
  /** Sites that cannot win are tinted red. */
  readonly survey?: Survey | undefined;
}

export function trailOf(rovers: readonly LunarRover[]): Position[] {
  return rovers.flatMap((rover) => {
    const cells: Position[] = [];
    for (let track: Track | undefined = rover.position; track && cells.length < TRAIL_LENGTH; track = track.before)
      cells.push(track);
    return cells;
  });
}

export function focusOf({ view, cursor }: Scene): Position {
  return cursor ?? view.rover?.position ?? { row: 0, col: 0 };
}
