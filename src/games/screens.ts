import type { GameScreens } from '../terminal/game-screens.js';

/** Each game's screens, by the game's name. A game that is not listed here is played line by line. */
export const SCREENS: Readonly<Record<string, () => Promise<GameScreens>>> = {
  lunar: async () => (await import('./lunar/terminal/screens.js')).LUNAR_SCREENS,
  dispersal: async () => (await import('./dispersal/terminal/screens.js')).DISPERSAL_SCREENS,
};
