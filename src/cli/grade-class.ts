import { availableParallelism } from 'node:os';
import { dirname, relative } from 'node:path';
import { InputError, orThrow, refuse } from '../core/checked.js';
import { displayPath, readText } from '../core/files.js';
import { MEGABYTE } from '../core/numbers.js';
import { ignoringClosedReader, type Output } from '../core/platform.js';
import { counted, printable, quote } from '../core/text.js';
import { GRADINGS } from '../games/grading.js';
import { type Assignment, readAssignment, VISIBILITIES } from '../grading/assignment.js';
import { checkWorth, gradeColumn, leftOutNotes } from '../grading/canvas.js';
import type { Student } from '../grading/hand-in.js';
import { markClass, prepareTasks } from '../grading/mark-class.js';
import type { GradingMachine } from '../grading/programs.js';
import { type ClassMarks, nameAndId, percentOf } from '../grading/reports/class-marks.js';
import { feedbackNames, feedbackText } from '../grading/reports/feedback.js';
import { CLASS_FORMATS } from '../grading/reports/formats.js';
import { parseRoster, type Roster } from '../grading/roster.js';
import { classOf } from '../grading/roster-match.js';
import { commandsNamedIn, runsPrograms } from '../grading/shell-commands.js';
import { isPersonal, seedNameOf, TaskBook } from '../grading/task-book.js';
import { decodeText } from '../node/decode.js';
import { writeAutograder } from '../node/grading/autograder-zip.js';
import { openWorkspaces } from '../node/grading/confinement.js';
import { FeedbackFolder } from '../node/grading/feedback-folder.js';
import { checkOutputs, fileOfStandardOutput, writeResults } from '../node/grading/outputs.js';
import { readSingleSubmission, readSubmissions } from '../node/grading/submissions.js';
import type { Workspaces } from '../node/grading/workspace.js';
import type { Machine } from '../node/machine.js';
import { ProgressBar, withProgress } from '../script/progress.js';
import { type Context, EXIT } from './context.js';

// What `perilune grade` and `perilune autograder` do. Only dist/grading.js holds this, and the libraries behind it.

/** Stands for `{student}` where an assignment is checked with no class at hand. */
const SAMPLE_STUDENT = 'student';
const MAYBE_SINGLE =
  "Warning: the assignment is among the hand-ins, and each file there is taken for a student. If this is one student's work, add --single.\n";
const EXPOSE_STAYS =
  'Warning: the folders of expose are on this machine, and are not in the zip. Install what they hold in its setup.sh.\n';
/** The rest is for starting up, and for marking the games that were played. */
const USABLE_SHARE_OF_TIME = 0.85;

interface ClassFlags {
  readonly single?: boolean;
  readonly student?: string;
  readonly roster?: string;
  readonly scale?: boolean;
  readonly format?: keyof typeof CLASS_FORMATS;
  readonly json?: boolean;
  readonly feedback?: string;
  readonly published?: boolean;
  readonly results?: string;
  readonly unconfined?: boolean;
  readonly minMark?: number;
  readonly jobs?: number;
}

/** What a marking reads and writes. No program may see any of it. */
interface Paths {
  /** The assignment comes first. */
  readonly inputs: readonly [string, ...string[]];
  readonly outputs: readonly string[];
}

/** One call of `perilune grade`. */
interface Marking {
  readonly assignment: Assignment;
  readonly roster: Roster | undefined;
  readonly flags: ClassFlags;
  readonly paths: Paths;
  readonly machine: Machine;
  readonly startedAt: number;
}

