// Applies the late penalty and the instructor's sheet to a student's marks. What was typed counts for the hand-in and
// the doubts that the instructor had been shown, so the folder remembers those from one run to the next.

import * as v from 'valibot';
import { type Assignment, toHundredths } from '../assignment.js';
import { type Adjustment, doubtsOfTests, type StudentResult } from '../mark-class.js';
import type { TestResult } from '../test-result.js';
import type { SheetRow } from './sheet.js';

const DOUBTS = v.array(v.string());

/** What is remembered of one student. Each `work` is the digest of their hand-in at that time. */
export const HISTORY = v.object({
  /** What the last run showed. */
  shown: v.object({ work: v.string(), doubts: DOUBTS }),
  checked: v.optional(v.object({ text: v.string(), work: v.string(), doubts: DOUBTS })),
  points: v.array(v.object({ test: v.string(), points: v.number(), work: v.string() })),
  /** They once had a hand-in, and have none now. */
  isGone: v.optional(v.boolean()),
});
export type History = v.InferOutput<typeof HISTORY>;

/** What the folder knows of one student. */
export interface SheetEntry {
  readonly row: SheetRow | undefined;
  /** The digest of the hand-in. */
  readonly work: string;
  readonly history: History | undefined;
  /** Whether an earlier run had a hand-in of theirs. */
  readonly hadHandIn: boolean;
}

/** Stands for the digest of a student who has no hand-in. */
export const NO_WORK = 'none';

export function showsHandIn(history: History | undefined): boolean {
  return history !== undefined && (history.isGone === true || history.shown.work !== NO_WORK);
}

const TYPED_EARLIER =
  'the hand-in has changed since these points were typed on the sheet. Change them, or type something new under "checked"';
const GONE = 'an earlier run had a hand-in of theirs, and it is gone. Put it back, or type something under "checked"';
const CHECKED_EARLIER = 'What is under "checked" on the sheet was typed before this. Type something else there.';

function withPoints(test: TestResult, points: number | undefined, isManual: boolean): TestResult {
  if (points === undefined) return test;
  const status = points === test.maxPoints ? 'passed' : points > 0 ? 'partial' : 'failed';
  const feedback = isManual
    ? 'Your instructor marked this.'
    : `Your instructor gave these points, in place of the ${test.points} that the test gave.\n${test.feedback}`;
  return { ...test, points, status, feedback, doubt: undefined, isOverridden: true };
}

function adjustmentOf({ student }: StudentResult, earned: number, rate: number, row?: SheetRow): Adjustment {
  const lateDays = row?.late ?? Number(student.late);
  const latePenalty = toHundredths(earned * Math.min(1, rate * lateDays));
  return { bonus: row?.bonus ?? 0, lateDays, latePenalty, comment: row?.comment ?? '', checkedReasons: [] };
}

/** The total is the tests, less the late penalty, plus the bonus, and at least 0. */
export function withTotal(result: StudentResult, { latePenalty }: Assignment, row?: SheetRow): StudentResult {
  if (!row && !result.student.late) return result;
  const earned = toHundredths(result.tests.reduce((sum, test) => sum + test.points, 0));
  const adjustment = adjustmentOf(result, earned, latePenalty, row);
  const points = Math.max(0, toHundredths(earned - adjustment.latePenalty + adjustment.bonus));
  return { ...result, points, adjustment };
}

/** Points that are new on the sheet were typed for the hand-in that the last run showed. A test may have a new name. */
function pointsTyped({ row, work, history }: SheetEntry): History['points'] {
  return [...(row?.points ?? [])].map(([test, points]) => {
    const alike = history?.points.filter((earlier) => earlier.points === points) ?? [];
    const earlier = alike.find((one) => one.test === test) ?? alike.find((one) => !row?.points.has(one.test));
    return { test, points, work: earlier?.work ?? history?.shown.work ?? work };
  });
}

function checkTyped({ row, history }: SheetEntry, shown: History['shown']): History['checked'] {
  if (row?.checked === undefined) return undefined;
  return history?.checked?.text === row.checked ? history.checked : { text: row.checked, ...(history?.shown ?? shown) };
}

/** Marks a student's result with what the sheet says of them. */
class Adjuster {
  readonly history: History;
  private readonly tests: readonly TestResult[];
  /** The reasons for a look that are about the student, and not about one test. */
  private readonly ownReasons: readonly string[];

  constructor(
    private readonly result: StudentResult,
    private readonly assignment: Assignment,
    private readonly entry: SheetEntry,
  ) {
    const points = pointsTyped(entry);
    const ofTests = doubtsOfTests(result.tests);
    const isGone = entry.hadHandIn && !result.student.handIn;
    this.ownReasons = [
      ...(isGone ? [GONE] : []),
      ...result.reviewReasons.filter((reason) => !ofTests.includes(reason)),
    ];
    this.tests = result.tests.map((test) => {
      const typed = points.find((one) => one.test === test.name);
      const given = withPoints(test, typed?.points, this.isManual(test));
      return typed && typed.work !== entry.work ? { ...given, doubt: TYPED_EARLIER } : given;
    });
    const doubts = [...result.tests, ...this.tests].filter(({ doubt }) => doubt).map((test) => this.doubtOf(test));
    const shown = { work: entry.work, doubts: [...new Set([...this.ownReasons, ...doubts])] };
    this.history = { shown, checked: checkTyped(entry, shown), points, ...(isGone && { isGone }) };
  }

  adjusted(): StudentResult {
    const { result, tests, assignment, entry } = this;
    const checkedReasons = this.reasons(true);
    const open = this.reasons(false);
    const reviewReasons = open.length > 0 && this.history.checked ? [...open, CHECKED_EARLIER] : open;
    const total = withTotal({ ...result, tests, reviewReasons }, assignment, entry.row);
    return total.adjustment ? { ...total, adjustment: { ...total.adjustment, checkedReasons } } : total;
  }

  private reasons(areChecked: boolean): string[] {
    const { checked } = this.history;
    const seen = checked?.work === this.entry.work ? checked.doubts : [];
    const counts = (doubt: string): boolean => seen.includes(doubt) === areChecked;
    const tests = this.tests.filter((test) => counts(this.doubtOf(test)));
    return [...this.ownReasons.filter(counts), ...doubtsOfTests(tests)];
  }

  /** A doubt stays checked when its test is renamed. Tests that wait to be marked by hand differ only by name. */
  private doubtOf(test: TestResult): string {
    return this.isManual(test) ? `${test.name}: ${test.doubt}` : `${test.doubt}`;
  }

  private isManual({ name }: TestResult): boolean {
    return this.assignment.tests.some((test) => test.name === name && test.kind === 'manual');
  }
}

/** The result as the sheet makes it, and what to remember for the next run. */
export function withSheet(
  result: StudentResult,
  assignment: Assignment,
  entry: SheetEntry,
): { result: StudentResult; history: History } {
  const adjuster = new Adjuster(result, assignment, entry);
  return { result: adjuster.adjusted(), history: adjuster.history };
}
