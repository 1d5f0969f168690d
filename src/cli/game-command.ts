// The commands of one game, made from its definition.

import { Command } from 'commander';
import { INITIALS_FLAG, jsonFlag } from '../core/flags.js';
import type { GameDefinition, NamedUsage, ToolCommand } from '../game-definition.js';
import { campaignUsage, playMission } from './campaign.js';
import { commandOf, withExamples } from './commander.js';
import { type Context, callOf, EXIT, type GameCall } from './context.js';
import { dailyUsage, playDaily } from './daily.js';
import { playGames, replayGame, resumeGame } from './play.js';
import { reviewSave, reviewUsage } from './review.js';
import { printScores } from './scores.js';
import { addScriptFlags } from './script-flags.js';
import { printStats, statsUsage } from './stats.js';

const SAVE_ARGUMENT = ['[file]', 'a save (default: the autosave)'] as const;

function resumeUsage({ rules: { name }, viewFlags }: GameDefinition): NamedUsage {
  return {
    name: 'resume',
    description: 'go on with a saved game, by keyboard or by script',
    argument: SAVE_ARGUMENT,
    flags: [INITIALS_FLAG, ...viewFlags],
    examples: [`${name} resume`, `${name} resume game.json --script more.txt --save game.json`],
  };
}

function replayUsage({ rules: { name }, viewFlags }: GameDefinition): NamedUsage {
  const trace = { syntax: '--trace', help: 'print a line of JSON for each of its commands' };
  return {
    name: 'replay',
    description: 'show a saved game move by move',
    argument: SAVE_ARGUMENT,
    flags: [jsonFlag('print only its result, as JSON'), trace, ...viewFlags],
    examples: [`${name} replay game.json`, `${name} replay game.json --json`],
  };
}

function scoresUsage({ scores }: GameDefinition): NamedUsage {
  return { ...scores, name: 'scores', flags: [...scores.flags, jsonFlag('print the table as JSON')] };
}

async function runTool(tool: ToolCommand<object>, call: GameCall): Promise<void> {
  if ((await tool.run(call)) === 'unmet') call.context.exitCode = EXIT.unmet;
}

export function gameCommand(game: GameDefinition, context: Context): Command {
  const parent = new Command(game.rules.name).description(`${game.title}: ${game.tagline}`);
  const add = (command: Command, run: (call: GameCall) => Promise<void>): void => {
    command.action(() =>
      run({
        ...callOf(game, context, command.args, command.optsWithGlobals()),
        isNamed: parent.args[0] === command.name(),
      }),
    );
    parent.addCommand(command, { isDefault: command.name() === 'play' });
  };
  const addGame = (usage: NamedUsage, run: (call: GameCall) => Promise<void>): void =>
    add(addScriptFlags(commandOf(usage), game.outcomes), run);
  addGame({ ...game.play, flags: [...game.play.flags, ...game.viewFlags] }, (call) => playGames(game.play, call));
  addGame(dailyUsage(game), playDaily);
  addGame(campaignUsage(game), playMission);
  for (const tool of game.tools) add(commandOf(tool), (call) => runTool(tool, call));
  add(commandOf(scoresUsage(game)), printScores);
  addGame(resumeUsage(game), resumeGame);
  add(commandOf(reviewUsage(game)), reviewSave);
  add(commandOf(statsUsage(game)), printStats);
  add(commandOf(replayUsage(game)), replayGame);
  return withExamples(parent, game.examples);
}
