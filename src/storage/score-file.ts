// One game's score file: its format, reading and changing it, and ranking a finished game in it.

import * as v from 'valibot';
import { MAX_STARS } from '../core/campaign.js';
import type { GameTypes } from '../core/game.js';
import type { System } from '../core/platform.js';
import { count, label, wholeWithin } from '../core/schemas.js';
import { type EarnedScore, type ScoreEntry, ScoreTable } from '../core/score-table.js';
import type { Session } from '../core/session.js';
import { type FileFormat, type Loaded, SharedFile } from './shared-file.js';

const entry = v.object({
  id: label,
  initials: label,
  score: count,
  date: label,
  moves: count,
  level: v.optional(count),
  marks: v.pipe(v.array(label), v.maxLength(8)),
});

interface Scores {
  readonly tables: Readonly<Record<string, readonly ScoreEntry[]>>;
  /** The most stars earned in each mission of a campaign, by its number. */
  readonly stars?: Readonly<Record<string, number>>;
}

const SCORE_FORMAT: FileFormat<Scores> = {
  name: 'perilune-scores',
  version: 1,
  noun: 'score',
  schema: v.object({
    tables: v.record(v.string(), v.array(entry)),
    stars: v.optional(v.record(v.string(), wholeWithin({ min: 0, max: MAX_STARS }))),
  }),
  empty: { tables: {} },
};

export class LoadedScores implements Loaded<Scores> {
  readonly data: Scores;
  readonly warning: string | undefined;
  readonly isOnDisk: boolean;

  constructor({ data, warning, isOnDisk }: Loaded<Scores>) {
    this.data = data;
    this.warning = warning;
    this.isOnDisk = isOnDisk;
  }

  table(name: string): ScoreTable {
    return new ScoreTable(this.data.tables[name]);
  }

  starsOf(mission: number): number {
    return this.data.stars?.[mission] ?? 0;
  }

  get totalStars(): number {
    return Object.values(this.data.stars ?? {}).reduce((sum, stars) => sum + stars, 0);
  }
}

/** One game's score tables on disk. */
export class ScoreFile {
  readonly path: string;
  private readonly file: SharedFile<Scores>;

  constructor(
    private readonly system: System,
    folder: string,
    game: string,
  ) {
    this.path = system.files.join(folder, `${game}-scores.json`);
    this.file = new SharedFile(system.files, this.path, SCORE_FORMAT);
  }

  async read(): Promise<LoadedScores> {
    return new LoadedScores(await this.file.read());
  }

  /** Sorts a finished game into each of its tables. */
  async add({ tables: names, ...earned }: EarnedScore, id: string, initials: string): Promise<LoadedScores> {
    const entry: ScoreEntry = { initials, ...earned, date: this.system.clock.date().toISOString(), id };
    let isRepeat = false;
    const loaded = await this.file.update((scores) => {
      isRepeat = names.some((name) => new ScoreTable(scores.tables[name]).placeOf(id));
      if (isRepeat) return scores;
      const changed = names.map((name) => [name, new ScoreTable(scores.tables[name]).with(entry).entries]);
      return { ...scores, tables: { ...scores.tables, ...Object.fromEntries(changed) } };
    });
    const warning = 'This game has been ranked before, and is ranked only once.';
    return new LoadedScores(isRepeat ? { ...loaded, warning, isOnDisk: true } : loaded);
  }

  /** A mission keeps the most stars that it has earned. */
  async addStars(mission: number, earned: number): Promise<LoadedScores> {
    const add = (scores: Scores): Scores => ({
      ...scores,
      stars: { ...scores.stars, [mission]: Math.max(earned, scores.stars?.[mission] ?? 0) },
    });
    return new LoadedScores(await this.file.update(add));
  }
}

interface FinishedGame<T extends GameTypes> {
  readonly id: string;
  readonly session: Session<T>;
  /** Absent if the game is not of a kind that is ranked. */
  readonly earned: EarnedScore | undefined;
  /** Called only if the score makes a table. */
  initials(): string | Promise<string>;
}

interface Ranking<T extends GameTypes> {
  /** The session, whose tally says `ranked` once its score is on disk. */
  readonly session: Session<T>;
  readonly scores: LoadedScores;
  /** The score made a table but could not be written, so the game should be kept, to be ranked another time. */
  readonly isScoreUnsaved: boolean;
}

/** Sorts a finished game into its tables. Gives `undefined` for one that does not count: practice, or ranked before. */
export async function rankGame<T extends GameTypes>(
  file: ScoreFile,
  game: FinishedGame<T>,
): Promise<Ranking<T> | undefined> {
  const { id, session, earned } = game;
  if (!earned || session.isPractice || session.tally.ranked) return undefined;
  const before = await file.read();
  const makesATable = earned.tables.some((name) => before.table(name).admits(earned.score));
  if (!makesATable) return { session, scores: before, isScoreUnsaved: false };
  const marks = session.tally.scripted ? ['scripted', ...earned.marks] : earned.marks;
  const after = await file.add({ ...earned, marks }, id, await game.initials());
  return {
    session: session.withTally({ ranked: after.isOnDisk }),
    scores: new LoadedScores({ ...after, warning: after.warning ?? before.warning }),
    isScoreUnsaved: !after.isOnDisk,
  };
}
