// Personal Space in a code. A puzzle or a random start goes by its seed, which names it for ever. Any other start is
// spelt out, and so are a mission's limits, since a later release may change the missions.

import * as field from '../../core/codes/fields.js';
import type { CodeFormat, SetupSources } from '../../core/codes/format.js';
import type { Files, Offload } from '../../core/platform.js';
import type { Compass, Coordinates } from './rules/constellation.js';
import type { Dispersal, DispersalCommand } from './rules/rules.js';
import {
  ceilingOf,
  type DispersalSetup,
  formatStart,
  LEVELS,
  PUZZLE_KINDS,
  type PuzzleKind,
  RETIRED_MISSION,
  randomSetup,
  TOTAL_MOVES,
  type Zone,
} from './rules/setup.js';
import type { DispersalJobs } from './solver/planner.js';
import { readCampaign } from './start.js';

interface MissionRecipe {
  readonly kind: 'mission';
  readonly number: number;
  readonly start: readonly Coordinates[];
  readonly steps: readonly number[];
  readonly pinned: readonly number[];
  readonly zones: readonly Zone[];
}

type Recipe =
  | { readonly kind: 'puzzle'; readonly puzzle: PuzzleKind; readonly seed: string }
  | { readonly kind: 'random'; readonly level: number; readonly seed: string; readonly timed: boolean }
  | { readonly kind: 'given'; readonly start: readonly Coordinates[]; readonly timed: boolean }
  | MissionRecipe;

type Angle = { readonly kind: 'whole'; readonly above: number } | { readonly kind: 'decimal'; readonly digits: string };

const { record, list, whole, flag, seed, mapped } = field;
const LEAST_ANGLE = -180;
const MAX_ZONES = 20;

/** A whole number of degrees takes nine bits. Any other is written out, so that it is read back to the last digit. */
const DEGREES = mapped(
  field.oneOf<Angle>({ whole: record({ above: field.fixed(9) }), decimal: record({ digits: field.text }) }),
  (degrees: number): Angle =>
    Number.isInteger(degrees)
      ? { kind: 'whole', above: degrees - LEAST_ANGLE }
      : { kind: 'decimal', digits: String(degrees) },
  (angle) => (angle.kind === 'whole' ? angle.above + LEAST_ANGLE : Number(angle.digits)),
);
const POSITION = mapped(
  record({ lat: DEGREES, lon: DEGREES }),
  ([lat, lon]: Coordinates) => ({ lat, lon }),
  ({ lat, lon }): Coordinates => [lat, lon],
);
const START = list(POSITION, LEVELS.max);

const RECIPE = field.oneOf<Recipe>({
  puzzle: record({ puzzle: field.named(PUZZLE_KINDS), seed }),
  random: record({ level: field.wholeIn('level', LEVELS), seed, timed: flag }),
  given: record({ start: START, timed: flag }),
  mission: record({
    number: whole,
    start: START,
    steps: list(whole, TOTAL_MOVES),
    pinned: list(whole, LEVELS.max),
    zones: list(record<Zone>({ centre: POSITION, degrees: DEGREES }), MAX_ZONES),
  }),
});

function recipeOf({ start, seed, timed = false, mission, puzzle }: DispersalSetup): Recipe {
  if (puzzle) return { kind: 'puzzle', puzzle: puzzle.kind, seed: seed ?? '' };
  if (mission) {
    const { number, steps, pinned = [], zones = [] } = mission;
    return { kind: 'mission', number, start, steps, pinned, zones };
  }
  const isRandom = seed !== undefined && formatStart(randomSetup(start.length, seed).start) === formatStart(start);
  return isRandom ? { kind: 'random', level: start.length, seed, timed } : { kind: 'given', start, timed };
}

/** A mission that is not this release's can still be played, against the ceiling and for no stars. */
function missionSetup(recipe: MissionRecipe, files: Files): DispersalSetup {
  const { number, start, steps, pinned, zones } = recipe;
  const own = readCampaign(files)[number - 1]?.start().setup;
  if (own && field.isSame(RECIPE, recipeOf(own), recipe)) return own;
  return { start, mission: { ...RETIRED_MISSION, par: ceilingOf(start.length), steps, pinned, zones } };
}

async function setupOf(recipe: Recipe, _commands: unknown, sources: SetupSources): Promise<DispersalSetup> {
  const offload: Offload<DispersalJobs> = sources.offload;
  if (recipe.kind === 'puzzle') return offload('generateDispersalPuzzle', [recipe.puzzle, recipe.seed]);
  if (recipe.kind === 'mission') return missionSetup(recipe, sources.files);
  const setup = recipe.kind === 'random' ? randomSetup(recipe.level, recipe.seed) : { start: recipe.start };
  return recipe.timed ? { ...setup, timed: true } : setup;
}

const COMMAND = field.oneOf<DispersalCommand>({
  move: record({ satellite: field.fixed(5), direction: field.choice<Compass>(['N', 'S', 'E', 'W']) }),
  timeout: record({}),
});

export const DISPERSAL_CODES: CodeFormat<Dispersal, Recipe> = {
  recipe: RECIPE,
  commands: list(COMMAND, TOTAL_MOVES),
  recipeOf,
  setupOf,
};
