// Loaded only when scores are read or written, which most scripted games never do.
import type { GameName } from '../core/game.js';
import type { Standing } from '../core/score-table.js';
import { jsonLine } from '../core/text.js';
import { formatScoreTable } from '../script/score-list.js';
import { dataFolder } from '../storage/data-folder.js';
import { shown } from '../storage/files.js';
import { newGameId, ScoreFile, type ScoreSheet } from '../storage/score-file.js';
import type { Context, GlobalFlags } from './context.js';

export interface ScoresFlags extends GlobalFlags {
  readonly json?: boolean;
}

function warn({ warning }: ScoreSheet, { output }: Context): void {
  if (warning) output.err(`Warning: ${warning}\n`);
}

/** Ranks a scripted game, and gives the new top 5 as text. */
export async function rankScripted(
  game: GameName,
  standing: Standing,
  initials: string,
  flags: GlobalFlags,
  context: Context,
): Promise<string> {
  const file = new ScoreFile(dataFolder(flags.dataDir), game);
  const sheet = await file.rank({ ...standing, marks: ['scripted', ...standing.marks] }, newGameId(), initials);
  warn(sheet, context);
  return formatScoreTable('Top 5', sheet.table(standing.tables[0] ?? ''));
}

export async function printScores(
  game: GameName,
  table: { name: string; title: string },
  flags: ScoresFlags,
  context: Context,
): Promise<void> {
  const file = new ScoreFile(dataFolder(flags.dataDir), game);
  const sheet = await file.read();
  warn(sheet, context);
  const top = sheet.table(table.name);
  const json = jsonLine({ top: top.entries.map(({ id: _id, ...entry }) => entry), file: file.path });
  context.output.out(`${flags.json ? json : `${formatScoreTable(table.title, top)}\n\nKept in ${shown(file.path)}`}\n`);
}
