// Follows a program's readings along a drive. Only changes count, since a gauge may be printed any number of times a move.

import { clamp } from '../../../../core/numbers.js';
import { LunarRover } from '../../rules/rover.js';
import { FATAL_DAMAGE, FULL_TANK } from '../../rules/terrain.js';
import type { CaseMove, Drive } from './drive.js';
import type { Reading } from './readings.js';

/** A value that is farther than this from the right one is more than a wrong amount. */
const LARGEST_SLIP = 25;

/** What the rules do next to the gauge. */
interface Change {
  /** From 1. */
  readonly move: number;
  readonly value: number;
  readonly ends: boolean;
}

/** One account of how far the program has come. Doubtful readings allow several. */
export interface Progress {
  readonly moves: number;
  readonly value: number;
  readonly isShown: boolean;
  readonly next: Change | undefined;
}

export interface Mismatch {
  readonly reached: Progress;
  /** `undefined` if the readings stopped too soon. */
  readonly seen: number | undefined;
}

function roverWith({ gauge, site }: Drive, value: number): LunarRover {
  const whole = Math.round(value);
  return gauge === 'fuel'
    ? LunarRover.at(site, clamp(whole, 0, FULL_TANK), 0)
    : LunarRover.at(site, FULL_TANK, clamp(whole, 0, FATAL_DAMAGE));
}

/** The rules are applied to the program's own value, so that an earlier slip is not charged again. */
function nextChange(drive: Drive, made: number, value: number): Change | undefined {
  const before = roverWith(drive, value);
  if (before.fate) return undefined;
  for (let move = made + 1; move <= drive.moves.length; move++) {
    const after = before.enter(drive.site, (drive.moves[move - 1] as CaseMove).cell);
    const ends = drive.ends && (move === drive.moves.length || after.fate !== undefined);
    if (after[drive.gauge] !== before[drive.gauge]) return { move, value: after[drive.gauge], ends };
  }
  return undefined;
}

function shownAt(drive: Drive, moves: number, value: number): Progress {
  return { moves, value, isShown: true, next: nextChange(drive, moves, value) };
}

/** A program that prints before each move never shows what the last one did. */
function isComplete({ isShown, next }: Progress): boolean {
  return isShown && (next === undefined || next.ends);
}

/** Where the reading leaves the program, or `undefined` if it breaks the rules. */
function advance(drive: Drive, from: Progress, { value, isDoubtful }: Reading): Progress | undefined {
  if (value === from.value) return { ...from, isShown: true };
  if (!from.next) return undefined;
  const isExact = isDoubtful || drive.moves[from.next.move - 1]?.isTested;
  const isClose =
    Math.abs(value - from.next.value) <= LARGEST_SLIP &&
    Math.sign(value - from.value) === Math.sign(from.next.value - from.value);
  const fits = isExact ? value === from.next.value : isClose;
  return fits ? shownAt(drive, from.next.move, value) : undefined;
}

/** The first reading is the start, or what the first move did. Whether the start is right has a case of its own. */
function openings(drive: Drive, readings: readonly Reading[]): Progress[] {
  const landed = { ...shownAt(drive, 0, drive.start), isShown: false };
  const first = readings.find(({ isDoubtful }) => !isDoubtful);
  const own = { ...shownAt(drive, 0, first?.value ?? drive.start), isShown: false };
  return own.next && landed.next && !drive.ends ? [landed, own] : [landed];
}

function distinct(accounts: readonly Progress[]): Progress[] {
  return [
    ...new Map(accounts.map((account) => [`${account.moves} ${account.value} ${account.isShown}`, account])).values(),
  ];
}

function farthest(accounts: readonly Progress[]): Progress {
  const rank = ({ moves, isShown }: Progress): number => 2 * moves + Number(isShown);
  return accounts.reduce((best, account) => (rank(account) > rank(best) ? account : best));
}

function follow(drive: Drive, readings: readonly Reading[]): Mismatch | undefined {
  let accounts = openings(drive, readings);
  for (const reading of readings) {
    const advanced = accounts.flatMap((account) => advance(drive, account, reading) ?? []);
    if (reading.isDoubtful) {
      accounts = distinct([...accounts, ...advanced]);
      continue;
    }
    // Some programs take any answer but N as a wish to play again.
    const isNewGame =
      reading.value === drive.start && accounts.some((account) => account.moves > 0 && isComplete(account));
    if (drive.ends ? isNewGame : advanced.some(isComplete)) return undefined;
    if (advanced.length === 0) return { reached: farthest(accounts), seen: reading.value };
    accounts = advanced;
  }
  if (accounts.some(isComplete)) return undefined;
  const reached = farthest(accounts);
  return { reached, seen: reached.isShown ? undefined : readings.at(-1)?.value };
}

/** Leaves out other figures, such as "fuel used", which begin far from where the gauge does. */
function gaugeAlone({ start }: Drive, readings: readonly Reading[]): readonly Reading[] {
  const sure = readings.filter(({ isDoubtful }) => !isDoubtful);
  const firstValues = new Map(sure.toReversed().map(({ label, value }) => [label, value]));
  const isNear = ({ label }: Reading): boolean => Math.abs((firstValues.get(label) ?? start) - start) <= LARGEST_SLIP;
  return sure.some(isNear) ? readings.filter(isNear) : readings;
}

/** `undefined` if the readings keep the rules. */
export function mismatchIn(drive: Drive, readings: readonly Reading[]): Mismatch | undefined {
  return follow(drive, gaugeAlone(drive, readings));
}
