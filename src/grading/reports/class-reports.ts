// The reports of `perilune grade`: each student's feedback, and the marks of the class in each format.

import { jsonLine, percent, printable, shorten } from '../../core/text.js';
import { type Assignment, FULL_MARK, toHundredths, VISIBILITIES, type Visibility } from '../assignment.js';
import { shareOf } from '../game-grading.js';
import type { Student } from '../hand-ins/hand-in.js';
import type { Roster } from '../hand-ins/roster.js';
import type { ClassFlags, StudentResult } from '../mark-class.js';
import type { ConfinementKind } from '../programs.js';
import type { TestResult } from '../test-result.js';
import { BYTE_ORDER_MARK, csvLine } from './spreadsheets.js';

export interface ClassMarks {
  readonly assignment: Assignment;
  readonly results: readonly StudentResult[];
  readonly roster: Roster | undefined;
  /** Absent if no program was run. */
  readonly confinement?: ConfinementKind | undefined;
}

/** From 0 to 100. */
export function percentOf({ points }: StudentResult, { maxPoints }: Assignment): number {
  return toHundredths(FULL_MARK * shareOf(points, maxPoints));
}

/** The same, without the tests that still wait to be marked by hand. */
export function percentSoFar(result: StudentResult, assignment: Assignment): number {
  const waiting = result.tests.filter((test, at) => assignment.tests[at]?.kind === 'manual' && !test.isOverridden);
  const maxPoints = waiting.reduce((rest, test) => rest - test.maxPoints, assignment.maxPoints);
  return percentOf(result, { ...assignment, maxPoints: toHundredths(maxPoints) });
}

function outOf(points: number, maxPoints: number): string {
  return `${points === toHundredths(points) ? points.toFixed(2) : points} of ${maxPoints}`;
}

export function nameAndId({ student, id }: Student): string {
  return printable(id === null || id === student ? student : `${student} (${id})`);
}

const NAME_LENGTH = 80;

function testLines({ name, points, maxPoints, status, feedback }: TestResult, isHidden: boolean): string {
  const lines = isHidden ? ['The details of this test are hidden.'] : feedback.split('\n');
  return [
    `${printable(name)}: ${outOf(points, maxPoints)}, ${status}`,
    ...lines.map((line) => `  ${printable(line)}`.trimEnd()),
  ].join('\n');
}

function isLate({ student, adjustment }: StudentResult): boolean {
  return adjustment ? adjustment.lateDays > 0 : student.late;
}

/** How the total came to differ from the sum of the tests. */
function changesTo({ adjustment }: StudentResult): string[] {
  const { latePenalty = 0, lateDays = 0, bonus = 0 } = adjustment ?? {};
  const days = `${lateDays} day${lateDays === 1 ? '' : 's'}`;
  return [
    ...(latePenalty > 0 ? [`Late penalty: -${latePenalty.toFixed(2)}, for ${days}`] : []),
    ...(bonus === 0 ? [] : [bonus > 0 ? `Bonus: +${bonus.toFixed(2)}` : `Deduction: ${bonus.toFixed(2)}`]),
  ];
}

function commentLines({ adjustment }: StudentResult): string[] {
  const lines = adjustment?.comment ? adjustment.comment.split('\n') : [];
  return lines.length > 0 ? ['From your instructor:', ...lines.map((line) => `  ${printable(line)}`.trimEnd())] : [];
}

/** What one student is told. Only the tests of the `shown` visibilities have their details. */
function feedbackText(result: StudentResult, assignment: Assignment, shown: readonly Visibility[]): string {
  const { student, points, tests } = result;
  const total = `${nameAndId(student)}: ${outOf(points, assignment.maxPoints)}${isLate(result) ? ', handed in late' : ''}`;
  const parts = tests.map((test, index) =>
    testLines(test, !shown.some((visibility) => visibility === assignment.tests[index]?.visibility)),
  );
  const own = [changesTo(result), commentLines(result)].map((lines) => lines.join('\n')).filter(Boolean);
  return `${[`${printable(assignment.title)}\n${total}`, ...own, ...parts].join('\n\n')}\n`;
}

