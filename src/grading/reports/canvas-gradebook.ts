// The gradebook that Canvas imports.

import { InputError } from '../../core/checked.js';
import { quote } from '../../core/text.js';
import type { StudentResult } from '../mark-class.js';
import type { ClassMarks } from './class-reports.js';
import { type GradeColumn, scaled, twoDecimals, worthIn } from './grade-column.js';
import { csvLine } from './spreadsheets.js';

const STUDENT_HEADINGS = ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section'];

/** Canvas finds an assignment by the id in its heading, and else by its title. */
function placesOf(title: string, headings: readonly string[]): number[] {
  const plain = (text: string): string => text.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
  const isOwn = (heading: string): boolean => [heading, heading.replace(/ \(\d+\)$/, '')].includes(plain(title));
  return headings.flatMap((heading, at) => (isOwn(plain(heading)) ? [at] : []));
}

export function canvasColumn({ assignment: { title, maxPoints }, roster }: Omit<ClassMarks, 'results'>): GradeColumn {
  const [place, ...others] = roster ? placesOf(title, roster.headings) : [];
  if (!roster || place === undefined) {
    const note = `No column of the gradebook is called ${quote(title)}, so Canvas will make a new one. To fill an existing one, give the assignment its title.`;
    return { heading: title, worth: maxPoints, note: roster?.isCanvas ? note : undefined };
  }
  const heading = roster.headings[place] ?? title;
  if (others.length > 0)
    throw new InputError(
      `${others.length + 1} columns of the gradebook are called ${quote(title)}. Give the assignment the whole heading of one as its title, such as ${quote(heading)}.`,
    );
  const cell = roster.pointsPossible[place];
  const worth = cell ? worthIn(cell) : maxPoints;
  if (worth !== undefined) return { heading, worth };
  throw new InputError(
    `The gradebook's column ${quote(heading)} is worth ${quote(cell ?? '')}, which is no number of points. Export the gradebook again.`,
  );
}

/** Canvas takes an empty cell for a change, and erases the grade that was there. So only `ready` have rows. */
export function canvasCsv(marks: ClassMarks, ready: readonly StudentResult[]): string {
  const column = canvasColumn(marks);
  const rowOf = ({ student, points }: StudentResult): (string | number)[] => [
    ...(student.gradebookCells ?? [student.student, student.id ?? '', '', '', '']),
    scaled(points, column, marks.assignment),
  ];
  return [
    [...STUDENT_HEADINGS, column.heading],
    ['    Points Possible', '', '', '', '', twoDecimals(column.worth)],
    ...ready.map(rowOf),
  ]
    .map(csvLine)
    .join('');
}
