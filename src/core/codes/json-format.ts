// The codes of a game that has no format of its own: the setup as JSON, and the commands as the rules write them.

import * as v from 'valibot';
import type { GameDefinition } from '../definition.js';
import type { GameTypes } from '../game.js';
import type { Files } from '../platform.js';
import { malformed } from './bits.js';
import { list, mapped, text } from './fields.js';
import { type CodeFormat, MAX_COMMANDS } from './format.js';

/** The setups of the day and the mission that this one says it is, with `undefined` for a mission that does not exist. */
function claimedBy<T extends GameTypes>(
  { daily, campaign }: GameDefinition<T>,
  setup: T['setup'],
  files: Files,
): unknown[] {
  const day = daily?.dayOf(setup);
  const mission = campaign?.numberOf(setup);
  return [
    ...(day ? [daily?.start(day).setup] : []),
    ...(mission ? [campaign?.read(files)[mission - 1]?.start().setup] : []),
  ];
}

async function setupIn<T extends GameTypes>(game: GameDefinition<T>, json: string, files: Files): Promise<T['setup']> {
  const schema = await game.loadSetupSchema();
  const { success, output: setup } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json);
  if (!success) throw malformed('Its setup is wrong.');
  // The schema puts the fields of both in one order.
  const isSame = (other: unknown): boolean =>
    JSON.stringify(v.safeParse(schema, other).output) === JSON.stringify(setup);
  if (claimedBy(game, setup, files).every(isSame)) return setup;
  throw malformed('It is not the daily game or the mission that it names.');
}

export function jsonFormat<T extends GameTypes>(game: GameDefinition<T>): CodeFormat<T, string> {
  const parse = (written: string): T['command'] => {
    const command = game.rules.parse(written);
    if (command === undefined) throw malformed('A command in it is not one of this game.');
    return command;
  };
  return {
    recipe: text,
    commands: list(
      mapped(text, (command) => game.rules.format(command), parse),
      MAX_COMMANDS,
    ),
    recipeOf: (setup) => JSON.stringify(setup),
    setupOf: (json, _commands, { files }) => setupIn(game, json, files),
  };
}
