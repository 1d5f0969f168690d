// The reports of `GAME grade`, with a row for each script.

import { counted, jsonLine, printable } from '../../core/text.js';
import { formatRejection, formatWarning } from '../../script/line-notes.js';
import type { ScriptResult } from '../mark-scripts.js';
import { BYTE_ORDER_MARK, csvLine } from './spreadsheets.js';

/** Rows are written as they are marked, so a batch of any size takes the same memory. */
interface ScriptFormat {
  readonly head: string;
  row(result: ScriptResult, isFirst: boolean): string;
  foot?(bestMark: number): string;
  /** The format has no place for notes and warnings, so they go to standard error. */
  readonly dropsRemarks?: boolean;
}

/** A row lists this many of a script's rejected commands, and of its warnings. */
const LISTED = 10;

function noteOf({ marks: [{ note, hint }] }: ScriptResult): string | undefined {
  return note && hint ? `${note} ${hint}` : (note ?? hint);
}

/** What a person should know before trusting a mark. */
function remarksOn(result: ScriptResult): string[] {
  const { warnings } = result;
  const note = noteOf(result);
  const listed = warnings.slice(0, LISTED).map((warning) => `Warning: ${formatWarning(warning)}`);
  const more = warnings.length > LISTED ? [`Warning: and ${warnings.length - LISTED} more.`] : [];
  return [...(note ? [`Note: ${note}`] : []), ...listed, ...more];
}

function tableLine(figures: readonly (string | number)[], text: string): string {
  const [mark, outcome, ...counts] = figures.map(String);
  return `${mark?.padStart(6)}  ${outcome?.padEnd(11)}${counts.map((count) => count.padStart(9)).join('')}  ${text}\n`;
}

function figuresOf({ marks: [{ report }] }: ScriptResult): (string | number)[] {
  return [report.outcome, report.moves, report.score ?? 0, report.rejected.length];
}

function errorOf({ marks: [{ fault }] }: ScriptResult): string | undefined {
  return fault?.text;
}

function tableRow(result: ScriptResult): string {
  const error = errorOf(result);
  const text = `${printable(result.name)}${error ? `  (${error})` : ''}`;
  const remarks = remarksOn(result).map((remark) => `        ${remark}\n`);
  return tableLine([result.points.toFixed(2), ...figuresOf(result)], text) + remarks.join('');
}

function jsonItem(result: ScriptResult): object {
  const { name, marks, points } = result;
  return { script: name, ...marks[0].report, mark: points, note: noteOf(result), error: errorOf(result) };
}

function gradescopeItem(result: ScriptResult): object {
  const [{ report, hasPassed }] = result.marks;
  const { outcome, moves, score = 0, rejected } = report;
  const summary = `Result: ${outcome}, ${counted(moves, 'move')}, score ${score}, ${counted(rejected.length, 'command')} rejected.`;
  const lines = [summary, ...rejected.slice(0, LISTED).map(formatRejection), ...remarksOn(result)];
  return {
    name: result.name,
    score: result.points,
    max_score: result.maxPoints,
    status: hasPassed ? 'passed' : 'failed',
    output: errorOf(result) ?? lines.join('\n'),
  };
}

function jsonRow(item: (result: ScriptResult) => object): ScriptFormat['row'] {
  return (result, isFirst) => `${isFirst ? '' : ','}\n${jsonLine(item(result))}`;
}

const CSV: ScriptFormat = {
  head: csvLine(['script', 'outcome', 'moves', 'score', 'rejected', 'mark', 'error']),
  row: (result) => csvLine([result.name, ...figuresOf(result), result.points, errorOf(result) ?? '']),
  dropsRemarks: true,
};

export const SCRIPT_FORMATS = {
  table: { head: tableLine(['mark', 'outcome', 'moves', 'score', 'rejected'], 'script'), row: tableRow },
  csv: CSV,
  excel: { ...CSV, head: BYTE_ORDER_MARK + CSV.head },
  json: { head: '[', row: jsonRow(jsonItem), foot: () => '\n]\n' },
  // Without a score of its own, Gradescope would add the scripts up.
  gradescope: { head: '{"tests":[', row: jsonRow(gradescopeItem), foot: (bestMark) => `\n],"score":${bestMark}}\n` },
} satisfies Record<string, ScriptFormat>;

/** The text of a report, piece by piece. Remarks that the format has no place for are added to `remarks`. */
export function* scriptReport(
  results: Iterable<ScriptResult>,
  format: ScriptFormat,
  remarks: string[],
): Generator<string> {
  let bestMark: number | undefined;
  yield format.head;
  for (const result of results) {
    if (format.dropsRemarks)
      remarks.push(...remarksOn(result).map((remark) => `${printable(result.name)}: ${remark}\n`));
    yield format.row(result, bestMark === undefined);
    bestMark = Math.max(bestMark ?? 0, result.points);
  }
  yield format.foot?.(bestMark ?? 0) ?? '';
}
