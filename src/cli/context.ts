// What every command is given, and how a command that is declared as data becomes one of commander's.

import { Command, Option } from 'commander';
import { InputError } from '../core/checked.js';
import type { Call, GameDefinition, NamedUsage } from '../core/definition.js';
import type { Flag } from '../core/flags.js';
import type { GameTypes } from '../core/game.js';
import { type Background, type Output, onThisThread } from '../core/platform.js';
import type { Machine } from '../node/machine.js';
import type { Entry } from '../play/flow.js';
import { withProgress } from '../script/progress.js';
import type { Store } from '../storage/store.js';

export const EXIT = { ran: 0, unmet: 1, couldNotRun: 2 } as const;

/** The headings of the commands in `--help`, in their order. */
export const HEADINGS = {
  playing: 'Playing:',
  tools: 'Making and solving:',
  teaching: 'Teaching:',
  help: 'Help:',
} as const;

/** The ways into the screens. Each holds the terminal until the player quits. */
export interface Screens {
  has(game: GameDefinition): boolean;
  pickGame(context: Context, flags: SharedFlags): Promise<void>;
  askCode(context: Context, flags: SharedFlags): Promise<void>;
  showGame(call: GameCall, entry: Entry<GameTypes>): Promise<void>;
}

/** What one bundle holds. Each file in cli/bundles/ makes one. */
export interface Bundle {
  readonly games: readonly GameDefinition[];
  /** Absent from the bundle of piped games, which so starts without Ink and React. */
  loadScreens?(): Promise<Screens>;
  /** Adds the grading commands. `root` is the command of one game, or `perilune` with the games under it. */
  addCommands?(root: Command, context: Context): void;
}

/** One run of a command line. */
export interface Context {
  readonly machine: Machine;
  readonly bundle: Bundle;
  exitCode: number;
}

/** The flags that every command takes, and those that several do. */
export interface SharedFlags {
  readonly dataDir?: string;
  readonly ascii?: boolean;
  readonly plain?: boolean;
  readonly seed?: string;
  readonly initials?: string;
  readonly graphics?: string;
  readonly save?: string;
}

/** A command of one game, as it was typed. */
export interface GameCall<Flags = object> extends Call<Flags & SharedFlags> {
  readonly game: GameDefinition;
  readonly context: Context;
  openStore(): Promise<Store<GameTypes>>;
}

export function wantsPlain({ isTyped, hasScreenReader }: Machine, { plain }: SharedFlags): boolean {
  return plain === true || (isTyped && hasScreenReader);
}

export function warnOf({ warning }: { readonly warning?: string | undefined }, output: Output): void {
  if (warning) output.err(`Warning: ${warning}\n`);
}

async function openStore(game: GameDefinition, machine: Machine, { dataDir }: SharedFlags): Promise<Store<GameTypes>> {
  const { Store } = await import('../storage/store.js');
  const schema = { game: game.rules, setup: await game.loadSetupSchema() };
  return new Store(machine, await machine.dataFolder(dataDir), schema);
}

export function callOf<Flags extends object = object>(
  game: GameDefinition,
  context: Context,
  args: readonly string[],
  flags: Flags & SharedFlags,
): GameCall<Flags> {
  const { machine } = context;
  return {
    game,
    context,
    args,
    flags: {
      ...flags,
      plain: wantsPlain(machine, flags),
      seed: flags.seed ?? machine.newSeed(),
      isSeedDrawn: flags.seed === undefined,
    },
    output: machine.output,
    files: machine.files,
    drawSeed: machine.newSeed,
    withProgress: (label, work) => withProgress(label, machine, work),
    openStore: () => openStore(game, machine, flags),
  };
}

function optionOf({ syntax, help, parse, conflicts, isRepeatable }: Flag): Option {
  const option = new Option(syntax, help).conflicts(conflicts ?? []);
  if (isRepeatable) return option.argParser((text: string, earlier: string[] = []) => [...earlier, text]);
  if (!parse) return option;
  return option.argParser((text: string) => {
    const checked = parse(text);
    if (checked.ok) return checked.value;
    throw new InputError(`${option.long}: ${checked.reason}`);
  });
}

export function addFlags(command: Command, flags: readonly Flag[]): Command {
  for (const flag of flags) command.addOption(optionOf(flag));
  return command;
}

export function withExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((example) => `  $ ${example}`).join('\n')}`);
}

export function commandOf({ name, description, argument, flags, examples }: NamedUsage): Command {
  const command = new Command(name).description(description);
  if (argument) command.argument(...argument);
  return withExamples(addFlags(command, flags), examples);
}

/** With no screen to keep alive, a game's jobs run on this thread. */
export async function offloadOf({ game }: GameCall): Promise<Background['run']> {
  return onThisThread((await game.loadJobs?.()) ?? {});
}
