// The cases that test a student's own Lunar Rover. Each is planned as a route and the ground under it, and is then
// driven by the game's own rules, which give what it should show.

import { orThrow } from '../../../core/checked.js';
import { Session } from '../../../core/session.js';
import type { Board } from '../rules/board.js';
import {
  contains,
  type Direction,
  enteredCells,
  HEADINGS,
  neighbour,
  type Position,
  STANDARD_SIZE,
} from '../rules/geometry.js';
import { lunar } from '../rules/rules.js';
import {
  type Cell,
  FATAL_DAMAGE,
  FUEL,
  FULL_TANK,
  MOVE_COST,
  ROCK,
  ROUGH,
  SAFE,
  TARGET,
  TERRAIN,
} from '../rules/terrain.js';

export const GAUGES = ['fuel', 'damage'] as const;
export type Gauge = (typeof GAUGES)[number];

interface PlannedMove {
  readonly direction: Direction;
  /** What the board has in the cell that it enters, unless an earlier move has said. */
  readonly ground: Cell;
}

interface Plan {
  readonly rule: string;
  readonly gauge: Gauge;
  readonly site?: Position;
  /** These must move the gauge the right way, by any amount, so that one wrong number does not fail every case. */
  readonly approach?: readonly PlannedMove[];
  /** These must give exactly what the rules do. */
  readonly tested?: readonly PlannedMove[];
  /** These follow an ending, and must change nothing. */
  readonly further?: readonly PlannedMove[];
}

function over(ground: Cell, keys: string): PlannedMove[] {
  return ([...keys] as Direction[]).map((direction) => ({ direction, ground }));
}

/** To and fro, since a tank lasts for more moves than a row has cells. */
function burn(moves: number): PlannedMove[] {
  return over(SAFE, 'da'.repeat(moves).slice(0, moves));
}

const REFILL = TERRAIN[FUEL].fuel;
const JOLT = TERRAIN[ROUGH].damage;
const MOVES_IN_TANK = FULL_TANK / MOVE_COST;
const SAFE_JOLTS = Math.ceil(FATAL_DAMAGE / JOLT) - 1;
/** After this many moves a whole refill fits in the tank, with room to spare. */
const MOVES_TO_REFILL = Math.ceil(REFILL / MOVE_COST) + 3;
const MOVES_TO_DREGS = MOVES_IN_TANK - MOVES_TO_REFILL + Math.floor(REFILL / MOVE_COST);
const NEARLY_WRECKED = over(ROUGH, 'd'.repeat(SAFE_JOLTS));
const REFILLED = [...burn(MOVES_TO_REFILL), ...over(FUEL, 's')];

function offTheEdge(edge: string, direction: Direction, site: Position): Plan {
  return {
    rule: `Driving off the ${edge} edge ends the game, and uses no fuel`,
    gauge: 'fuel',
    site,
    approach: over(SAFE, direction.repeat(2)),
    tested: over(SAFE, direction),
    further: over(SAFE, HEADINGS[direction].opposite.repeat(3)),
  };
}

function endsOn(ground: Cell, rule: string): Plan {
  return { rule, gauge: 'fuel', approach: over(SAFE, 'dd'), tested: over(ground, 'd'), further: over(SAFE, 'aaa') };
}

export const PLANS: readonly Plan[] = [
  // A fuel cell leaves a full tank as it is, so a program that prints only after a move shows the start too.
  {
    rule: `The rover lands with fuel ${FULL_TANK}, and F adds none to a full tank`,
    gauge: 'fuel',
    tested: over(FUEL, 'd'),
  },
  {
    rule: 'Rows and columns count from 0, and the row comes first',
    gauge: 'damage',
    site: { row: 3, col: 9 },
    approach: over(ROUGH, 'dd'),
  },
  { rule: 'W is up, A is left, S is down and D is right', gauge: 'damage', approach: over(ROUGH, 'wwaaasssdd') },
  { rule: `Safe ground uses ${MOVE_COST} fuel`, gauge: 'fuel', tested: over(SAFE, 'ddd') },
  {
    rule: 'Damage starts at 0, and safe ground and F add none',
    gauge: 'damage',
    tested: [...over(SAFE, 'dd'), ...over(FUEL, 'd'), ...over(TARGET, 'd')],
  },
  { rule: `Rough ground (-) uses ${MOVE_COST} fuel`, gauge: 'fuel', tested: over(ROUGH, 'ddd') },
  { rule: `Rough ground (-) adds ${JOLT} damage`, gauge: 'damage', tested: over(ROUGH, 'ddd') },
  { rule: 'Rough ground stays rough after the rover leaves it', gauge: 'damage', approach: over(ROUGH, 'ddada') },
  {
    rule: `F adds ${REFILL} fuel, and the move onto it uses none`,
    gauge: 'fuel',
    approach: burn(MOVES_TO_REFILL),
    tested: over(FUEL, 's'),
  },
  { rule: `F never takes fuel past ${FULL_TANK}`, gauge: 'fuel', approach: over(SAFE, 'ddd'), tested: over(FUEL, 'd') },
  { rule: 'F works once, and is safe ground after that', gauge: 'fuel', approach: [...REFILLED, ...over(SAFE, 'da')] },
  endsOn(TARGET, 'Reaching $ ends the game, and uses no fuel'),
  endsOn(ROCK, 'Driving into X ends the game, and uses no fuel'),
  offTheEdge('top', 'w', { row: 2, col: 10 }),
  offTheEdge('bottom', 's', { row: STANDARD_SIZE.rows - 3, col: 10 }),
  offTheEdge('left', 'a', { row: 7, col: 2 }),
  offTheEdge('right', 'd', { row: 7, col: STANDARD_SIZE.cols - 3 }),
  {
    rule: `The game goes on while damage is below ${FATAL_DAMAGE}`,
    gauge: 'fuel',
    approach: [...NEARLY_WRECKED, ...over(SAFE, 'dd')],
  },
  {
    rule: `The game ends when damage is ${FATAL_DAMAGE} or more`,
    gauge: 'fuel',
    approach: [...NEARLY_WRECKED, ...over(ROUGH, 'd')],
    further: over(SAFE, 'ddd'),
  },
  {
    rule: `The last damage is added in full, even past ${FATAL_DAMAGE}`,
    gauge: 'damage',
    approach: NEARLY_WRECKED,
    tested: over(ROUGH, 'd'),
  },
  {
    rule: 'The game goes on while any fuel is left',
    gauge: 'fuel',
    approach: [...burn(MOVES_IN_TANK - 1), ...over(FUEL, 's')],
  },
  {
    rule: 'The game ends when fuel is 0',
    gauge: 'fuel',
    approach: burn(MOVES_IN_TANK),
    further: [...over(FUEL, 's'), ...over(SAFE, 'dd')],
  },
  {
    rule: 'Fuel never shows below 0',
    gauge: 'fuel',
    approach: [...REFILLED, ...over(SAFE, 'd'), ...burn(MOVES_TO_DREGS - 1)],
    tested: over(SAFE, 'd'),
  },
];

const USUAL_SITE: Position = { row: 7, col: 10 };
/** A program that reaches an ending can quit, where another might wait for input until its time is up. */
const WAY_OUT: PlannedMove = { direction: 's', ground: TARGET };

export interface CaseMove {
  /** The cell as it was when the rover entered it, or `undefined` off the board. */
  readonly cell: Cell | undefined;
  readonly isTested: boolean;
  /** The gauge after the move. */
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
