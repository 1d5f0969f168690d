// Fills in Moodle's grading worksheet. Moodle finds its columns by their translated headings, so they stay as they were.

import { stringify } from 'csv-stringify/sync';
import { InputError } from '../../core/checked.js';
import { printable, quote } from '../../core/text.js';
import { letters } from '../hand-ins/hand-in.js';
import { placeOfMaximum, type Roster } from '../hand-ins/roster.js';
import type { StudentResult } from '../mark-class.js';
import type { ClassMarks } from './class-reports.js';
import { type GradeColumn, scaled, worthIn } from './grade-column.js';
import { remarkOn } from './standings.js';

/** A cell of a "Last modified" column: a dash, or one short line with a time of day. */
const TIME = /^-$|^(?=.*\d\s?[:.h時时시]\s?\d)[^<\n]{6,80}$/;
const HTML_ESCAPES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

interface Worksheet extends GradeColumn {
  readonly roster: Roster;
  readonly gradeAt: number;
  /** It is -1 if the assignment takes no feedback comments. */
  readonly commentAt: number;
  readonly hasDecimalComma: boolean;
}

/** A student's mark, with their row as it was downloaded. */
interface Entry {
  readonly result: StudentResult;
  readonly row: readonly string[];
  readonly grade: number;
  readonly feedback: string;
}

function columnsOf({ headings, members }: Roster): string[][] {
  return headings.map((_, at) => members.map(({ row }) => row[at]?.trim() ?? ''));
}

/** The comments follow the last "Last modified", which stands two or more columns after the maximum. */
function placeOfComments(roster: Roster, maximumAt: number): number {
  const named = roster.headings.map(letters).indexOf('feedbackcomments');
  const lastTime = columnsOf(roster).findLastIndex((cells) => cells.every((cell) => TIME.test(cell)));
  if (named >= 0) return named;
  return lastTime > maximumAt + 1 && roster.headings[lastTime + 1] ? lastTime + 1 : -1;
}

function placeOfGrade(roster: Roster): number {
  const keys = roster.headings.map(letters);
  const named = keys.findIndex((key, at) => key === 'grade' && ['maximumgrade', 'scale'].includes(keys[at + 1] ?? ''));
  return named >= 0 ? named : placeOfMaximum(columnsOf(roster)) - 1;
}

/** Whether the roster is a worksheet that still has its columns for the grade and its maximum. */
export function takesMoodleGrades(roster: Roster | undefined): boolean {
  return roster?.isWorksheet === true && placeOfGrade(roster) >= 0;
}

export function worksheetOf({ roster }: Pick<ClassMarks, 'roster'>): Worksheet {
  if (!roster || !takesMoodleGrades(roster))
    throw new InputError(
      '--format moodle fills in Moodle\'s own worksheet. Choose "Download grading worksheet" in the assignment, and give that file as --roster, with all its columns.',
    );
  const gradeAt = placeOfGrade(roster);
  const maximum = roster.members[0]?.row[gradeAt + 1]?.trim() ?? '';
  const worth = worthIn(maximum.replace(/([.,]\d\d)00+$/, '$1'));
  if (worth === undefined)
    throw new InputError(
      `The worksheet's grades are out of ${quote(maximum)}, which is no number of points. In Moodle, set the type of grade to "Point", and download the worksheet again.`,
    );
  const commentAt = placeOfComments(roster, gradeAt + 1);
  const heading = roster.headings[gradeAt] ?? '';
  return { roster, heading, worth, gradeAt, commentAt, hasDecimalComma: /,\d+$/.test(maximum) };
}

/** Boards and transcripts need their spaces. With `<br>` for each line's end, a row stays on one line. */
function asHtml(text: string): string {
  const lines = text.trimEnd().split(/\r?\n/).map(printable);
  const escaped = lines.map((line) => line.replace(/[&<>"]/g, (char) => HTML_ESCAPES[char] ?? char));
  return `<pre style="white-space: pre-wrap">${escaped.join('<br>')}</pre>`;
}

/** Moodle may take the tags and entities out of a comment when it writes a worksheet. */
function wordsOf(html: string): string {
  return letters(html.replace(/<\/?(?:pre|br)\b[^>]*>|&(?:amp|lt|gt|quot);/g, ''));
}

function earlierComment({ row }: Entry, { commentAt }: Worksheet): string {
  return row[commentAt] ?? '';
}

function isNewTo(earlier: string, feedback: string): boolean {
  return !wordsOf(earlier).includes(wordsOf(asHtml(feedback)));
}

/** The cell replaces the comment that Moodle has, so it starts with that comment. */
function commentOf(entry: Entry, worksheet: Worksheet): string {
  const earlier = earlierComment(entry, worksheet);
  const html = asHtml(entry.feedback);
  if (wordsOf(earlier) === wordsOf(html)) return html;
  if (!isNewTo(earlier, entry.feedback)) return earlier;
  return (earlier.trim() ? `<div>${earlier}</div>` : '') + html;
}

/** Moodle reads none of the cells that a student can write, so those may be kept from being taken for formulas. */
function asText(cell: string): string {
  const text = cell.replace(/[^\n\t]+/g, (part) => (/\p{Cc}/u.test(part) ? printable(part) : part));
  return /^\s*[=+@-]./s.test(text) ? `'${text}` : text;
}

function filledRow(entry: Entry, worksheet: Worksheet): string[] {
  const { roster, gradeAt, commentAt, worth, hasDecimalComma } = worksheet;
  const grade = Math.min(entry.grade, worth).toFixed(2);
  return roster.headings.map((_, at) => {
    if (at === gradeAt) return hasDecimalComma ? grade.replace('.', ',') : grade;
    return at === commentAt ? commentOf(entry, worksheet) : asText(entry.row[at] ?? '');
  });
}

function remarksOn(entries: readonly Entry[], worksheet: Worksheet): string[] {
  const those = (holds: (entry: Entry) => boolean): StudentResult[] =>
    entries.filter(holds).map(({ result }) => result);
  const isAddedTo = (entry: Entry): boolean => {
    const earlier = earlierComment(entry, worksheet);
    return earlier.trim() !== '' && isNewTo(earlier, entry.feedback);
  };
  return [
    ...remarkOn(
      those(({ grade }) => grade > worksheet.worth),
      (count) =>
        `Moodle skips a grade above its maximum, so the gradebook gives ${worksheet.worth} to ${count} with more`,
    ),
    ...remarkOn(those(isAddedTo), (count) => `The feedback goes below the comment that Moodle has for ${count}`),
  ];
}

/** Only `ready` have rows, so that Moodle keeps all that it has for the others. They are in the worksheet's order. */
export function moodleCsv(
  marks: ClassMarks,
  ready: readonly StudentResult[],
  feedback: ReadonlyMap<StudentResult, string>,
): { text: string; remarks: string[] } {
  const worksheet = worksheetOf(marks);
  const byId = new Map(ready.map((result) => [result.student.id, result]));
  const entries = worksheet.roster.members.flatMap(({ id, row }): Entry[] => {
    const result = byId.get(id);
    if (!result) return [];
    const grade = scaled(result.points, worksheet, marks.assignment);
    return [{ result, row, grade, feedback: feedback.get(result) ?? '' }];
  });
  const rows = [[...worksheet.roster.writtenHeadings], ...entries.map((entry) => filledRow(entry, worksheet))];
  return { text: stringify(rows), remarks: remarksOn(entries, worksheet) };
}
