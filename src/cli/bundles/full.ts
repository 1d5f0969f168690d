// The entry point of dist/full.js, which plays in a terminal.

import { GAMES } from '../../games/games.js';
import { main } from '../program.js';

await main({
  games: GAMES,
  loadScreens: async () =>
    (await import('../screens.js')).screensOfThisProcess(new URL('./worker.js', import.meta.url)),
});
