import { dailySeed, valueOn } from '../../core/daily.js';
import type { Day } from '../../core/days.js';
import { type DrawSeed, type Seeded, seedOfRound } from '../../core/random.js';
import { needsSeed, optionsOn } from '../../core/rule-options.js';
import { Session } from '../../core/session.js';
import type { Board, BoardOptions } from './rules/board.js';
import { generateBoard, randomName } from './rules/generator.js';
import type { Position, Size } from './rules/geometry.js';
import { lunar } from './rules/rules.js';
import {
  DAILY_GRADES,
  keepsSeedSecret,
  LUNAR_OPTIONS,
  type LunarOptions,
  type LunarSetup,
  type PuzzleKind,
} from './rules/setup.js';
import type { Lunar } from './rules/state.js';
import { generatePuzzle, type Puzzle } from './solver/puzzles/generator.js';

/** What the command line has settled about a run of Lunar Rover, by keys or by script. */
export interface LunarStart extends BoardOptions, LunarOptions, Seeded {
  /** The path of a board file. */
  readonly path?: string;
  /** Without a path, the game opens on the prompt for one, and not on the title screen. */
  readonly asksForPath?: boolean | undefined;
  readonly random?: boolean;
  readonly size?: Size;
  readonly puzzle?: PuzzleKind | undefined;
  readonly from?: Position;
  readonly initials?: string;
}

/** The board comes from the seed, and not from a file. */
export function makesBoard({ random, puzzle }: LunarStart): boolean {
  return random === true || puzzle !== undefined;
}

export function puzzleSession(
  { cells, from }: Puzzle,
  kind: PuzzleKind,
  seed: string,
  options: LunarOptions,
): Session<Lunar> {
  const name = `${kind.grade} puzzle${kind.par === undefined ? '' : ` of par ${kind.par}`}`;
  return Session.start(lunar, {
    board: { name, cells },
    from,
    puzzle: kind,
    ...optionsOn(LUNAR_OPTIONS, options),
    seed,
  });
}

export function startDailyPuzzle(day: Day): Session<Lunar> {
  return startLunar(
    { puzzle: { grade: valueOn(DAILY_GRADES, day) }, seed: dailySeed(day), isSeedDrawn: false },
    undefined,
    1,
  );
}

/** Without a board, each round has a new puzzle or a random board. */
export function startLunar(start: LunarStart, board: Board | undefined, round: number): Session<Lunar> {
  const seed = seedOfRound(start.seed, round);
  if (start.puzzle) return puzzleSession(generatePuzzle(start.puzzle, seed), start.puzzle, seed, start);
  const seedField = board && !needsSeed(LUNAR_OPTIONS, start) ? {} : { seed };
  return Session.start(lunar, {
    board: board ?? generateBoard(seed, start.size),
    from: start.from,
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

/** A save does not say whether its seed was drawn, so it is taken to be. */
export function seedAfterSave({ seed = '', ...setup }: LunarSetup, round: number, drawSeed: DrawSeed): string {
  return seedOfGame({ ...setup, seed, isSeedDrawn: true }, round, drawSeed);
}

/** A game like one that was saved: the same in round 1, and later from another seed. */
export function restartLunar(setup: LunarSetup, round: number, drawSeed: DrawSeed): Session<Lunar> {
  const { board, seed, mission } = setup;
  if (round === 1 || seed === undefined || mission !== undefined) return Session.start(lunar, setup);
  const size = { rows: board.cells.length, cols: board.cells[0]?.length ?? 0 };
  return startLunar(
    { ...setup, seed: seedAfterSave(setup, round, drawSeed), size, isSeedDrawn: false },
    board.name === randomName(size) ? undefined : board,
    1,
  );
}
