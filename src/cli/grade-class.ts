// What `perilune grade` and `perilune autograder` do on the machine: read the hand-ins, confine programs, write reports.

import { availableParallelism } from 'node:os';
import { dirname, relative } from 'node:path';
import { InputError, refuse } from '../core/checked.js';
import { displayPath } from '../core/files.js';
import { ignoringClosedReader } from '../core/platform.js';
import { counted, quote } from '../core/text.js';
import { GRADINGS } from '../games/grading.js';
import { type Assignment, commandsNamedIn, runsPrograms, TaskBook } from '../grading/assignment.js';
import { readAssignment } from '../grading/assignment-file.js';
import type { Student } from '../grading/hand-ins/hand-in.js';
import { type Roster, readRoster } from '../grading/hand-ins/roster.js';
import { classOf } from '../grading/hand-ins/roster-match.js';
import { type ClassFlags, checkFlags, deadlineOf, markClass } from '../grading/mark-class.js';
import type { GradingMachine } from '../grading/programs.js';
import { type ClassMarks, classReport, feedbackFiles, percentOf } from '../grading/reports/class-reports.js';
import { checkGradebooks, printedGradebook } from '../grading/reports/gradebooks.js';
import { decodeText } from '../node/decode.js';
import { openWorkspaces } from '../node/grading/confinement.js';
import { FeedbackFolder } from '../node/grading/feedback-folder.js';
import { checkOutputs, fileOfStandardOutput, writeAutograder, writeResults } from '../node/grading/outputs.js';
import { type ClassContext, readSingleSubmission, readSubmissions } from '../node/grading/submissions.js';
import type { Workspaces } from '../node/grading/workspace.js';
import type { Machine } from '../node/machine.js';
import { ProgressBar, withProgress } from '../script/progress.js';
import { type Context, EXIT } from './context.js';

const MAYBE_SINGLE =
  "Warning: the assignment is among the hand-ins, and each file there is taken for a student. If this is one student's work, add --single.\n";
const EXPOSE_STAYS =
  'Warning: the folders of expose are on this machine, and are not in the zip. Install what they hold in its setup.sh.\n';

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

async function studentsOf(
  submissions: string,
  { single, student }: ClassFlags,
  context: ClassContext,
): Promise<Student[]> {
  if (!single) return classOf(await readSubmissions(submissions, context), context.roster);
  const handIn = await readSingleSubmission(submissions, student, context);
  return classOf([handIn], context.roster).filter((one) => one.handIn);
}

function prepare(assignment: Assignment, students: readonly Student[], machine: Machine): TaskBook {
  const book = new TaskBook(machine.files);
  withProgress('Setting the games', machine, (onProgress) => book.prepareAll(assignment, students, onProgress));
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

async function mark(marking: Marking, students: readonly Student[]): Promise<ClassMarks> {
  const { assignment, roster, flags, machine, startedAt } = marking;
  const book = prepare(assignment, students, machine);
  const workspaces = await workspacesFor(marking);
  const bar = new ProgressBar('Marking', machine);
  const tidyUp = (): void => {
    workspaces?.close();
    workspaces?.facilities.scratch.close();
    bar.wipe();
  };
  // While a signal has a listener, only waiting lets it through, and a batch of scripts never waits.
  if (workspaces) machine.beforeSignal(tidyUp);
  const marks = { assignment, roster, confinement: workspaces?.facilities.confinement.kind };
  const results = await markClass(students, {
    ...{ assignment, book, machine: gradingMachine(workspaces, startedAt), deadlineMs: deadlineOf(assignment, flags) },
    // The spare job keeps the cores busy while a game is being marked.
    jobs: flags.jobs ?? availableParallelism() + 1,
    onProgress: (share) => bar.show(share),
    onTest: flags.results === undefined ? undefined : (soFar) => report({ ...marks, results: [soFar] }, marking),
  }).finally(tidyUp);
  return { ...marks, results };
}

function report(marks: ClassMarks, { flags, machine }: Marking): void {
  const output = ignoringClosedReader(machine.output);
  const { text, remarks } = printedGradebook(marks, flags) ?? classReport(marks, flags);
  if (flags.results === undefined) output.out(text);
  else writeResults(flags.results, text);
  for (const remark of remarks) output.err(`${remark}\n`);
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
  const roster = flags.roster === undefined ? undefined : readRoster(machine.files, flags.roster);
  const note = checkGradebooks({ assignment, roster }, flags);
  if (note) machine.output.err(`${note}\n`);
  const students = await studentsOf(submissions, flags, { assignment, roster });
  const folder = flags.feedback === undefined ? undefined : new FeedbackFolder(flags.feedback, assignment.title);
  const marking = { assignment, roster, flags, paths, machine, startedAt };
  const marks = await mark(marking, students);
  report(marks, marking);
  const notes = folder?.write(feedbackFiles(marks, flags), { isWholeClass: !flags.single });
  for (const text of notes ?? []) machine.output.err(`Note: ${text}\n`);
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
