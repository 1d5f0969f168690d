// What a game supplies so that its codes are short.

import type { GameTypes } from '../game.js';
import type { Background, Files } from '../platform.js';
import type { Field } from './fields.js';

/** As many as a script may make, with room for those that are not moves. */
export const MAX_COMMANDS = 110_000;

/** What the making of a setup may use. */
export interface SetupSources {
  readonly files: Files;
  /** Runs the game's jobs, such as the generator of a puzzle. */
  readonly offload: Background['run'];
}

/**
 * A recipe is what a code holds of a setup. It may name what is fixed for ever, such as a puzzle by its kind and seed,
 * and must spell out all else. It holds nothing of the sender's machine.
 */
export interface CodeFormat<T extends GameTypes, Recipe = unknown> {
  readonly recipe: Field<Recipe>;
  readonly commands: Field<readonly T['command'][]>;
  recipeOf(setup: T['setup']): Recipe;
  /** Gives a mission's or a day's setup only if the recipe matches it exactly. The game's schema then checks the setup. */
  setupOf(recipe: Recipe, commands: readonly T['command'][], sources: SetupSources): Promise<T['setup']>;
  /** A lower limit on the commands, for a setup that makes each of them slow. */
  maxCommands?(setup: T['setup']): number;
}
