// report.html: what the page says about the class. Its markup and style are in report-template.ts.

import Mustache from 'mustache';
import { counted, percent, printable } from '../../core/text.js';
import { FULL_MARK, toHundredths } from '../assignment.js';
import { shareOf } from '../game-grading.js';
import { groupedBy } from '../hand-ins/hand-in.js';
import type { StudentResult } from '../mark-class.js';
import type { TestResult } from '../test-result.js';
import { type ClassMarks, percentOf, spreadOf } from './class-reports.js';
import { takesMoodleGrades } from './moodle-worksheet.js';
import { PAGE, PARTIALS } from './report-template.js';
import { type Standing, standingsOf, withStanding } from './standings.js';

const LISTED_RULES = 10;
/** With more tests than this, a student's row has only the total. */
const MAX_COLUMNS = 10;
/** A reason that at least this many have, and most of the class, is told once and with no names. */
const COMMON_COUNT = 6;

const STANDING_TAGS: Readonly<Record<Standing, string>> = {
  ready: '',
  flagged: '',
  missing: 'no hand-in',
  disputed: 'two hand-ins',
  unlisted: 'not on the roster',
};

/** What mustache fills a part of the page from. It looks outwards for a key that is absent, so none is left out. */
type View = Readonly<Record<string, unknown>>;

interface Row {
  readonly result: StudentResult;
  readonly standing: Standing;
  readonly anchor: string;
  /** Whether each test is one that the instructor marks. */
  readonly isManual: readonly boolean[];
}

function linesOf(text: string): string {
  return text.trimEnd().split(/\r?\n/).map(printable).join('\n');
}

function levelOf({ status }: TestResult): 'full' | 'part' | 'none' {
  if (status === 'passed') return 'full';
  return status === 'partial' ? 'part' : 'none';
}

function isUnmarked({ status, isOverridden }: TestResult, isManual: boolean | undefined): boolean {
  return isManual === true && status === 'missing' && !isOverridden;
}

function testView(test: TestResult, { result, isManual }: Row): View {
  const { name, points, maxPoints, feedback, isOverridden = false } = test;
  const isDue = result.student.handIn && isUnmarked(test, isManual[result.tests.indexOf(test)]);
  const [status, level] = isDue ? ['to mark', 'soft'] : [test.status, levelOf(test)];
  const cell = points === 0 && !['passed', 'failed'].includes(status) ? status : points.toFixed(2);
  return { test: printable(name), points, maxPoints, status, level, cell, isOverridden, feedback: linesOf(feedback) };
}

function adjustmentsOf({ adjustment, sameAs = [] }: StudentResult): { label: string; text: string }[] {
  const { bonus = 0, lateDays = 0, latePenalty = 0, comment = '', checkedReasons = [] } = adjustment ?? {};
  return [
    { label: 'Late', text: lateDays ? `${counted(lateDays, 'day')}, which took ${latePenalty.toFixed(2)} off` : '' },
    { label: 'Bonus', text: bonus ? `${bonus > 0 ? '+' : ''}${bonus}` : '' },
    { label: 'Comment', text: linesOf(comment) },
    { label: 'Checked', text: checkedReasons.map(printable).join('\n') },
    { label: 'Same source as', text: sameAs.map(printable).join('; ') },
  ].filter(({ text }) => text !== '');
}

function tagsOf({
  result: { student, tests, reviewReasons, adjustment, sameAs = [] },
  standing,
  isManual,
}: Row): View[] {
  const isAdjusted = Boolean(adjustment?.bonus) || tests.some(({ isOverridden }, at) => isOverridden && !isManual[at]);
  const tags = [
    reviewReasons.length > 0 && 'flagged',
    STANDING_TAGS[standing],
    (adjustment ? adjustment.lateDays > 0 : student.late) && 'late',
    isAdjusted && 'adjusted',
    Boolean(adjustment?.checkedReasons.length) && 'checked',
    sameAs.length > 0 && 'same source',
  ];
  return tags.flatMap((tag) => (tag ? [{ tag, kind: tag.replaceAll(' ', '-') }] : []));
}

