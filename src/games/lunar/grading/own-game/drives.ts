// The small games that a student's own Lunar Rover is given. Each is planned as a route and the ground under it, and
// its board is made to fit.

import {
  contains,
  DIRECTIONS,
  type Direction,
  enteredCells,
  HEADINGS,
  neighbour,
  type Position,
  STANDARD_SIZE,
} from '../../rules/geometry.js';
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

const { rows: ROWS, cols: COLS } = STANDARD_SIZE;

/** A program's own amounts. Drives are planned by them, so that one wrong amount fails only its own rule. */
export interface Amounts {
  /** The fuel on landing. */
  readonly start: number;
  readonly safeCost: number;
  readonly roughCost: number;
  /** The damage that rough ground does. */
  readonly jolt: number;
  /** What entering a fuel cell adds, after any cost of the move. */
  readonly refill: number;
}

export const RIGHT_AMOUNTS: Amounts = {
  start: FULL_TANK,
  safeCost: MOVE_COST,
  roughCost: MOVE_COST,
  jolt: TERRAIN[ROUGH].damage,
  refill: TERRAIN[FUEL].fuel,
};

export interface Move {
  readonly direction: Direction;
  /** What the rover enters. Where a route comes back to a cell, the board has what the first move said. */
  readonly ground: Cell;
}

export interface Drive {
  readonly cells: readonly string[];
  readonly site: Position;
  /** The last of these ends the game. */
  readonly moves: readonly Move[];
  /** These are typed after the ending, and burn fuel only in a game that has wrongly gone on. */
  readonly further: readonly Move[];
}

export function over(ground: Cell, route: string): Move[] {
  return ([...route] as Direction[]).map((direction) => ({ direction, ground }));
}

export function routeOf(moves: readonly Move[]): string {
  return moves.map(({ direction }) => direction).join('');
}

/** How many rocks and rough cells each row has beside the route. The uneven counts identify a picture of the board. */
const SCENERY = {
  col: 26,
  rocks: [2, 5, 1, 4, 6, 2, 3, 6, 1, 5, 2, 4, 1, 6, 3],
  rough: [4, 1, 6, 0, 0, 5, 2, 3, 6, 0, 0, 5, 1, 3, 2],
};

function sceneryAt(row: number, col: number): Cell {
  const rocks = SCENERY.rocks[row] ?? 0;
  const along = col - SCENERY.col;
  if (along < 0 || along >= rocks + (SCENERY.rough[row] ?? 0)) return SAFE;
  return along < rocks ? ROCK : ROUGH;
}

export type Placed = readonly [Position, Cell];

export function cellsUnder(site: Position, moves: readonly Move[]): Placed[] {
  const entered = enteredCells(site, routeOf(moves));
  return [[site, SAFE], ...entered.map((place, index): Placed => [place, moves[index]?.ground ?? SAFE])];
}

/** Where a place is listed twice, the first counts. Every board has one target, since programs check for that. */
export function boardWith(placed: readonly Placed[]): string[] {
  const grid = Array.from({ length: ROWS }, (_, row) => Array.from({ length: COLS }, (_, col) => sceneryAt(row, col)));
  const spare: Placed[] = placed.some(([, cell]) => cell === TARGET)
    ? []
    : [[{ row: ROWS - 1, col: COLS - 1 }, TARGET]];
  for (const [place, cell] of [...placed, ...spare].toReversed())
    if (contains(STANDARD_SIZE, place)) grid[place.row]?.splice(place.col, 1, cell);
  return grid.map((row) => row.join(''));
}

const USUAL_SITE: Position = { row: 7, col: 10 };
const FURTHER_MOVES = 4;

function wayBack(moves: readonly Move[]): Move[] {
  const last = moves.slice(-FURTHER_MOVES).toReversed();
  return over(SAFE, last.map(({ direction }) => HEADINGS[direction].opposite).join(''));
}

function drive(moves: readonly Move[], site: Position = USUAL_SITE, further: readonly Move[] = wayBack(moves)): Drive {
  return { cells: boardWith(cellsUnder(site, [...moves, ...further])), site, moves, further };
}

/** Rock lines the route, so that a wrong turn or a wrong site ends the game. */
function corridor(moves: readonly Move[], siteGround: Cell = SAFE): Drive {
  const route = cellsUnder(USUAL_SITE, moves);
  const walls = route.flatMap(([place]) => DIRECTIONS.map((direction): Placed => [neighbour(place, direction), ROCK]));
  return { ...drive(moves), cells: boardWith([[USUAL_SITE, siteGround], ...route, ...walls]) };
}

