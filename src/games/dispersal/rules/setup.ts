// All that is settled before a game starts: its level and steps, the limits of a mission or a puzzle, the starting
// positions and how they are written, and the daily game.

import { MAX_STARS } from '../../../core/campaign.js';
import { accept, type Checked, refuse } from '../../../core/checked.js';
import { dayOfSeed, valueOn, type Week } from '../../../core/daily.js';
import type { Day } from '../../../core/days.js';
import { clamp, parseWhole, type Range } from '../../../core/numbers.js';
import { counted, quote } from '../../../core/text.js';
import {
  BEARINGS,
  type Compass,
  Constellation,
  type Coordinates,
  compareMiles,
  EARTH_RADIUS_MILES,
  MILES_PER_DEGREE,
  RADIANS,
  Satellite,
} from './constellation.js';

export const LEVELS: Range = { min: 2, max: 18 };
export const FIRST_HONOURS_LEVEL = 9;

/** Degrees per move: each step lasts ten moves. */
export const STEPS: readonly number[] = [20, 15, 10, 5, 1];
export const MOVES_PER_STEP = 10;
export const TOTAL_MOVES = STEPS.length * MOVES_PER_STEP;

export const SECONDS_PER_SATELLITE = 30;

/** The best known smallest separation in degrees, from level 2 up: N. J. A. Sloane's tables of spherical codes. */
const BEST_SEPARATIONS: readonly number[] = [
  180, 120, 109.4712206, 90, 90, 77.8695421, 74.8584922, 70.5287794, 66.146822, 63.4349488, 63.4349488, 57.1367031,
  55.67057, 53.6578501, 52.2443957, 51.0903285, 49.5566548,
];

/** The best score that any arrangement is known to give. */
export function ceilingOf(level: number): number {
  return Math.round(level * EARTH_RADIUS_MILES * RADIANS * (BEST_SEPARATIONS[level - LEVELS.min] ?? Number.NaN));
}

export function parseLevel(text: string): Checked<number> {
  return parseWhole(text, 'The level', LEVELS);
}

/** A round patch of the sky in which no move may end. */
export interface Zone {
  readonly centre: Coordinates;
  /** The angle from the zone's centre to its edge. The edge itself is allowed. */
  readonly degrees: number;
}

/** What a game allows. The classic game limits only the moves. */
export interface Limits {
  /** The degrees of every move of the game, in order. */
  readonly steps: readonly number[];
  /** The numbers of the satellites that cannot move. */
  readonly pinned?: readonly number[] | undefined;
  readonly zones?: readonly Zone[] | undefined;
}

export const CLASSIC_LIMITS: Limits = { steps: STEPS.flatMap((step) => new Array<number>(MOVES_PER_STEP).fill(step)) };

/** Whether a distance falls short of an angle. One that equals it does not, whatever its last digit. */
export function isShortOf(miles: number, degrees: number): boolean {
  return compareMiles(miles, degrees * MILES_PER_DEGREE) < 0;
}

export function isInZone(satellite: Satellite, { centre, degrees }: Zone): boolean {
  return isShortOf(satellite.milesTo(new Satellite(...centre)), degrees);
}

/** Why that satellite may not move to that place, or `undefined` if it may. */
export function limitFault({ pinned, zones }: Limits, number: number, place: Satellite): string | undefined {
  if (pinned?.includes(number)) return `Satellite ${number} is pinned, and cannot move.`;
  if (zones?.some((zone) => isInZone(place, zone))) return `That would put satellite ${number} in a forbidden zone.`;
  return undefined;
}

/** The share of par that earns one, two and three stars. */
const STAR_SHARES = [0.75, 0.88, 0.98] as const;

/** What a mission changes in the rules. A save holds all of it, so it plays the same whatever becomes of the campaign. */
export interface MissionRules extends Limits {
  readonly number: number;
  readonly name: string;
  /** The planner's score from the start. */
  readonly par: number;
}

/** What a code's mission is called when it is not one of this release's. The campaign counts from 1, so it keeps no stars. */
export const RETIRED_MISSION = { number: 0, name: 'Not in this campaign' } as const;

/** The least score for one, two and three stars. */
export function starScores({ par }: MissionRules): number[] {
  return STAR_SHARES.map((share) => Math.ceil(share * par));
}

export function starsOf(mission: MissionRules, score: number): number {
  return starScores(mission).filter((least) => score >= least).length;
}

export const PUZZLE_KINDS = ['easy', 'medium', 'hard'] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

/** A puzzle's places and steps are multiples of this. */
export const LATTICE_DEGREES = 15;
/** A puzzle has this many steps more than its par. */
export const SPARE_STEPS = 2;

/** What a puzzle changes in the rules. */
export interface PuzzleRules extends Limits {
  readonly kind: PuzzleKind;
  readonly pinned: readonly number[];
  readonly zones: readonly Zone[];
  /** The puzzle is won as soon as every two satellites are this many degrees apart. */
  readonly aim: number;
  /** The fewest moves that win. */
  readonly par: number;
}