function linkView({ result: { student }, anchor }: Row): View {
  return {
    anchor,
    name: printable(student.student),
    id: student.id === student.student ? '' : printable(student.id ?? ''),
  };
}

function studentView(row: Row): View {
  const { points, tests, reviewReasons } = row.result;
  return {
    ...linkView(row),
    total: row.standing === 'missing' ? '–' : points.toFixed(2),
    tags: tagsOf(row),
    reasons: reviewReasons.map(printable),
    adjustments: adjustmentsOf(row.result),
    results: tests.map((test) => testView(test, row)),
  };
}

/** The tests that a student's reasons are about, or else all that lost points. */
function transcriptsOf(row: Row, reasons: readonly string[]): View[] {
  const lost = row.result.tests.filter(({ status }) => status !== 'passed');
  const doubted = lost.filter(({ doubt }) => doubt && reasons.some((reason) => reason.endsWith(doubt)));
  return (doubted.length > 0 ? doubted : lost).map((test) => testView(test, row));
}

/** Students with the same reasons stand together, since one decision often settles them all. */
function lookView(rows: readonly Row[]): View {
  const flagged = rows.filter(({ result }) => result.reviewReasons.length > 0);
  const uses = groupedBy(
    flagged.flatMap(({ result }) => result.reviewReasons),
    (reason) => reason,
  );
  const common = [...uses].filter(([, { length }]) => length >= COMMON_COUNT && length > rows.length / 2);
  const ownOf = ({ result }: Row): string[] =>
    result.reviewReasons.filter((own) => !common.some(([one]) => one === own));
  const groups = groupedBy(
    flagged.filter((row) => ownOf(row).length > 0),
    (row) => ownOf(row).join('\n'),
  );
  return {
    common: common.map(([reason, { length }]) => ({ reason: printable(reason), count: counted(length, 'student') })),
    groups: [...groups.values()]
      .sort((a, b) => b.length - a.length)
      .map((own) => ({
        causes: ownOf(own[0]).map(printable),
        students: own.map((row) => ({ ...studentView(row), results: transcriptsOf(row, ownOf(row)) })),
      })),
  };
}

function spreadView(handedIn: readonly StudentResult[], marks: ClassMarks): View {
  const { assignment } = marks;
  const tests = testViews(handedIn, marks);
  const { figures, bands } = spreadOf(handedIn.map((result) => percentOf(result, assignment)));
  const most = Math.max(...bands.map(({ count }) => count));
  return {
    figures: Object.entries(figures).map(([label, mark]) => ({ label, figure: percent(mark / FULL_MARK) })),
    tests,
    isPartial: tests.some(({ unmarked }) => unmarked),
    bands: bands.map(({ from, to, count }) => ({ from, to, count, height: toHundredths(count / most) })),
  };
}

/** The hardest come first. */
function testViews(handedIn: readonly StudentResult[], { assignment }: ClassMarks): View[] {
  const views = assignment.tests.map(({ name, points, kind }, index) => {
    const all = handedIn.flatMap(({ tests }) => tests[index] ?? []);
    const own = all.filter((test) => !isUnmarked(test, kind === 'manual'));
    const count = (level: string): number => own.filter((test) => levelOf(test) === level).length;
    const mean = toHundredths(own.reduce((sum, test) => sum + test.points, 0) / Math.max(1, own.length));
    const average = own.length > 0 ? mean.toFixed(2) : '–';
    const counts = { full: count('full'), part: count('part'), none: count('none') };
    return {
      test: printable(name),
      points,
      mean,
      unmarked: all.length - own.length,
      average,
      ...counts,
    };
  });
  return views.sort(
    (a, b) => b.none - a.none || b.part - a.part || shareOf(a.mean, a.points) - shareOf(b.mean, b.points),
  );
}

