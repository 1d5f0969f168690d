// Where saves and autosaves are, and reading and writing them whole.

import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Checked } from '../core/checked.js';
import { accept, refuse } from '../core/checked.js';
import type { GameName, GameTypes } from '../core/game.js';
import { jsonLine, printable } from '../core/text.js';
import { causeOf, codeOf, MEGABYTE, readText, shown, writeAtomically } from './files.js';
import { newGameId } from './game-id.js';
import { JOURNAL_SUFFIX, parseJournal } from './journal.js';
import type { Saved, SaveKind } from './save-format.js';
import { parseSave, saveDataOf } from './save-format.js';

const MAX_BYTES = 32 * MEGABYTE;
/** Per game. Older ones are removed, unless their games are still running. */
const KEPT_AUTOSAVES = 20;

export interface Autosave {
  readonly path: string;
  readonly modifiedMs: number;
  /** Another running game is writing it. */
  readonly isInUse: boolean;
}

export function readSave<T extends GameTypes>(kind: SaveKind<T>, path: string): Checked<Saved<T>> {
  const text = readText(path, 'save', MAX_BYTES);
  if (!text.ok) return text;
  const saved = (path.endsWith(JOURNAL_SUFFIX) ? parseJournal : parseSave)(kind, text.value);
  return saved.ok ? saved : refuse(`${shown(path)}: ${saved.reason}`);
}

/** Gives the path that it wrote. */
export function writeSave<T extends GameTypes>(path: string, saved: Saved<T>): Checked<string> {
  try {
    const data = saveDataOf(saved);
    const text = path.endsWith(JOURNAL_SUFFIX)
      ? jsonLine(data)
      : JSON.stringify(data, null, 1).split('\n').map(printable).join('\n');
    mkdirSync(dirname(path), { recursive: true });
    writeAtomically(path, `${text}\n`);
    return accept(path);
  } catch (error) {
    return refuse(`The game cannot be saved in ${shown(path)}: ${causeOf(error)}. Choose another place with --save.`);
  }
}

export function savePath(folder: string, game: GameName, name: string): string {
  return join(folder, 'saves', `${game}-${name}.json`);
}

/** The process is part of the name, so two games at once never share a file. */
export function autosavePath(folder: string, game: GameName): string {
  return join(folder, 'autosaves', `${game}-${process.pid}-${newGameId().slice(0, 8)}${JOURNAL_SUFFIX}`);
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Those of unfinished games: the newest first, and those in use last. */
export function autosavesOf(folder: string, game: GameName): Autosave[] {
  try {
    const found = readdirSync(join(folder, 'autosaves')).flatMap((name) => {
      const [path, pid] = [
        join(folder, 'autosaves', name),
        new RegExp(`^${game}-([1-9]\\d*)-\\w+\\${JOURNAL_SUFFIX}$`).exec(name)?.[1],
      ];
      const modifiedMs = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
      return pid && modifiedMs ? [{ path, modifiedMs, isInUse: isRunning(Number(pid)) }] : [];
    });
    return found.sort((a, b) => Number(a.isInUse) - Number(b.isInUse) || b.modifiedMs - a.modifiedMs);
  } catch {
    return [];
  }
}

/** Removes the oldest autosaves, and the one that a new autosave has taken over from. */
export function tidyAutosaves(folder: string, game: GameName, superseded: string | undefined): void {
  for (const [index, { path, isInUse }] of autosavesOf(folder, game).entries()) {
    if (!isInUse && (index >= KEPT_AUTOSAVES || resolve(path) === superseded)) rmSync(path, { force: true });
  }
}
