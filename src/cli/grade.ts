import { InputError } from '../core/checked.js';
import { printable } from '../core/text.js';
import { GRADE_FORMATS, type GradeFormat, remarksOn } from '../grading/grade-formats.js';
import { type Grade, Grader } from '../grading/grader.js';
import { listScripts } from '../grading/script-files.js';
import type { GameCall } from './context.js';

/** Rows are gathered into writes of about this many characters, which saves 0.3 s on 10,000 scripts. */
const WRITE_SIZE = 2 ** 16;

interface GradeFlags {
  readonly format?: keyof typeof GRADE_FORMATS;
  readonly fullMarks?: number;
}

function printMarks(rows: Iterable<string>, count: number, call: GameCall): void {
  let text = '';
  let done = 0;
  call.withProgress('Grading', (onProgress) => {
    for (const row of rows) {
      text += row;
      onProgress?.(done++ / count);
      // Rows would run into the bar, so where there is one they wait.
      if (text.length < WRITE_SIZE || onProgress) continue;
      call.output.out(text);
      text = '';
    }
  });
  call.output.out(text);
}

/** The text of a report, piece by piece. Remarks that the format has no place for are added to `remarks`. */
function* rowsOf(
  grades: Iterable<Grade>,
  format: GradeFormat,
  passingOutcome: string,
  remarks: string[],
): Generator<string> {
  let bestMark: number | undefined;
  yield format.head;
  for (const grade of grades) {
    if (format.dropsRemarks)
      remarks.push(...remarksOn(grade).map((remark) => `${printable(grade.script)}: ${remark}\n`));
    yield format.row(grade, bestMark === undefined, grade.outcome === passingOutcome && !grade.error);
    bestMark = Math.max(bestMark ?? 0, grade.mark);
  }
  yield format.foot(bestMark ?? 0);
}

export async function gradeAll(call: GameCall<GradeFlags>): Promise<void> {
  const { flags, files, output } = call;
  const { grading, paths } = call.game.grade.prepare(call);
  const format: GradeFormat = GRADE_FORMATS[flags.format ?? (flags.json ? 'json' : 'table')];
  const scripts = listScripts(files, paths);
  if (scripts.length === 0)
    throw new InputError('There are no scripts to grade. Name files, or folders that hold them.');
  const remarks: string[] = [];
  const grades = new Grader(grading, files, flags.fullMarks).gradeAll(scripts);
  printMarks(rowsOf(grades, format, grading.passingOutcome, remarks), scripts.length, call);
  output.err(remarks.join(''));
}
