import { grouped, jsonLine, percent, printable } from '../../../core/text.js';
import type { Call } from '../../../game-definition.js';
import { formatSize, type Size } from '../rules/geometry.js';
import { lunar } from '../rules/rules.js';
import { CELLS, countTerrain, TERRAIN } from '../rules/terrain.js';
import { surveyLine } from '../script/solver-reports.js';
import { summariseSurvey } from '../solver/survey.js';
import { type LunarFlags, openBoard } from './flags.js';
import { surveyWithProgress } from './solve.js';

function mixLine(terrain: string, count: number, { rows, cols }: Size): string {
  return `  ${terrain.padEnd(16)}${grouped(count).padStart(8)}${percent(count / rows / cols).padStart(6)}`;
}

export function reportOnBoard(call: Call<LunarFlags>): undefined {
  const { name, cells } = openBoard(call.args[0] ?? '', call);
  const start = lunar.start({ board: { name, cells } });
  const size = { rows: cells.length, cols: cells[0]?.length ?? 0 };
  const { counts, connected } = countTerrain(cells);
  const summary = summariseSurvey(surveyWithProgress(start, call));
  const mix = CELLS.map((cell) => [TERRAIN[cell].name, counts[cell]] as const);
  const shares = { connected, winnable: summary.winnable / summary.sites, undecided: summary.unknown / summary.sites };
  const lines = [
    `${printable(name)} is a valid ${formatSize(size)} board.`,
    ...mix.map(([terrain, count]) => mixLine(terrain, count, size)),
    `${percent(connected)} of the passable cells are connected to the target.`,
    surveyLine(summary),
  ];
  const json = { ...size, cells, mix: Object.fromEntries(mix), ...shares };
  call.output.out(`${call.flags.json ? jsonLine(json) : lines.join('\n')}\n`);
}
