import { counted, jsonLine, printable } from '../core/text.js';
import { formatRejection, formatWarning } from '../script/line-notes.js';
import { BYTE_ORDER_MARK, csvLine } from './csv.js';
import { FULL_MARK, type Grade } from './grader.js';

/** Rows are written as they are marked, so a batch of any size takes the same memory. */
export interface GradeFormat {
  readonly head: string;
  row(grade: Grade, isFirst: boolean, isPassed: boolean): string;
  foot(bestMark: number): string;
  /** It has no place for notes and warnings, so they go to standard error. */
  readonly dropsRemarks?: boolean;
}

/** A row lists this many of a script's rejected commands, and of its warnings. */
const LISTED = 10;

function tableLine(figures: readonly (string | number)[], text: string): string {
  const [mark, outcome, ...counts] = figures.map(String);
  return `${mark?.padStart(6)}  ${outcome?.padEnd(11)}${counts.map((count) => count.padStart(9)).join('')}  ${text}\n`;
}

/** What a person should know before trusting a mark. */
export function remarksOn({ note, warnings }: Grade): string[] {
  const listed = warnings.slice(0, LISTED).map((warning) => `Warning: ${formatWarning(warning)}`);
  const more = warnings.length > LISTED ? [`Warning: and ${warnings.length - LISTED} more.`] : [];
  return [...(note ? [`Note: ${note}`] : []), ...listed, ...more];
}

function tableRow(grade: Grade): string {
  const { mark, outcome, moves, score = 0, rejected, script, error } = grade;
  const text = `${printable(script)}${error ? `  (${error})` : ''}`;
  const remarks = remarksOn(grade).map((remark) => `        ${remark}\n`);
  return tableLine([mark.toFixed(2), outcome, moves, score, rejected.length], text) + remarks.join('');
}

function feedback(grade: Grade): string {
  const { outcome, moves, score = 0, rejected, error } = grade;
  const result = `Result: ${outcome}, ${counted(moves, 'move')}, score ${score}, ${counted(rejected.length, 'command')} rejected.`;
  return error ?? [result, ...rejected.slice(0, LISTED).map(formatRejection), ...remarksOn(grade)].join('\n');
}

function gradescopeTest(grade: Grade, isPassed: boolean): object {
  const status = isPassed ? 'passed' : 'failed';
  return { name: grade.script, score: grade.mark, max_score: FULL_MARK, status, output: feedback(grade) };
}

function jsonList(
  head: string,
  item: (grade: Grade, isPassed: boolean) => object,
  foot: GradeFormat['foot'],
): GradeFormat {
  return {
    head,
    row: (grade, isFirst, isPassed) => `${isFirst ? '' : ','}\n${jsonLine(item(grade, isPassed))}`,
    foot: (bestMark) => `\n${foot(bestMark)}\n`,
  };
}

const CSV: GradeFormat = {
  head: csvLine(['script', 'outcome', 'moves', 'score', 'rejected', 'mark', 'error']),
  row: ({ script, outcome, moves, score = 0, rejected, mark, error = '' }) =>
    csvLine([script, outcome, moves, score, rejected.length, mark, error]),
  foot: () => '',
  dropsRemarks: true,
};

export const GRADE_FORMATS = {
  table: {
    head: tableLine(['mark', 'outcome', 'moves', 'score', 'rejected'], 'script'),
    row: tableRow,
    foot: () => '',
  },
  csv: CSV,
  excel: { ...CSV, head: BYTE_ORDER_MARK + CSV.head },
  json: jsonList(
    '[',
    (grade) => grade,
    () => ']',
  ),
  // Without a score of its own, Gradescope would add the scripts up.
  gradescope: jsonList('{"tests":[', gradescopeTest, (bestMark) => `],"score":${bestMark}}`),
} satisfies Record<string, GradeFormat>;
