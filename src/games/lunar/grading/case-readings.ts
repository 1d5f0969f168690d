// Finds a gauge's values in output whose wording is free, and follows them along a drive. Only changes count, since a
// gauge may be printed any number of times a move.

import { accept, type Checked, refuse } from '../../../core/checked.js';
import { clamp } from '../../../core/numbers.js';
import { printable, quote } from '../../../core/text.js';
import { LunarRover } from '../rules/rover.js';
import { FATAL_DAMAGE, FULL_TANK } from '../rules/terrain.js';
import { type CaseMove, type Drive, GAUGES, type Gauge } from './case-drives.js';

/** Far more than any case needs. The rest come from a program that prints for ever. */
const MAX_READINGS = 5000;
const COLOUR = /\x1b\[[\d;?]*[a-z]/gi;
const NUMBER = /(?:(?<![\w-])-)?\d+(?:\.\d+)?/;
/** Words, a bar or a row of dots may come before the number, but not the end of a sentence or the other gauge. */
const GAP = String.raw`(?:(?!${GAUGES.join('|')}|(?<=[a-z])\. )[^\d\n!?,;]){0,120}?(?::\s{1,9})?`;
const CONTEXT = 30;

interface Reading {
  readonly value: number;
  /** The words from the gauge's name to the number. */
  readonly label: string;
  /** The number may be no gauge at all: a legend, or a message such as "damage 8", has the same number every time. */
  readonly isDoubtful: boolean;
}

/** The first group of each is the number. */
type GaugePatterns = Readonly<Record<Gauge, RegExp>>;

function usualPattern(gauge: Gauge): RegExp {
  return new RegExp(`${gauge}${GAP}(?<![+\\d])(${NUMBER.source})`, 'gi');
}

function patternOf(gauge: Gauge, source: string | undefined): Checked<RegExp> {
  if (source === undefined) return accept(usualPattern(gauge));
  const remedy = `Give a regular expression with ( ) round the number, in single quotes, such as '(\\d+) ${gauge}'.`;
  try {
    const pattern = new RegExp(source, 'gim');
    // With an empty alternative it matches anything, and the match has a place for each group.
    const groups = Number(new RegExp(`${source}|`).exec('')?.length) - 1;
    return groups > 0 ? accept(pattern) : refuse(`read: ${gauge}: ${quote(source)} has no group. ${remedy}`);
  } catch (error) {
    return refuse(`read: ${gauge}: ${printable((error as Error).message)}. ${remedy}`);
  }
}

export function gaugePatterns(read: Readonly<Record<string, string>> = {}): Checked<GaugePatterns> {
  const unknown = Object.keys(read).find((key) => !GAUGES.some((gauge) => gauge === key));
  if (unknown !== undefined)
    return refuse(`read: ${quote(unknown)} is not a gauge. Its keys are ${GAUGES.join(' and ')}.`);
  const [fuel, damage] = GAUGES.map((gauge) => patternOf(gauge, read[gauge])) as [Checked<RegExp>, Checked<RegExp>];
  if (!fuel.ok) return fuel;
  return damage.ok ? accept({ fuel: fuel.value, damage: damage.value }) : damage;
}

interface Sighting extends Reading {
  /** The label with the word on each side, which tells one print statement from another. */
  readonly wording: string;
}

function sightingOf({ 0: matched, 1: number = '', index, input }: RegExpExecArray): Sighting {
  const end = index + matched.length;
  const label = matched.replace(/[^a-z:=]/gi, '');
  const before = /[a-z]* ?$/i.exec(input.slice(Math.max(0, index - CONTEXT), index))?.[0].trim();
  const after = /^[^a-z\n]*([a-z]*)/i.exec(input.slice(end, end + CONTEXT))?.[1];
  const mayBeCut = end === input.length;
  return { value: Number.parseFloat(number), label, wording: `${before} ${label} ${after}`, isDoubtful: mayBeCut };
}

export function readingsIn(output: string, pattern: RegExp): Reading[] {
  const sightings: Sighting[] = [];
  for (const match of output.replace(COLOUR, '').matchAll(pattern))
    if (sightings.push(sightingOf(match)) === MAX_READINGS) break;
  const numbers = sightings.filter(({ value }) => Number.isFinite(value));
  const whole = numbers.filter(({ isDoubtful }) => !isDoubtful);
  const lastValues = new Map(whole.map(({ wording, value }) => [wording, value]));
  const varying = new Set(
    whole.filter(({ wording, value }) => lastValues.get(wording) !== value).map(({ wording }) => wording),
  );
  return numbers.map(({ value, label, wording, isDoubtful }) => ({
    value,
    label,
    isDoubtful: isDoubtful || !varying.has(wording),
  }));
}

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
interface Progress {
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