function rulesView(handedIn: readonly StudentResult[]): View | undefined {
  const checks = handedIn.flatMap(({ tests }) =>
    tests.flatMap(({ name, checks = {} }) =>
      Object.entries(checks).map(([rule, verdict]) => ({ name, rule, verdict })),
    ),
  );
  const all = [...groupedBy(checks, ({ name, rule }) => `${name}\n${rule}`).values()].map((own) => {
    const count = (wanted: string): number => own.filter(({ verdict }) => verdict === wanted).length;
    const counts = { failed: count('failed'), unread: count('unread'), passed: count('passed') };
    return { rule: printable(own[0].rule), test: printable(own[0].name), ...counts };
  });
  const lost = all.filter(({ failed, unread }) => failed + unread > 0).sort((a, b) => b.failed - a.failed);
  if (lost.length === 0) return undefined;
  return { worst: lost.slice(0, LISTED_RULES), more: Math.max(0, lost.length - LISTED_RULES) };
}

function sameSourceViews(rows: readonly Row[]): View[] {
  const alike = rows.filter(({ result }) => result.sameAs?.length);
  const sets = groupedBy(alike, ({ result: { student, sameAs = [] } }) =>
    [student.student, ...sameAs].sort().join('\n'),
  );
  return [...sets.values()].map((own) => ({ alike: own.map(linkView) }));
}

function rowsOf(marks: ClassMarks): Row[] {
  const rows = standingsOf(marks).flatMap(({ results, standing }) => results.map((result) => ({ result, standing })));
  const isManual = marks.assignment.tests.map(({ kind }) => kind === 'manual');
  return rows.map((row, index) => ({ ...row, isManual, anchor: `student-${index + 1}` }));
}

function countsOf(marks: ClassMarks): View {
  const count = (standing: Standing): number => withStanding(marks, standing).length;
  const waiting = count('flagged');
  return {
    studentCount: standingsOf(marks).length,
    ready: count('ready'),
    missing: count('missing'),
    leftOut: count('disputed') + count('unlisted'),
    waiting,
    waits: waiting === 1 ? '1 mark waits' : `${waiting} marks wait`,
  };
}

/** Which service takes the marks, and which the feedback. */
function uploadsView({ roster, results }: ClassMarks): View {
  const isFrom = (service: string): boolean => results.some(({ student }) => student.handIn?.service === service);
  const marksToMoodle = takesMoodleGrades(roster);
  const marksToCanvas = !marksToMoodle && (roster?.isCanvas === true || isFrom('canvas'));
  const zipToMoodle = marksToMoodle || isFrom('moodle');
  const zipToCanvas = !zipToMoodle && isFrom('canvas');
  return { marksToMoodle, marksToCanvas, zipToMoodle, zipToCanvas };
}

/** One page with no script, that loads nothing. It is the instructor's, so it has the hidden tests' details too. */
export function reportPage(marks: ClassMarks): string {
  const { assignment, results } = marks;
  const rows = rowsOf(marks);
  const handedIn = results.filter(({ student }) => student.handIn);
  const view = {
    ...countsOf(marks),
    title: printable(assignment.title),
    outOf: assignment.maxPoints,
    ...uploadsView(marks),
    look: results.some(({ reviewReasons }) => reviewReasons.length > 0) && lookView(rows),
    handedIn: handedIn.length,
    spread: handedIn.length > 0 && spreadView(handedIn, marks),
    rules: rulesView(handedIn),
    sameSource: sameSourceViews(rows),
    hasColumns: assignment.tests.length > 1 && assignment.tests.length <= MAX_COLUMNS,
    columns: assignment.tests.map(({ name, points }) => ({ test: printable(name), points })),
    everyone: rows.map(studentView),
  };
  return Mustache.render(PAGE, view, PARTIALS);
}
