// What `share` and `open` do. A game that is neither shared nor opened never loads this file.

import { InputError } from '../core/checked.js';
import { findCode, makeCode } from '../core/codes/code.js';
import type { SetupSources } from '../core/codes/format.js';
import type { GameTypes } from '../core/game.js';
import { fixedSetup } from '../core/protocol.js';
import { likelyInitials } from '../play/pages/initials.js';
import type { SavedGame } from '../storage/save-format.js';
import { Remembered } from '../storage/settings.js';
import { type Context, callOf, type GameCall, offloadOf, type SharedFlags, warnOf } from './context.js';
import { checkSavePath, playScript, type ScriptFlags, shownOnScreen, wantsScreen } from './scripted-play.js';

async function sourcesOf(call: GameCall): Promise<SetupSources> {
  return { files: call.files, offload: await offloadOf(call) };
}

/** A script's game is never put under remembered initials. */
async function initialsOf({ session, initials }: SavedGame<GameTypes>, call: GameCall): Promise<string | undefined> {
  if (initials !== undefined || session.tally.scripted) return initials;
  const { settings } = await call.openStore();
  const remembered = await Remembered.read(settings, (warning) => warnOf({ warning }, call.output));
  return likelyInitials({ initials, remembered });
}

/** The code is opened before it is printed, since a save that was edited may not be the puzzle that it names. */
export async function printCode(saved: SavedGame<GameTypes>, call: GameCall): Promise<void> {
  const code = await makeCode(call.game, saved.session, await initialsOf(saved, call));
  await findCode(code, [call.game]).open(await sourcesOf(call));
  (await call.openStore()).shared.keep(saved);
  call.output.out(`${code}\n`);
}

/** A message that was pasted without quotes comes as many words. One that looks like a flag is a slip. */
function pastedText(words: readonly string[]): string {
  const flag = words.find((word) => /^--[a-z][a-z-]*(=\S*)?$/.test(word));
  if (flag) throw new InputError(`There is no flag ${flag.split('=')[0]}. See perilune open --help.`);
  return words.join(' ');
}

async function askForCode(flags: ScriptFlags & SharedFlags, context: Context): Promise<void> {
  const screens = wantsScreen({ flags, context }) ? await context.bundle.loadScreens?.() : undefined;
  if (!screens) throw new InputError('Give the code, or the message that holds it: perilune open "MESSAGE"');
  await screens.askCode(context, flags);
}

export async function openCode(
  words: readonly string[],
  flags: ScriptFlags & SharedFlags,
  context: Context,
): Promise<void> {
  if (words.length === 0) return askForCode(flags, context);
  const code = findCode(pastedText(words), context.bundle.games);
  const call = callOf(code.game, context, [], flags);
  checkSavePath(call);
  const session = await code.open(await sourcesOf(call));
  if (!(await shownOnScreen(call, { kind: 'challenge', session })))
    await playScript(fixedSetup(session, flags.initials), call);
}
