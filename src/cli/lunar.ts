import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { orThrow } from '../core/checked.js';
import { jsonLine, printable } from '../core/text.js';
import type { LunarLaunch } from '../lunar/launch.js';
import type { BoardOptions } from '../lunar/rules/board-parser.js';
import { formatSize, type Position, parsePosition } from '../lunar/rules/geometry.js';
import { LUNAR_OUTCOMES } from '../lunar/rules/state.js';
import { lunarDialect } from '../lunar/text/dialect.js';
import { LunarOpening, openBoard } from '../lunar/text/opening.js';
import { shippedBoardNamed } from '../storage/board-file.js';
import { type Context, flagsOf } from './context.js';
import { checkedOption, withExamples } from './options.js';
import { addScriptOptions, ScriptedPlay, type ScriptFlags, wantsScreen } from './scripted.js';

interface PlayFlags extends BoardOptions, ScriptFlags {
  readonly from?: Position;
}

function addBoardOptions(command: Command): Command {
  return command
    .option('--pad', 'fill short rows with safe ground')
    .option('--classic', 'accept only 15x40 boards of the five classic cells');
}

export async function playLunar(path: string | undefined, flags: PlayFlags, context: Context): Promise<void> {
  const launch: LunarLaunch = { ...flags, path };
  if (wantsScreen(flags, context)) return (await import('./screens.js')).showLunar(launch, flags, context);
  await new ScriptedPlay(lunarDialect, new LunarOpening(launch, context.output), flags, context).run();
}

function playCommand(context: Context): Command {
  const command = new Command('play')
    .description('play by keyboard, or by a script on standard input (the default command)')
    .argument('[board]', 'a board file; without one, the game asks')
    .addOption(checkedOption('--from <row,col>', 'land there, and go straight to driving', parsePosition))
    .action((path?: string) => playLunar(path, flagsOf(command), context));
  addScriptOptions(addBoardOptions(command), LUNAR_OUTCOMES);
  return withExamples(command, 'lunar play boards/grid.txt', 'echo "7 2 ddsw" | lunar play boards/grid.txt --json');
}

function check(path: string, flags: BoardOptions & { json?: boolean }, { output }: Context): void {
  const { name, cells } = orThrow(openBoard(path, flags, output));
  const size = { rows: cells.length, cols: cells[0]?.length ?? 0 };
  output.out(
    flags.json ? `${jsonLine({ ...size, cells })}\n` : `${printable(name)} is a valid ${formatSize(size)} board.\n`,
  );
}

function checkCommand(context: Context): Command {
  const command = new Command('check')
    .description('say whether a board file is valid')
    .argument('<board>', 'a board file')
    .option('--json', 'print the size and the clean rows as JSON')
    .action((path: string) => check(path, flagsOf(command), context));
  return withExamples(
    addBoardOptions(command),
    'lunar check boards/grid.txt --classic',
    'lunar check mine.txt --pad --json',
  );
}

/** `lunar mine.txt` plays a board, but `lunar sovle` is a mistyped command. */
export function looksLikeBoard(word: string): boolean {
  return /[./\\]/.test(word) || existsSync(word) || shippedBoardNamed(word) !== undefined;
}

export function lunarCommand(context: Context): Command {
  const command = new Command('lunar')
    .description('Lunar Rover: land on the Moon and drive to the target')
    .addCommand(playCommand(context), { isDefault: true })
    .addCommand(checkCommand(context));
  return withExamples(command, 'lunar', 'lunar play boards/grid.txt', 'lunar play --help');
}
