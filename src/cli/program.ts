import { Command, CommanderError } from 'commander';
import { InputError } from '../core/checked.js';
import { readManifest } from '../core/files.js';
import { OutputClosed } from '../core/platform.js';
import { printable } from '../core/text.js';
import type { GameDefinition } from '../game-definition.js';
import { GAMES } from '../games/games.js';
import type { Machine } from '../node/machine.js';
import { type Context, EXIT } from './context.js';
import { gameCommand } from './game-command.js';
import { periluneCommand } from './picker.js';

const GRADING_COMMANDS = ['grade', 'autograder', 'cases'];
/** bin/launch.js sends a command line with one of these to the grading bundle. Help lists the grading commands too. */
const GRADING_WORDS = [...GRADING_COMMANDS, 'help', '--help', '-h'];

function gameNamed(name: string): GameDefinition | undefined {
  return GAMES.find(({ rules }) => rules.name === name);
}

function pathOf(command: Command): string {
  return command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();
}

function configure(command: Command, { machine: { output } }: Context, path: string = pathOf(command)): Command {
  const writeErr = (text: string): void => output.err(text.split('\n').map(printable).join('\n'));
  return command
    .exitOverride()
    .configureOutput({ writeOut: output.out, writeErr, getOutHasColors: () => false, getErrHasColors: () => false })
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError(`See ${path} --help.`);
}

/** Commander hands any unknown word to the default command. One without a default suggests what was meant. */
function refuseUnknownCommand(parent: Command, context: Context): void {
  const [word] = parent.args;
  if (word === undefined || word === 'play' || word.startsWith('-')) return;
  if (gameNamed(parent.name())?.play.isArgument?.(word, context.machine.files)) return;
  const strict = configure(new Command(parent.name()), context, pathOf(parent));
  const names = new Set([...parent.commands.map((command) => command.name()), ...GRADING_COMMANDS]);
  for (const name of names) if (name !== word) strict.command(name).action(() => undefined);
  strict.parse([word], { from: 'user' });
}

function configureAll(command: Command, context: Context): void {
  configure(command, context).hook('preSubcommand', (parent, next) => {
    if (next.name() === 'play') refuseUnknownCommand(parent, context);
  });
  for (const child of command.commands) configureAll(child, context);
}

export function statusAfter(error: unknown, context: Context): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ran : EXIT.couldNotRun;
  if (error instanceof OutputClosed) return context.exitCode;
  const fault = `Perilune stopped on a fault of its own: ${printable(String(error))}. PERILUNE_DEBUG=1 shows where.`;
  context.machine.output.err(`${error instanceof InputError ? error.message : fault}\n`);
  if (process.env.PERILUNE_DEBUG && error instanceof Error) context.machine.output.err(`${error.stack}\n`);
  return EXIT.couldNotRun;
}

/** Runs one command line, and gives its exit status. `bin` is `perilune`, or the name of a game. */
export async function runProgram(bin: string, args: readonly string[], machine: Machine): Promise<number> {
  const context = { machine, exitCode: EXIT.ran };
  const game = gameNamed(bin);
  try {
    const program = (game ? gameCommand(game, context) : periluneCommand(context))
      .version(readManifest(machine.files).version)
      .option('--data-dir <folder>', 'where scores and saves are kept (also PERILUNE_DATA_DIR)')
      .option('--ascii', 'draw with 7-bit characters only')
      .option('--plain', 'play line by line, in words and with no map, for a screen reader');
    if (args.some((word) => GRADING_WORDS.includes(word)))
      (await import('./grading-commands.js')).addGradingCommands(program, context);
    configureAll(program, context);
    await program.parseAsync(args, { from: 'user' });
    return context.exitCode;
  } catch (error) {
    return statusAfter(error, context);
  }
}
