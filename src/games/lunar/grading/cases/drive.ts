// Turns a plan into a board, and plays it by the game's own rules.

import { orThrow } from '../../../../core/checked.js';
import { Session } from '../../../../core/session.js';
import type { Board } from '../../rules/board.js';
import { contains, enteredCells, neighbour, type Position, STANDARD_SIZE } from '../../rules/geometry.js';
import { lunar } from '../../rules/rules.js';
import { type Cell, SAFE, TARGET } from '../../rules/terrain.js';
import type { Gauge, Plan, PlannedMove } from './plans.js';

const USUAL_SITE: Position = { row: 7, col: 10 };
/** A program that reaches an ending can quit, where another might wait for input until its time is up. */
const WAY_OUT: PlannedMove = { direction: 's', ground: TARGET };

export interface CaseMove {
  /** As it was when the rover entered it. It is `undefined` off the board. */
  readonly cell: Cell | undefined;
  readonly isTested: boolean;
  /** The gauge after it. */
  readonly value: number;
}

export interface Drive {
  readonly rule: string;
  readonly gauge: Gauge;
  readonly board: Board;
  readonly site: Position;
  /** All that the program is given, in capitals. */
  readonly keys: string;
  /** The gauge on landing. */
  readonly start: number;
  /** The moves that are judged, which are the first of the keys. */
  readonly moves: readonly CaseMove[];
  /** The last of those moves ends the game. */
  readonly ends: boolean;
}

function routeOf(moves: readonly PlannedMove[]): string {
  return moves.map(({ direction }) => direction).join('');
}

function boardUnder(site: Position, moves: readonly PlannedMove[]): Board {
  const { rows, cols } = STANDARD_SIZE;
  const cells = Array<Cell | undefined>(rows * cols).fill(undefined);
  for (const [index, place] of enteredCells(site, routeOf(moves)).entries())
    if (contains(STANDARD_SIZE, place)) cells[place.row * cols + place.col] ??= moves[index]?.ground;
  if (!cells.includes(TARGET)) cells[cells.length - 1] = TARGET;
  const text = cells.map((cell) => cell ?? SAFE).join('');
  return { name: 'case', cells: Array.from({ length: rows }, (_, row) => text.slice(row * cols, (row + 1) * cols)) };
}

function play(
  { gauge, approach = [], tested = [] }: Plan,
  board: Board,
  site: Position,
): Pick<Drive, 'start' | 'moves' | 'ends'> {
  let session = Session.start(lunar, { board, from: site });
  let place = site;
  const start = session.result[gauge];
  const moves = [...approach, ...tested].map(({ direction }, index): CaseMove => {
    place = neighbour(place, direction);
    const cell = session.state.surface.at(place);
    session = orThrow(session.play({ kind: 'drive', direction }));
    return { cell, isTested: index >= approach.length, value: session.result[gauge] };
  });
  return { start, moves, ends: session.isOver };
}

export function driveOf(plan: Plan): Drive {
  const { rule, gauge, site = USUAL_SITE, approach = [], tested = [], further = [] } = plan;
  const judged = [...approach, ...tested];
  const played = play(plan, boardUnder(site, judged), site);
  const moves = [...judged, ...(played.ends ? further : [WAY_OUT])];
  return { rule, gauge, site, board: boardUnder(site, moves), keys: routeOf(moves).toUpperCase(), ...played };
}
