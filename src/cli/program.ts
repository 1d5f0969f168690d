// Builds the tree of commands from the games' definitions, and runs one command line.

import { Command, CommanderError, Help } from 'commander';
import { InputError } from '../core/checked.js';
import type { GameDefinition } from '../core/definition.js';
import { readManifest } from '../core/files.js';
import { OutputClosed } from '../core/platform.js';
import { printable, quote } from '../core/text.js';
import { GRADING_COMMANDS } from '../games/games.js';
import { type Machine, processMachine } from '../node/machine.js';
import {
  type Bundle,
  type Context,
  callOf,
  EXIT,
  HEADINGS,
  type SharedFlags,
  wantsPlain,
  withExamples,
} from './context.js';
import { gameCommand, openCommand, playGames } from './game-commands.js';

/** Which of the three commands was run. `bin/launch.js` hands it to the bundle. */
declare const BIN: string;

async function askWhichGame({ machine, bundle: { games } }: Context): Promise<GameDefinition> {
  if (machine.isTyped)
    machine.output.err(`${games.map(({ title }, index) => `${index + 1}. ${title}\n`).join('')}Which game? `);
  const answer = (await machine.input().next())?.takeRest();
  const game = games.find(({ rules }, index) => answer === `${index + 1}` || answer?.toLowerCase() === rules.name);
  if (game) return game;
  const remedy = `Name a game: ${games.map(({ rules }) => `perilune ${rules.name}`).join(', or ')}. See perilune --help.`;
  throw new InputError(answer === undefined ? remedy : `${quote(answer)} is not a game. ${remedy}`);
}

async function pickAndPlay(context: Context, flags: SharedFlags): Promise<void> {
  const { machine, bundle } = context;
  const screens = machine.hasScreen && !wantsPlain(machine, flags) ? await bundle.loadScreens?.() : undefined;
  if (screens) await screens.pickGame(context, flags);
  else await playGames(callOf(await askWhichGame(context), context, [], flags));
}

function periluneCommand(context: Context): Command {
  const picker = new Command('play').action(() => pickAndPlay(context, picker.optsWithGlobals()));
  const command = new Command('perilune')
    .description('Two puzzle games for the terminal. Without a command, it asks which to play.')
    .addCommand(withExamples(picker, ['perilune']), { isDefault: true, hidden: true });
  for (const game of context.bundle.games) command.addCommand(gameCommand(game, context));
  return withExamples(command, [
    'perilune',
    'perilune lunar daily',
    'perilune lunar play boards/grid.txt',
    'perilune dispersal --level 5',
  ]);
}

function gameNamed(name: string, { bundle }: Context): GameDefinition | undefined {
  return bundle.games.find(({ rules }) => rules.name === name);
}

function pathOf(command: Command): string {
  return command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();
}

/** Commander lists the options before the commands, which are what a new player looks for. */
function withCommandsFirst(command: Command, helper: Help): string {
  const sections = Help.prototype.formatHelp.call(helper, command, helper).trimEnd().split('\n\n');
  const isOptions = (section: string): number => Number(/^(Global )?Options:/.test(section));
  const ordered = command.commands.length > 0 ? sections.toSorted((a, b) => isOptions(a) - isOptions(b)) : sections;
  return `${ordered.join('\n\n')}\n`;
}

function configure(command: Command, { machine: { output } }: Context, path: string = pathOf(command)): Command {
  const writeErr = (text: string): void => output.err(text.split('\n').map(printable).join('\n'));
  return command
    .exitOverride()
    .configureOutput({ writeOut: output.out, writeErr, getOutHasColors: () => false, getErrHasColors: () => false })
    .configureHelp({ showGlobalOptions: true, formatHelp: withCommandsFirst })
    .showHelpAfterError(`See ${path} --help.`);
}

/** Commander hands any unknown word to the default command. A copy that has no default suggests what was meant. */
function refuseUnknownCommand(parent: Command, context: Context): void {
  const [word] = parent.args;
  if (word === undefined || word === 'play' || word.startsWith('-')) return;
  if (gameNamed(parent.name(), context)?.play.isArgument?.(word, context.machine.files)) return;
  const strict = configure(new Command(parent.name()), context, pathOf(parent));
  const names = new Set([
    ...parent.commands.map((command) => command.name()),
    ...(GRADING_COMMANDS[parent.name()] ?? []),
  ]);
  for (const name of names) if (name !== word) strict.command(name).action(() => undefined);
  strict.parse([word], { from: 'user' });
}

function configureAll(command: Command, context: Context): void {
  configure(command, context).hook('preSubcommand', (parent, next) => {
    if (next.name() === 'play') refuseUnknownCommand(parent, context);
  });
  for (const child of command.commands) configureAll(child.helpGroup(child.helpGroup() || HEADINGS.playing), context);
  if (command.commands.length > 0) command.commandsGroup(HEADINGS.help).helpCommand(true);
}

function statusAfter(error: unknown, { machine, exitCode }: Pick<Context, 'machine' | 'exitCode'>): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ran : EXIT.couldNotRun;
  if (error instanceof OutputClosed) return exitCode;
  const fault = `Perilune stopped on a fault of its own: ${printable(String(error))}. PERILUNE_DEBUG=1 shows where.`;
  machine.output.err(`${error instanceof InputError ? error.message : fault}\n`);
  if (process.env.PERILUNE_DEBUG && error instanceof Error) machine.output.err(`${error.stack}\n`);
  return EXIT.couldNotRun;
}

/** Runs one command line, and gives its exit status. `bin` is `perilune`, or the name of a game. */
export async function runCommandLine(
  [bin = '', ...args]: readonly string[],
  machine: Machine,
  bundle: Bundle,
): Promise<number> {
  const context = { machine, bundle, exitCode: EXIT.ran };
  const game = gameNamed(bin, context);
  try {
    const root = (game ? gameCommand(game, context) : periluneCommand(context))
      .version(readManifest(machine.files).version)
      .option('--data-dir <folder>', 'where scores and saves are kept (also PERILUNE_DATA_DIR)')
      .option('--ascii', 'draw with 7-bit characters only')
      .option('--plain', 'play line by line, in words and with no map, for a screen reader');
    root.addCommand(openCommand(context));
    bundle.addCommands?.(root, context);
    configureAll(root, context);
    await root.parseAsync(args, { from: 'user' });
    return context.exitCode;
  } catch (error) {
    return statusAfter(error, context);
  }
}

/** Runs the command line of this process. */
export async function main(bundle: Bundle): Promise<void> {
  const machine = processMachine();
  // While a screen is up it has a listener of its own, which first gives the terminal back.
  process.on('uncaughtException', (error) => {
    if (process.listenerCount('uncaughtException') === 1)
      process.exit(statusAfter(error, { machine, exitCode: EXIT.ran }));
  });
  process.exitCode = await runCommandLine([BIN, ...process.argv.slice(2)], machine, bundle);
}
