// The entry point of dist/grading.js, and of `npm run dev`. It has everything: the games, their screens and the grader.

import { GAMES } from '../../games/games.js';
import { addGradingCommands } from '../grading-commands.js';
import { main } from '../program.js';
import { addWebCommand } from '../web-command.js';

await main({
  games: GAMES,
  loadScreens: async () =>
    (await import('../screens.js')).screensOfThisProcess(new URL('./worker.js', import.meta.url)),
  addCommands(root, context) {
    addWebCommand(root, context);
    addGradingCommands(root, context);
  },
});
