// The library. What it exports must keep working in every later release, so it exports little.

import { check, checkObject, checkOptions, checkSeed, checkSwitch } from './core/arguments.js';
import { InputError, orThrow } from './core/checked.js';
import { parseSeed } from './core/random.js';
import { needsSeed, type OptionValues } from './core/rule-options.js';
import { Session } from './core/session.js';
import { Constellation, type Coordinates } from './games/dispersal/rules/constellation.js';
import { type DispersalResult, dispersal } from './games/dispersal/rules/rules.js';
import { formatStart, parseStart } from './games/dispersal/rules/setup.js';
import { dispersalProtocol } from './games/dispersal/script/protocol.js';
import { planScript } from './games/dispersal/solver/planner.js';
import { checkBoard, checkPosition } from './games/lunar/rules/arguments.js';
import {
  type Board,
  type BoardOptions,
  formatBoard as format,
  parseBoard as parse,
} from './games/lunar/rules/board.js';
import { generateBoard as generate, parseSize } from './games/lunar/rules/generator.js';
import { formatSize, type Position, type Size, STANDARD_SIZE } from './games/lunar/rules/geometry.js';
import { lunar } from './games/lunar/rules/rules.js';
import type { ScoredResult } from './games/lunar/rules/score.js';
import { LUNAR_OPTIONS, type LunarOptions } from './games/lunar/rules/setup.js';
import { LunarSurface } from './games/lunar/rules/surface.js';
import { TARGET } from './games/lunar/rules/terrain.js';
import { lunarProtocol } from './games/lunar/script/protocol.js';
import { solveGame } from './games/lunar/solver/solve-board.js';
import type { Solution } from './games/lunar/solver/solver.js';
import { startLunar } from './games/lunar/start.js';
import { playWhole } from './script/scripted-game.js';
import type { LineNote } from './script/text-protocol.js';

export { InputError } from './core/checked.js';
export { type Compass, Constellation, type Coordinates, Satellite } from './games/dispersal/rules/constellation.js';
export type { Board } from './games/lunar/rules/board.js';
export type { Position } from './games/lunar/rules/geometry.js';
export { LunarRover } from './games/lunar/rules/rover.js';
export { LunarSurface } from './games/lunar/rules/surface.js';

export interface LunarGame extends LunarOptions {
  /** Fuel and the target look like safe ground until every rover has landed. */
  readonly hide?: boolean;
  /** As `hide`, and after landing only what is near a rover shows. */
  readonly fog?: boolean;
  /** How many to add to those on the board. */
  readonly aliens?: number;
  /** Meteors change the surface. */
  readonly dynamic?: boolean;
  readonly from?: Position;
  /** Needed by `aliens` and `dynamic`. */
  readonly seed?: string;
}

/** The fields that every result object has besides the game's own. */
export interface Played {
  readonly practice: boolean;
  readonly rejected: readonly LineNote[];
  /** The lines that were played in one way, but may have meant another. */
  readonly warnings: readonly LineNote[];
}

/** Reads the text of a board file. Like every function here, it throws an `InputError` that says what is wrong. */
export function parseBoard(text: string, options: BoardOptions & { readonly name?: string } = {}): Board {
  check(typeof text === 'string', 'The text of a board is a string', text);
  checkObject(options, 'The second argument');
  check(typeof options.name === 'string' || options.name === undefined, "A board's name is a text", options.name);
  checkSwitch(options.pad, 'pad');
  checkSwitch(options.classic, 'classic');
  return orThrow(parse(text, options.name, options));
}

/** The text of a board file. */
export function formatBoard(board: Board): string {
  checkBoard(board);
  return format(board);
}

/** The board that `lunar generate` prints for this seed and size. */
export function generateBoard(seed: string, size: Size = STANDARD_SIZE): Board {
  checkSeed(seed);
  checkObject(size, 'A size');
  check(typeof size.rows === 'number' && typeof size.cols === 'number', 'A size is { rows, cols }, both numbers', size);
  return generate(orThrow(parseSeed(String(seed))), orThrow(parseSize(formatSize(size))));
}

/** A script may also be given as the bytes of a UTF-8 file. */
function textOf(script: unknown): string {
  if (script instanceof Uint8Array) return new TextDecoder().decode(script);
  check(typeof script === 'string', 'A script is a string', script);
  return script;
}

function checkGame(board: Board, game: LunarGame): void {
  checkObject(game, 'The third argument');
  checkOptions(LUNAR_OPTIONS, { ...game } as OptionValues);
  if (game.from !== undefined && game.from !== null) checkPosition(game.from);
  if (needsSeed(LUNAR_OPTIONS, game) && game.seed === undefined)
    throw new InputError('Aliens and meteors need a seed.');
  checkSeed(game.seed ?? '');
  if (game.fog && !board.cells.some((row) => row.includes(TARGET)))
    throw new InputError(`Under fog a board needs a target (${TARGET}).`);
}

/** Plays a script, and gives the object that `lunar play --json` prints. */
export function playLunar(board: Board, script: string, game: LunarGame = {}): ScoredResult & Played {
  checkBoard(board);
  checkGame(board, game);
  const session = startLunar(
    { ...game, from: game.from ?? undefined, seed: game.seed ?? '', isSeedDrawn: false },
    board,
    1,
  );
  return playWhole({ protocol: lunarProtocol, session, mayUndo: true }, textOf(script)).report as ScoredResult & Played;
}

/** The shortest win from a site, or from the hardest site that can win. It counts the aliens that are drawn on the board. */
export function solveLunar(
  board: Board,
  from?: Position,
): Solution & { readonly from: Position; readonly hardestProved?: false } {
  checkBoard(board);
  if (from !== undefined && from !== null) checkPosition(from);
  const fault = from && LunarSurface.of(board.cells).landingFault(from);
  if (fault) throw new InputError(fault);
  const { isHardestProved, ...solution } = solveGame(lunar.start({ board, from: from ?? undefined }));
  return isHardestProved === false ? { ...solution, hardestProved: false } : solution;
}

function startOf(start: Constellation): Coordinates[] {
  check(Array.isArray(start?.coordinates), 'A start is a Constellation', start);
  const { coordinates } = Constellation.of(start.coordinates);
  return orThrow(parseStart(formatStart(coordinates)));
}

/** Plays a script, and gives the object that `dispersal --json` prints. */
export function playDispersal(start: Constellation, script: string): DispersalResult & Played {
  const session = Session.start(dispersal, { start: startOf(start) });
  return playWhole({ protocol: dispersalProtocol, session, mayUndo: true }, textOf(script)).report;
}

/** A script of 50 moves, and the score that it reaches. */
export function solveDispersal(start: Constellation): { readonly score: number; readonly plan: string } {
  return planScript(startOf(start));
}
