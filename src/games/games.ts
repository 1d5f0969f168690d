import type { Jobs } from '../core/platform.js';
import type { GameDefinition } from '../game-definition.js';
import { dispersalDefinition } from './dispersal/game.js';
import { lunarDefinition } from './lunar/game.js';

/** Every game. Each is a command of `perilune`, and a card of its picker. */
export const GAMES: readonly GameDefinition[] = [lunarDefinition, dispersalDefinition];

export async function loadAllJobs(): Promise<Jobs> {
  return Object.assign({}, ...(await Promise.all(GAMES.map((game) => game.loadJobs()))));
}
