// How a game of Lunar Rover begins: from a board file, from flags, from a seed, from a save or from a mission.

import type { Mission } from '../../core/campaign.js';
import { InputError, orThrow } from '../../core/checked.js';
import { dailySeed, valueOn } from '../../core/daily.js';
import type { Day } from '../../core/days.js';
import type { Call } from '../../core/definition.js';
import { displayPath, exists, readShippedJson, readText } from '../../core/files.js';
import { needsSeed, optionsOn } from '../../core/flags.js';
import { MEGABYTE } from '../../core/numbers.js';
import type { Files } from '../../core/platform.js';
import { type DrawSeed, type Seeded, seedOfRound } from '../../core/random.js';
import { Session } from '../../core/session.js';
import { type Board, type BoardOptions, type ParsedBoard, parseBoard } from './rules/board.js';
import { statedGauges } from './rules/gauges.js';
import { generateBoard, randomName } from './rules/generator.js';
import { isStandard, type Position, type Size, sizeOf } from './rules/geometry.js';
import { lunar } from './rules/rules.js';
import {
  DAILY_KINDS,
  isSmall,
  keepsSeedSecret,
  LUNAR_OPTIONS,
  type LunarOptions,
  type LunarSetup,
  type Puzzle,
  type PuzzleChoice,
  type PuzzleKind,
} from './rules/setup.js';
import type { Lunar } from './rules/state.js';
import { checkPar, generatePuzzle } from './solver/puzzles/generator.js';

export const MAX_BOARD_BYTES = 8 * MEGABYTE;
const FOLDER = 'boards';

/** The boards that come with the game, named as in a checkout. */
export function shippedBoards(files: Files): string[] {
  const names = files.list(files.join(files.packageFolder, FOLDER)).filter((name) => name.endsWith('.txt'));
  return names.sort().map((name) => `${FOLDER}/${name}`);
}

/** `boards/grid.txt`, `grid.txt` and `grid` all name one shipped board. */
export function shippedBoardNamed(files: Files, path: string): string | undefined {
  const name = files.join(path.replaceAll('\\', '/')).replaceAll('\\', '/');
  return shippedBoards(files).find((board) => [name, `${FOLDER}/${name}`, `${FOLDER}/${name}.txt`].includes(board));
}

export function readBoardFile(files: Files, path: string, options: BoardOptions, name: string = path): ParsedBoard {
  const text = readText(files, path, 'board', MAX_BOARD_BYTES);
  return text.ok ? parseBoard(text.value, name, options) : text;
}

export function readShippedBoard(files: Files, name: string, options: BoardOptions): ParsedBoard {
  return readBoardFile(files, files.join(files.packageFolder, name), options, name);
}

/** The file at `path` or, where there is none, the shipped board of that name. */
export function findBoard(files: Files, path: string, options: BoardOptions): ParsedBoard {
  const shipped = exists(files, path) ? undefined : shippedBoardNamed(files, path);
  if (!shipped) return readBoardFile(files, path, options);
  const parsed = readShippedBoard(files, shipped, options);
  const note = `There is no ${displayPath(path)} here, so this is the shipped ${shipped}.`;
  return parsed.ok ? { ...parsed, notes: [note, ...parsed.notes] } : parsed;
}

/** As `findBoard`, but gives nothing where there is no such board, since the editor can begin one. */
export function boardToEdit(files: Files, path: string, options: BoardOptions): ParsedBoard | undefined {
  return exists(files, path) || shippedBoardNamed(files, path) ? findBoard(files, path, options) : undefined;
}

/** Finds a board for a command, and passes the notes on its file on to the user. */
export function openBoard(path: string, { files, flags, output }: Call<LunarFlags>): ParsedBoard {
  const parsed = findBoard(files, path, flags);
  for (const note of parsed.ok ? parsed.notes : []) output.err(`Note: ${note}\n`);
  return parsed;
}

/** What the command line has settled about a run of Lunar Rover, by keys or by script. */
export interface LunarStart extends BoardOptions, LunarOptions, Seeded {
  /** The path of a board file. */
  readonly path?: string;
  /** Without a path, the game opens on the prompt for one, and not on the title screen. */
  readonly asksForPath?: boolean | undefined;
  readonly random?: boolean;
  readonly size?: Size;
  readonly puzzle?: PuzzleChoice | undefined;
  readonly from?: Position;
  readonly initials?: string;
}

export interface LunarFlags extends Partial<Omit<LunarStart, 'puzzle'>> {
  readonly puzzle?: PuzzleKind;
  readonly par?: number;
  readonly basic?: boolean;
  readonly all?: boolean;
}

export function puzzleChoiceOf(
  path: string | undefined,
  { puzzle: kind, par, random, size, from }: LunarFlags,
): PuzzleChoice | undefined {
  if (!kind && par !== undefined)
    throw new InputError('--par is the par of a puzzle. Add its kind, such as --puzzle easy.');
  if (!kind) return undefined;
  if (path !== undefined || random || size || from)
    throw new InputError(
      'A puzzle has its own board and landing. Leave out the board file, --random, --size and --from, or --puzzle.',
    );
  checkPar({ kind, par });
  return par === undefined ? { kind } : { kind, par };
}

