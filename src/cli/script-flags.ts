// The flags of a game that is played by script, and what they choose.
import type { Command } from 'commander';
import { InputError } from '../core/checked.js';
import { displayPath } from '../core/files.js';
import { choiceFlag, jsonFlag, scoreFlag } from '../core/flags.js';
import type { GameTypes } from '../core/game.js';
import type { Output } from '../core/platform.js';
import { jsonReporter, type Player, type Reporter, traceReporter, transcriptReporter } from '../script/reporters.js';
import { addFlags } from './commander.js';
import type { GameCall } from './context.js';

export interface ScriptFlags {
  readonly script?: string;
  readonly trace?: boolean;
  readonly strict?: boolean;
  readonly expect?: string;
  readonly minScore?: number;
}

export function addScriptFlags(command: Command, outcomes: readonly string[]): Command {
  command.option('--save <file>', 'write the last game there when the run ends').optionsGroup('Scripts:');
  return addFlags(command, [
    { syntax: '--script <file>', help: 'read commands from a file, not from standard input' },
    jsonFlag('print one line of JSON per game, not the transcript'),
    { syntax: '--trace', help: 'print a line of JSON after each command, for a program that plays' },
    { syntax: '--strict', help: 'stop with status 2 at the first rejected command' },
    choiceFlag('--expect <outcome>', 'status 1 unless every game ends so', outcomes),
    scoreFlag('--min-score <N>', 'status 1 unless every game scores that much', 0),
  ]);
}

/** A flag that only scripts have asks for plain text, even in a terminal. */
export function wantsScreen({ flags, context }: GameCall<ScriptFlags>): boolean {
  const { script, json, trace, strict, expect, minScore } = flags;
  return (
    context.machine.hasScreen &&
    !flags.plain &&
    [script, json, trace, strict, expect, minScore].every((flag) => flag === undefined)
  );
}

export function reporterFor(
  { game, flags }: GameCall<ScriptFlags>,
  player: Player,
  output: Output,
): Reporter<GameTypes> {
  if (flags.trace) return traceReporter(game.protocol, output);
  return flags.json ? jsonReporter(output) : transcriptReporter(game.protocol, player, output);
}

/** A save may replace an older save, but never the board or script that the run reads. */
export function checkSavePath({ flags: { save, script }, files }: GameCall<ScriptFlags>, board?: string): void {
  for (const path of [script, board]) {
    if (save !== undefined && path !== undefined && files.absolute(path) === files.absolute(save))
      throw new InputError(`--save would overwrite ${displayPath(path)}. Give the save a name of its own.`);
  }
}
