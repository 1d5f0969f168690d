// Declares every command that grades: `perilune grade`, `autograder` and `handout`, and each game's `grade` and `cases`.
// Only the grading bundle holds this file.

import type { Command } from 'commander';
import { accept, type Checked, InputError, refuse } from '../core/checked.js';
import type { NamedUsage } from '../core/definition.js';
import { choiceFlag, type Flag, FULL_MARKS_FLAG, jsonFlag } from '../core/flags.js';
import { parseWhole } from '../core/numbers.js';
import { jsonLine, quote } from '../core/text.js';
import { GRADINGS } from '../games/grading.js';
import type { GameGrading } from '../grading/game-grading.js';
import { type BatchFlags, ScriptBatch } from '../grading/mark-scripts.js';
import { SCRIPT_FORMATS, scriptReport } from '../grading/reports/script-reports.js';
import type { Machine } from '../node/machine.js';
import { withProgress } from '../script/progress.js';
import { type Context, commandOf, HEADINGS } from './context.js';

/** Rows are gathered into writes of about this many characters, which saves 0.3 s on 10,000 scripts. */
const WRITE_SIZE = 2 ** 16;
const ASSIGNMENT_ARGUMENT = ['<assignment>', 'a YAML file of tests: see docs/grading.md'] as const;

function parsePercent(text: string): Checked<number> {
  const value = Number(/^(\d+\.?\d*)%?$/.exec(text.trim())?.[1]);
  return value <= 100 ? accept(value) : refuse(`A mark is a number from 0 to 100, not ${quote(text)}.`);
}

const GRADE: NamedUsage = {
  name: 'grade',
  description: "mark a class's scripts and programs by an assignment",
  argument: ASSIGNMENT_ARGUMENT,
  flags: [
    { syntax: '--out <folder>', help: 'keep the report, your sheet, the gradebook and the feedback there' },
    {
      syntax: '--again <student>',
      help: 'with --out, repeat the tests of this student, or of all',
      isRepeatable: true,
    },
    { syntax: '--single', help: "the submissions are one student's work" },
    { syntax: '--student <id>', help: 'with --single, whose work it is' },
    { syntax: '--roster <file>', help: 'a Canvas gradebook, a Moodle worksheet, or a CSV of names and ids' },
    { syntax: '--scale', help: "scale a gradebook's marks to the points of its column" },
    choiceFlag('--format <name>', 'how to print the marks', [
      'table',
      'csv',
      'excel',
      'json',
      'canvas',
      'moodle',
      'gradescope',
    ]),
    jsonFlag('the same as --format json'),
    { syntax: '--feedback <folder>', help: 'write a text file there for each student' },
    { syntax: '--published', help: 'put the details of after_published and after_due_date tests in the feedback too' },
    { syntax: '--results <file>', help: 'with --single, write the marks there after each test, and print nothing' },
    { syntax: '--unconfined', help: "run students' programs as you, with all your files in reach" },
    { syntax: '--min-mark <percent>', help: 'status 1 if anyone is below it', parse: parsePercent },
    {
      syntax: '--jobs <N>',
      help: 'how many programs run at once (default: one more than the cores)',
      parse: (text) => parseWhole(text, 'It', { min: 1, max: 256 }),
    },
  ],
  examples: [
    'perilune grade project.yaml submissions.zip --roster gradebook.csv --out project3',
    'perilune grade project.yaml submissions.zip --roster roster.csv --format canvas > marks.csv',
    'perilune grade project.yaml . --single --student 101',
  ],
};

const AUTOGRADER: NamedUsage = {
  name: 'autograder',
  description: 'pack an assignment as a zip to upload to Gradescope',
  argument: ASSIGNMENT_ARGUMENT,
  flags: [],
  examples: ['perilune autograder project.yaml autograder.zip'],
};

const HANDOUT: NamedUsage = {
  name: 'handout',
  description: 'write what students get of an assignment, with skeletons and new seeds',
  argument: ASSIGNMENT_ARGUMENT,
  flags: [],
  examples: ['perilune handout project.yaml kit'],
};

