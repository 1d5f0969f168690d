// Validates the setup in a save, which anyone may have edited.

import * as v from 'valibot';
import { count, label, wholeWithin, within } from '../../core/schemas.js';
import { type DispersalSetup, LEVELS, PUZZLE_KINDS, RETIRED_MISSION, TOTAL_MOVES } from './rules/setup.js';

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

const puzzle = v.object({
  kind: v.picklist(PUZZLE_KINDS),
  steps: mission.entries.steps,
  pinned: v.unwrap(mission.entries.pinned),
  zones: v.unwrap(mission.entries.zones),
  aim: wholeWithin({ min: 1, max: 180 }),
  par: count,
});

export const DISPERSAL_SETUP: v.GenericSchema<unknown, DispersalSetup> = v.object({
  start: v.pipe(v.array(position), v.minLength(LEVELS.min), v.maxLength(LEVELS.max)),
  seed: v.optional(label),
  timed: v.optional(v.boolean()),
  mission: v.optional(mission),
  puzzle: v.optional(puzzle),
});
