// The top 5: its entries, their order, and the initials that they are entered under.

import { accept, type Checked, refuse } from './checked.js';
import { counted, quote } from './text.js';

export const TABLE_SIZE = 5;
/** The initials of a player who gives none. */
export const DEFAULT_INITIALS = 'YOU';

export interface ScoreEntry {
  /** Names the game, so that one game is never in a table twice. */
  readonly id: string;
  readonly initials: string;
  readonly score: number;
  readonly date: string;
  readonly moves: number;
  readonly level?: number;
  /** How the game differed from a plain one by keyboard, such as `scripted`. The score file fixes this name. */
  readonly marks: readonly string[];
}

/** What a finished game has earned, and the names of the tables that it competes in. */
export interface EarnedScore extends Pick<ScoreEntry, 'score' | 'moves' | 'level' | 'marks'> {
  readonly tables: readonly string[];
}

/** The best games, best first. A tie goes to the earlier game. */
export class ScoreTable {
  constructor(readonly entries: readonly ScoreEntry[] = []) {}

  admits(score: number): boolean {
    return this.entries.filter((entry) => entry.score >= score).length < TABLE_SIZE;
  }

  /** The game's place from 1, if it is in the table. */
  placeOf(id: string): number | undefined {
    return this.entries.findIndex((entry) => entry.id === id) + 1 || undefined;
  }

  with(entry: ScoreEntry): ScoreTable {
    if (this.placeOf(entry.id)) return this;
    return new ScoreTable([...this.entries, entry].sort((a, b) => b.score - a.score).slice(0, TABLE_SIZE));
  }
}

/** What a table shows of an entry beside its score. */
export function entryDetail({ level, moves }: ScoreEntry): string {
  return level === undefined ? counted(moves, 'move') : `level ${level}`;
}

/** A letter whose capital is two letters, such as ß, stays as it is. */
function capital(letter: string): string {
  const upper = letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}

export function parseInitials(text: string): Checked<string> {
  const letters = text.trim().normalize('NFC');
  if (/^(?:\p{L}\p{M}{0,3}){1,3}$/u.test(letters)) return accept([...letters].map(capital).join(''));
  return refuse(`Initials are 1 to 3 letters, such as ABC, not ${quote(text)}.`);
}
