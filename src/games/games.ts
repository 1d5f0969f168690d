import type { GameDefinition } from '../core/definition.js';
import type { Jobs } from '../core/platform.js';
import { DISPERSAL } from './dispersal/game.js';
import { LUNAR } from './lunar/game.js';

/** Every game. Each is a command of `perilune`, and a card of its picker. */
export const GAMES: readonly GameDefinition[] = [LUNAR, DISPERSAL];

/** The commands that only the grading bundle has, by their parent. The other bundles suggest them for a mistyped word. */
export const GRADING_COMMANDS: Readonly<Record<string, readonly string[]>> = {
  perilune: ['grade', 'autograder', 'web'],
  lunar: ['grade', 'cases'],
  dispersal: ['grade'],
};

export async function loadAllJobs(): Promise<Jobs> {
  return Object.assign({}, ...(await Promise.all(GAMES.map((game) => game.loadJobs?.()))));
}
