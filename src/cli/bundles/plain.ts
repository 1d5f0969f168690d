// The entry point of dist/plain.js, which plays in a pipe. It has no screens and no grader, and so starts soonest.

import { GAMES } from '../../games/games.js';
import { main } from '../program.js';

await main({ games: GAMES });
