import { jsonLine } from '../../core/text.js';
import type { Assignment } from '../assignment.js';
import { canvasCsv } from '../canvas.js';
import { BYTE_ORDER_MARK, csvLine } from '../csv.js';
import type { StudentResult } from '../mark-class.js';
import { type ClassMarks, percentOf } from './class-marks.js';
import { classTable } from './table.js';

function csvRow(result: StudentResult, assignment: Assignment): (string | number)[] {
  const { student, id, late } = result.student;
  const totals = [result.points, assignment.maxPoints, percentOf(result, assignment)];
  const marks = result.tests.map(({ points }) => points);
  return [student, id ?? '', late ? 'late' : '', ...marks, ...totals, result.reviewReasons.join('; ')];
}

function csv({ assignment, results }: ClassMarks): string {
  const names = assignment.tests.map(({ name }) => name);
  const head = ['student', 'id', 'late', ...names, 'points', 'max points', 'percent', 'needs review'];
  return [head, ...results.map((result) => csvRow(result, assignment))].map(csvLine).join('');
}

function json({ assignment: { title, maxPoints }, results, confinement }: ClassMarks): string {
  const students = results.map(({ student: { student, id, late }, points, tests, reviewReasons }) => ({
    student,
    id,
    late,
    points,
    maxPoints,
    needsReview: reviewReasons.length > 0,
    reviewReasons,
    tests: tests.map(({ doubt: _doubt, marks: _marks, ...test }) => test),
  }));
  return `${jsonLine({ title, confinement, students })}\n`;
}

/** One student's results.json. */
function gradescope({ assignment, results: [result] }: ClassMarks): string {
  const tests = result?.tests.map(({ name, points, maxPoints, status, feedback }, index) => ({
    name,
    score: points,
    max_score: maxPoints,
    status: status === 'passed' ? 'passed' : 'failed',
    output: feedback,
    visibility: assignment.tests[index]?.visibility,
  }));
  return `${jsonLine({ score: result?.points, tests })}\n`;
}

export const CLASS_FORMATS = {
  table: classTable,
  csv,
  excel: (marks) => BYTE_ORDER_MARK + csv(marks),
  json,
  canvas: canvasCsv,
  gradescope,
} satisfies Record<string, (marks: ClassMarks) => string>;