/** To and fro, since a tank lasts for more moves than a row has cells. */
function burn(moves: number): Move[] {
  return over(SAFE, 'da'.repeat(Math.max(0, moves)).slice(0, moves));
}

const TO_TARGET = [...over(SAFE, 'ddd'), ...over(TARGET, 'd')];

/** Safe ground in all four directions, and then the target. */
export const TOUR = corridor([...over(SAFE, 'ddwwwaaaasssss'), ...TO_TARGET]);

/** Rough ground in all four directions, with one cell entered twice. Strict readings land on rough ground too. */
export function roughDrive(isStrict: boolean): Drive {
  const moves = [...over(SAFE, 'd'), ...over(ROUGH, 'dwsss'), ...over(SAFE, 's'), ...over(ROUGH, 'a')];
  return corridor([...moves, ...over(SAFE, 'ass'), ...TO_TARGET], isStrict ? ROUGH : SAFE);
}

/** A fuel cell in each direction, with three safe moves before each. */
const FOUR_FUEL_CELLS = ['wwww', 'aaaa', 'ssss', 'sssd'].flatMap((leg) => [
  ...over(SAFE, leg.slice(0, -1)),
  ...over(FUEL, leg.slice(-1)),
]);
/** From this much fuel, the four cells all fit in the tank. */
const LOW_FUEL = 20;

/** Strict readings come back to the last fuel cell, which must have been used up. */
export function refillDrive({ start, safeCost }: Amounts, isStrict: boolean): Drive {
  const lead = burn(Math.floor((start - LOW_FUEL) / safeCost) - 3);
  return drive([...lead, ...FOUR_FUEL_CELLS, ...over(SAFE, isStrict ? 'da' : ''), ...TO_TARGET]);
}

export const CAP_DRIVE = drive([...FOUR_FUEL_CELLS, ...TO_TARGET]);
export const ROCK_DRIVE = drive([...over(SAFE, 'ddd'), ...over(ROCK, 'd')]);

/** Each goes up to an edge, one cell along it, and then over it. */
export const EDGE_DRIVES = [
  drive(over(SAFE, 'wwdw'), { row: 2, col: 10 }),
  drive(over(SAFE, 'ssds'), { row: ROWS - 3, col: 10 }),
  drive(over(SAFE, 'aasa'), { row: 7, col: 2 }),
  drive(over(SAFE, 'ddsd'), { row: 7, col: COLS - 3 }),
];

/** The first ends at exactly 0. The second refuels at the last moment, and so ends by passing from 1 to below 0. */
export function emptyTankDrives({ start, safeCost, refill }: Amounts): [Drive, Drive] {
  const movesInTank = Math.ceil(start / safeCost);
  const refuelled = start - (movesInTank - 1) * safeCost + refill;
  const further = [...over(FUEL, 'w'), ...over(SAFE, 'www')];
  const late = [...burn(movesInTank - 1), ...over(FUEL, 's')];
  const last = over(SAFE, 'a'.repeat(Math.max(1, Math.ceil(refuelled / safeCost))));
  const site = { row: 7, col: COLS - 4 };
  return [drive(burn(movesInTank), USUAL_SITE, further), drive([...late, ...last], site, further)];
}

/** Two safe moves before the last jolt show that the game has not ended too soon. */
export function wreckDrive({ jolt }: Amounts): Drive {
  const route = `${'d'.repeat(20)}s${'a'.repeat(20)}s`.repeat(3);
  const jolts = Math.ceil(FATAL_DAMAGE / jolt) - 1;
  const grounds: Cell[] = [SAFE, ...Array<Cell>(jolts).fill(ROUGH), SAFE, SAFE, ROUGH];
  const moves = grounds.flatMap((ground, index) => over(ground, route.charAt(index)));
  return drive(moves, { row: 7, col: 2 }, over(SAFE, route.slice(moves.length, moves.length + FURTHER_MOVES)));
}

/** A route that changes both gauges and uses a fuel cell. Right of its end is the target, and below it a rock. */
export function replayDrive(ending: typeof TARGET | typeof ROCK): Drive {
  const route = [
    ...over(SAFE, 'dd'),
    ...over(ROUGH, 'd'),
    ...over(SAFE, 'dd'),
    ...over(FUEL, 'd'),
    ...over(SAFE, 'dddd'),
  ];
  const toWin = [...route, ...over(TARGET, 'd')];
  const toLose = [...route, ...over(ROCK, 's')];
  const cells = boardWith([...cellsUnder(USUAL_SITE, toWin), ...cellsUnder(USUAL_SITE, toLose)]);
  return { cells, site: USUAL_SITE, moves: ending === TARGET ? toWin : toLose, further: [] };
}