function checkFlags({ single, student, format, results }: ClassFlags, assignment: Assignment): void {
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
  if (results !== undefined && !single)
    throw new InputError("--results holds one student's marks, so it needs --single.");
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

function prepare(assignment: Assignment, students: readonly Student[], machine: Machine): TaskBook {
  const book = new TaskBook(machine.files);
  const seedNames = students.filter(({ handIn }) => handIn).map(seedNameOf);
  withProgress('Setting the games', machine, (onProgress) =>
    prepareTasks({ assignment, book }, seedNames.length > 0 ? seedNames : [SAMPLE_STUDENT], (share) =>
      onProgress?.(share),
    ),
  );
  for (const note of book.notes) machine.output.err(`Note: ${note}\n`);
  for (const warning of book.warnings) machine.output.err(`Warning: ${warning}\n`);
  return book;
}

/** `undefined` if the assignment has only scripts, which need no confinement. */
async function workspacesFor({ assignment, flags, paths, machine }: Marking): Promise<Workspaces | undefined> {
  if (!runsPrograms(assignment)) return undefined;
  return openWorkspaces({
    isUnconfined: flags.unconfined === true,
    commands: commandsNamedIn(assignment),
    exposed: assignment.exposed,
    secrets: [...paths.inputs, ...paths.outputs],
    warn: (text) => machine.output.err(`Warning: ${text}\n`),
  });
}

function gradingMachine(workspaces: Workspaces | undefined, startedAt: number): GradingMachine {
  return {
    copyOf: async (files) => workspaces?.copyOf(files) ?? refuse('This assignment runs no programs.'),
    decode: (bytes) => decodeText(Buffer.from(bytes)),
    elapsedMs: () => performance.now() - startedAt,
  };
}

/** Gradescope keeps no results of a run that passes its limit. */
function deadlineOf({ assignment, flags }: Marking): number | undefined {
  return flags.format === 'gradescope' ? USABLE_SHARE_OF_TIME * assignment.gradescopeMinutes * 60_000 : undefined;
}

async function mark(marking: Marking, students: readonly Student[]): Promise<ClassMarks> {
  const { assignment, roster, flags, machine, startedAt } = marking;
  const book = prepare(assignment, students, machine);
  const workspaces = await workspacesFor(marking);
  const bar = new ProgressBar('Marking', machine);
  const tidyUp = (): void => {
    workspaces?.close();
    workspaces?.site.scratch.close();
    bar.wipe();
  };
  // While a signal has a listener, only waiting lets it through, and a batch of scripts never waits.
  if (workspaces) machine.beforeSignal(tidyUp);
  const marks = { assignment, roster, confinement: workspaces?.site.confinement.kind };
  const results = await markClass(students, {
    ...{ assignment, book, machine: gradingMachine(workspaces, startedAt), deadlineMs: deadlineOf(marking) },
    // The spare job keeps the cores busy while a game is being marked.
    jobs: flags.jobs ?? availableParallelism() + 1,
    onProgress: (share) => bar.show(share),
    onTest: flags.results === undefined ? undefined : (soFar) => report({ ...marks, results: [soFar] }, marking),
  }).finally(tidyUp);
  return { ...marks, results };
}

function writeFeedback({ assignment, results }: ClassMarks, folder: FeedbackFolder, marking: Marking): void {
  const { flags, machine } = marking;
  const shown = VISIBILITIES.filter((when) => (flags.published ? when !== 'hidden' : when === 'visible'));
  const names = feedbackNames(results.map(({ student }) => student));
  const texts = results.map((result, index) => [names[index] ?? '', feedbackText(result, assignment, shown)] as const);
  for (const note of folder.write(new Map(texts), { isWholeClass: !flags.single }))
    machine.output.err(`Note: ${note}\n`);
}

function report(marks: ClassMarks, { flags, machine }: Marking): void {
  const output = ignoringClosedReader(machine.output);
  const format = flags.format ?? (flags.json ? 'json' : 'table');
  const isOwnCheck = flags.single && format === 'table';
  const text = isOwnCheck
    ? marks.results.map((result) => feedbackText(result, marks.assignment, VISIBILITIES)).join('\n')
    : CLASS_FORMATS[format](marks);
  if (flags.results === undefined) output.out(text);
  else writeResults(flags.results, text);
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

function pathsOf([path = '', submissions = '']: readonly string[], assignment: Assignment, flags: ClassFlags): Paths {
  const boards = assignment.tests.flatMap(({ board }) => board ?? []);
  const inputs = [path, ...boards, submissions, ...(flags.roster === undefined ? [] : [flags.roster])] as const;
  const outputs = [flags.feedback, flags.results, fileOfStandardOutput()].filter((output) => output !== undefined);
  return { inputs, outputs };
}

export async function gradeClass(args: readonly string[], flags: ClassFlags, context: Context): Promise<void> {
  const { machine } = context;
  const [path = '', submissions = ''] = args;
  const startedAt = performance.now();
  const assignment = readAssignment(machine.files, path, GRADINGS);
  const paths = pathsOf(args, assignment, flags);
  checkFlags(flags, assignment);
  checkOutputs(flags, { submissions, inputs: paths.inputs });
  if (!flags.single && relative(submissions, dirname(path)) === '') machine.output.err(MAYBE_SINGLE);
  const roster = openRoster(flags.roster, machine);
  checkGradebook({ assignment, roster }, flags, machine.output);
  const students = await studentsOf(submissions, flags, { assignment, roster });
  const folder = flags.feedback === undefined ? undefined : new FeedbackFolder(flags.feedback, assignment.title);
  const marking = { assignment, roster, flags, paths, machine, startedAt };
  const marks = await mark(marking, students);
  report(marks, marking);
  if (folder) writeFeedback(marks, folder, marking);
  judge(marks, flags.minMark ?? 0, context);
}

export function packAutograder([path = '', zip = '']: readonly string[], { machine }: Context): void {
  if (!/\.zip$/i.test(zip)) throw new InputError(`Give the zip to write a name that ends in .zip, not ${quote(zip)}.`);
  const assignment = readAssignment(machine.files, path, GRADINGS);
  prepare(assignment, [], machine);
  writeAutograder(assignment, zip);
  if (assignment.exposed.length > 0) machine.output.err(EXPOSE_STAYS);
  machine.output.out(
    `Wrote ${displayPath(zip)}. In Gradescope, upload it as the autograder of an assignment of ${assignment.maxPoints} points.\n`,
  );
}
