// Whose marks may be returned. The gradebooks, the feedback zip and the report page all go by this.

import { counted, printable } from '../../core/text.js';
import { groupedBy } from '../hand-ins/hand-in.js';
import type { StudentResult } from '../mark-class.js';
import type { ClassMarks } from './class-reports.js';

const LISTED_STUDENTS = 10;

/** Only a mark that is `ready` is returned. */
export type Standing = 'ready' | 'flagged' | 'missing' | 'disputed' | 'unlisted';

function hasPointsFromSheet({ tests, adjustment }: StudentResult): boolean {
  return tests.some(({ isOverridden }) => isOverridden) || Boolean(adjustment?.bonus);
}

/** A student has a result for each of their hand-ins, and which of two counts is for the instructor to say. */
function standingOf(own: readonly [StudentResult, ...StudentResult[]], { roster }: ClassMarks): Standing {
  const [first] = own;
  if (own.some(({ points }) => points !== first.points)) return 'disputed';
  if (own.some(({ reviewReasons }) => reviewReasons.length > 0)) return 'flagged';
  if (!first.student.handIn && !hasPointsFromSheet(first)) return 'missing';
  return roster && !first.student.gradebookCells ? 'unlisted' : 'ready';
}

/** Each student's results, which are several only if they have several hand-ins. */
export function standingsOf(marks: ClassMarks): { results: [StudentResult, ...StudentResult[]]; standing: Standing }[] {
  const students = groupedBy(
    marks.results,
    ({ student }) => student.gradebookCells ?? JSON.stringify([student.id, student.id ? '' : student.student]),
  );
  return [...students.values()].map((results) => ({ results, standing: standingOf(results, marks) }));
}

/** One result for each student of that standing. */
export function withStanding(marks: ClassMarks, wanted: Standing): StudentResult[] {
  return standingsOf(marks).flatMap(({ results: [first], standing }) => (standing === wanted ? [first] : []));
}

/** A sentence about some students that ends with their names, or nothing if there are none. */
export function remarkOn(results: readonly StudentResult[], sentence: (count: string) => string): string[] {
  if (results.length === 0) return [];
  const names = results.slice(0, LISTED_STUDENTS).map(({ student }) => printable(student.student));
  const more = results.length > LISTED_STUDENTS ? ' and more' : '';
  return [`${sentence(counted(results.length, 'student'))}: ${names.join('; ')}${more}.`];
}
