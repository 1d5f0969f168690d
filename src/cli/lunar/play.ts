import { Command } from 'commander';
import { LUNAR_OUTCOMES } from '../../lunar/rules/state.js';
import { lunarDialect } from '../../lunar/text/dialect.js';
import { LunarOpening } from '../../lunar/text/opening.js';
import { type Context, flagsOf } from '../context.js';
import { initialsOption, withExamples } from '../options.js';
import { addScriptOptions, ScriptedPlay, type ScriptFlags, wantsScreen } from '../scripted.js';
import { addSetupOptions, fromOption, launchOf, type SetupFlags } from './setup-flags.js';

export async function playLunar(
  path: string | undefined,
  flags: SetupFlags & ScriptFlags,
  context: Context,
): Promise<void> {
  const launch = launchOf(path, flags);
  if (wantsScreen(flags, context)) return (await import('../screens.js')).showLunar(launch, flags, context);
  await new ScriptedPlay(lunarDialect, new LunarOpening(launch, context.output), flags, context).run();
}

export function playCommand(context: Context): Command {
  const command = new Command('play')
    .description('play by keyboard, or by a script on standard input (the default command)')
    .argument('[board]', 'a board file; without one, the game asks')
    .addOption(fromOption('land there, and go straight to driving'))
    .addOption(initialsOption())
    .action((path?: string) => playLunar(path, flagsOf(command), context));
  addScriptOptions(addSetupOptions(command), LUNAR_OUTCOMES);
  return withExamples(
    command,
    'lunar play boards/grid.txt',
    'lunar play --random --seed week-3',
    'echo "8 1 3d s" | lunar play boards/grid.txt --json',
  );
}
