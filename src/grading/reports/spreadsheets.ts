// Marks for spreadsheets: rows of CSV that are safe to open, and the gradebook that Canvas imports.

import { stringify } from 'csv-stringify/sync';
import { InputError } from '../../core/checked.js';
import { counted, printable, quote } from '../../core/text.js';
import type { Assignment } from '../assignment.js';
import { groupedBy, type Student } from '../hand-ins/hand-in.js';
import type { Roster } from '../hand-ins/roster.js';

/** `printable` spells out a leading tab or return, which hides it from the library's check for formulas. */
function csvText(text: string): string {
  return `${/^[\t\r]/.test(text) ? "'" : ''}${printable(text)}`;
}

/** One row, in which no text can be taken for a formula. */
export function csvLine(cells: readonly (string | number)[]): string {
  return stringify([cells], { escape_formulas: true, cast: { string: csvText } });
}

/** Without this first character, Excel reads a CSV file in the local code page, and garbles names. */
export const BYTE_ORDER_MARK = '\ufeff';

const STUDENT_HEADINGS = ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section'];
const LISTED_STUDENTS = 10;

/** The gradebook's column for an assignment. */
interface GradeColumn {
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

function gradeColumn({ assignment: { title, maxPoints }, roster }: Omit<CanvasMarks, 'results'>): GradeColumn {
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

/**
 * Throws unless the marks fit their column as they are, or may be scaled to it, so that this is not found after a long
 * batch. Gives a note for the instructor if Canvas will make a new column.
 */
export function checkGradebook(gradebook: Omit<CanvasMarks, 'results'>, mayScale: boolean): string | undefined {
  const { heading, worth, note } = gradeColumn(gradebook);
  const { maxPoints } = gradebook.assignment;
  const canScale = worth > 0 && maxPoints > 0;
  if (twoDecimals(worth) === twoDecimals(maxPoints) || (mayScale && canScale)) return note;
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
