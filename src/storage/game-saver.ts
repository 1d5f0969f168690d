import type { Checked } from '../core/checked.js';
import { causeOf, displayPath } from '../core/file-errors.js';
import type { GameTypes } from '../core/game.js';
import { fingerprint } from '../core/random.js';
import type { Session } from '../core/session.js';
import type { LoadedGame, SaveFiles, WrittenSave } from './save-files.js';
import type { SavedGame } from './save-format.js';

export interface SaveTarget {
  /** The file that `--save` names. */
  readonly path?: string | undefined;
  /** Hears of a save that failed where the screen cannot show it. */
  onFault?(reason: string): void;
}

/** Keeps one game on disk while it is played on screen. Trouble with a file never stops the game. */
export class GameSaver<T extends GameTypes> {
  initials: string | undefined;
  private autosavePath: string | undefined;
  private hasFailed = false;

  constructor(
    private readonly saves: SaveFiles<T>,
    private readonly game: LoadedGame<T>,
    private readonly target: SaveTarget = {},
  ) {
    this.initials = game.initials;
  }

  get id(): string {
    return this.game.id;
  }

  /** Adds the action that led to this session. Gives a warning the first time that it cannot. */
  autosave(session: Session<T>, action?: string): string | undefined {
    try {
      if (this.hasFailed) return undefined;
      if (this.autosavePath) this.saves.extendAutosave(this.autosavePath, session, action);
      else this.beginAutosave(session);
      return undefined;
    } catch (error) {
      this.hasFailed = true;
      return `No autosave in ${displayPath(this.saves.folder)}: ${causeOf(error)}.`;
    }
  }

  /** What the save key does. */
  save(session: Session<T>): Checked<WrittenSave> {
    const path = this.target.path ?? this.saves.pathOf(fingerprint(this.id).slice(0, 8));
    return this.saves.write(path, this.savedGame(session));
  }

  /** The game goes off the screen. Says whether it has an autosave: one that was never touched has none. */
  leave(session: Session<T>): boolean {
    if (this.autosavePath || this.game.source) this.autosave(session);
    const written = this.target.path === undefined ? undefined : this.save(session);
    if (written && !written.ok) this.target.onFault?.(written.reason);
    return this.autosavePath !== undefined && !this.hasFailed;
  }

  /** The game is over and ranked. It becomes the last game, and is no longer offered to continue. */
  finish(session: Session<T>): void {
    this.leave(session);
    if (!this.saves.write(this.saves.pathOf('last'), this.savedGame(session)).ok) return;
    if (this.autosavePath) this.saves.discard(this.autosavePath);
    this.autosavePath = undefined;
  }

  private beginAutosave(session: Session<T>): void {
    this.autosavePath = this.saves.beginAutosave(this.savedGame(session));
    this.saves.tidyAutosaves(this.game.source);
  }

  private savedGame(session: Session<T>): SavedGame<T> {
    return { id: this.id, initials: this.initials, session };
  }
}
