// The entry point of dist/grading.js, and of `npm run dev`. It has everything: the games, their screens and the grader.

import { GAMES } from '../../games/games.js';
import { addGradingCommands } from '../grading-commands.js';
import { main } from '../program.js';

await main({
  games: GAMES,
  loadScreens: async () =>
    (await import('../screens.js')).screensOfThisProcess(new URL('./worker.js', import.meta.url)),
  addCommands: addGradingCommands,
});
