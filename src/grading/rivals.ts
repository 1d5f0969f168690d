// The other ways in which a script may have been meant. A student is flagged if one of them earns more.

import type { Checked } from '../core/checked.js';
import { capitalised, quote } from '../core/text.js';
import { STUDENT_PLACEHOLDER, type Test } from './assignment.js';
import { attemptByScript, type Rival } from './attempt.js';
import type { Task } from './game-grading.js';
import type { HandInFile, Student } from './hand-in.js';
import { seedNameOf, seedOf } from './task-book.js';

/** A name or a remark stands at the top. */
const SUSPECT_LINES = 3;
/** A word or two of letters. One letter three times running, or one letter alone, can only be moves. */
const MAY_BE_WORDS = /^(?!.*(.)\1\1)(?!(.)\2?$)\p{L}{1,10}(?: \p{L}{1,10}){0,2}$/iu;
const MAX_OTHER_FILES = 10;
/** Each costs the making of a puzzle. */
const MAX_SPELLINGS = 20;
const LONGEST_ID = 9;

/** The script without each of its first lines that is spelt like moves, and may be a word such as "was". */
export function* withoutWords(task: Task, script: string): Generator<Rival> {
  const lines = script.split(/\r\n|\r|\n/);
  const written = [...lines.entries()].filter(([, line]) => line.trim() !== '');
  for (const [index, line] of written.slice(0, Math.min(SUSPECT_LINES, written.length - 1))) {
    if (!MAY_BE_WORDS.test(line.trim())) continue;
    const doubt = `line ${index + 1}, ${quote(line.trim())}, was played as moves, and the script earns more without it`;
    yield { attempt: attemptByScript(task, lines.with(index, '').join('\n')), doubt };
  }
}

export function* otherFiles(
  task: Task,
  { file, others }: { readonly file: HandInFile; readonly others: readonly HandInFile[] },
  decode: (bytes: Uint8Array) => string,
): Generator<Rival> {
  for (const { path, bytes } of others.slice(0, MAX_OTHER_FILES)) {
    const doubt = `the file ${quote(file.path)} was marked, and ${quote(path)} would earn more`;
    yield { attempt: attemptByScript(task, decode(bytes)), doubt };
  }
}

/** A spreadsheet drops the zeros at the front of a number, and a student may add or drop them too. */
function zeroForms(name: string): string[] {
  if (!/^\d+$/.test(name)) return [];
  const bare = name.replace(/^0+(?=\d)/, '');
  return Array.from({ length: LONGEST_ID }, (_, index) => bare.padStart(index + 1, '0'));
}

function letterForms(name: string): string[] {
  const lower = name.toLowerCase();
  const joined = lower.replace(/[\s_,.-]+/g, '');
  return [lower, capitalised(lower), name.toUpperCase(), joined, joined.replace(/(?<=\p{L})(?=\d+$)/u, '-')];
}

/** What a student may have typed in place of `{student}`, the likeliest first. */
export function otherSpellings(student: Student): string[] {
  const used = seedNameOf(student);
  const names = [
    student.student,
    student.handIn?.student ?? [],
    student.handIn?.id ?? [],
    student.aliases ?? [],
  ].flat();
  const forms = [
    ...letterForms(used),
    ...names,
    ...zeroForms(used),
    STUDENT_PLACEHOLDER,
    ...names.flatMap(letterForms),
  ];
  return [...new Set(forms)].filter((form) => form !== used).slice(0, MAX_SPELLINGS);
}

/** Students never see the number that Moodle gives them, so they cannot have made a seed from it. */
export function doubtOfSeed({ id, handIn }: Student): string | undefined {
  return handIn?.service === 'moodle' && id === handIn.id
    ? "the seed has Moodle's participant number, which students do not know. Give a roster with their ids"
    : undefined;
}

/** The script, played on the puzzle of each other spelling of its student. */
export function* otherPuzzles(
  test: Test,
  student: Student,
  script: string,
  taskFor: (spelling: string) => Checked<Task>,
): Generator<Rival> {
  const used = quote(seedOf(test, seedNameOf(student)));
  for (const spelling of otherSpellings(student)) {
    const task = taskFor(spelling);
    const doubt = `the script was marked on the seed ${used}, but it fits the seed ${quote(seedOf(test, spelling))}`;
    if (task.ok) yield { attempt: attemptByScript(task.value, script), doubt, isOtherGame: true };
  }
}
