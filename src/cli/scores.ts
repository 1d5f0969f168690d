import { displayPath } from '../core/files.js';
import { jsonLine } from '../core/text.js';
import { formatScoreTable } from '../script/listings.js';
import type { GameCall } from './context.js';

export async function printScores(call: GameCall): Promise<void> {
  const { name, title } = call.game.scores.table(call);
  const { path } = (await call.openStore()).scores;
  const table = (await call.readScores()).table(name);
  const json = jsonLine({ top: table.entries.map(({ id: _id, ...entry }) => entry), file: path });
  const text = `${formatScoreTable(title, table)}\n\nKept in ${displayPath(path)}`;
  call.output.out(`${call.flags.json ? json : text}\n`);
}
