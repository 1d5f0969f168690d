import { Command } from 'commander';
import { InputError } from '../core/checked.js';
import { quote } from '../core/text.js';
import type { GameDefinition } from '../game-definition.js';
import { GAMES } from '../games/games.js';
import type { Machine } from '../node/machine.js';
import { withExamples } from './commander.js';
import { type Context, callOf, type SharedFlags, wantsPlain } from './context.js';
import { gameCommand } from './game-command.js';
import { playGames } from './play.js';
import { pickGames, showScreens } from './show.js';

const NAMES = GAMES.map(({ rules }) => rules.name);
const NAME_A_GAME = `Name a game: ${NAMES.map((name) => `perilune ${name}`).join(', or ')}. See perilune --help.`;

async function askInPlainText({ isTyped, output, input }: Machine): Promise<GameDefinition> {
  if (isTyped) output.err(`${GAMES.map(({ title }, index) => `${index + 1}. ${title}\n`).join('')}Which game? `);
  const answer = (await input().next())?.takeRest();
  const game = GAMES.find(({ rules }, index) => answer === `${index + 1}` || answer?.toLowerCase() === rules.name);
  if (game) return game;
  throw new InputError(answer === undefined ? NAME_A_GAME : `${quote(answer)} is not a game. ${NAME_A_GAME}`);
}

async function pickAndPlay(context: Context, flags: SharedFlags): Promise<void> {
  if (!context.machine.hasScreen || wantsPlain(context.machine, flags)) {
    const game = await askInPlainText(context.machine);
    return playGames(game.play, callOf(game, context, [], flags));
  }
  await showScreens(context, flags, (screen) => pickGames(context, flags, screen));
}

export function periluneCommand(context: Context): Command {
  const picker = new Command('play').action(() => pickAndPlay(context, picker.optsWithGlobals()));
  const command = new Command('perilune')
    .description('Two puzzle games for the terminal. Without a command, it asks which to play.')
    .addCommand(withExamples(picker, ['perilune']), { isDefault: true, hidden: true });
  for (const game of GAMES) command.addCommand(gameCommand(game, context));
  return withExamples(command, ['perilune', 'perilune lunar play boards/grid.txt', 'perilune dispersal --level 5']);
}