/** Only a random board takes a size, so `--size` implies `--random`. */
export function startOf(path: string | undefined, flags: LunarFlags & Seeded): LunarStart {
  const puzzle = puzzleChoiceOf(path, flags);
  const random = flags.random || flags.size !== undefined;
  if (random && path !== undefined)
    throw new InputError('--random and --size make a board, so leave out the board file, or them.');
  if (flags.classic && flags.size && !isStandard(flags.size))
    throw new InputError('--classic boards are 15x40. Leave out --size, or --classic.');
  if (flags.classic && puzzle && isSmall(puzzle.kind))
    throw new InputError(`--classic boards are 15x40, and a ${puzzle.kind} puzzle is 9x15. Leave out --classic.`);
  return { ...flags, path, random, puzzle };
}

/** The board comes from the seed, and not from a file. */
export function makesBoard({ random, puzzle }: LunarStart): boolean {
  return random === true || puzzle !== undefined;
}

/** The board of a small puzzle carries its start. A large one's is known by its cells alone, as its top 5 is. */
export function puzzleBoard({ cells, from, ...gauges }: Puzzle, { kind, par }: PuzzleChoice): Board {
  const name = `${kind} puzzle${par === undefined ? '' : ` of par ${par}`}`;
  return isSmall(kind) ? { name, cells, from, ...statedGauges(gauges) } : { name, cells };
}

export function puzzleSession(
  puzzle: Puzzle,
  choice: PuzzleChoice,
  seed: string,
  options: LunarOptions,
): Session<Lunar> {
  return Session.start(lunar, {
    board: puzzleBoard(puzzle, choice),
    from: puzzle.from,
    puzzle: choice,
    ...optionsOn(LUNAR_OPTIONS, options),
    seed,
  });
}

export function startDailyPuzzle(day: Day): Session<Lunar> {
  const choice = { kind: valueOn(DAILY_KINDS, day) };
  const seed = dailySeed(day);
  return puzzleSession(generatePuzzle(choice, seed), choice, seed, {});
}

/** Without a board, each round has a new puzzle or a random board. */
export function startLunar(start: LunarStart, board: Board | undefined, round: number): Session<Lunar> {
  const seed = seedOfRound(start.seed, round);
  if (start.puzzle) return puzzleSession(generatePuzzle(start.puzzle, seed), start.puzzle, seed, start);
  const seedField = board && !needsSeed(LUNAR_OPTIONS, start) ? {} : { seed };
  return Session.start(lunar, {
    board: board ?? generateBoard(seed, start.size),
    from: start.from ?? board?.from,
    ...optionsOn(LUNAR_OPTIONS, start),
    ...seedField,
  });
}

/**
 * The seed of one game of a run. Where it was drawn and is to be secret it is drawn afresh, since another game's
 * would tell it, and twice as long, so that it cannot be found by trying them all.
 */
export function seedOfGame(start: Seeded & LunarOptions, round: number, drawSeed: DrawSeed): string {
  return start.isSeedDrawn && keepsSeedSecret(start) ? drawSeed() + drawSeed() : seedOfRound(start.seed, round);
}

/** A save does not say whether its seed was drawn or given, so the seed is treated as drawn. */
export function seedAfterSave({ seed = '', ...setup }: LunarSetup, round: number, drawSeed: DrawSeed): string {
  return seedOfGame({ ...setup, seed, isSeedDrawn: true }, round, drawSeed);
}

/** A game like one that was saved: the same in round 1, and later from another seed. */
export function restartLunar(setup: LunarSetup, round: number, drawSeed: DrawSeed): Session<Lunar> {
  const { board, seed, mission } = setup;
  if (round === 1 || seed === undefined || mission !== undefined) return Session.start(lunar, setup);
  const size = sizeOf(board.cells);
  const start = { ...setup, seed: seedAfterSave(setup, round, drawSeed), size, isSeedDrawn: false };
  return startLunar(start, board.name === randomName(size) ? undefined : board, 1);
}

const MISSIONS = `${FOLDER}/missions`;

/** An entry of missions.json. */
interface Entry {
  readonly name: string;
  readonly briefing: readonly [string, string];
  readonly board: string;
  /** The landing site of each rover, as row and column. */
  readonly sites: readonly (readonly [number, number])[];
  readonly options?: LunarOptions & Pick<LunarSetup, 'seed' | 'par'>;
}

export type LunarMission = Entry & Mission<Lunar>;

/** A game of the mission, with every rover landed. */
function startMission(files: Files, number: number, { name, board, sites, options }: Entry): Session<Lunar> {
  const { cells } = orThrow(readShippedBoard(files, `${MISSIONS}/${board}`, {}));
  const [from, ...others] = sites.map(([row, col]) => ({ row, col }));
  const setup = { board: { name: `Mission ${number}: ${name}`, cells }, from, mission: number, ...options };
  return others.reduce((session, site) => orThrow(session.play({ kind: 'land', site })), Session.start(lunar, setup));
}

/** A mission's board is read only when it starts, so that the title screen need not wait for twenty of them. */
export function readCampaign(files: Files): LunarMission[] {
  return readShippedJson<Entry[]>(files, `${MISSIONS}/missions.json`).map((entry, index) => ({
    ...entry,
    number: index + 1,
    start: () => startMission(files, index + 1, entry),
  }));
}

/** The mission that has this setup, if any. */
export function missionOf(files: Files, { mission }: LunarSetup): LunarMission | undefined {
  return mission === undefined ? undefined : readCampaign(files)[mission - 1];
}
