// The marks to import into Canvas or Moodle, and what the instructor is told of those that are left out.

import { printable } from '../../core/text.js';
import type { ClassFlags, StudentResult } from '../mark-class.js';
import { canvasColumn, canvasCsv } from './canvas-gradebook.js';
import { type ClassMarks, nameAndId } from './class-reports.js';
import { type FeedbackTexts, textsToSend } from './feedback-zip.js';
import { checkWorth } from './grade-column.js';
import { moodleCsv, takesMoodleGrades, worksheetOf } from './moodle-worksheet.js';
import { remarkOn, withStanding } from './standings.js';

type Service = 'canvas' | 'moodle';
type Setting = Omit<ClassMarks, 'results'>;

interface Gradebook {
  readonly text: string;
  /** For standard error, since a gradebook has no place to say who is left out. */
  readonly remarks: string[];
}

function serviceOf({ roster }: Setting): Service {
  return takesMoodleGrades(roster) ? 'moodle' : 'canvas';
}

function printedService({ format }: ClassFlags): Service | undefined {
  return format === 'canvas' || format === 'moodle' ? format : undefined;
}

/**
 * Throws unless the marks fit each gradebook that the flags ask for, so that this is not found after a long batch.
 * Gives a note for the instructor if Canvas will make a new column.
 */
export function checkGradebooks(setting: Setting, flags: ClassFlags): string | undefined {
  const services = [printedService(flags), flags.out === undefined ? undefined : serviceOf(setting)];
  const columns = services.flatMap((service) =>
    service ? [service === 'moodle' ? worksheetOf(setting) : canvasColumn(setting)] : [],
  );
  for (const column of columns) checkWorth(column, setting.assignment, flags.scale === true);
  return columns.find(({ note }) => note)?.note;
}

function waitingRemarks(marks: ClassMarks, { out }: ClassFlags): string[] {
  const flagged = withStanding(marks, 'flagged');
  const remedy =
    out === undefined
      ? 'Run again with --out FOLDER, fill in the column "checked" of its sheet, adjust.csv, and run once more.'
      : `Fill in the sheet, adjust.csv in ${printable(out)}, with any marks that it lacks or an x under "checked". Then run again with the same --out.`;
  const waits = flagged.length === 1 ? '1 flagged mark waits' : `${flagged.length} flagged marks wait`;
  const places = out === undefined ? 'the gradebook' : 'the gradebook and feedback.zip';
  return remarkOn(flagged, () => `${waits} outside ${places} until checked`).map((remark) => `${remark} ${remedy}`);
}

function leftOutRemarks(marks: ClassMarks, flags: ClassFlags): string[] {
  const leftOut = (cause: string) => (count: string) => `The gradebook leaves out ${count} ${cause}`;
  return [
    ...remarkOn(withStanding(marks, 'missing'), leftOut('with no hand-in')),
    ...remarkOn(withStanding(marks, 'disputed'), leftOut('with hand-ins of different marks')),
    ...remarkOn(withStanding(marks, 'unlisted'), leftOut('not on the roster')),
    ...waitingRemarks(marks, flags),
  ];
}

function anonymousRemarks(ready: readonly StudentResult[]): string[] {
  return remarkOn(
    ready.filter(({ student: { id, handIn } }) => id === null && handIn?.service === 'canvas'),
    (count) => `Canvas imports no grades for anonymous work, so enter them in SpeedGrader for ${count}`,
  );
}

function gradebookFor(service: Service, marks: ClassMarks, flags: ClassFlags, edited?: FeedbackTexts): Gradebook {
  const ready = withStanding(marks, 'ready');
  const { text, remarks } =
    service === 'moodle'
      ? moodleCsv(marks, ready, textsToSend(marks, flags, edited))
      : { text: canvasCsv(marks, ready), remarks: anonymousRemarks(ready) };
  return { text, remarks: [...remarks, ...leftOutRemarks(marks, flags)] };
}

/** The gradebook in the roster's own format, or Canvas's without one. Moodle's comments are the feedback. */
export function gradebookOf(marks: ClassMarks, flags: ClassFlags, edited?: FeedbackTexts): Gradebook {
  return gradebookFor(serviceOf(marks), marks, flags, edited);
}

/** The gradebook that `--format` asks for, if it asks for one, with the reason for each flag. */
export function printedGradebook(marks: ClassMarks, flags: ClassFlags, edited?: FeedbackTexts): Gradebook | undefined {
  const service = printedService(flags);
  if (!service) return undefined;
  const { text, remarks } = gradebookFor(service, marks, flags, edited);
  const reviews = marks.results.flatMap(({ student, reviewReasons }) =>
    reviewReasons.map((reason) => `Please look at ${nameAndId(student)}. ${printable(reason)}`),
  );
  // With --out, the folder's own gradebook says who is left out.
  return { text, remarks: flags.out === undefined ? [...reviews, ...remarks] : reviews };
}
