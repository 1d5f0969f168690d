// Validates the setup in a save, which anyone may have edited.

import * as v from 'valibot';
import { count, label, wholeWithin, within } from '../../core/schemas.js';
import type { Coordinates } from './rules/constellation.js';
import { dispersal } from './rules/rules.js';
import {
  type DispersalSetup,
  LATTICE_DEGREES,
  LEVELS,
  movableIn,
  PUZZLE_KINDS,
  type PuzzleRules,
  RETIRED_MISSION,
  SPARE_STEPS,
  TOTAL_MOVES,
} from './rules/setup.js';
import { DEGREE, separation } from './solver/puzzles/lattice.js';
import { pinsOf, WinSearch } from './solver/puzzles/search.js';
import { positionOf } from './solver/puzzles/wins.js';

const position = v.strictTuple([within({ min: -90, max: 90 }), within({ min: -180, max: 180 })]);

const mission = v.object({
  number: wholeWithin({ min: RETIRED_MISSION.number, max: 1000 }),
  name: label,
  par: count,
  steps: v.pipe(v.array(wholeWithin({ min: 1, max: 90 })), v.minLength(1), v.maxLength(TOTAL_MOVES)),
  pinned: v.optional(v.pipe(v.array(wholeWithin({ min: 1, max: LEVELS.max })), v.maxLength(LEVELS.max))),
  zones: v.optional(
    v.pipe(v.array(v.object({ centre: position, degrees: within({ min: 1, max: 90 }) })), v.maxLength(20)),
  ),
});

/** No kind of puzzle has more than these, and the exact search is quick within them. */
const MOST = { satellites: 8, free: 3, par: 7 };

const onLattice = v.multipleOf<number, number>(LATTICE_DEGREES);

function isOnLattice(place: Coordinates): boolean {
  return place.every((degrees) => degrees % LATTICE_DEGREES === 0);
}

const zone = v.object({
  centre: v.pipe(
    position,
    v.check((centre) => isOnLattice(centre)),
  ),
  degrees: wholeWithin({ min: 1, max: 90 }),
});

const puzzle = v.object({
  kind: v.picklist(PUZZLE_KINDS),
  steps: v.array(v.pipe(wholeWithin({ min: 1, max: 90 }), onLattice)),
  pinned: v.pipe(v.array(wholeWithin({ min: 1, max: MOST.satellites })), v.nonEmpty(), v.maxLength(MOST.satellites)),
  zones: v.pipe(v.array(zone), v.maxLength(20)),
  aim: wholeWithin({ min: 1, max: 180 }),
  par: wholeWithin({ min: 1, max: MOST.par }),
});

/** Whether the setup is one that the exact search can take. */
function isSearchable(setup: DispersalSetup, { steps, pinned, par }: PuzzleRules): boolean {
  const { start, mission, timed } = setup;
  return (
    !mission &&
    !timed &&
    start.length <= MOST.satellites &&
    start.every(isOnLattice) &&
    pinned.every((number) => number <= start.length) &&
    movableIn(setup).length <= MOST.free &&
    steps.length === par + SPARE_STEPS
  );
}

/** Stars and reviews give a puzzle's par as a fact, so it is proved afresh. */
function hasTruePar(setup: DispersalSetup, { aim, par }: PuzzleRules): boolean {
  const position = positionOf(dispersal.start(setup));
  if (separation(pinsOf(position)) < aim * DEGREE) return false;
  return new WinSearch(position, aim * DEGREE).shortestWin(par)?.length === par;
}

function isSound(setup: DispersalSetup): boolean {
  return !setup.puzzle || (isSearchable(setup, setup.puzzle) && hasTruePar(setup, setup.puzzle));
}

const fields: v.GenericSchema<unknown, DispersalSetup> = v.object({
  start: v.pipe(v.array(position), v.minLength(LEVELS.min), v.maxLength(LEVELS.max)),
  seed: v.optional(label),
  timed: v.optional(v.boolean()),
  mission: v.optional(mission),
  puzzle: v.optional(puzzle),
});

/** A transformation runs only on a value with no fault, so the search never sees one that is out of bounds. */
export const DISPERSAL_SETUP: v.GenericSchema<unknown, DispersalSetup> = v.pipe(
  fields,
  v.rawTransform(({ dataset: { value }, addIssue }) => {
    const path = { type: 'unknown', origin: 'value', input: value, key: 'puzzle', value: value.puzzle } as const;
    if (!isSound(value)) addIssue({ path: [path] });
    return value;
  }),
);
