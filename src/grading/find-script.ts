import { MEGABYTE } from '../core/numbers.js';
import { quote } from '../core/text.js';
import { MAX_SCRIPT_BYTES } from '../script/script-lines.js';
import type { Assignment, Test } from './assignment.js';
import type { HandInFile } from './hand-in.js';
import { scriptMatcher } from './hand-ins/wanted.js';
import type { Fault } from './program-faults.js';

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
  const hasPrograms = tests.some(({ kind }) => kind !== 'script');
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
  const found = files.length === 1 && assignment.tests.length === 1 ? files : matching(files, test);
  const [file, ...others] = found;
  if (!file) return { fault: missing(files, test, assignment) };
  if (file.bytes.length > MAX_SCRIPT_BYTES) {
    const text = `${quote(file.path)} is too large. A script is at most ${MAX_SCRIPT_BYTES / MEGABYTE} MB.`;
    return { fault: { status: 'error', text, doubt: 'the file is too large to read' } };
  }
  const rivals = [...others, ...straysOf(files, assignment).filter((stray) => stray !== file)];
  return { file, others: rivals.filter(({ bytes }) => bytes.length <= MAX_SCRIPT_BYTES) };
}
