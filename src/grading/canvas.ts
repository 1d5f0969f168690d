import { InputError } from '../core/checked.js';
import { counted, printable, quote } from '../core/text.js';
import type { Assignment } from './assignment.js';
import { csvLine } from './csv.js';
import type { Student } from './hand-in.js';
import { groupedBy } from './hand-ins/order.js';
import type { Roster } from './roster.js';

const STUDENT_HEADINGS = ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section'];
const LISTED_STUDENTS = 10;

/** The gradebook's column for an assignment. */
export interface GradeColumn {
  readonly heading: string;
  /** Its "Points Possible", to which marks are scaled. */
  readonly worth: number;
  /** For the instructor. */
  readonly note?: string | undefined;
}

interface CanvasMark {
  readonly student: Student;
  readonly points: number;
}

/** What a gradebook is written from. */
interface CanvasMarks {
  readonly assignment: Pick<Assignment, 'title' | 'maxPoints'>;
  readonly roster: Roster | undefined;
  readonly results: readonly CanvasMark[];
}

type OneStudent = readonly [CanvasMark, ...CanvasMark[]];

function twoDecimals(points: number): number {
  return Number(points.toFixed(2));
}

/** Canvas finds an assignment by the id in its heading, and else by its title. */
function placesOf(title: string, headings: readonly string[]): number[] {
  const plain = (text: string): string => text.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
  const isOwn = (heading: string): boolean => [heading, heading.replace(/ \(\d+\)$/, '')].includes(plain(title));
  return headings.flatMap((heading, at) => (isOwn(plain(heading)) ? [at] : []));
}

/** Canvas writes numbers in the teacher's language, with two decimals: `1,000.00`, or `1.000,00`. */
function worthIn(cell: string, heading: string): number {
  const [, whole, decimals = '0'] = /^(\d+(?:[\s.,'’]\d{3})*)(?:[.,](\d{1,2}))?$/.exec(cell) ?? [];
  if (whole !== undefined) return Number(`${whole.replace(/\D/g, '')}.${decimals}`);
  throw new InputError(
    `The gradebook's column ${quote(heading)} is worth ${quote(cell)}, which is no number of points. Export the gradebook again.`,
  );
}

export function gradeColumn({ assignment: { title, maxPoints }, roster }: Omit<CanvasMarks, 'results'>): GradeColumn {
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
  return { heading, worth: cell ? worthIn(cell, heading) : maxPoints };
}

/** Throws unless the marks fit the column as they are, or may be scaled to it. */
export function checkWorth({ heading, worth }: GradeColumn, maxPoints: number, mayScale: boolean): void {
  const canScale = worth > 0 && maxPoints > 0;
  if (twoDecimals(worth) === twoDecimals(maxPoints) || (mayScale && canScale)) return;
  const both = `The gradebook's column ${quote(heading)} is worth ${worth}, but the assignment is worth ${maxPoints}.`;
  throw new InputError(`${both} Make them the same${canScale ? ', or add --scale to scale the marks' : ''}.`);
}

/** With a roster, a hand-in that matched nobody is left out, since Canvas might give its mark to a namesake. */
function byStudent({ results, roster }: CanvasMarks): OneStudent[] {
  const known = results.filter(({ student }) => !roster || student.gradebookCells);
  return [...groupedBy(known, ({ student }) => student.id ?? student.gradebookCells ?? student.student).values()];
}

function isMissing([{ student }]: OneStudent): boolean {
  return student.handIn === undefined;
}

/** Which of two hand-ins counts is for the instructor to say. */
function isDisputed([{ points }, ...others]: OneStudent): boolean {
  return others.some((other) => other.points !== points);
}

/**
 * Canvas takes an empty cell for a change, and erases the grade that was there. So a student with no mark has no
 * row.
 */
export function canvasCsv(marks: CanvasMarks): string {
  const { heading, worth } = gradeColumn(marks);
  const { maxPoints } = marks.assignment;
  const rowOf = ([{ student, points }]: OneStudent): (string | number)[] => [
    ...(student.gradebookCells ?? [student.student, student.id ?? '', '', '', '']),
    twoDecimals(worth === maxPoints ? points : (points * worth) / maxPoints),
  ];
  const rows = byStudent(marks).filter((own) => !isMissing(own) && !isDisputed(own));
  return [
    [...STUDENT_HEADINGS, heading],
    ['    Points Possible', '', '', '', '', twoDecimals(worth)],
    ...rows.map(rowOf),
  ]
    .map(csvLine)
    .join('');
}

function leftOutNote(students: readonly OneStudent[], cause: string): string[] {
  if (students.length === 0) return [];
  const names = students.slice(0, LISTED_STUDENTS).map(([{ student }]) => printable(student.student));
  const more = students.length > LISTED_STUDENTS ? ' and more' : '';
  return [`The gradebook leaves out ${counted(students.length, 'student')} with ${cause}: ${names.join('; ')}${more}.`];
}

/** Tells the instructor who has no row. */
export function leftOutNotes(marks: CanvasMarks): string[] {
  const students = byStudent(marks);
  return [
    ...leftOutNote(students.filter(isMissing), 'no hand-in'),
    ...leftOutNote(students.filter(isDisputed), 'hand-ins of different marks'),
  ];
}
