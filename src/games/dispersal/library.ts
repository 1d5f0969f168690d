// What the library exports of Personal Space. Each function and class checks its arguments, and then hands them to
// the game's own, which trusts its callers.

import * as v from 'valibot';
import { check, numberIn, SEED, scriptText, wholeNumber } from '../../core/arguments.js';
import { InputError, orThrow } from '../../core/checked.js';
import { parseSeed } from '../../core/random.js';
import { Session } from '../../core/session.js';
import { type Played, playWhole } from '../../script/scripted-game.js';
import { type DispersalPuzzle, puzzleJsonOf, setupOfJson } from './puzzle-json.js';
import {
  BEARINGS,
  COMPASS,
  type Compass,
  type Coordinates,
  Constellation as GameConstellation,
  Satellite as GameSatellite,
} from './rules/constellation.js';
import { type DispersalResult, dispersal } from './rules/rules.js';
import { type DispersalSetup, formatStart, PUZZLE_KINDS, type PuzzleKind, parseStart } from './rules/setup.js';
import { dispersalProtocol } from './script/protocol.js';
import { DISPERSAL_SETUP } from './setup-schema.js';
import { planScript, type Solution } from './solver/planner.js';
import { generatePuzzle } from './solver/puzzles/generator.js';

const LATITUDE = numberIn({ min: -270, max: 270 }, 'A latitude is a number of degrees, at most one pole past 90');
/** Beyond these limits a number is too coarse to be wrapped to a longitude. */
const LONGITUDE = numberIn({ min: -1e12, max: 1e12 }, 'A longitude is a number of degrees');
const DIRECTION = v.picklist(COMPASS, 'A direction is N, S, E or W');
const FINITE = v.pipe(v.number(), v.finite());
const STEP = v.message(FINITE, 'A step is a number of degrees');
const PLACE = v.message(v.object({ lat: FINITE, lon: FINITE }), 'The distance is to another Satellite');
const POSITIONS = v.message(v.array(v.pipe(v.array(v.unknown()), v.length(2))), 'Positions are a list of [lat, lon]');
const SATELLITES = v.message(
  v.pipe(v.array(v.instance(GameSatellite)), v.minLength(2)),
  'A constellation has two or more satellites',
);
/** The games have at most 18. A random start of more than this would take minutes. */
const SIZE = wholeNumber('The number of satellites', { min: 2, max: 5000 });
const NUMBER = wholeNumber("A satellite's number");
const START = v.message(v.object({ coordinates: v.array(v.unknown()) }), 'A start is a Constellation or a puzzle');
const KIND = v.picklist(PUZZLE_KINDS, 'A kind of puzzle is easy, medium or hard');

/** A point above the Earth. Immutable: moving gives a new satellite. */
export class Satellite extends GameSatellite {
  /** A latitude past a pole comes down the far side. */
  constructor(lat: number, lon: number) {
    check(LATITUDE, lat);
    check(LONGITUDE, lon);
    super(lat, lon);
  }

  override moved(direction: Compass, degrees: number): Satellite {
    check(DIRECTION, direction);
    check(STEP, degrees);
    const { lat, lon } = BEARINGS[direction];
    return new Satellite(this.lat + lat * degrees, this.lon + lon * degrees);
  }

  override milesTo(other: Satellite): number {
    check(PLACE, other);
    return super.milesTo(other);
  }
}

/** The satellites of one game, numbered from 1. Immutable: a move gives a new constellation. */
export class Constellation extends GameConstellation {
  private constructor(satellites: readonly Satellite[]) {
    check(SATELLITES, satellites);
    super(satellites);
  }

  static override of(positions: readonly Coordinates[]): Constellation {
    check(POSITIONS, positions);
    return new Constellation(positions.map(([lat, lon]) => new Satellite(lat, lon)));
  }

  static override random(level: number, seed: string): Constellation {
    check(SIZE, level);
    check(SEED, seed);
    return Constellation.of(GameConstellation.random(level, seed).coordinates);
  }

  override satellite(number: number): Satellite {
    check(NUMBER, number);
    return super.satellite(number);
  }

  override moved(number: number, direction: Compass, degrees: number): Constellation {
    return new Constellation(super.moved(number, direction, degrees).satellites);
  }
}

function isPuzzle(start: Constellation | DispersalPuzzle): start is DispersalPuzzle {
  return v.is(v.object({ puzzle: v.string() }), start);
}

/** The game that starts from a constellation, or the puzzle once its par has been proved. */
function setupOf(start: Constellation | DispersalPuzzle): DispersalSetup {
  if (!isPuzzle(start)) {
    check(START, start);
    return { start: orThrow(parseStart(formatStart(Constellation.of(start.coordinates).coordinates))) };
  }
  const { success, output, issues } = v.safeParse(DISPERSAL_SETUP, setupOfJson(start));
  if (success) return output;
  const field = issues[0].path?.findLast(({ key }) => typeof key === 'string')?.key;
  const cause = field === 'puzzle' ? 'fields do not fit together, or its par is not true' : 'fields are not all valid';
  throw new InputError(`The puzzle's ${cause}. Give one that generateDispersalPuzzle made.`);
}

/** Gives the object that `dispersal generate --json` prints. */
export function generateDispersalPuzzle(kind: PuzzleKind, seed: string | number): DispersalPuzzle {
  check(KIND, kind);
  check(SEED, seed);
  return puzzleJsonOf(generatePuzzle(kind, orThrow(parseSeed(String(seed)))));
}

/** Plays a script, and gives the object that `dispersal --json` prints. */
export function playDispersal(start: Constellation | DispersalPuzzle, script: string): DispersalResult & Played {
  const session = Session.start(dispersal, setupOf(start));
  return playWhole({ protocol: dispersalProtocol, session, mayUndo: true }, scriptText(script)).report;
}

/** A script of 50 moves or the shortest win of a puzzle, and the score that it reaches. */
export function solveDispersal(start: Constellation | DispersalPuzzle): Solution {
  return planScript(setupOf(start));
}
