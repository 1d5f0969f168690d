import type { Command } from 'commander';
import { accept, type Checked, refuse } from '../core/checked.js';
import { choiceFlag, jsonFlag } from '../core/flags.js';
import { parseWhole } from '../core/numbers.js';
import { quote } from '../core/text.js';
import type { NamedUsage } from '../game-definition.js';
import { commandOf } from './commander.js';
import type { Context } from './context.js';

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
    { syntax: '--single', help: "the submissions are one student's work" },
    { syntax: '--student <id>', help: 'with --single, whose work it is' },
    { syntax: '--roster <file>', help: 'a Canvas gradebook, a Moodle worksheet, or a CSV of names and ids' },
    { syntax: '--scale', help: "scale a gradebook's marks to the points of its column" },
    choiceFlag('--format <name>', 'how to print the marks', ['table', 'csv', 'excel', 'json', 'canvas', 'gradescope']),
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
    'perilune grade project.yaml submissions.zip --feedback feedback',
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

export function courseCommands(context: Context): Command[] {
  const grade = commandOf(GRADE).argument(
    '<submissions>',
    'a folder or a zip, with a file, a folder or a zip for each student',
  );
  const autograder = commandOf(AUTOGRADER).argument('<zip>', 'the file to write');
  return [
    grade.action(async () => (await import('./grade-class.js')).gradeClass(grade.args, grade.opts(), context)),
    autograder.action(async () => (await import('./grade-class.js')).packAutograder(autograder.args, context)),
  ];
}
