import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { InputError, orThrow } from '../../core/checked.js';
import { MEGABYTE } from '../../core/numbers.js';
import { counted, printable, quote } from '../../core/text.js';
import type { Assignment } from '../../course/assignment.js';
import { readAssignment } from '../../course/assignment.js';
import { checkWorth, gradeColumn, leftOutNotes } from '../../course/canvas.js';
import type { Student } from '../../course/hand-in.js';
import type { StudentResult } from '../../course/mark-class.js';
import { markClass, prepareTasks } from '../../course/mark-class.js';
import { feedbackNames, feedbackText } from '../../course/reports/feedback.js';
import { CLASS_FORMATS } from '../../course/reports/formats.js';
import type { ClassMarks } from '../../course/reports/marks.js';
import { nameAndId, percentOf } from '../../course/reports/marks.js';
import type { Roster } from '../../course/roster.js';
import { parseRoster } from '../../course/roster.js';
import { classOf } from '../../course/roster-match.js';
import type { MarkingParts } from '../../course/student-work.js';
import { isPersonal, seedNameOf, TaskBook } from '../../course/task-book.js';
import { GAMES } from '../../games.js';
import { writeAutograder } from '../../node/course/autograder-zip.js';
import { keepHeapSmall } from '../../node/course/heap.js';
import { readSingleSubmission, readSubmissions } from '../../node/course/submissions.js';
import { Workspaces } from '../../node/course/workspace.js';
import type { Machine } from '../../node/machine.js';
import { makeFolder } from '../../node/make-folder.js';
import type { Output } from '../../script/output.js';
import { ignoringClosedReader } from '../../script/output.js';
import { ProgressBar, withProgress } from '../../script/progress.js';
import { causeOf, displayPath } from '../../storage/file-errors.js';
import { readText } from '../../storage/files.js';
import type { Context } from '../context.js';
import { EXIT } from '../context.js';

// What `perilune grade` and `perilune autograder` do. Only dist/course.js holds this, and the libraries behind it.

/** Stands for `{student}` where an assignment is checked with no class at hand. */
const SAMPLE_STUDENT = 'student';
const MAYBE_SINGLE =
  "Warning: the assignment is among the hand-ins, and each file there is taken for a student. If this is one student's work, add --single.\n";

interface ClassFlags {
  readonly single?: boolean;
  readonly student?: string;
  readonly roster?: string;
  readonly scale?: boolean;
  readonly format?: keyof typeof CLASS_FORMATS;
  readonly json?: boolean;
  readonly feedback?: string;
  readonly minMark?: number;
  readonly jobs?: number;
}

async function openAssignment(path: string, { files }: Machine): Promise<Assignment> {
  const games = await Promise.all(GAMES.map(async (game) => [game.rules.name, await game.loadCourse()]));
  return readAssignment(files, path, Object.fromEntries(games));
}

function checkFlags(
  { single, student, format, feedback }: ClassFlags,
  submissions: string,
  assignment: Assignment,
): void {
  if (format === 'gradescope' && !single)
    throw new InputError(
      "A Gradescope result is one student's, so it needs --single. For a class, upload the zip of perilune autograder.",
    );
  if (student !== undefined && !single)
    throw new InputError("--student names the owner of one student's work, so it needs --single.");
  if (single && student === undefined && assignment.tests.some(isPersonal))
    throw new InputError(
      'This assignment gives each student a game of their own. Say whose work this is, with --student ID.',
    );
  const way = feedback === undefined ? '..' : relative(submissions, feedback);
  if (!single && !way.startsWith('..') && !isAbsolute(way))
    throw new InputError('--feedback would write among the hand-ins. Name a folder outside them.');
}

function openRoster(path: string | undefined, { files }: Machine): Roster | undefined {
  return path === undefined
    ? undefined
    : orThrow(parseRoster(orThrow(readText(files, path, 'roster', 32 * MEGABYTE)), path));
}

async function studentsOf(
  submissions: string,
  { single, student }: ClassFlags,
  course: Omit<ClassMarks, 'results'>,
): Promise<Student[]> {
  if (!single) return classOf(await readSubmissions(submissions, course), course.roster);
  const handIn = await readSingleSubmission(submissions, student, course);
  return classOf([handIn], course.roster).filter((one) => one.handIn);
}

/** A column that the marks do not fit is found now, and not after a long batch. */
function checkGradebook(course: Omit<ClassMarks, 'results'>, { format, scale }: ClassFlags, output: Output): void {
  if (format !== 'canvas') return;
  const column = gradeColumn(course);
  checkWorth(column, course.assignment.maxPoints, scale === true);
  if (column.note) output.err(`${column.note}\n`);
}

