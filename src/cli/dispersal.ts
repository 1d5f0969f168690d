import { Command, type Option } from 'commander';
import { InputError } from '../core/checked.js';
import { grouped, jsonLine, percent } from '../core/text.js';
import type { DispersalLaunch } from '../dispersal/launch.js';
import { startDispersal, VIEWS } from '../dispersal/launch.js';
import { DISPERSAL_OUTCOMES, dispersal } from '../dispersal/rules/game.js';
import { ceilingOf, LEVELS, parseLevel } from '../dispersal/rules/levels.js';
import { tableOf } from '../dispersal/rules/standing.js';
import { parseStart } from '../dispersal/rules/start.js';
import { dispersalDialect } from '../dispersal/text/dialect.js';
import { DispersalOpening } from '../dispersal/text/opening.js';
import { noteDrawnSeed } from '../script/output.js';
import { type Context, flagsOf } from './context.js';
import {
  checkedOption,
  choiceOption,
  graphicsOption,
  initialsOption,
  seedOption,
  settleSeed,
  withExamples,
} from './options.js';
import { addScriptOptions, ScriptedPlay, type ScriptFlags, wantsScreen } from './scripted.js';

type SetupFlags = Partial<DispersalLaunch>;

function levelOption(description: string): Option {
  return checkedOption('--level <N>', description, parseLevel);
}

function addSetupOptions(command: Command): Command {
  return command
    .addOption(levelOption(`the number of satellites, ${LEVELS.min} to ${LEVELS.max}`))
    .addOption(seedOption())
    .addOption(
      checkedOption('--start <positions>', 'start from "lat,lon;lat,lon;...", which sets the level', parseStart),
    );
}

function launchOf(flags: SetupFlags): DispersalLaunch {
  const { level, start } = flags;
  if (start && level !== undefined && level !== start.length) {
    throw new InputError(
      `--level ${level} disagrees with the ${start.length} positions of --start. Leave --level out.`,
    );
  }
  return { timer: true, ...flags, level: start?.length ?? level, ...settleSeed(flags.seed) };
}

export async function playDispersal(flags: SetupFlags & ScriptFlags, context: Context): Promise<void> {
  const launch = launchOf(flags);
  if (wantsScreen(flags, context)) return (await import('./screens.js')).showDispersal(launch, flags, context);
  await new ScriptedPlay(
    dispersalDialect,
    new DispersalOpening({ ...launch, timer: false }, context.output),
    flags,
    context,
  ).run();
}

function playCommand(context: Context): Command {
  const command = addSetupOptions(new Command('play'))
    .description('play by keyboard, or by a script on standard input (the default command)')
    .addOption(initialsOption())
    .addOption(choiceOption('--view <name>', 'the first view (default: globe from level 9)', VIEWS))
    .addOption(graphicsOption())
    .option('--no-timer', 'play without the clock')
    .action(() => playDispersal(flagsOf(command), context));
  addScriptOptions(command, DISPERSAL_OUTCOMES);
  return withExamples(command, 'dispersal --level 5', 'echo "1N 2E 3 south" | dispersal --level 3 --seed 7 --json');
}

async function solve(flags: SetupFlags & { json?: boolean }, { output }: Context): Promise<void> {
  const launch = launchOf(flags);
  if (launch.level === undefined) throw new InputError('Say what to solve: --start, or --level and --seed.');
  if (!launch.start) noteDrawnSeed(launch, output);
  const { planMoves } = await import('../dispersal/planner/planner.js');
  const { moves, score } = planMoves({ satellites: startDispersal(launch, launch.level, 1).setup.start });
  const plan = moves.map(dispersal.format).join(' ');
  if (!flags.json)
    output.err(`This plan scores ${grouped(score)}, ${percent(score / ceilingOf(launch.level), 1)} of the ceiling.\n`);
  output.out(`${flags.json ? jsonLine({ score, plan }) : plan.replace(/((?:\S+ ){9}\S+) /g, '$1\n')}\n`);
}

function solveCommand(context: Context): Command {
  const command = addSetupOptions(new Command('solve'))
    .description('print a plan of 50 moves as a script')
    .option('--json', 'print the plan and its score as JSON')
    .action(() => solve(flagsOf(command), context));
  return withExamples(
    command,
    'dispersal solve --level 8 --seed 7 | dispersal --level 8 --seed 7',
    'dispersal solve --start "0,0;10,10" --json',
  );
}

function scoresCommand(context: Context): Command {
  const command = new Command('scores')
    .description('print the top 5, and where they are kept')
    .addOption(levelOption("that level's table, not the overall one"))
    .option('--json', 'print the table as JSON')
    .action(async ({ level }: SetupFlags) => {
      const table = { name: tableOf(level), title: `Personal Space: top 5 ${level ? `at level ${level}` : 'overall'}` };
      await (await import('./scores.js')).printScores('dispersal', table, flagsOf(command), context);
    });
  return withExamples(command, 'dispersal scores', 'dispersal scores --level 5 --json');
}

export function dispersalCommand(context: Context): Command {
  const command = new Command('dispersal')
    .description('Personal Space: spread satellites as far apart as they will go')
    .addCommand(playCommand(context), { isDefault: true })
    .addCommand(solveCommand(context))
    .addCommand(scoresCommand(context));
  return withExamples(command, 'dispersal', 'dispersal --level 5', 'dispersal play --help');
}
