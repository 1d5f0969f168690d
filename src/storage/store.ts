// Everything that is kept in the data folder.

import type { GameTypes } from '../core/game.js';
import type { System } from '../core/platform.js';
import type { Session } from '../core/session.js';
import { type LoadedGame, SaveFiles } from './save-files.js';
import type { SaveSchema } from './save-format.js';
import { ScoreFile } from './score-file.js';
import { type SettingsFile, settingsFile } from './settings.js';
import { SharedGames } from './shared-games.js';
import { StatsFile } from './stats-file.js';

/** One game's scores, saves and stats in one data folder. */
export class Store<T extends GameTypes> {
  readonly scores: ScoreFile;
  readonly saves: SaveFiles<T>;
  readonly stats: StatsFile<T>;
  readonly shared: SharedGames<T>;
  readonly settings: SettingsFile;

  constructor(
    readonly system: System,
    readonly folder: string,
    schema: SaveSchema<T>,
  ) {
    this.scores = new ScoreFile(system, folder, schema.game.name);
    this.saves = new SaveFiles(system, folder, schema);
    this.settings = settingsFile(system.files, folder);
    this.shared = new SharedGames(system.files, this.saves, schema.game.name);
    this.stats = new StatsFile(system, this.saves, schema.game.name);
  }

  /** Gives a session the id that its saves and its score will share. */
  newGame(session: Session<T>): LoadedGame<T> {
    return { id: this.system.newId(), session };
  }
}