/** A name for each student's file that any system takes, that stays in its folder, and that no other has in any letter case. */
export function fileNamesOf(students: readonly Pick<Student, 'student' | 'id'>[]): string[] {
  const taken = new Set<string>();
  return students.map(({ student, id }) => {
    const written = id === null || id === student ? student : `${student}-${id}`;
    const plain = [...written.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '')].slice(-NAME_LENGTH).join('');
    const base = /^(?:con|prn|aux|nul|com\d|lpt\d|)$/i.test(plain) ? `student-${plain}` : plain;
    let name = base;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${base}-${copy}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

/** Each student's feedback, by the name of its file. */
export function feedbackFiles({ assignment, results }: ClassMarks, { published }: ClassFlags): Map<string, string> {
  const shown = VISIBILITIES.filter((when) => (published ? when !== 'hidden' : when === 'visible'));
  const names = fileNamesOf(results.map(({ student }) => student)).map((name) => `${name}.txt`);
  return new Map(results.map((result, index) => [names[index] ?? '', feedbackText(result, assignment, shown)]));
}

const BANDS = 10;
const BAR_WIDTH = 40;
const COLUMN_WIDTH = 9;
const LISTED_TESTS = 3;

function cells(texts: readonly string[]): string {
  return texts.map((text) => text.padStart(COLUMN_WIDTH)).join('');
}

/** The name comes last, where its width cannot bend the columns. */
function studentLines(result: StudentResult): string[] {
  const { student, points, tests, reviewReasons, sameAs } = result;
  const notes = [
    ...changesTo(result),
    ...(sameAs ? [`The same work as ${shorten(sameAs.join('; '), NAME_LENGTH)}`] : []),
  ];
  const marks = tests.map((test) =>
    ['missing', 'timeout', 'error'].includes(test.status) ? test.status : test.points.toFixed(2),
  );
  return [
    `${cells([...marks, points.toFixed(2)])}  ${nameAndId(student)}${isLate(result) ? ', late' : ''}`,
    ...[...notes, ...reviewReasons].map((reason) => `${cells([''])}${printable(reason)}`),
  ];
}

interface Spread {
  readonly figures: Readonly<Record<'lowest' | 'median' | 'mean' | 'highest', number>>;
  /** From the lowest marks up. */
  readonly bands: readonly { readonly from: number; readonly to: number; readonly count: number }[];
}

/** How marks from 0 to 100 are spread. One that a bonus took above 100 is in the top band. */
export function spreadOf(percents: readonly number[]): Spread {
  const marks = percents.toSorted((a, b) => a - b);
  const at = (place: number): number => marks[place] ?? 0;
  const size = FULL_MARK / BANDS;
  const figures = {
    lowest: at(0),
    median: (at((marks.length - 1) >> 1) + at(marks.length >> 1)) / 2,
    mean: marks.reduce((sum, mark) => sum + mark, 0) / marks.length,
    highest: at(marks.length - 1),
  };
  const bands = Array.from({ length: BANDS }, (_, band) => ({
    from: band * size,
    to: band === BANDS - 1 ? FULL_MARK : (band + 1) * size - 1,
    count: marks.filter((mark) => Math.min(BANDS - 1, Math.floor(mark / size)) === band).length,
  }));
  return { figures, bands };
}

function spreadLines(handedIn: readonly StudentResult[], assignment: Assignment): string[] {
  const { figures, bands } = spreadOf(handedIn.map((result) => percentOf(result, assignment)));
  const words = Object.entries(figures).map(([name, mark]) => `${name} ${percent(mark / FULL_MARK)}`);
  const scale = Math.min(1, BAR_WIDTH / Math.max(...bands.map(({ count }) => count)));
  const bars = bands.map(({ from, to, count }) =>
    `${cells([`${from}-${to}%`])} ${String(count).padStart(4)} ${'#'.repeat(Math.ceil(count * scale))}`.trimEnd(),
  );
  return [`Marks of the ${handedIn.length} who handed in: ${words.join(', ')}.`, ...bars.reverse()];
}

function hardestLines(handedIn: readonly StudentResult[], { tests }: Assignment): string[] {
  const counts = tests.map(({ name, kind }, index) => {
    const all = handedIn.map((result) => result.tests[index]?.status);
    const statuses = all.filter((status) => kind !== 'manual' || status !== 'missing');
    const short = statuses.filter((status) => status !== 'passed').length;
    return { name, short, none: short - statuses.filter((status) => status === 'partial').length };
  });
  const hardest = counts
    .filter(({ short }) => short > 0)
    .sort((a, b) => b.none - a.none || b.short - a.short)
    .slice(0, LISTED_TESTS);
  const lines = hardest.map(
    ({ name, short, none }) => `  ${printable(name)}: ${none} earned nothing, and ${short - none} a part`,
  );
  return lines.length > 0
    ? ['The tests that most students failed:', ...lines]
    : ['Everyone who handed in passed every test.'];
}

/** Every student's points, with those who need a look last. It ends with how the class did. */
function classTable({ assignment, results }: ClassMarks): string {
  const { title, tests, maxPoints } = assignment;
  const doubtful = results.filter(({ reviewReasons }) => reviewReasons.length > 0);
  const handedIn = results.filter(({ student }) => student.handIn);
  const sections = [
    [
      `${printable(title)}, out of ${maxPoints}`,
      ...tests.map(({ name, points }, index) => `  ${index + 1}. ${printable(name)} (${points})`),
    ],
    [
      `${cells([...tests.map((_, index) => `${index + 1}.`), 'total'])}  student`,
      ...results.filter(({ reviewReasons }) => reviewReasons.length === 0).flatMap(studentLines),
    ],
    doubtful.length > 0
      ? [
          `Please look at ${doubtful.length === 1 ? 'this one' : `these ${doubtful.length}`}:`,
          ...doubtful.flatMap(studentLines),
        ]
      : [],
    ...(handedIn.length > 0 ? [spreadLines(handedIn, assignment), hardestLines(handedIn, assignment)] : []),
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}

function csvRow(result: StudentResult, assignment: Assignment): (string | number)[] {
  const { student, id } = result.student;
  const totals = [result.points, assignment.maxPoints, percentOf(result, assignment)];
  const marks = result.tests.map(({ points }) => points);
  return [student, id ?? '', isLate(result) ? 'late' : '', ...marks, ...totals, result.reviewReasons.join('; ')];
}

const ADJUSTMENT_HEADINGS = ['days late', 'late penalty', 'bonus', 'comment', 'same as'];

function adjustmentCells({ adjustment, sameAs = [] }: StudentResult): (string | number)[] {
  const { lateDays = 0, latePenalty = 0, bonus = 0, comment = '' } = adjustment ?? {};
  return [lateDays, latePenalty, bonus, comment.replaceAll('\n', ' '), sameAs.join('; ')];
}

/** The columns of adjustments are there only if something could adjust a mark. */
function csv({ assignment, results }: ClassMarks, { out }: ClassFlags): string {
  const names = assignment.tests.map(({ name }) => name);
  const head = ['student', 'id', 'late', ...names, 'points', 'max points', 'percent', 'needs review'];
  const mayAdjust = out !== undefined || assignment.latePenalty > 0;
  const rows = results.map((result) => [...csvRow(result, assignment), ...(mayAdjust ? adjustmentCells(result) : [])]);
  return [[...head, ...(mayAdjust ? ADJUSTMENT_HEADINGS : [])], ...rows].map(csvLine).join('');
}

function json({ assignment: { title, maxPoints }, results, confinement }: ClassMarks): string {
  const students = results.map(
    ({ student: { student, id, late }, points, tests, reviewReasons, adjustment, sameAs = [] }) => ({
      student,
      id,
      late,
      points,
      maxPoints,
      needsReview: reviewReasons.length > 0,
      reviewReasons,
      adjustment,
      sameAs,
      tests: tests.map(({ doubt: _doubt, marks: _marks, ...test }) => test),
    }),
  );
  return `${jsonLine({ title, confinement, students })}\n`;
}

/** One student's results.json. Gradescope has its own rubric for what is marked by hand, so that gets no score here. */
function gradescope({ assignment, results: [result] }: ClassMarks): string {
  const tests = result?.tests.map(({ name, points, maxPoints, status, feedback }, index) => ({
    name,
    ...(assignment.tests[index]?.kind !== 'manual' && {
      score: points,
      max_score: maxPoints,
      status: status === 'passed' ? 'passed' : 'failed',
    }),
    output: feedback,
    visibility: assignment.tests[index]?.visibility,
  }));
  return `${jsonLine({ score: result?.points, tests })}\n`;
}

type ReportFormat = Exclude<NonNullable<ClassFlags['format']>, 'canvas' | 'moodle'>;

const CLASS_FORMATS = {
  table: classTable,
  csv,
  excel: (marks, flags) => BYTE_ORDER_MARK + csv(marks, flags),
  json,
  gradescope,
} satisfies Record<ReportFormat, (marks: ClassMarks, flags: ClassFlags) => string>;

/** The report that the flags ask for. Gradebooks are written in gradebooks.ts. */
export function classReport(marks: ClassMarks, flags: ClassFlags): string {
  const format = (flags.format ?? (flags.json ? 'json' : 'table')) as ReportFormat;
  const isOwnCheck = flags.single && format === 'table';
  return isOwnCheck
    ? marks.results.map((result) => feedbackText(result, marks.assignment, VISIBILITIES)).join('\n')
    : CLASS_FORMATS[format](marks, flags);
}