const SCRIPT_FLAGS: readonly Flag[] = [
  choiceFlag('--format <name>', 'how to print the marks', Object.keys(SCRIPT_FORMATS)),
  jsonFlag('the same as --format json'),
  FULL_MARKS_FLAG,
];

interface GradeFlags extends BatchFlags {
  readonly format?: keyof typeof SCRIPT_FORMATS;
  readonly json?: boolean;
}

function printRows(rows: Iterable<string>, count: number, machine: Machine): void {
  let text = '';
  let done = 0;
  withProgress('Grading', machine, (onProgress) => {
    for (const row of rows) {
      text += row;
      onProgress?.(done++ / count);
      // Rows would run into the bar, so where there is one they wait.
      if (text.length < WRITE_SIZE || onProgress) continue;
      machine.output.out(text);
      text = '';
    }
  });
  machine.output.out(text);
}

function gradeScripts(game: GameGrading, args: readonly string[], flags: GradeFlags, machine: Machine): void {
  const batch = new ScriptBatch(game, args, flags, machine.files);
  const { boardNotes = [], warning } = batch.task;
  for (const note of boardNotes) machine.output.err(`Note: ${note}\n`);
  if (warning) machine.output.err(`Warning: ${warning}\n`);
  if (batch.scripts.length === 0)
    throw new InputError('There are no scripts to grade. Name files, or folders that hold them.');
  const format = SCRIPT_FORMATS[flags.format ?? (flags.json ? 'json' : 'table')];
  const remarks: string[] = [];
  printRows(scriptReport(batch.results(), format, remarks), batch.scripts.length, machine);
  machine.output.err(remarks.join(''));
}

function gradeCommandOf(game: GameGrading, { machine }: Context): Command {
  const { line, examples, argument = ['<script...>', 'script files, or folders of them'] } = game.usage;
  const flags = [...SCRIPT_FLAGS, ...game.flags];
  const command = commandOf({
    name: 'grade',
    description: 'mark many scripts on one setup',
    argument,
    flags,
    examples,
  });
  if (line) command.usage(line);
  return command.action(() => gradeScripts(game, command.args, command.opts(), machine));
}

function casesCommandsOf({ name, cases }: GameGrading, { machine }: Context): Command[] {
  if (!cases) return [];
  const command = commandOf({
    name: 'cases',
    description: cases.description,
    flags: [jsonFlag("print each case's board, input and expected values as JSON")],
    examples: [`${name} cases`, `${name} cases --json`],
  });
  return [command.action(({ json }) => machine.output.out(`${json ? jsonLine(cases.asJson()) : cases.inWords()}\n`))];
}

/** Their code is loaded on demand, so that `GAME grade` does not start the libraries for YAML and archives. */
function assignmentCommands(context: Context): Command[] {
  const grade = commandOf(GRADE).argument(
    '<submissions>',
    'a folder or a zip, with a file, a folder or a zip for each student',
  );
  const autograder = commandOf(AUTOGRADER).argument('<zip>', 'the file to write');
  const handout = commandOf(HANDOUT).argument('<folder>', 'a new folder to write');
  return [
    grade.action(async () => (await import('./grade-class.js')).gradeClass(grade.args, grade.opts(), context)),
    autograder.action(async () => (await import('./grade-class.js')).packAutograder(autograder.args, context)),
    handout.action(async () => (await import('./handout.js')).handOut(handout.args, context)),
  ];
}

/** `program` is the command of one game, or `perilune` with the games' commands under it. */
export function addGradingCommands(program: Command, context: Context): void {
  for (const parent of [program, ...program.commands]) {
    const game = GRADINGS.find(({ name }) => name === parent.name());
    for (const command of game ? [gradeCommandOf(game, context), ...casesCommandsOf(game, context)] : [])
      parent.addCommand(command.helpGroup(HEADINGS.teaching));
  }
  if (program.name() === 'perilune')
    for (const command of assignmentCommands(context)) program.addCommand(command.helpGroup(HEADINGS.teaching));
}