/** The stars for a win: three at par, two for one move more, and otherwise one. */
export function puzzleStars({ par }: PuzzleRules, moves: number): number {
  return clamp(MAX_STARS - (moves - par), 1, MAX_STARS);
}

/** A game is a mission, a puzzle or, with neither, the classic game. */
export interface DispersalSetup {
  readonly start: readonly Coordinates[];
  /** The seed that the start was drawn from; absent when the start was given. */
  readonly seed?: string;
  /** The game is played against the clock. The screen keeps the time, and sends `timeout`. */
  readonly timed?: boolean;
  readonly mission?: MissionRules;
  readonly puzzle?: PuzzleRules;
}

export interface PuzzleSetup extends DispersalSetup {
  readonly seed: string;
  readonly puzzle: PuzzleRules;
}

export function randomSetup(level: number, seed: string): DispersalSetup {
  return { start: Constellation.random(level, seed).coordinates, seed };
}

export function limitsOf({ mission, puzzle }: DispersalSetup): Limits {
  return puzzle ?? mission ?? CLASSIC_LIMITS;
}

/** The numbers of the satellites that are not pinned. */
export function movableIn(setup: DispersalSetup): number[] {
  return setup.start.map((_, index) => index + 1).filter((number) => !limitsOf(setup).pinned?.includes(number));
}

/** The score to measure a game against: the ceiling, what earns a mission's three stars, or a puzzle's aim. */
export function goalOf({ start, mission, puzzle }: DispersalSetup): number {
  if (puzzle) return start.length * puzzle.aim * MILES_PER_DEGREE;
  return mission ? Math.max(...starScores(mission)) : ceilingOf(start.length);
}

/** A number of degrees, perhaps with a degree sign, and with a sign or a compass letter but not both. */
const DEGREES = /^(?:([+-])|([NSEW])\s*)?(\d+\.?\d*|\.\d+)\s*[°º˚]?\s*([NSEW])?$/i;

interface Angle {
  readonly degrees: number;
  readonly axis?: 'lat' | 'lon';
}

function parseAngle(text: string): Angle | undefined {
  const [, sign, before, digits, after] = DEGREES.exec(text.trim().replace(/^[\u2013\u2212]/, '-')) ?? [];
  if (digits === undefined || [sign, before, after].filter(Boolean).length > 1) return undefined;
  const letter = (before ?? after)?.toUpperCase() as Compass | undefined;
  if (!letter) return { degrees: Number(`${sign ?? ''}${digits}`) };
  const { lat, lon } = BEARINGS[letter];
  return { degrees: (lat + lon) * Number(digits) + 0, axis: lat === 0 ? 'lon' : 'lat' };
}

/** Latitude first, unless compass letters say otherwise. */
function parseAngles(text: string): Coordinates | undefined {
  const [first, second, ...more] = text.split(text.includes(',') ? ',' : /(?<=[NSEW])\s+(?=\d)/i).map(parseAngle);
  if (!first || !second || more.length > 0) return undefined;
  if (first.axis === 'lon' && second.axis === 'lat') return [second.degrees, first.degrees];
  return first.axis === 'lon' || second.axis === 'lat' ? undefined : [first.degrees, second.degrees];
}

function parseCoordinates(text: string): Checked<Coordinates> {
  const angles = parseAngles(text);
  if (!angles)
    return refuse(`${quote(text)} is not a position. Write latitude,longitude in degrees, such as "10,20;30S,100E".`);
  const [lat, lon] = angles;
  if (Math.abs(lat) > 90) return refuse(`A latitude is from -90 to 90, not ${lat}.`);
  if (Math.abs(lon) > 180) return refuse(`A longitude is from -180 to 180, not ${lon}.`);
  return accept([lat, lon]);
}

/** Reads starting positions written as `lat,lon;lat,lon`. */
export function parseStart(text: string): Checked<Coordinates[]> {
  const positions: Coordinates[] = [];
  for (const part of text.split(';').filter((entry) => entry.trim() !== '')) {
    const position = parseCoordinates(part);
    if (!position.ok) return position;
    positions.push(position.value);
  }
  if (positions.length >= LEVELS.min && positions.length <= LEVELS.max) return accept(positions);
  const found = counted(positions.length, 'position');
  return refuse(
    `A start has ${LEVELS.min} to ${LEVELS.max} positions, apart by semicolons and in quotes, not ${found}.`,
  );
}

export function formatStart(positions: readonly Coordinates[]): string {
  return positions.map((position) => position.join(',')).join(';');
}

export const DAILY_KINDS: Week<PuzzleKind> = ['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard'];

/** The day whose daily game this is, however it was started. */
export function dailyDayOf({ seed, puzzle }: DispersalSetup): Day | undefined {
  const day = dayOfSeed(seed);
  return day && puzzle?.kind === valueOn(DAILY_KINDS, day) ? day : undefined;
}
