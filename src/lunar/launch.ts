import { Session } from '../core/session.js';
import type { BoardOptions } from './rules/board-parser.js';
import { type Lunar, lunar } from './rules/game.js';
import type { Position } from './rules/geometry.js';
import type { Board } from './rules/state.js';

/** What the command line has settled about a run of Lunar Rover, by keys or by script. */
export interface LunarLaunch extends BoardOptions {
  /** The path of a board file. */
  readonly path?: string;
  readonly from?: Position;
  readonly seed?: string;
  readonly initials?: string;
}

export function startLunar(board: Board, { from }: LunarLaunch): Session<Lunar> {
  return Session.start(lunar, { board, from });
}
