// The cases, as routes and the ground under them. What each should show comes from the rules, in drive.ts.

import { type Direction, HEADINGS, type Position, STANDARD_SIZE } from '../../rules/geometry.js';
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
} from '../../rules/terrain.js';

export const GAUGES = ['fuel', 'damage'] as const;
export type Gauge = (typeof GAUGES)[number];

export interface PlannedMove {
  readonly direction: Direction;
  /** What the board has in the cell that it enters, unless an earlier move has said. */
  readonly ground: Cell;
}

export interface Plan {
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
