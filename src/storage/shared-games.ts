// The finished games whose codes were made here, kept as saves so that a friend's answer can be compared with them.

import type { GameTypes } from '../core/game.js';
import type { Files } from '../core/platform.js';
import { fingerprint } from '../core/random.js';
import { recordOf } from '../core/record.js';
import type { SaveFiles } from './save-files.js';
import type { SavedGame } from './save-format.js';

const KEPT_GAMES = 200;

export class SharedGames<T extends GameTypes> {
  private readonly folder: string;

  constructor(
    private readonly files: Files,
    private readonly saves: SaveFiles<T>,
    private readonly game: string,
  ) {
    this.folder = files.join(saves.folder, 'shared');
  }

  /** A game has one file however often it is shared. If that cannot be written, an answer opens as a new challenge. */
  keep(game: SavedGame<T>): void {
    if (!game.session.isOver) return;
    const { setup, commands } = recordOf(game.session);
    const name = `${this.game}-${fingerprint(JSON.stringify([setup, commands]))}.json`;
    this.saves.write(this.files.join(this.folder, name), game);
    for (const path of this.paths().slice(KEPT_GAMES)) this.saves.discard(path);
  }

  /** The latest first. */
  paths(): string[] {
    const { files, folder, game } = this;
    try {
      return files
        .list(folder)
        .filter((name) => new RegExp(`^${game}-\\w+\\.json$`).test(name))
        .map((name) => files.join(folder, name))
        .map((path) => ({ path, modifiedMs: files.info(path)?.modifiedMs ?? 0 }))
        .sort((a, b) => b.modifiedMs - a.modifiedMs)
        .map(({ path }) => path);
    } catch {
      return [];
    }
  }
}
