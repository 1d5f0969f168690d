import { BitWriter } from '../../src/core/codes/bits.js';
import { findCode, HEADING } from '../../src/core/codes/code.js';
import { wordOf } from '../../src/core/codes/word.js';
import { GAMES, loadAllJobs } from '../../src/games/games.js';
import { diskFiles } from '../../src/node/files.js';
import { inThread } from './games.js';

export const SOURCES = { files: diskFiles, offload: inThread(await loadAllJobs()) };

/** The friend's new game. */
export const open = async (text, games = GAMES) => findCode(text, games).open(SOURCES);

/** A code with a right checksum that holds whatever it is given, as a stranger could make one. */
export async function forged(game, recipe, commands = [], heading = {}) {
  const format = await game.loadCodeFormat();
  const bits = new BitWriter();
  HEADING.write(bits, { game: game.rules.name, rules: 1, hints: 0, assisted: false, scripted: false, ...heading });
  format.recipe.write(bits, recipe);
  format.commands.write(bits, commands.map(game.rules.parse));
  return wordOf(bits.bytes);
}