function prepare(parts: MarkingParts, students: readonly Student[], machine: Machine): void {
  const seedNames = students.filter(({ handIn }) => handIn).map(seedNameOf);
  withProgress('Setting the games', machine, (onProgress) =>
    prepareTasks(parts, seedNames.length > 0 ? seedNames : [SAMPLE_STUDENT], (share) => onProgress?.(share)),
  );
  for (const warning of parts.book.warnings) machine.output.err(`Warning: ${warning}\n`);
}

async function mark(
  assignment: Assignment,
  students: readonly Student[],
  jobs: number,
  machine: Machine,
): Promise<StudentResult[]> {
  const workspaces = new Workspaces();
  const parts = { assignment, book: new TaskBook(machine.files), machine: workspaces };
  prepare(parts, students, machine);
  const bar = new ProgressBar('Marking', machine);
  const tidyUp = (): void => {
    workspaces.closeAll();
    bar.wipe();
  };
  // While a signal has a listener, only waiting lets it through, and a batch of scripts never waits.
  if (assignment.tests.some(({ kind }) => kind !== 'script')) machine.beforeSignal(tidyUp);
  return markClass(students, { ...parts, jobs, onProgress: (share) => bar.show(share) }).finally(tidyUp);
}

function writeFeedback({ assignment, results }: ClassMarks, folder: string): void {
  const names = feedbackNames(results.map(({ student }) => student));
  try {
    makeFolder(folder);
    for (const [index, result] of results.entries())
      writeFileSync(join(folder, names[index] ?? ''), feedbackText(result, assignment, true));
  } catch (error) {
    throw new InputError(
      `Feedback cannot be written in ${displayPath(folder)}: ${causeOf(error)}. Choose another folder.`,
    );
  }
}

function report(marks: ClassMarks, flags: ClassFlags, output: Output): void {
  const format = flags.format ?? (flags.json ? 'json' : 'table');
  const isOwnCheck = flags.single && format === 'table';
  output.out(
    isOwnCheck
      ? marks.results.map((result) => feedbackText(result, marks.assignment, false)).join('\n')
      : CLASS_FORMATS[format](marks),
  );
  // A gradebook has no place for these.
  for (const note of format === 'canvas' ? leftOutNotes(marks) : []) output.err(`${note}\n`);
  for (const { student, reviewReasons } of format === 'canvas' ? marks.results : [])
    for (const reason of reviewReasons) output.err(`Please look at ${nameAndId(student)}. ${printable(reason)}\n`);
}

function judge({ assignment, results }: ClassMarks, minMark: number, context: Context): void {
  const below = results.filter((result) => percentOf(result, assignment) < minMark);
  if (below.length === 0) return;
  context.machine.output.err(`${counted(below.length, 'student')} below the mark of ${minMark}%.\n`);
  context.exitCode = EXIT.unmet;
}

export async function gradeClass(
  [path = '', submissions = '']: readonly string[],
  flags: ClassFlags,
  context: Context,
): Promise<void> {
  const { machine } = context;
  keepHeapSmall();
  const assignment = await openAssignment(path, machine);
  checkFlags(flags, submissions, assignment);
  if (!flags.single && relative(submissions, dirname(path)) === '') machine.output.err(MAYBE_SINGLE);
  const roster = openRoster(flags.roster, machine);
  checkGradebook({ assignment, roster }, flags, machine.output);
  const students = await studentsOf(submissions, flags, { assignment, roster });
  // A folder that cannot be written is found now, and not after a long batch.
  if (flags.feedback !== undefined) writeFeedback({ assignment, roster, results: [] }, flags.feedback);
  const marks = {
    assignment,
    roster,
    results: await mark(assignment, students, flags.jobs ?? availableParallelism(), machine),
  };
  report(marks, flags, ignoringClosedReader(machine.output));
  if (flags.feedback !== undefined) writeFeedback(marks, flags.feedback);
  judge(marks, flags.minMark ?? 0, context);
}

export async function packAutograder([path = '', zip = '']: readonly string[], { machine }: Context): Promise<void> {
  if (!/\.zip$/i.test(zip)) throw new InputError(`Give the zip to write a name that ends in .zip, not ${quote(zip)}.`);
  const assignment = await openAssignment(path, machine);
  prepare({ assignment, book: new TaskBook(machine.files), machine: new Workspaces() }, [], machine);
  writeAutograder(assignment, zip);
  machine.output.out(
    `Wrote ${displayPath(zip)}. In Gradescope, upload it as the autograder of an assignment of ${counted(assignment.maxPoints, 'point')}.\n`,
  );
}
