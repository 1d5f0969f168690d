// The games of the page. Each is loaded only when it is chosen, so the picker has its own few words for them.

import type { GameDefinition } from '../core/definition.js';

export interface WebGame {
  readonly title: string;
  readonly pitch: string;
  definition(): Promise<GameDefinition>;
}

export const GAMES: Readonly<Record<string, WebGame>> = {
  lunar: {
    title: 'Lunar Rover',
    pitch: 'Land on the Moon, and reach the target before fuel or armour runs out.',
    definition: async () => (await import('../games/lunar/game.js')).LUNAR,
  },
  dispersal: {
    title: 'Personal Space',
    pitch: 'Your satellites are huddled over the Earth. Spread them out.',
    definition: async () => (await import('../games/dispersal/game.js')).DISPERSAL,
  },
};

export function gameNamed(name: string): WebGame | undefined {
  return Object.hasOwn(GAMES, name) ? GAMES[name] : undefined;
}

export function allGames(): Promise<GameDefinition[]> {
  return Promise.all(Object.values(GAMES).map((game) => game.definition()));
}
