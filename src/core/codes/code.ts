// A code is one game as one word: its setup, who played it, what help they had, and their commands. It holds no
// result. That is found by playing the commands through the rules.

import * as v from 'valibot';
import { asChecked, InputError, orThrow } from '../checked.js';
import type { GameDefinition } from '../definition.js';
import type { GameTypes } from '../game.js';
import { restore } from '../record.js';
import { parseInitials } from '../score-table.js';
import { type Rival, Session } from '../session.js';
import { grouped } from '../text.js';
import { BitReader, BitWriter, malformed, tooNew } from './bits.js';
import { checked, type Field, flag, optional, record, text, whole, writtenBy } from './fields.js';
import { type CodeFormat, MAX_COMMANDS, type SetupSources } from './format.js';
import { jsonFormat } from './json-format.js';
import { bytesIn, wordOf } from './word.js';

/** What every code begins with. The game's recipe and commands follow it. */
export interface Heading {
  readonly game: string;
  readonly rules: number;
  readonly initials?: string | undefined;
  readonly hints: number;
  readonly assisted: boolean;
  readonly scripted: boolean;
}

export const HEADING: Field<Heading> = record<Heading>({
  game: text,
  rules: whole,
  initials: optional(
    checked(text, 'set of initials', (letters) => parseInitials(letters).ok && letters === letters.trim()),
  ),
  hints: whole,
  assisted: flag,
  scripted: flag,
});

async function formatOf<T extends GameTypes>(game: GameDefinition<T>): Promise<CodeFormat<T>> {
  return (await game.loadCodeFormat?.()) ?? jsonFormat(game);
}

/** Gives a function whose text is the same for two setups just when a code would hold the same of them. */
export async function setupKeys<T extends GameTypes>(game: GameDefinition<T>): Promise<(setup: T['setup']) => string> {
  const format = await formatOf(game);
  return (setup) => writtenBy(format.recipe, format.recipeOf(setup));
}

function lengthFault<T extends GameTypes>(format: CodeFormat<T>, setup: T['setup'], count: number): string | undefined {
  const most = Math.min(MAX_COMMANDS, format.maxCommands?.(setup) ?? MAX_COMMANDS);
  return count > most
    ? `A code of this game holds at most ${grouped(most)} commands, not ${grouped(count)}.`
    : undefined;
}

/** The code of a game, over or not. Throws an `InputError` if the game is past the limits of a code. */
export async function makeCode<T extends GameTypes>(
  game: GameDefinition<T>,
  { setup, history, tally }: Session<T>,
  initials?: string,
): Promise<string> {
  const format = await formatOf(game);
  const commands = history.flatMap(({ made }) => (made ? [made.command] : []));
  const fault = lengthFault(format, setup, commands.length);
  if (fault) throw new InputError(`${fault} Send its save instead.`);
  const bits = new BitWriter();
  HEADING.write(bits, { ...tally, game: game.rules.name, rules: game.rules.rulesVersion, initials });
  format.recipe.write(bits, format.recipeOf(setup));
  format.commands.write(bits, commands);
  return wordOf(bits.bytes);
}

/** A whole code that was found in some text. */
export interface FoundCode<T extends GameTypes = GameTypes> {
  readonly game: GameDefinition<T>;
  /** A new game with the sender as its `rival`. Throws an `InputError` if the rules refuse the sender's game. */
  open(sources: SetupSources): Promise<Session<T>>;
}

async function readRival<T extends GameTypes>(
  game: GameDefinition<T>,
  bits: BitReader,
  sources: SetupSources,
): Promise<Rival<T>> {
  const { initials, hints, assisted, scripted } = HEADING.read(bits);
  const format = await formatOf(game);
  const recipe = format.recipe.read(bits);
  const commands = format.commands.read(bits);
  const setup = await format.setupOf(recipe, commands, sources);
  const isValid = v.is(await game.loadSetupSchema(), setup);
  const fault = isValid ? lengthFault(format, setup, commands.length) : 'Its setup is wrong.';
  if (fault) throw malformed(fault);
  const tally = { elapsedMs: 0, hints, assisted, ranked: false, scripted };
  const record = { setup, commands: commands.map((command) => game.rules.format(command)), undone: [], tally };
  const played = asChecked(() => orThrow(restore(game.rules, record)));
  if (!played.ok) throw malformed(played.reason);
  return { initials, session: played.value };
}

/** Finds the code in whatever was pasted, and the game that it is for. Throws an `InputError` that says why it cannot. */
export function findCode(pasted: string, games: readonly GameDefinition[]): FoundCode {
  const bytes = bytesIn(pasted);
  const heading = HEADING.read(new BitReader(bytes));
  const game = games.find(({ rules }) => rules.name === heading.game);
  if (!game || heading.rules > game.rules.rulesVersion) throw tooNew();
  return { game, open: async (sources) => Session.against(await readRival(game, new BitReader(bytes), sources)) };
}
