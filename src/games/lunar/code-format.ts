// Lunar Rover in a code. A puzzle or a random board goes by its seed, which names it for ever. Any other board goes
// cell by cell and without its name, a mission's too, since a later release may change the missions.

import { malformed } from '../../core/codes/bits.js';
import * as field from '../../core/codes/fields.js';
import { type CodeFormat, MAX_COMMANDS, type SetupSources } from '../../core/codes/format.js';
import { optionsOn } from '../../core/flags.js';
import type { Files, Offload } from '../../core/platform.js';
import { recordOf } from '../../core/record.js';
import { CELLS_FIELD } from './code-cells.js';
import { statedGauges } from './rules/gauges.js';
import { generateBoard, RANDOM_SIDES, randomName } from './rules/generator.js';
import { type Direction, formatSize, type Position, positionsOf, type Size, sizeOf } from './rules/geometry.js';
import { lunar } from './rules/rules.js';
import { LUNAR_OPTIONS, type LunarOptions, type LunarSetup, PUZZLE_KINDS, type PuzzleChoice } from './rules/setup.js';
import type { Lunar, LunarCommand } from './rules/state.js';
import { ALIEN } from './rules/terrain.js';
import type { LunarJobs } from './solver/jobs.js';
import { parFault } from './solver/puzzles/generator.js';
import { puzzleSession, readCampaign } from './start.js';

interface PuzzleRecipe {
  readonly kind: 'puzzle';
  readonly puzzle: PuzzleChoice;
  readonly seed: string;
  readonly options: LunarOptions;
}

interface RandomRecipe {
  readonly kind: 'random';
  readonly size: Size;
  readonly seed: string;
  readonly from?: Position | undefined;
  readonly options: LunarOptions;
}

interface DrawnRecipe {
  readonly kind: 'drawn';
  readonly cells: readonly string[];
  /** The board's own `@`. */
  readonly site?: Position | undefined;
  readonly fuel?: number | undefined;
  readonly damage?: number | undefined;
  readonly from?: Position | undefined;
  readonly seed?: string | undefined;
  readonly options: LunarOptions;
  readonly mission?: number | undefined;
}

type Recipe = PuzzleRecipe | RandomRecipe | DrawnRecipe;

const { record, optional, whole, seed } = field;
const POSITION = record<Position>({ row: whole, col: whole });
const SIDE = field.wholeIn('size', RANDOM_SIDES);
const OPTIONS = field.ruleOptions(LUNAR_OPTIONS);

const RECIPE = field.oneOf<Recipe>({
  puzzle: record({
    puzzle: record<PuzzleChoice>({ kind: field.named(PUZZLE_KINDS), par: optional(whole) }),
    seed,
    options: OPTIONS,
  }),
  random: record({ size: record<Size>({ rows: SIDE, cols: SIDE }), seed, from: optional(POSITION), options: OPTIONS }),
  drawn: record({
    cells: CELLS_FIELD,
    site: optional(POSITION),
    fuel: optional(whole),
    damage: optional(whole),
    from: optional(POSITION),
    seed: optional(seed),
    options: OPTIONS,
    mission: optional(whole),
  }),
});

function drawnRecipe(setup: LunarSetup): DrawnRecipe {
  const { board, from, seed, mission } = setup;
  const options = optionsOn(LUNAR_OPTIONS, setup);
  return { kind: 'drawn', cells: board.cells, site: board.from, ...statedGauges(board), from, seed, options, mission };
}

function recipeOf(setup: LunarSetup): Recipe {
  const { board, puzzle, seed, from } = setup;
  const options = optionsOn(LUNAR_OPTIONS, setup);
  const size = sizeOf(board.cells);
  if (seed === undefined) return drawnRecipe(setup);
  if (puzzle) return { kind: 'puzzle', puzzle, seed, options };
  const isRandom = board.name === randomName(size) && generateBoard(seed, size).cells.join() === board.cells.join();
  return isRandom ? { kind: 'random', size, seed, from, options } : drawnRecipe(setup);
}

async function puzzleSetup({ puzzle, seed, options }: PuzzleRecipe, offload: Offload<LunarJobs>): Promise<LunarSetup> {
  if (parFault(puzzle)) throw malformed('Its par is wrong.');
  return puzzleSession(await offload('generatePuzzle', [puzzle, seed]), puzzle, seed, options).setup;
}

function drawnSetup({ cells, site, fuel, damage, from, seed, options }: DrawnRecipe): LunarSetup {
  const board = { name: `shared ${formatSize(sizeOf(cells))}`, cells, from: site, ...statedGauges({ fuel, damage }) };
  return { board, from, ...optionsOn(LUNAR_OPTIONS, options), seed };
}

/** The setup of this release's mission of that number, if the code's game is the very same, down to its landings. */
function missionSetup(recipe: DrawnRecipe, commands: readonly LunarCommand[], files: Files): LunarSetup | undefined {
  const mission = recipe.mission ? readCampaign(files)[recipe.mission - 1]?.start() : undefined;
  if (!mission || !field.isSame(RECIPE, drawnRecipe(mission.setup), recipe)) return undefined;
  const played = commands.map(lunar.format);
  return recordOf(mission).commands.every((landing, index) => landing === played[index]) ? mission.setup : undefined;
}

async function setupOf(recipe: Recipe, commands: readonly LunarCommand[], sources: SetupSources): Promise<LunarSetup> {
  if (recipe.kind === 'puzzle') return puzzleSetup(recipe, sources.offload);
  if (recipe.kind === 'drawn') return missionSetup(recipe, commands, sources.files) ?? drawnSetup(recipe);
  const { size, seed, from, options } = recipe;
  return { board: generateBoard(seed, size), from, ...optionsOn(LUNAR_OPTIONS, options), seed };
}

/** Drives that follow one another are stored together, at two bits each. */
type Run =
  Exclude<LunarCommand, { kind: 'drive' }> | { readonly kind: 'drives'; readonly directions: readonly Direction[] };

const DIRECTION = field.choice<Direction>(['w', 'a', 's', 'd']);
const RUN = field.oneOf<Run>({
  drives: record({ directions: field.list(DIRECTION, MAX_COMMANDS) }),
  land: record({ site: POSITION }),
  switch: record({ number: whole }),
});

function runsOf(commands: readonly LunarCommand[]): Run[] {
  const runs: Run[] = [];
  let directions: Direction[] = [];
  for (const command of commands) {
    if (command.kind !== 'drive') runs.push(command);
    else if (runs.at(-1)?.kind === 'drives') directions.push(command.direction);
    else {
      directions = [command.direction];
      runs.push({ kind: 'drives', directions });
    }
  }
  return runs;
}

function commandsOf(runs: readonly Run[]): LunarCommand[] {
  return runs.flatMap((run): LunarCommand[] =>
    run.kind === 'drives' ? run.directions.map((direction) => ({ kind: 'drive', direction })) : [run],
  );
}

/** Every alien flies on every move, and a replay keeps every flight. */
const MAX_FLIGHTS = 1_000_000;

export const LUNAR_CODES: CodeFormat<Lunar, Recipe> = {
  recipe: RECIPE,
  commands: field.mapped(field.list(RUN, MAX_COMMANDS), runsOf, commandsOf),
  recipeOf,
  setupOf,
  maxCommands: ({ board, aliens = 0 }) => Math.floor(MAX_FLIGHTS / (aliens + positionsOf(board.cells, ALIEN).length)),
};
