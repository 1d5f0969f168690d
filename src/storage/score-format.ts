import * as v from 'valibot';
import type { ScoreEntry } from '../core/score-table.js';
import { count, label, versioned, wholeWithin } from './schemas.js';

const FORMAT = 'perilune-scores';
const VERSION = 1;

const entry = v.object({
  id: label,
  initials: label,
  score: count,
  date: label,
  moves: count,
  level: v.optional(count),
  marks: v.pipe(v.array(label), v.maxLength(8)),
});

const file = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  tables: v.record(v.string(), v.array(entry)),
  stars: v.optional(v.record(v.string(), wholeWithin({ min: 0, max: 3 }))),
});

export interface Scores {
  readonly tables: Readonly<Record<string, readonly ScoreEntry[]>>;
  /** The most stars earned in each mission of a campaign, by its number. */
  readonly stars?: Readonly<Record<string, number>>;
}

export const NO_SCORES: Scores = { tables: {} };

export function parseScores(text: string): Scores | 'damaged' | 'newer' {
  try {
    const data: unknown = JSON.parse(text);
    if (v.parse(versioned, data).version > VERSION) return 'newer';
    const { format: _format, version: _version, ...scores } = v.parse(file, data);
    return scores;
  } catch {
    return 'damaged';
  }
}

export function formatScores(scores: Scores): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...scores }, null, 2)}\n`;
}
