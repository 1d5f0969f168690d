import { existsSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Checked } from '../core/checked.js';
import { accept, refuse } from '../core/checked.js';
import type { GameTypes } from '../core/game.js';
import { fingerprint } from '../core/random.js';
import type { Session } from '../core/session.js';
import { causeOf, shown } from './files.js';
import { Journal } from './journal.js';
import { autosavePath, autosavesOf, readSave, savePath, tidyAutosaves, writeSave } from './save-files.js';
import type { Saved, SaveKind } from './save-format.js';

export interface SavePlaces {
  /** The data folder. */
  readonly folder: string;
  /** The file that `--save` names. */
  readonly save?: string | undefined;
  /** Hears of a save that failed where the screen cannot show it. */
  onFault(reason: string): void;
}

/** A game to play on screen, and the file that it was read from, if any. */
export interface GameInHand<T extends GameTypes> extends Saved<T> {
  readonly source?: string;
}

/** Keeps one game on disk while it is played on screen. Trouble with a file never stops the game. */
export class Keeper<T extends GameTypes> {
  readonly id: string;
  initials: string | undefined;
  private readonly source: string | undefined;
  private journal: Journal<T> | undefined;
  private hasFailed = false;

  constructor(
    private readonly places: SavePlaces,
    { id, initials, source }: GameInHand<T>,
  ) {
    [this.id, this.initials, this.source] = [id, initials, source && resolve(source)];
  }

  /** Autosaves the action that led to this session. Gives a warning the first time that it cannot. */
  note(session: Session<T>, action?: string): string | undefined {
    try {
      if (this.hasFailed) return undefined;
      if (this.journal) this.journal.note(session, action);
      else this.beginJournal(session);
      return undefined;
    } catch (error) {
      this.hasFailed = true;
      return `No autosave in ${shown(this.places.folder)}: ${causeOf(error)}.`;
    }
  }

  /** What the save key does. Gives the path. */
  keep(session: Session<T>): Checked<string> {
    const { folder, save } = this.places;
    return writeSave(
      save ?? savePath(folder, session.game.name, fingerprint(this.id).slice(0, 8)),
      this.saved(session),
    );
  }

  /** The game goes off the screen. One that was never touched leaves no autosave. */
  leave(session: Session<T>): void {
    if (this.journal || this.source) this.note(session);
    this.writeNamedSave(session);
  }

  /** The game is over and ranked. It becomes the last game, and is no longer offered to continue. */
  finish(session: Session<T>): void {
    const { folder } = this.places;
    this.leave(session);
    if (!writeSave(savePath(folder, session.game.name, 'last'), this.saved(session)).ok) return;
    if (this.journal) rmSync(this.journal.path, { force: true });
    this.journal = undefined;
  }

  private writeNamedSave(session: Session<T>): void {
    const written = this.places.save === undefined ? undefined : this.keep(session);
    if (written && !written.ok) this.places.onFault(written.reason);
  }

  private beginJournal(session: Session<T>): void {
    const { folder } = this.places;
    this.journal = new Journal(autosavePath(folder, session.game.name), this.saved(session));
    tidyAutosaves(folder, session.game.name, this.source);
  }

  private saved(session: Session<T>): Saved<T> {
    return { id: this.id, initials: this.initials, session };
  }
}

/** Reads the named save or else the autosave: of the latest unfinished game, or failing that of the last one. */
export function openGame<T extends GameTypes>(
  kind: SaveKind<T>,
  folder: string,
  path?: string,
): Checked<GameInHand<T>> {
  const { name } = kind.game;
  const source = path ?? autosavesOf(folder, name)[0]?.path ?? savePath(folder, name, 'last');
  if (path === undefined && !existsSync(source))
    return refuse(`There is no autosave in ${shown(folder)}. Name a save file, or start a game with: ${name} play`);
  const saved = readSave(kind, source);
  return saved.ok ? accept({ ...saved.value, source }) : saved;
}
