// How a game of Personal Space begins: from flags, from a date, from a save or from a mission.

import type { Mission } from '../../core/campaign.js';
import { InputError } from '../../core/checked.js';
import { dailySeed, valueOn } from '../../core/daily.js';
import type { Day } from '../../core/days.js';
import { readShippedJson } from '../../core/files.js';
import type { Files } from '../../core/platform.js';
import { type Seeded, seedOfRound } from '../../core/random.js';
import { Session } from '../../core/session.js';
import type { Coordinates } from './rules/constellation.js';
import { type Dispersal, dispersal } from './rules/rules.js';
import { DAILY_KINDS, type DispersalSetup, type MissionRules, type PuzzleKind, randomSetup } from './rules/setup.js';
import { generatePuzzle } from './solver/puzzles/generator.js';

export const VIEWS = ['mercator', 'polar', 'globe'] as const;
export type ViewName = (typeof VIEWS)[number];

/** What the command line has settled about a run of Personal Space, by keys or by script. */
export interface DispersalStart extends Seeded {
  /** Known whenever `start` is. */
  readonly level?: number;
  readonly start?: readonly Coordinates[];
  /** Never given with `level` or `start`. */
  readonly puzzle?: PuzzleKind;
  readonly initials?: string;
  readonly view?: ViewName;
  readonly timer?: boolean;
}

export type DispersalFlags = Partial<DispersalStart>;

export function startOf(flags: DispersalFlags & Seeded): DispersalStart {
  const { level, start, puzzle } = flags;
  if (puzzle && (start || level !== undefined))
    throw new InputError('A puzzle has its own satellites. Leave out --level and --start, or --puzzle.');
  if (start && level !== undefined && level !== start.length)
    throw new InputError(
      `--level ${level} disagrees with the ${start.length} positions of --start. Leave --level out.`,
    );
  return { timer: true, ...flags, level: start?.length ?? level };
}

/** Whether the flags say which game to play, so that there is no level to ask for. */
export function namesGame({ level, puzzle }: DispersalStart): boolean {
  return level !== undefined || puzzle !== undefined;
}

export function startPuzzle(kind: PuzzleKind, seed: string): Session<Dispersal> {
  return Session.start(dispersal, generatePuzzle(kind, seed));
}

export function startDailyPuzzle(day: Day): Session<Dispersal> {
  return startPuzzle(valueOn(DAILY_KINDS, day), dailySeed(day));
}

/** A puzzle has its own number of satellites, and takes no notice of `level`. */
export function startDispersal(
  { start, seed, timer, puzzle }: DispersalStart,
  level: number,
  round: number,
): Session<Dispersal> {
  if (puzzle) return startPuzzle(puzzle, seedOfRound(seed, round));
  const setup = start ? { start } : randomSetup(level, seedOfRound(seed, round));
  return Session.start(dispersal, timer ? { ...setup, timed: true } : setup);
}

/** A game by script like one that was saved, from a seed derived from its own if it has one. */
export function restartDispersal(setup: DispersalSetup, round: number): Session<Dispersal> {
  const { start, seed, mission, puzzle } = setup;
  if (puzzle && (round === 1 || seed === undefined)) return Session.start(dispersal, setup);
  if (puzzle) return startPuzzle(puzzle.kind, seedOfRound(seed ?? '', round));
  if (mission) return Session.start(dispersal, { start, mission });
  return Session.start(dispersal, seed === undefined ? { start } : randomSetup(start.length, seedOfRound(seed, round)));
}

/** An entry of the data file. */
interface Entry extends Omit<MissionRules, 'number'> {
  readonly briefing: readonly [string, string];
  readonly satellites: readonly Coordinates[];
}

export function readCampaign(files: Files): Mission<Dispersal>[] {
  return readShippedJson<Entry[]>(files, 'boards/missions/dispersal.json').map(
    ({ briefing, satellites, ...rules }, index) => {
      const mission = { ...rules, number: index + 1 };
      return { ...mission, briefing, start: () => Session.start(dispersal, { start: satellites, mission }) };
    },
  );
}
