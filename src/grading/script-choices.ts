// Which file is a test's script, and the other ways in which it may have been meant. A student is flagged if one of
// those earns more.

import type { Checked } from '../core/checked.js';
import { MEGABYTE } from '../core/numbers.js';
import { capitalised, quote } from '../core/text.js';
import { MAX_SCRIPT_BYTES } from '../script/script-lines.js';
import { type Assignment, isProgram, STUDENT_PLACEHOLDER, seedNameOf, seedOf, type Test } from './assignment.js';
import { type Alternative, attemptByScript } from './attempt.js';
import type { Task } from './game-grading.js';
import type { HandInFile, Student } from './hand-ins/hand-in.js';
import { scriptMatcher } from './hand-ins/wanted.js';
import type { Fault } from './programs.js';

/** A file of one of these kinds that no test asks for may be a script under another name. */
const MAY_BE_SCRIPT = /\.(?:txt|text|md|docx?|rtf|pdf|odt)$|(?:^|\/)[^./]+$/i;
const NEVER_SCRIPT = /(?:^|\/)(?:readme|makefile|licen[cs]e|cmakelists|requirements)[^/]*$/i;
const LISTED_FILES = 5;

/** `others` could each be the file that was meant. */
type FoundScript = { readonly file: HandInFile; readonly others: readonly HandInFile[] } | { readonly fault: Fault };

function matching(files: readonly HandInFile[], { target }: Test): HandInFile[] {
  const isMatch = scriptMatcher(target);
  const depthOf = ({ path }: HandInFile): number => path.split('/').length;
  return files
    .filter(({ path }) => isMatch(path))
    .sort((a, b) => depthOf(a) - depthOf(b) || (a.path < b.path ? -1 : 1));
}

function namesOf(files: readonly HandInFile[]): string {
  return (
    files
      .slice(0, LISTED_FILES)
      .map(({ path }) => quote(path))
      .join(', ') + (files.length > LISTED_FILES ? ' and more' : '')
  );
}

/** The files that no test asks for, and that may be scripts under another name. */
function straysOf(files: readonly HandInFile[], { tests }: Assignment): HandInFile[] {
  const claimed = new Set(tests.flatMap((other) => (other.kind === 'script' ? matching(files, other) : [])));
  const hasPrograms = tests.some(isProgram);
  return files.filter(
    (file) => !claimed.has(file) && (!hasPrograms || (MAY_BE_SCRIPT.test(file.path) && !NEVER_SCRIPT.test(file.path))),
  );
}

function missing(files: readonly HandInFile[], test: Test, assignment: Assignment): Fault {
  const strays = straysOf(files, assignment);
  const text = `No file is named ${quote(test.target)}.${files.length > 0 ? ` You handed in ${namesOf(files)}.` : ''}`;
  return {
    status: 'missing',
    text,
    doubt: strays.length > 0 ? `no file is named ${quote(test.target)}, but there is ${namesOf(strays)}` : undefined,
  };
}

/** The file that a test marks. Where there is one test and one file, its name does not matter. */
export function findScript(files: readonly HandInFile[], test: Test, assignment: Assignment): FoundScript {
  const isOnlyTest = assignment.tests.every((other) => other === test || other.kind === 'manual');
  const found = files.length === 1 && isOnlyTest ? files : matching(files, test);
  const [file, ...others] = found;
  if (!file) return { fault: missing(files, test, assignment) };
  if (file.bytes.length > MAX_SCRIPT_BYTES) {
    const text = `${quote(file.path)} is too large. A script is at most ${MAX_SCRIPT_BYTES / MEGABYTE} MB.`;
    return { fault: { status: 'error', text, doubt: 'the file is too large to read' } };
  }
  const alternatives = [...others, ...straysOf(files, assignment).filter((stray) => stray !== file)];
  return { file, others: alternatives.filter(({ bytes }) => bytes.length <= MAX_SCRIPT_BYTES) };
}

/** A name or a remark would stand at the top, so only this many lines are suspected. */
const SUSPECT_LINES = 3;
/** A word or two of letters. One letter three times running, or one letter alone, can only be moves. */
const MAY_BE_WORDS = /^(?!.*(.)\1\1)(?!(.)\2?$)\p{L}{1,10}(?: \p{L}{1,10}){0,2}$/iu;
const MAX_OTHER_FILES = 10;
/** Each spelling that is tried costs the making of a puzzle. */
const MAX_SPELLINGS = 20;
const LONGEST_ID = 9;

/** Where the first lines with any text are. A script's last such line is never suspected. */
function suspectLines(lines: readonly string[]): number[] {
  const written: number[] = [];
  for (let index = 0; index < lines.length && written.length <= SUSPECT_LINES; index++)
    if (lines[index]?.trim()) written.push(index);
  return written.slice(0, -1);
}

/** The script without each of its first lines that is spelt like moves, and may be a word such as "was". */
export function* withoutWords(task: Task, script: string): Generator<Alternative> {
  const lines = script.split(/\r\n|\r|\n/);
  for (const index of suspectLines(lines)) {
    const line = lines[index] ?? '';
    if (!MAY_BE_WORDS.test(line.trim())) continue;
    const doubt = `line ${index + 1}, ${quote(line.trim())}, was played as moves, and the script earns more without it`;
    yield { attempt: attemptByScript(task, lines.with(index, '').join('\n')), doubt };
  }
}

export function* otherFiles(
  task: Task,
  { file, others }: { readonly file: HandInFile; readonly others: readonly HandInFile[] },
  decode: (bytes: Uint8Array) => string,
): Generator<Alternative> {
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
function otherSpellings(student: Student): string[] {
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
): Generator<Alternative> {
  const used = quote(seedOf(test, seedNameOf(student)));
  for (const spelling of otherSpellings(student)) {
    const task = taskFor(spelling);
    const doubt = `the script was marked on the seed ${used}, but it fits the seed ${quote(seedOf(test, spelling))}`;
    if (task.ok) yield { attempt: attemptByScript(task.value, script), doubt, isOtherGame: true };
  }
}
